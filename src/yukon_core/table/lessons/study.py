"""Playing one lesson, in place of the game and without touching it."""

from ...language import Sentence
from ...moves import Move
from ...variants import Variant
from ..coach.pointing import arrow_for, pointing_at
from ..coach.state import Activity
from ..play.events import MOVED, STEPPED, TURNED_UP
from ..play.notice import BAD, GOOD, PLAIN, Notice
from ..play.stage import Stage
from ..play.voice import Voice
from . import wording
from .course import LESSONS, Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..play.places import Mark

_ONWARD = ("lesson-next", "lesson-leave")
_AGAIN = ("lesson-again", "lesson-leave")
_OUT = ("lesson-leave",)


class LessonStudy(Activity):
    """`index` is the lesson's place in the course, and `variant` that of the player's own game."""

    is_running = True

    def __init__(
        self,
        index: int,
        variant: Variant,
        stage: Stage,
        voice: Voice,
        open_lesson: "Callable[[int], None]",
        leave: "Callable[[], None]",
    ) -> None:
        self._index = index
        self._lesson = LESSONS[index]
        self._variant = variant
        self._stage = stage
        self._voice = voice
        self._open_lesson = open_lesson
        self._leave = leave
        self._exercise = self._lesson.exercises[0]
        self._tried: Move | None = None
        self._hinted = False
        self.position = self._lesson.position_of(self._exercise)

    @property
    def commands(self) -> "dict[str, Callable[[str], object]]":
        """Only those that can act now, so that the others' buttons are dimmed."""
        exercise, first = self._exercise, self._lesson.exercises[0]
        commands: dict[str, Callable[[str], object]] = {
            "lesson-again": lambda _: self._set(exercise),
            "lesson-next": lambda _: self._go_on(),
            "lesson-leave": lambda _: self._leave(),
        }
        if self._tried or exercise is not first:
            commands["undo"] = lambda _: self._set(exercise if self._tried else first)
            commands["restart"] = lambda _: self._set(first)
        if self._tried != exercise.right:
            commands["hint"] = lambda _: self._hint()
        return commands

    def notice(self) -> Notice:
        exercise, tried = self._exercise, self._tried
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

    def controls(self) -> "Sequence[str]":
        return self.notice().actions

    def speak(self) -> None:
        self._voice.speak(self.notice().in_full())

    def play(self, move: Move) -> None:
        if self._tried:
            self._stage.refuse(wording.ONE_MOVE)
            return
        event = TURNED_UP if self.position.turns_a_card(move) else MOVED
        following = self._following()
        if move == self._exercise.right and following and not self._exercise.praise:
            self._set(following, event)
        else:
            self.position, self._tried = self.position.play(move), move
            self._stage.study_changed(event)
            self.speak()

    def _go_on(self) -> None:
        if following := self._following():
            self._set(following)
        else:
            self._open_lesson(self._index + 1)

    def _following(self) -> Exercise | None:
        exercises = self._lesson.exercises
        later = exercises[exercises.index(self._exercise) + 1 :]
        return later[0] if later else None

    def _set(self, exercise: Exercise, event: str = STEPPED) -> None:
        self._exercise, self._tried, self._hinted = exercise, None, False
        self.position = self._lesson.position_of(exercise)
        self._stage.study_changed(event)
        self.speak()

    def _hint(self) -> None:
        """As in a game, one press shows the move and a second plays it."""
        right = self._exercise.right
        if self._hinted and not self._tried:
            self.play(right)
        else:
            self._set(self._exercise)
            self._hinted = True
            self._voice.speak(wording.hint(self.position, right))

    def _task(self) -> Notice:
        position, task, right = self.position, self._exercise.task, self._exercise.right
        title = wording.heading(self._index + 1, len(LESSONS), self._lesson.title)
        if self._hinted:
            marks, footnote = pointing_at(position, right), wording.hint(position, right)
            return Notice(task, PLAIN, title, _OUT, marks, footnote, [arrow_for(position, right)])
        rules = None if self._variant is position.variant else wording.YUKON_RULES
        return Notice(task, PLAIN, title, _OUT, self._named_in(task), rules)

    def _reply(
        self,
        title: Sentence,
        text: Sentence | None,
        tone: str,
        actions: tuple[str, ...],
        footnote: Sentence | None = None,
    ) -> Notice:
        assert text
        return Notice(text, tone, title, actions, self._named_in(text), footnote)

    def _named_in(self, text: Sentence) -> "list[Mark]":
        position, cards = self.position, text.cards()
        return [
            ((pile, index), "named")
            for pile, column in enumerate(position.columns)
            for index in range(position.hidden[pile], len(column))
            if column[index] in cards
        ]
