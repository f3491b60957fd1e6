"""A tab wired as programs did it at 3415bbe, by the released paths. It must not change."""

import json
import random
import time
from urllib.parse import parse_qsl

from yukon_core.table.address import Address
from yukon_core.table.arrival import open_table
from yukon_core.table.automatic import send_safe_cards_home
from yukon_core.table.consultation import Consultation
from yukon_core.table.dealer import Dealer
from yukon_core.table.demonstration import Demonstration
from yukon_core.table.hand import Hand
from yukon_core.table.hinter import Hinter
from yukon_core.table.judge import Judge
from yukon_core.table.solver_link import SolverLink
from yukon_core.table.statistics import Statistics
from yukon_core.table.store import Store

from games import finish
from yukon_core import VARIANTS
from yukon_core.adviser import Adviser
from yukon_core.table import view


class Storage(dict):
    refusal = None

    def put(self, name, text):
        if self.refusal:
            raise OSError(self.refusal)
        self[name] = text

    def remove(self, name):
        self.pop(name, None)

    def names(self):
        return list(self)


class Scheduler:
    def __init__(self):
        self.time = 1_800_000_000.0
        self.work = {}
        self.timers = {}

    def now(self):
        return self.time

    def run(self, name, work, then):
        self.work[name] = work, then

    def after(self, name, seconds, then):
        self.timers[name] = self.time + seconds, then

    def cancel(self, name):
        self.work.pop(name, None)
        self.timers.pop(name, None)

    def wait(self, seconds=0):
        """Finish all sliced work, and let the timers of the next seconds go off in order."""
        end = self.time + seconds
        while True:
            due = sorted((when, name) for name, (when, _) in self.timers.items() if when <= end)
            if self.work:
                work, then = self.work.pop(next(iter(self.work)))
                then(finish(work))
            elif due:
                self.time, then = self.timers.pop(due[0][1])
                then()
            else:
                break
        self.time = end


class Worker:
    """The real adviser, which answers only when told to."""

    def __init__(self, report):
        self.report = lambda **message: report(json.dumps(message))
        self.adviser = Adviser(time.monotonic)
        self.questions = []
        self.stopped = False

    def send(self, text):
        self.questions.append(json.loads(text))

    def stop(self):
        self.stopped = True

    def answer(self):
        """Answer every question, even those that were dropped."""
        questions, self.questions = self.questions, []
        for question in filter(None, questions):
            self.report(id=question["id"], answer=finish(self.adviser.answer(question)))


class Tab:
    """All of the game but the DOM."""

    def __init__(self, query="", storage=None, this_tab=""):
        self.storage = Storage() if storage is None else storage
        self.scheduler = Scheduler()
        self.store = Store(self.storage)
        address = Address(dict(parse_qsl(query, keep_blank_values=True)).get)
        first_deals = dict.fromkeys(VARIANTS, 1)
        self.table = open_table(address, self.store, self.scheduler, first_deals, this_tab)
        self.hand = Hand(self.table)
        self.dealer = Dealer(self.table, random.Random(0).randrange)
        self.workers = []
        self.link = SolverLink(self._start_worker if address.solver else None, self.scheduler)
        consultation = Consultation(self.table, self.link)
        self.hinter = Hinter(consultation)
        self.judge = Judge(consultation)
        self.show = Demonstration(consultation)
        send_safe_cards_home(self.table)

    def _start_worker(self, report):
        self.workers.append(Worker(report))
        return self.workers[-1]

    @property
    def game(self):
        return self.table.game

    @property
    def notice(self):
        notice = view.notice(self.table)
        return notice.spoken() if notice else ""

    @property
    def statistics(self):
        variant = self.game.variant
        return Statistics(self.table.records.ledger(variant), self.table.shelf.ongoing(variant))

    def play(self, moves):
        for move in moves:
            self.table.play(move)
        self.scheduler.wait()
        return self

    def with_solver(self):
        self.link.wake()
        self.workers[-1].report(ready=True)
        return self

    def settle(self, seconds=0):
        self.scheduler.wait(seconds)
        for worker in self.workers[-1:]:
            worker.answer()
        self.scheduler.wait()


def tab_with(game, moves=None, storage=None):
    """A tab on a known game's deal, with so many of its moves played."""
    return Tab(f"variant={game.variant.id}&deal={game.number}", storage).play(game.moves()[:moves])
