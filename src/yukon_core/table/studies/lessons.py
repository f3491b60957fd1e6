"""Playing a lesson, and greeting a first visitor with the way to the lessons."""

from ...game import Game
from ...language import Sentence, paragraph
from ...moves import HOME, Move
from ...position import Position
from ..coach.coach import RESTING, Coach
from ..coach.pointing import arrow_for, naming, pointing_at
from ..play.events import MOVED, STEPPED, TURNED_UP
from ..play.voice import BAD, GOOD, PLAIN, Notice
from ..saves.saved_game import SavedGame
from ..saves.transcript import HINT
from . import lesson_wording as wording
from .course import LESSONS, Exercise
from .study import GAME_IS_WAITING, Study

_ONWARD = ("study-next", "study-leave")
_AGAIN = ("study-again", "study-leave")
_OUT = ("study-leave",)


class LessonStudy(Study):
    """`index` is the lesson's place in the course."""

    def __init__(self, coach: Coach, index: int) -> None:
        self._index = index
        self._lesson = LESSONS[index]
        self._exercise = first = self._lesson.exercises[0]
        self._hinted = False
        super().__init__(coach, (wording.LESSONS, GAME_IS_WAITING), self._cards_of(first))

        def has_begun() -> bool:
            return bool(self.tried) or self._exercise is not first

        add = self.commands.add
        add("undo", lambda: self._set(self._exercise if self.tried else first), has_begun)
        add("restart", lambda: self._set(first), has_begun)
        add("hint", self._hint, lambda: self.tried != [self._exercise.right])
        add("study-next", self._go_on)

    def notice(self) -> Notice:
        exercise, tried = self._exercise, self.tried[0] if self.tried else None
        if not tried:
            return self._task()
        if tried != exercise.right:
            if tried == exercise.losing:
                return self._reply(wording.NOT_THAT, exercise.blame, BAD, _AGAIN, wording.LOSES)
            return self._reply(wording.NOT_THAT, exercise.otherwise, PLAIN, _AGAIN)
        if tried == exercise.losing:
            return self._reply(wording.LOCKED, exercise.praise, BAD, _ONWARD)
        if self._following() or self._lesson is not LESSONS[-1]:
            return self._reply(wording.RIGHT, exercise.praise, GOOD, _ONWARD)
        return self._reply(wording.RIGHT, exercise.praise, GOOD, _OUT, wording.LAST_LESSON)

    def objection(self) -> Sentence | None:
        return wording.ONE_MOVE if self.tried else None

    def changed(self, event: str) -> None:
        self._hinted = False
        following = self._following()
        if following and self.tried == [self._exercise.right] and not self._exercise.praise:
            self._set(following, event)
        else:
            super().changed(event)

    def _go_on(self) -> None:
        if following := self._following():
            self._set(following)
        else:
            LessonStudy(self.coach, self._index + 1).open()

    def _following(self) -> Exercise | None:
        exercises = self._lesson.exercises
        later = exercises[exercises.index(self._exercise) + 1 :]
        return later[0] if later else None

    def _cards_of(self, exercise: Exercise) -> SavedGame:
        return SavedGame("", Game.from_position(self._lesson.position_of(exercise)))

    def _set(self, exercise: Exercise, event: str = STEPPED) -> None:
        self._exercise = exercise
        self.set_out(self._cards_of(exercise), event)

    def _hint(self) -> None:
        """As in a game, one press shows the move and a second plays it."""
        if self._hinted:
            self.play(self._exercise.right, HINT)
        else:
            self.try_again()
            self._hinted = True
            self.coach.voice.speak(wording.hint(self.position, self._exercise.right))

    def _task(self) -> Notice:
        position, task, right = self.position, self._exercise.task, self._exercise.right
        title = wording.heading(self._index + 1, len(LESSONS), self._lesson.title)
        if self._hinted:
            marks, footnote = pointing_at(position, right), wording.hint(position, right)
            return Notice(task, PLAIN, title, _OUT, marks, footnote, [arrow_for(position, right)])
        rules = None if self.coach.table.game.variant is position.variant else wording.YUKON_RULES
        return Notice(task, PLAIN, title, _OUT, self.named_in(task), rules)

    def _reply(
        self,
        title: Sentence,
        text: Sentence | None,
        tone: str,
        actions: tuple[str, ...],
        footnote: Sentence | None = None,
    ) -> Notice:
        assert text
        return Notice(text, tone, title, actions, self.named_in(text), footnote)


def welcome(coach: Coach) -> None:
    """Say that a buried card can move, which a Klondike player would never try."""
    table, outlook = coach.table, coach.outlook
    position = table.game.position
    busy = coach.activity is not RESTING or coach.voice.remark or coach.stage.study
    if busy or position.won or outlook.dead_end or outlook.finish:
        return
    if not (move := _buried_move(position)):
        coach.tell(Notice(wording.WELCOME, actions=["lesson"]))
        return
    example = wording.fits(position.lead(move), position.columns[move.target][-1])
    text, arrows = paragraph([wording.WELCOME, example]), [arrow_for(position, move)]
    coach.tell(Notice(text, actions=["lesson"], marks=naming(position, move), arrows=arrows))
    awaited = [position.play(move)]

    def moved() -> None:
        """Whoever follows the arrow first must not lose the way to the lessons by it."""
        if awaited and awaited.pop() == table.game.position and table.saved.is_own_work:
            coach.tell(Notice(wording.WELCOME_FOLLOWED, GOOD, actions=["lesson"]))

    for event in (MOVED, TURNED_UP):
        table.events.on(event, moved)


def _buried_move(position: Position) -> Move | None:
    """The plainest example: one that turns a card up, and is not of a card that belongs at home."""

    def merit(move: Move) -> tuple[bool, bool]:
        return position.turns_a_card(move), position.variant.home_order[position.lead(move)] > 0

    onto_cards = [m for m in position.moves() if m.target != HOME and position.columns[m.target]]
    return max([move for move in onto_cards if move.count > 1], key=merit, default=None)
