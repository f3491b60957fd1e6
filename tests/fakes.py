"""A browser's storage, clock and worker, in memory, and a tab that uses them."""

import json
import random
from itertools import count
from urllib.parse import parse_qsl

from app.coach.workers import Starters, Workers
from app.extras import Extras
from app.links.address import Address
from app.storage.games import games_in
from app.storage.store import STORAGE_FULL
from app.tab import open_tab
from app.worker.responder import Answerer
from games import finish
from screens.victory.summary import WinSummary
from yukon_core import VARIANTS
from yukon_core.origin import Origin


class Killed(BaseException):
    """The page is gone, and no handler of its own runs."""


class Storage(dict):
    refusal = None
    quota = None
    writes_left = None
    """After so many, the page is killed, or else storage is full."""
    kills = True

    def _count(self, needs_room):
        if self.writes_left:
            self.writes_left -= 1
        elif self.writes_left == 0 and self.kills:
            raise Killed
        elif self.writes_left == 0 and needs_room:
            raise OSError("Full.")

    def size(self):
        return sum(map(len, self)) + sum(map(len, self.values()))

    def put(self, name, text):
        self._count(needs_room=True)
        if self.refusal:
            raise OSError(self.refusal)
        replaced = len(name) + len(self[name]) if name in self else 0
        if self.quota and self.size() - replaced + len(name) + len(text) > self.quota:
            raise OSError(STORAGE_FULL)
        self[name] = text

    def remove(self, name):
        self._count(needs_room=False)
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
    """The real worker, which answers only when told to. Its clock ticks when it is read."""

    def __init__(self, report):
        self.report = lambda **message: report(json.dumps(message))
        self.answerer = Answerer(count(step=0.002).__next__)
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
            self.report(id=question["id"], answer=finish(self.answerer.answer(question)))


class Tab:
    """All of the game but the DOM, wired as the page wires it."""

    def __init__(self, query="", storage=None, this_tab="", scheduler=None, today="2027-01-15"):
        self.storage = Storage() if storage is None else storage
        self.started = []
        self.speech = []
        self.today = today
        address = Address(dict(parse_qsl(query, keep_blank_values=True)).get, today)
        first_deals = dict.fromkeys(VARIANTS, 1)
        self.tab = open_tab(address, self.storage, scheduler or Scheduler(), first_deals, this_tab)
        starters = Starters(self._start_worker if address.solver else None)
        workers, random_below = Workers(starters, self.tab.scheduler), random.Random(0).randrange
        self.extras = Extras(self.tab, workers, random_below, lambda: self.today, self._fetch)
        self.win_summary = WinSummary(self.coach)
        self.messages.on_speech(lambda sentence: self.speech.append(sentence.spoken()))

    def __getattr__(self, part):
        return getattr(self.tab if hasattr(self.tab, part) else self.extras, part)

    def _fetch(self, variant, then):
        self.fetch(variant, then)

    def fetch(self, variant, then):
        then(True)

    def _start_worker(self, report):
        self.started.append(Worker(report))
        return self.started[-1]

    @property
    def game(self):
        return self.table.game

    @property
    def message(self):
        message = self.view.message()
        return str(message.in_full()) if message else ""

    @property
    def marks(self):
        return self.view.picture().marks

    @property
    def figures(self):
        return self.records.figures(self.game.variant)

    @property
    def saved_moves(self):
        """How far each saved game has come."""
        return sorted(self.games.peek(name).moves for name in self.games.names())

    @property
    def offers(self):
        """What the Coach dialog lists."""
        listed = ("nudge", "judge", "take-back", "review", "show")
        return [command for command in listed if self.commands.helps(command)]

    def finished(self, variant="yukon"):
        """The games that are kept whole, the latest first."""
        rows = self.games.finished[VARIANTS[variant]].drawers.rows()
        return [game for game in games_in(VARIANTS[variant], rows) if game.turns]

    def open_deal(self, variant, number, day=""):
        self.table.open(Origin(variant, number), day)

    def export(self):
        finish(self.transfer.check_games())
        return self.transfer.export()

    def take_in(self, text):
        return str(finish(self.transfer.take_in(text)))

    def play(self, moves):
        for move in moves:
            self.stage.play(move)
        self.scheduler.wait()
        return self

    def with_solver(self):
        self.workers.wake()
        self.started[-1].report(ready=True)
        return self

    def settle(self, seconds=0):
        self.scheduler.wait(seconds)
        for worker in self.started[-1:]:
            worker.answer()
        self.scheduler.wait()


def tab_with(game, moves=None, storage=None):
    """A tab on a known game's deal, with so many of its moves played."""
    return Tab(f"variant={game.variant.id}&deal={game.number}", storage).play(game.moves()[:moves])
