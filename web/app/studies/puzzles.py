"""Solving a puzzle, and the ways to one: today's three, second chances, practice, or a link."""

from app.coach.coach import Coach
from app.coach.preview import PRESS_AGAIN, arrow_for, pointing_at
from app.coach.progress import HELPED, themes_of
from app.play.messages import BAD, BUSY, GOOD, PLAIN, REFUSAL, Message
from app.play.narration import EXTRAS_FAILED, ONE_MOMENT
from app.play.stage import Stage
from app.storage.saved_game import HINT, SavedGame
from app.studies.course import hint_sentence
from app.studies.study import Study
from yukon_core.game import Game
from yukon_core.habits import TAKEAWAYS
from yukon_core.language import InputError, Sentence, _, ngettext, paragraph, pgettext
from yukon_core.moves import Move
from yukon_core.puzzles import (
    FAILED,
    OPEN,
    PUZZLE_VARIANTS,
    SOLVED,
    Puzzle,
    puzzle_named,
    puzzles,
    todays_three,
    variant_of,
)
from yukon_core.puzzles.collection import variant_and_board
from yukon_core.variants import VARIANTS, Variant
from yukon_core.wording import building_rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Fetch = Callable[[str, Callable[[bool], None]], None]
    """Makes a variant's puzzles importable, and then tells whether it could."""


SOLVED_TITLE = pgettext("a puzzle", "Solved.")
NOT_THAT = _("Not that way.")
IS_SOLVED = _("This puzzle is solved.")
TRY_IS_OVER = _("This try is over. Undo a move, or try again.")
COMES_BACK = _("After a miss or a hint, a puzzle comes back on another day.")
LAST_OF_THREE = _("That was the last of today’s three.")
NONE_WAITS = _("No other puzzle is waiting.")


def puzzle_on(stage: Stage) -> str:
    """Its id, if there is one."""
    return stage.study.puzzle.id if isinstance(stage.study, PuzzleStudy) else ""


class PuzzleStudy(Study):
    """`title` says which of a series it is, and `farewell` follows the last of them."""

    is_puzzle = True

    def __init__(
        self,
        coach: Coach,
        puzzle: Puzzle,
        go_on: "Callable[[], None]",
        title: Sentence | None = None,
        farewell: Sentence | None = None,
    ) -> None:
        saved = SavedGame("", Game.from_position(puzzle.position))
        super().__init__(coach, puzzle_heading(puzzle), saved)
        self.puzzle = puzzle
        self.outcome = OPEN
        self._title, self._farewell = title, farewell
        self._progress = coach.slip_log.progress
        self._has_other_rules = puzzle.variant is not coach.stage.position.variant
        self._hinted: Move | None = None
        self._was_missed = False
        self._message = self._standing = self._task()
        """A hint or a reason takes the place of the standing message for a while."""
        add = self.commands.add
        add("nudge", self._nudge, lambda: self.outcome == OPEN)
        add("hint", self._hint, lambda: self.outcome != SOLVED)
        add("why", self._explain, lambda: self.outcome == SOLVED)
        add("study-next", go_on)
        add("put-away", self._put_away, lambda: not coach.messages.passing)
        add("coach", lambda: self._show(self._message), lambda: self.is_put_away)

    def message(self) -> Message:
        return self._message

    def objection(self) -> Sentence | None:
        return {SOLVED: IS_SOLVED, FAILED: TRY_IS_OVER}.get(self.outcome)

    def changed(self, event: str) -> None:
        """Judging may take a search, so it is done once for each change."""
        self.outcome, self._hinted = self.puzzle.judge(self.tried), None
        if self.outcome != OPEN:
            self._note(self.outcome == SOLVED)
        self._message = self._standing = self._task() if self.outcome == OPEN else self._verdict()
        self.is_put_away = False
        super().changed(event)

    def _note(self, solved: bool) -> None:
        self._progress.note(self.puzzle, solved, self._was_missed)
        self._was_missed |= not solved

    def _task(self) -> Message:
        puzzle, task, made = self.puzzle, self.puzzle.task(), len(self.tried)
        footnote = None
        if made and puzzle.limit:
            footnote = moves_left(puzzle.limit - puzzle.counted(self.tried))
        elif self._has_other_rules and not made:
            footnote = building_rule(puzzle.variant)
        return Message(task, PLAIN, self._title, ["nudge"], self.named_in(task), footnote)

    def _verdict(self) -> Message:
        if why := self.puzzle.why_failed(self.tried):
            return Message(why, BAD, NOT_THAT, ["study-again", "skip"], self.named_in(why))
        comes_back = self._progress.standing(self.puzzle.id) == HELPED
        notes = [COMES_BACK] if comes_back else []
        if self._farewell:
            notes.append(self._farewell)
        footnote = paragraph(notes) if notes else None
        actions = ["study-next", "why"]
        return Message(self._takeaway(), GOOD, SOLVED_TITLE, actions, footnote=footnote)

    def _takeaway(self) -> Sentence:
        """A shallow column that harms no deep one is an answer too, but not the lesson."""
        puzzle, depths = self.puzzle, self.puzzle.position.hidden
        is_shallow = depths[self.tried[-1].source] < depths[puzzle.solution[-1].source]
        takeaway = None if puzzle.theme == "deep" and is_shallow else TAKEAWAYS.get(puzzle.theme)
        return takeaway or paragraph([])

    def _explain(self) -> None:
        why = self.puzzle.why_right(self.tried)
        assert why
        self._show(Message(why, GOOD, None, ["study-next"], self.named_in(why)))

    def _nudge(self) -> None:
        nudge = self.puzzle.nudge(self.tried)
        self.coach.messages.say(Message(nudge, marks=self.named_in(nudge)))

    def _hint(self) -> None:
        """As in a game, one press shows the move and a second plays it."""
        if self._hinted:
            self.play(self._hinted, HINT)
            return
        if self.outcome == FAILED:
            self.try_again()
        position, move = self.position, self.puzzle.next_move(self.tried)
        if not move:
            self._nudge()
            return
        self._note(solved=False)
        self._hinted = move
        marks, arrows = pointing_at(position, move), [arrow_for(position, move)]
        self._show(
            Message(hint_sentence(position, move), marks=marks, footnote=PRESS_AGAIN, arrows=arrows)
        )

    def _put_away(self) -> None:
        """A message may hide cards, or Done. That of a solved puzzle stays, for its Next."""
        self.is_put_away = self._message is self._standing and self.outcome != SOLVED
        self._message, self._hinted = self._standing, None

    def _show(self, message: Message) -> None:
        self._message, self.is_put_away = message, False
        self.coach.messages.hush()
        self.coach.messages.speak(message.text)


class Practice:
    """A `locked` table is offered only its own variant's puzzles."""

    def __init__(
        self, coach: Coach, fetch: "Fetch", random_below: "Callable[[int], int]", locked: bool
    ) -> None:
        self.progress = coach.slip_log.progress
        self._coach, self._fetch, self._random_below = coach, fetch, random_below
        self._locked = locked
        self._fetched: set[str] = set()
        self._awaited: dict[str, list[Callable[[bool], None]]] = {}

    def variant_for(self, variant: Variant) -> Variant | None:
        """Whose puzzles a player of this variant is offered."""
        if variant.id in PUZZLE_VARIANTS:
            return variant
        return None if self._locked else VARIANTS["yukon"]

    def load(self, variant: Variant, then: "Callable[[bool], None]") -> None:
        def fetched(has_come: bool) -> None:
            if has_come:
                self._fetched.add(variant.id)
            for listener in self._awaited.pop(variant.id):
                listener(has_come)

        if variant.id in self._fetched:
            then(True)
        elif variant.id in self._awaited:
            self._awaited[variant.id].append(then)
        else:
            self._awaited[variant.id] = [then]
            self._fetch(variant.id, fetched)

    def three(self, variant: Variant) -> list[tuple[Puzzle, bool]]:
        """Today's, each with whether it is done. The variant must be loaded."""
        return [(puzzle, self._is_done(puzzle)) for puzzle in self._todays(variant)]

    def weakest(self, variant: Variant) -> str:
        """Empty until the variant is loaded."""
        pool = puzzles(variant) if variant.id in self._fetched else []
        return self.progress.weakest(themes_of(pool))

    def waiting(self) -> list[str]:
        ids, on_table = self.progress.waiting(), self._coach.table.game.variant.id
        return [id for id in ids if not self._locked or _variant_in(id) == on_table]

    def open(self, id: str) -> None:
        """By its link."""

        def show(puzzle: Puzzle) -> None:
            if variant_of(id) and puzzle in self._todays(puzzle.variant):
                self._one_of_three(puzzle)
            else:
                self._show_last(puzzle)

        self._with_puzzle(id, show)

    def play_three(self, variant: Variant) -> None:
        """The first that is not done, or else the first."""

        def show() -> None:
            self._one_of_three(min(self._todays(variant), key=self._is_done))

        self._with_data(variant, show)

    def play_waiting(self) -> None:
        waiting = self.waiting()

        def show(puzzle: Puzzle) -> None:
            title = comes_again(puzzle)
            if len(waiting) > 1:
                self._show(puzzle, self.play_waiting, title)
            else:
                self._show_last(puzzle, title, NONE_WAITS)

        if waiting:
            self._with_puzzle(waiting[0], show)
        else:
            self._go_on_endlessly(self._coach.stage.position.variant)

    def play_endless(self, variant: Variant, theme: str = "") -> None:
        def show() -> None:
            todays, tried = self._todays(variant), self.progress.times_tried()
            pool = [each for each in puzzles(variant) if each not in todays]
            on_theme = [each for each in pool if each.theme == theme and each.id not in tried]
            puzzle = self.progress.choose(on_theme or pool, self._random_below)
            self._show(puzzle, lambda: self.play_endless(variant, theme))

        self._with_data(variant, show)

    def _todays(self, variant: Variant) -> list[Puzzle]:
        return todays_three(variant, self.progress.today)

    def _is_done(self, puzzle: Puzzle) -> bool:
        return self.progress.standing_today(puzzle.id) >= HELPED

    def _one_of_three(self, puzzle: Puzzle) -> None:
        three = self._todays(puzzle.variant)
        words = [one_of_three(three.index(puzzle) + 1)]
        if all(self._is_done(other) for other in three if other is not puzzle):
            words.append(LAST_OF_THREE)
        self._show(puzzle, lambda: self._next_of_three(puzzle), *words)

    def _next_of_three(self, last: Puzzle) -> None:
        """The day may have changed since the `last` was opened."""
        three = self._todays(last.variant)
        after = three.index(last) + 1 if last in three else 0
        rest = [each for each in three[after:] + three[:after] if not self._is_done(each)]
        if rest and rest[0] is not last:
            self._one_of_three(rest[0])
        else:
            self._go_on_endlessly(last.variant)

    def _go_on_endlessly(self, variant: Variant) -> None:
        if offered := self.variant_for(self._coach.table.game.variant if self._locked else variant):
            self.play_endless(offered)
        else:
            self._coach.stage.do("study-leave")

    def _show(self, puzzle: Puzzle, go_on: "Callable[[], None]", *words: Sentence) -> None:
        PuzzleStudy(self._coach, puzzle, go_on, *words).open()

    def _show_last(self, puzzle: Puzzle, *words: Sentence) -> None:
        """Endless practice follows it."""
        self._show(puzzle, lambda: self._go_on_endlessly(puzzle.variant), *words)

    def _with_puzzle(self, id: str, then: "Callable[[Puzzle], None]") -> None:
        def find() -> None:
            try:
                puzzle = puzzle_named(id)
            except InputError as error:
                self.progress.pass_over(id)
                self._coach.messages.say(Message(error.cause, REFUSAL))
            else:
                then(puzzle)

        if variant := variant_of(id):
            self._with_data(VARIANTS[variant], find)
        else:
            find()

    def _with_data(self, variant: Variant, then: "Callable[[], None]") -> None:
        messages, one_moment = self._coach.messages, Message(ONE_MOMENT, BUSY)

        def loaded(has_come: bool) -> None:
            if messages.passing is not one_moment:
                return  # The player has moved meanwhile, or asked for something else.
            if has_come:
                messages.hush()
                then()
            else:
                messages.say(Message(EXTRAS_FAILED, BAD))

        messages.say(one_moment)
        self.load(variant, loaded)


def _variant_in(id: str) -> str:
    return variant_of(id) or variant_and_board(id)[0]


def puzzle_heading(puzzle: Puzzle) -> tuple[Sentence, Sentence]:
    variant = puzzle.variant.title
    if not variant_of(puzzle.id):
        return _("Puzzle"), variant
    return _("Puzzle"), _("{variant}, level {level}", variant=variant, level=puzzle.level)


def one_of_three(number: int) -> Sentence:
    return _("{number} of 3.", number=number)


def comes_again(puzzle: Puzzle) -> Sentence:
    return _("One that you missed.") if variant_of(puzzle.id) else _("From your own game.")


def moves_left(count: int) -> Sentence:
    return ngettext("{count} move is left.", "{count} moves are left.", count)
