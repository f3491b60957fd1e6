"""Opening and closing the lessons, and greeting a first visitor."""

from ...moves import HOME
from ..coach.state import INTERRUPTED, RESTING, Coach
from ..play.notice import Notice
from ..play.outlook import Outlook
from ..play.places import landing, lifted, plan_arrows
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
        coach.events.on(INTERRUPTED, self._interrupted)

    def welcome(self) -> None:
        """Point at a buried card that can move, which a Klondike player would never try."""
        game, position = self._table.game, self._table.game.position
        buried = [
            move
            for move in position.moves()
            if move.count > 1 and move.target != HOME and position.columns[move.target]
        ]
        busy = self._coach.activity is not RESTING or self._voice.remark or self._outlook.dead_end
        if buried and not game.move_count and not busy:
            move = max(buried, key=position.turns_a_card)
            text = wording.welcome(position.lead(move), position.columns[move.target][-1])
            marks = [(find(position, move), "named") for find in (lifted, landing)]
            arrows = plan_arrows(position, [move])
            self._coach.tell(Notice(text, actions=["lesson"], marks=marks, arrows=arrows))

    def open(self, index: int) -> None:
        study = LessonStudy(index, self._table.game.variant, self._stage, self._voice)
        study.commands["lesson-next"] = lambda _: None if study.go_on() else self.open(index + 1)
        study.commands["lesson-leave"] = lambda _: self._leave()
        self._coach.begin(study, aloud=False)
        self._stage.put_up(study)
        study.speak()

    def _leave(self) -> None:
        self._coach.rest()
        self._voice.speak(wording.GAME_WAITS)

    def _interrupted(self) -> None:
        if isinstance(self._stage.study, LessonStudy):
            self._stage.put_up(None)
