"""Offline play and installing: the service worker, the manifest, and what to say of them."""

from yukon_core.table.messages import menus as messages
from yukon_core.table.notice import GOOD, Notice
from yukon_core.table.solver_link import READY, SolverLink
from yukon_core.table.table import Table

from .dom import attempt, boot, by_id, callback, create, document, listen, root, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js

_NOTICE_SECONDS = 4


class Offline:
    def __init__(self, table: Table, link: SolverLink, embedded: bool) -> None:
        self._table = table
        self._link = link
        self._embedded = embedded
        self._registration: Js = None
        self._solver_stored = False
        self._install_offer: Js = None
        if not embedded:
            listen(window, "beforeinstallprompt", self._offered)
            for rel, href in (
                ("manifest", "manifest.webmanifest"),
                ("apple-touch-icon", boot.site.icon),
            ):
                document.head.append(create("link", "", {"rel": rel, "href": href}))
        try:
            workers = attempt(window.Reflect, "get", window.navigator, "serviceWorker")
            attempt(workers, "startMessages")
        except OSError:
            return  # An insecure host or a sandboxed frame has no service workers.
        link.listeners.append(self._store_solver)
        listen(workers, "message", self._solver_is_stored)
        # A refusal only means that there is no offline play.
        workers.register("service-worker.js").then(callback(self._registered), callback(bool))

    def describe(self) -> str:
        if not self._registration:
            return messages.OFFLINE_NOT_READY
        state = (
            messages.OFFLINE_READY_WITH_SOLVER if self._solver_stored else messages.OFFLINE_READY
        )
        return f"{state} {messages.UPDATE_WAITING}" if self._registration.waiting else state

    def install(self) -> None:
        self._install_offer.prompt()
        self._offered(None)

    def _offered(self, event: "Js") -> None:
        if event:
            event.preventDefault()  # The menu offers it. No banner shall pop up.
        self._install_offer = event
        by_id("install").hidden = not event
        by_id("install-by-hand").hidden = bool(event)

    def _registered(self, registration: "Js") -> None:
        if registration and registration.active:
            self._page_is_stored(registration)
        elif registration:
            workers = window.navigator.serviceWorker
            listen(workers, "controllerchange", lambda _: self._first_stored(registration))

    def _page_is_stored(self, registration: "Js") -> None:
        self._registration = registration
        root.setAttribute("data-offline", "page")
        self._store_solver()

    def _first_stored(self, registration: "Js") -> None:
        self._page_is_stored(registration)
        table, notice = self._table, Notice(messages.OFFLINE_READY, GOOD)

        def withdraw() -> None:
            if table.notice is notice:
                table.notice = None

        if not self._embedded and not table.notice and not table.dead_end:
            table.say(notice)
            table.scheduler.after("offline notice", _NOTICE_SECONDS, withdraw)

    def _store_solver(self) -> None:
        if self._registration and self._link.state == READY:
            self._registration.active.postMessage("store solver")

    def _solver_is_stored(self, _: object) -> None:
        self._solver_stored = True
        root.setAttribute("data-offline", "solver")
