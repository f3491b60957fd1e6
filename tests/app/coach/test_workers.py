"""Which worker is asked, and what happens when another takes over."""

import json
from itertools import count, repeat

import pytest

from app.coach.workers import FAILED, READY, Starters, Workers
from app.worker import findings, responder
from app.worker.answers import HintAnswer, ReviewAnswer
from app.worker.hinting import Guide
from app.worker.protocol import Question
from app.worker.responder import Responder
from fakes import Scheduler, tab_with
from games import yukon_game
from lost_games import lost_game
from yukon_core import Game


class Worker:
    """The real responder, which works only when told to."""

    def __init__(self, report):
        self.report = report
        ticks, self.suspended = count(step=0.0005), 0
        self.responder = Responder(lambda: next(ticks) + self.suspended)
        self.answers = 0

    def send(self, text):
        self.responder.hear(text)

    def stop(self):
        self.responder.hear("{}")

    def work(self):
        while self.responder.is_busy():
            if text := self.responder.think(0.02):
                self.answers += "answer" in json.loads(text)
                self.report(text)


class Line:
    def __init__(self, refused=(), saving_data=False):
        self.started, self.refused, self.scheduler = {}, refused, Scheduler()
        starters = map(self._starter, ("light", "spare", "fast"))
        self.link = Workers(Starters(*starters, saving_data), self.scheduler)
        self.game = Game("yukon", 617)
        self.heard = []

    def _starter(self, name):
        def start(report):
            if name in self.refused:
                raise OSError(name)
            self.started[name] = Worker(report)
            return self.started[name]

        return start

    def ready(self, name):
        self.started[name].report('{"ready": true}')
        return self

    def speed_up(self):
        self.link.speed_up()
        return self.ready("fast")

    def question(self, ask="verdict", seconds=3):
        turns = " ".join(map(str, self.game.moves()))
        return Question(ask, self.game.origin, turns, seconds).to_json()

    def ask(self, ask="verdict", seconds=3):
        self.link.ask(self.question(ask, seconds), self.heard.append)
        return self

    def work(self):
        for worker in list(self.started.values()):
            worker.work()
        return self.heard

    def play_hint(self):
        self.game.play(HintAnswer.from_json(self.ask("hint").work()[-1]).moves[0])


YES, UNSURE = {"verdict": "yes"}, {"verdict": "unsure"}
UNCATALOGUED = 1_000_001


@pytest.fixture
def endless_search(monkeypatch):
    monkeypatch.setattr(findings, "find_line", lambda *_: repeat(None))


def test_quick_answers_fetch_nothing_large():
    line = Line().ask().ready("light")
    for _ in range(20):
        line.play_hint()
    assert list(line.started) == ["light"]


@pytest.mark.parametrize(("seconds", "fetched"), [(2, False), (3, True)])
def test_a_question_that_keeps_the_player_waiting_fetches_the_fast_worker(
    endless_search, seconds, fetched
):
    line = Line()
    line.game = Game("yukon", UNCATALOGUED)
    assert line.ask(seconds=seconds).ready("light").work() == [UNSURE]
    assert ("fast" in line.started) == fetched


def test_a_question_that_the_player_did_not_ask_fetches_nothing_large(endless_search):
    line = Line()
    line.game = Game("yukon", UNCATALOGUED)
    line.link.ask_aside(line.question(seconds=5), line.heard.append)
    assert (line.ready("light").work(), list(line.started)) == ([UNSURE], ["light"])


def test_when_saving_data_the_large_download_must_be_asked_for():
    line = Line(saving_data=True)
    line.link.note_wait(60)
    assert "fast" not in line.started
    line.link.speed_up()
    assert "fast" in line.started


def test_a_long_review_counts_as_one_wait():
    tab, waits = tab_with(yukon_game("mistake")).with_solver(), []
    tab.workers.note_wait = waits.append
    tab.do("review")
    for _ in range(3):
        asked = tab.started[0].questions.pop()
        tab.scheduler.wait(0.5)
        tab.started[0].report(id=asked["id"], answer=ReviewAnswer(0, 999, [], False).to_json())
    assert max(waits) == 1.5


def test_time_behind_another_app_is_not_spent_on_thinking():
    line = Line()
    line.game = Game("yukon", UNCATALOGUED)
    worker = line.ask().ready("light").started["light"]
    assert worker.responder.think(0.01) == ""
    worker.suspended = 600
    assert (line.work(), list(line.started)) == ([YES], ["light"])


def test_a_question_under_way_stays_and_the_next_goes_to_the_fast_worker():
    line = Line().ask().ready("light").speed_up()
    line.work()
    assert line.ask().work() == [YES, YES]
    assert [worker.answers for worker in line.started.values()] == [1, 1]


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_the_light_worker_answers_what_the_fast_one_could_not(fault):
    line = Line().ask().ready("light").speed_up().ask()
    line.started["fast"].report('{"error": "x"}') if fault == "crash" else line.scheduler.wait(11)
    assert (line.work(), line.link.state, line.link.is_fast) == ([YES], READY, False)


def test_a_failed_download_is_tried_again_only_after_a_rest_and_another_long_wait():
    line = Line()
    line.link.note_wait(3)
    failed = line.started["fast"]
    failed.report('{"error": "offline"}')
    line.link.note_wait(3)
    line.scheduler.wait(30)
    assert line.started["fast"] is failed
    line.link.note_wait(3)
    assert line.started["fast"] is not failed


@pytest.mark.parametrize("refused", [["light", "fast"], ["fast"]])
def test_the_spare_stands_in_for_a_worker_that_cannot_start(refused):
    line = Line(refused).ask()
    if "light" in line.started:
        line.started["light"].report('{"error": "no modules in workers"}')
    assert line.ready("spare").work() == [YES]


def test_with_no_worker_at_all_the_answer_is_none():
    line = Line(["light", "spare", "fast"]).ask()
    assert (line.heard, line.link.state) == ([None], FAILED)


def test_an_aside_gives_way_and_outlasts_forgetting():
    line, asides = Line(), []
    line.link.ask_aside(line.question(), asides.append)
    line.ready("light")
    line.ask().link.forget()
    assert (line.work(), asides) == ([], [YES])
    line.link.ask_aside(line.question(), line.heard.append)
    assert ["moves" in answer for answer in line.ask("hint").work()] == [True, False]
    line.link.ask_aside(line.question(), asides.append)
    line.link.forget_aside()
    line.work()
    assert asides == [YES]


@pytest.mark.parametrize("newcomer", ["the fast worker", "the same, with its memory full"])
def test_whoever_takes_over_keeps_to_the_plan_and_needs_no_search(newcomer, monkeypatch):
    line = Line().ask().ready("light")
    guide = line.started["light"].responder._answerer
    while len(plan := guide._guide.standing_plan(line.game.position)) < 2:
        line.play_hint()
    if newcomer == "the fast worker":
        line.speed_up()
    else:
        monkeypatch.setattr(responder, "_MOST_POSITIONS", 0)
    monkeypatch.setattr(findings, "find_line", None)
    monkeypatch.setattr(Guide, "_choose", None)
    for _ in plan:
        line.play_hint()
    assert tuple(line.game.moves()[-len(plan) :]) == plan
    assert line.ask().work()[-1] == YES
    assert newcomer != "the fast worker" or line.started["fast"].answers


def test_whoever_takes_over_takes_back_no_verdict(monkeypatch):
    line = Line()
    line.game = yukon_game("mistake")
    line.game.undo()
    line.ask().ready("light").work()
    line.game.redo()
    line.ask().work()
    monkeypatch.setattr(findings, "find_line", None)
    verdicts = [answer["verdict"] for answer in line.speed_up().ask().work()]
    assert verdicts == ["yes", "no longer", "no longer"]


def review_to_the_end(line):
    while not (answer := line.ask("review", 0.05).work()[-1])["done"]:
        pass
    return answer


def test_whoever_takes_over_ends_the_review_alike(monkeypatch):
    monkeypatch.setattr("yukon_core.review.attempt_slips", None)  # They are the page's work.
    alone, line = Line(), Line()
    alone.game = line.game = lost_game(700027)
    expected = review_to_the_end(alone.ask().ready("light"))
    assert not line.ask().ready("light").ask("review", 0.05).work()[-1]["done"]
    assert review_to_the_end(line.speed_up()) == expected
