"""Opening and closing the lessons, and greeting a first visitor."""

from ...language import paragraph
from ...moves import HOME, Move
from ...position import Position
from ..coach.pointing import arrow_for
from ..coach.state import INTERRUPTED, RESTING, Coach
from ..play.events import MOVED, TURNED_UP
from ..play.notice import GOOD, Notice
from ..play.outlook import Outlook
from ..play.places import landing, lifted
from ..play.stage import Stage
from ..play.table import Table
from ..play.voice import Voice
from . import wording
from .study import LessonStudy


class Teacher:
    """A lesson is the coach's activity, so any other, or a change in the game, ends it."""

    def __init__(
        self, coach: Coach, table: Table, stage: Stage, outlook: Outlook, voice: Voice
    ) -> None:
        self._coach = coach
        self._table = table
        self._stage = stage
        self._outlook = outlook
        self._voice = voice
        self._awaited: Position | None = None
        """Where the move that the welcome points at would lead."""
        coach.events.on(INTERRUPTED, self._interrupted)
        for event in (MOVED, TURNED_UP):
            table.events.on(event, self._moved)

    def welcome(self) -> None:
        """Say that a buried card can move, which a Klondike player would never try."""
        position = self._table.game.position
        busy = self._coach.activity is not RESTING or self._voice.remark
        if busy or position.won or self._outlook.dead_end or self._outlook.finish:
            return
        if not (move := _buried_move(position)):
            self._coach.tell(Notice(wording.WELCOME, actions=["lesson"]))
            return
        example = wording.fits(position.lead(move), position.columns[move.target][-1])
        text, arrows = paragraph([wording.WELCOME, example]), [arrow_for(position, move)]
        marks = [(find(position, move), "named") for find in (lifted, landing)]
        self._coach.tell(Notice(text, actions=["lesson"], marks=marks, arrows=arrows))
        self._awaited = position.play(move)

    def open(self, index: int) -> None:
        variant = self._table.game.variant
        study = LessonStudy(index, variant, self._stage, self._voice, self.open, self._leave)
        self._coach.begin(study, aloud=False)
        self._stage.put_up(study)
        study.speak()

    def _moved(self) -> None:
        """Whoever follows the arrow first must not lose the way to the lessons by it."""
        awaited, self._awaited = self._awaited, None
        if awaited and awaited == self._table.game.position and self._table.saved.is_own_work:
            self._coach.tell(Notice(wording.WELCOME_FOLLOWED, GOOD, actions=["lesson"]))

    def _leave(self) -> None:
        self._coach.rest()
        self._voice.speak(wording.GAME_WAITS)

    def _interrupted(self) -> None:
        if isinstance(self._stage.study, LessonStudy):
            self._stage.put_up(None)


def _buried_move(position: Position) -> Move | None:
    """The plainest example: one that turns a card up, and is not of a card that belongs at home."""

    def merit(move: Move) -> tuple[bool, bool]:
        return position.turns_a_card(move), position.variant.home_order[position.lead(move)] > 0

    onto_cards = [m for m in position.moves() if m.target != HOME and position.columns[m.target]]
    return max([move for move in onto_cards if move.count > 1], key=merit, default=None)
