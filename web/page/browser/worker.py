"""Where the worker runs: in a Web Worker, or else in slices on the page."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from app.coach.workers import LOADING, Starters, Workers
from app.links.address import Address
from app.types import Callback, Js, Work
from page.browser.dom import attempt, boot, callback, listen
from page.browser.framing import device, is_saving_data
from page.browser.scheduler import Scheduler

if TYPE_CHECKING:
    from app.worker.responder import Responder


_COACHS_HEAD_START = 3
"""Seconds, at most."""


def start_workers(address: Address, scheduler: Scheduler) -> Workers:
    starters = Starters(
        lambda report: WebWorker("micropython", report),
        spare=lambda report: PageWorker(scheduler, report),
        fast=(lambda report: WebWorker("pyodide", report)) if device.can_run_pyodide else None,
        saving_data=is_saving_data(),
    )
    workers = Workers(starters if address.solver else Starters(None), scheduler)
    if address.solver_at_once:
        workers.wake()
    return workers


def after_the_coach(workers: Workers, scheduler: Scheduler, jobs: list[Callback]) -> None:
    """A first visitor's line may be slow, and the coach should not have to share it."""

    def begin() -> None:
        while jobs:
            jobs.pop(0)()

    if boot.firstVisit and workers.state == LOADING:
        workers.listeners.append(begin)
        scheduler.after("after the coach", _COACHS_HEAD_START, begin)
    else:
        begin()


class WebWorker:
    def __init__(self, runtime: str, report: Callable[[str], None]) -> None:
        self._worker = attempt(boot, "startWorker", runtime)
        listen(self._worker, "message", lambda event: report(event.data))
        listen(self._worker, "error", lambda _: report('{"error": "crashed"}'))

    def send(self, text: str) -> None:
        self._worker.postMessage(text)

    def stop(self) -> None:
        self._worker.terminate()


class PageWorker:
    """For a sandboxed frame, where no Web Worker can start."""

    def __init__(self, scheduler: Scheduler, report: Callable[[str], None]) -> None:
        self._scheduler = scheduler
        self._report = report
        self._responder: Responder
        failed = callback(lambda _: report('{"error": "not fetched"}'))
        boot.fetchLate(boot.site.solver).then(callback(self._arrived), failed)

    def send(self, text: str) -> None:
        self._responder.hear(text)
        self._go_on()

    def stop(self) -> None:
        self._scheduler.cancel("page worker")

    def _arrived(self, bundle: Js) -> None:
        self._scheduler.run("page worker", self._install(bundle), self._report)

    def _install(self, bundle: Js) -> Work[str]:
        for module in bundle.modules.split():
            __import__(module)
            yield
        from app.worker.responder import Responder

        self._responder = Responder(self._scheduler.now)
        return '{"ready": true}'

    def _go_on(self) -> None:
        if self._responder.is_busy():
            self._scheduler.run("page worker", self._think(), self._thought)
        else:
            self.stop()

    def _think(self) -> Work[str]:
        try:
            while not (report := self._responder.think(0)):
                if not self._responder.is_busy():
                    break
                yield
        except Exception as error:
            return json.dumps({"error": repr(error)})
        return report

    def _thought(self, report: str) -> None:
        self._go_on()
        if report:
            self._report(report)
