"""Reviews `VARIANT DEAL MOVE...` under Node as the page and its light worker would.

It prints the CPU seconds of each, whether the worker finished, and if it found the turning point.
"""

import sys

import js

from app.storage.saved_game import SavedGame
from app.studies.report import Report
from app.worker.answers import ReviewAnswer
from app.worker.protocol import Question
from app.worker.responder import Answerer
from yukon_core import Game, parse_move
from yukon_core.habits import all_slips
from yukon_core.plans.lines import finished


def cpu_seconds() -> float:
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6


variant, number, *moves = sys.argv[1].split()
saved = SavedGame("", Game(variant, int(number)))
for move in moves:
    saved.play([parse_move(move)])
start, report = cpu_seconds(), Report(saved, has_solver=True)
finished(report.look_over())
all_slips(saved.game)
page_done, answerer = cpu_seconds(), Answerer(cpu_seconds)
question = Question(ReviewAnswer.ASK, saved.game.origin, " ".join(moves), 0.25).to_json()
while report.is_searching:
    answer = ReviewAnswer.from_json(finished(answerer.answer(question)))
    report.learn(answer, cpu_seconds() - page_done < ReviewAnswer.PATIENCE)
named = report.won or report.losing_turn is not None
print(page_done - start, cpu_seconds() - page_done, int(report.found.done), int(named))
