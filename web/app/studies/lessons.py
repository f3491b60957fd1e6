"""Playing a lesson, and greeting a first visitor with the way to the lessons."""

from app.coach.coach import RESTING, Activity, Coach
from app.coach.preview import arrow_for, naming, pointing_at
from app.coach.workers import ASLEEP
from app.play.messages import BAD, GOOD, PLAIN, Message
from app.play.table import MOVED, STEPPED, TURNED_UP
from app.storage.saved_game import HINT, SavedGame
from app.studies.course import LESSONS, Exercise
from app.studies.study import Study, hint_sentence
from app.worker.protocol import YES, VerdictAnswer
from yukon_core.game import Game
from yukon_core.language import Card, Sentence, _, paragraph
from yukon_core.moves import Move
from yukon_core.position import Position

WELCOME = _("There are no cards to draw: any face-up card can move, with those on top of it.")
WELCOME_FOLLOWED = _("That is how it goes. To win, turn every card up and send it home.")

RIGHT = _("Well done.")
NOT_THAT = _("Not that one.")
LOSES = _("From here, the lesson’s game cannot be won.")
ONE_MOVE = _("This lesson asks for only one move. Go on with the buttons.")
YUKON_RULES = _("The lessons follow Yukon’s rules.")

_ONWARD = ("study-next", "study-leave")
_AGAIN = ("study-again", "study-leave")
_OUT = ("study-leave",)
_SECONDS_FOR_AN_EXAMPLE = 2


class LessonStudy(Study):
    """`index` is the lesson's place in the course."""

    def __init__(self, coach: Coach, index: int) -> None:
        self._index = index
        self._lesson = LESSONS[index]
        self._exercise = first = self._lesson.exercises[0]
        self._hinted = False
        super().__init__(coach, (_("Lessons"), _("Your game is waiting")), self._cards_of(first))

        def has_begun() -> bool:
            return bool(self.tried) or self._exercise is not first

        add = self.commands.add
        add("undo", lambda: self._set(self._exercise if self.tried else first), has_begun)
        add("restart", lambda: self._set(first), has_begun)
        add("hint", self._hint, lambda: self.tried != [self._exercise.right])
        add("study-next", self._go_on)

    def message(self) -> Message:
        exercise, tried = self._exercise, self.tried[0] if self.tried else None
        if not tried:
            return self._task()
        if tried != exercise.right:
            if tried == exercise.losing:
                return self._reply(NOT_THAT, exercise.blame, BAD, _AGAIN, LOSES)
            return self._reply(NOT_THAT, exercise.otherwise, PLAIN, _AGAIN)
        if tried == exercise.losing:
            return self._reply(_("That is a lock."), exercise.praise, BAD, _ONWARD)
        if self._following() or self._lesson is not LESSONS[-1]:
            return self._reply(RIGHT, exercise.praise, GOOD, _ONWARD)
        return self._reply(RIGHT, exercise.praise, GOOD, _OUT, _("That was the last lesson."))

    def objection(self) -> Sentence | None:
        return ONE_MOVE if self.tried else None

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
            self.coach.messages.speak(hint_sentence(self.position, self._exercise.right))

    def _task(self) -> Message:
        position, task, right = self.position, self._exercise.task, self._exercise.right
        title = lesson_heading(self._index + 1, len(LESSONS), self._lesson.title)
        if self._hinted:
            marks, footnote = pointing_at(position, right), hint_sentence(position, right)
            return Message(task, PLAIN, title, _OUT, marks, footnote, [arrow_for(position, right)])
        rules = None if self.coach.table.game.variant is position.variant else YUKON_RULES
        return Message(task, PLAIN, title, _OUT, self.named_in(task), rules)

    def _reply(
        self,
        title: Sentence,
        text: Sentence | None,
        tone: str,
        actions: tuple[str, ...],
        footnote: Sentence | None = None,
    ) -> Message:
        assert text
        return Message(text, tone, title, actions, self.named_in(text), footnote)


def welcome(coach: Coach, first_deal: int) -> None:
    """Say that a buried card can move, which a Klondike player would never try.

    An example is shown only if it is known to keep the win. The tests prove that of the variant's
    `first_deal`. On any other it follows once the solver has, and no embed fetches that for it.
    """
    game, endgame = coach.table.game, coach.endgame
    busy = coach.activity is not RESTING or coach.messages.passing or coach.stage.study
    if busy or game.position.won or endgame.dead_end or endgame.finish:
        return
    moves = _buried_moves(game.position)
    coach.tell(Message(WELCOME, actions=["lesson"]))
    if moves and game.number == first_deal and not game.move_count:
        _show_example(coach, moves[0])
    elif coach.workers.state != ASLEEP:
        _seek_example(coach, moves)


def _seek_example(coach: Coach, moves: list[Move]) -> None:
    greeting, saved = coach.activity, coach.table.saved

    def judged(answer: VerdictAnswer | None) -> None:
        if answer and coach.activity is greeting and not coach.messages.passing:
            if answer.verdict == YES:
                _show_example(coach, moves[0])
            else:
                _seek_example(coach, moves[1:])

    if moves:
        trial = saved.attempt(saved.game.cursor)
        trial.play(moves[:1])
        coach.ask(VerdictAnswer, _SECONDS_FOR_AN_EXAMPLE, judged, trial, aside=True)


def _show_example(coach: Coach, move: Move) -> None:
    table, position = coach.table, coach.stage.position
    example = it_fits(position.lead(move), position.columns[move.target][-1])
    text, arrows = paragraph([WELCOME, example]), [arrow_for(position, move)]
    message = Message(text, actions=["lesson"], marks=naming(position, move), arrows=arrows)
    coach.begin(Activity(message), aloud=False)
    coach.messages.speak(example)
    awaited = [position.play(move)]

    def moved() -> None:
        """Whoever follows the arrow first must not lose the way to the lessons by it."""
        if awaited and awaited.pop() == table.game.position and table.saved.is_own_work:
            coach.tell(Message(WELCOME_FOLLOWED, GOOD, actions=["lesson"]))

    for event in (MOVED, TURNED_UP):
        table.events.on(event, moved)


def _buried_moves(position: Position) -> list[Move]:
    """The plainest first: those that turn a card up, and are not of a card that belongs at home."""
    moves = [move for move in position.moves() if move.count > 1 and position.columns[move.target]]

    def obscurity(move: Move) -> tuple[bool, bool, int]:
        goes_home = position.variant.home_order[position.lead(move)] == 0
        return not position.turns_a_card(move), goes_home, moves.index(move)

    return sorted(moves, key=obscurity)


def lesson_heading(number: int, lessons: int, title: Sentence) -> Sentence:
    return _("Lesson {number} of {lessons}: {title}.", number=number, lessons=lessons, title=title)


def it_fits(card: int, below: int) -> Sentence:
    return _("The {card} fits on the {below}.", card=Card(card), below=Card(below))
