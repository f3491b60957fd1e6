"""The ways to a puzzle: today's three, those that wait, endless practice, and a link."""

from ...language import InputError, Sentence
from ...puzzles import PUZZLE_VARIANTS, Puzzle, puzzle_named, puzzles, todays_three, variant_of
from ...puzzles.collection import variant_and_board
from ...variants import VARIANTS, Variant
from ..coach.coach import Coach
from ..play.voice import BAD, BUSY, REFUSAL, Notice
from ..play.wording import EXTRAS_FAILED, ONE_MOMENT
from ..practice.progress import HELPED, themes_of
from . import puzzle_wording as wording
from .puzzle import PuzzleStudy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Fetch = Callable[[str, Callable[[bool], None]], None]
    """Makes a variant's puzzles importable, and then tells whether it could."""


class Practice:
    """A `locked` table is offered only its own variant's puzzles."""

    def __init__(
        self, coach: Coach, fetch: "Fetch", random_below: "Callable[[int], int]", locked: bool
    ) -> None:
        self.progress = coach.notebook.progress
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
            title = wording.again(puzzle)
            if len(waiting) > 1:
                self._show(puzzle, self.play_waiting, title)
            else:
                self._show_last(puzzle, title, wording.NONE_WAITS)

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
        words = [wording.one_of_three(three.index(puzzle) + 1)]
        if all(self._is_done(other) for other in three if other is not puzzle):
            words.append(wording.LAST_OF_THREE)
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
                self._coach.voice.say(Notice(error.cause, REFUSAL))
            else:
                then(puzzle)

        if variant := variant_of(id):
            self._with_data(VARIANTS[variant], find)
        else:
            find()

    def _with_data(self, variant: Variant, then: "Callable[[], None]") -> None:
        voice, one_moment = self._coach.voice, Notice(ONE_MOMENT, BUSY)

        def loaded(has_come: bool) -> None:
            if voice.remark is not one_moment:
                return  # The player has moved meanwhile, or asked for something else.
            if has_come:
                voice.hush()
                then()
            else:
                voice.say(Notice(EXTRAS_FAILED, BAD))

        voice.say(one_moment)
        self.load(variant, loaded)


def _variant_in(id: str) -> str:
    return variant_of(id) or variant_and_board(id)[0]
