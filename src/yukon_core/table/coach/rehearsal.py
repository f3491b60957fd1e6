"""Showing a plan by moving the cards a step at a time, and then putting them back."""

from ...hints.advice import instruction
from ...language import paragraph
from ...moves import Move
from ...plans.lines import unturned
from ...position import Position
from ..play.events import MOVED, STEPPED
from ..play.voice import Notice
from . import wording
from .coach import Coach
from .pointing import arrow_for, pointing_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Shot = tuple[Position, Notice]

_GLANCE_SECONDS = 0.8
_SECONDS_A_WORD = 0.3
_ONLY_STOP = ("move", "hint", "undo", "redo", "restart", "auto-play", "key", "put-away")
"""Whoever gives these is looking at cards that are not the game's, so they do nothing more."""


class Rehearsal:
    """The stage's interlude. The hint or the review stands beneath it all the while."""

    notice: Notice

    def __init__(self, coach: Coach, plan: "Sequence[Move]", reason: Notice | None) -> None:
        """A `reason` that has just been given gets its time to be read first."""
        self._stage, self._voice, self._scheduler = coach.stage, coach.voice, coach.scheduler
        self._shots = _shots(coach.stage.position, plan)
        self.is_under_way = False
        """Whether the steps have begun. Before them, the real cards are still on the board."""
        self.position, coach.stage.interlude = coach.stage.position, self
        if reason:
            self.notice = reason
            self._voice.speak(wording.PLAN_FOLLOWS)
            self._wait()
        else:
            self._go_on()

    def stop(self, command: str = "") -> bool:
        self._stage.interlude = None
        self._scheduler.cancel("rehearsal")
        if not self.is_under_way:
            return False
        self._stage.show_change(STEPPED)
        self._voice.speak(wording.CARDS_ARE_BACK)
        return command in _ONLY_STOP

    def _go_on(self) -> None:
        if not self._shots:
            self.stop()
            return
        event = MOVED if self.is_under_way else STEPPED
        self.is_under_way = True
        self.position, self.notice = self._shots.pop(0)
        self._stage.show_change(event)
        self._voice.speak(self.notice.in_full())
        self._wait()

    def _wait(self) -> None:
        words = wording.word_count(self.notice.title, self.notice.text)
        self._scheduler.after("rehearsal", _GLANCE_SECONDS + words * _SECONDS_A_WORD, self._go_on)


def _shots(position: Position, plan: "Sequence[Move]") -> "list[Shot]":
    """Each move before it is made, and then the outcome. A card that would turn stays face down."""
    shots, outcome = [], wording.END_OF_PLAN
    for number, move in enumerate(plan, 1):
        title = wording.step_of_plan(number, len(plan))
        marks, arrows = pointing_at(position, move), [arrow_for(position, move)]
        text = instruction(position, [move])
        step = Notice(text, title=title, actions=["stop"], marks=marks, arrows=arrows)
        shots.append((position, step))
        before, position = position, unturned(position, move)
        if before.turns_a_card(move):
            outcome = wording.would_turn(move.source)
            break
    ending = Notice(paragraph([outcome, wording.CARDS_GO_BACK]), actions=["stop"])
    return shots + [(position, ending)]
