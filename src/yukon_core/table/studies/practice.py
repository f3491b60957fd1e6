"""The ways to a puzzle: today's three, those that wait, endless practice, and a link."""

from ...language import InputError, Sentence
from ...puzzles import PUZZLE_VARIANTS, Puzzle, puzzle_named, puzzles, todays_three, variant_of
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
        standing = self.progress.standing_today
        return [(p, standing(p.id) >= HELPED) for p in todays_three(variant, self.progress.today)]

    def weakest(self, variant: Variant) -> str:
        """Empty until the variant is loaded."""
        pool = puzzles(variant) if variant.id in self._fetched else []
        return self.progress.weakest(themes_of(pool))

    def waiting(self) -> list[str]:
        own = self._coach.table.game.variant.id
        return [
            id
            for id in self.progress.waiting()
            if not self._locked or (variant_of(id) or id.split(".")[0]) == own
        ]

    def open(self, id: str) -> None:
        """By its link."""

        def show(puzzle: Puzzle) -> None:
            if variant_of(id) and puzzle in dict(self.three(puzzle.variant)):
                self._one_of_three(puzzle)
            else:
                self._show(puzzle, self._then_endless(puzzle.variant))

        self._with_puzzle(id, show)

    def play_three(self, variant: Variant) -> None:
        """The first that is not done, or else the first."""
        self._with_data(
            variant, lambda: self._one_of_three(min(self.three(variant), key=_is_done)[0])
        )

    def play_waiting(self) -> None:
        waiting = self.waiting()

        def show(puzzle: Puzzle) -> None:
            if waiting[1:]:
                self._show(puzzle, self.play_waiting, wording.again(puzzle))
            else:
                go_on = self._then_endless(puzzle.variant)
                self._show(puzzle, go_on, wording.again(puzzle), wording.NONE_WAITS)

        if waiting:
            self._with_puzzle(waiting[0], show)
        else:
            self._then_endless(self._coach.stage.position.variant)()

    def play_endless(self, variant: Variant, theme: str = "") -> None:
        def show() -> None:
            todays = [puzzle for puzzle, _ in self.three(variant)]
            pool = [puzzle for puzzle in puzzles(variant) if puzzle not in todays]
            tried = self.progress.times_tried()
            pool = [each for each in pool if each.theme == theme and each.id not in tried] or pool
            puzzle = self.progress.choose(pool, self._random_below)
            self._show(puzzle, lambda: self.play_endless(variant, theme))

        self._with_data(variant, show)

    def _one_of_three(self, puzzle: Puzzle) -> None:
        variant, three = puzzle.variant, self.three(puzzle.variant)

        def go_on() -> None:
            """The day may have changed meanwhile."""
            now = self.three(variant)
            after = [each for each, _ in now].index(puzzle) + 1 if puzzle in dict(now) else 0
            rest = [each for each, done in now[after:] + now[:after] if not done]
            if rest and rest[0] is not puzzle:
                self._one_of_three(rest[0])
            else:
                self._then_endless(variant)()

        title = wording.one_of_three([each for each, _ in three].index(puzzle) + 1)
        if all(done for each, done in three if each is not puzzle):
            self._show(puzzle, go_on, title, wording.LAST_OF_THREE)
        else:
            self._show(puzzle, go_on, title)

    def _then_endless(self, variant: Variant) -> "Callable[[], None]":
        offered = self.variant_for(self._coach.table.game.variant if self._locked else variant)
        if not offered:
            return lambda: self._coach.stage.do("study-leave")
        return lambda: self.play_endless(offered)

    def _show(self, puzzle: Puzzle, go_on: "Callable[[], None]", *words: Sentence) -> None:
        PuzzleStudy(self._coach, puzzle, go_on, *words).open()

    def _with_puzzle(self, id: str, then: "Callable[[Puzzle], None]") -> None:
        def find() -> None:
            try:
                puzzle = puzzle_named(id)
            except InputError as error:
                if id in self.progress.waiting():
                    self.progress.drop(id)  # It would bar the way to those behind it.
                self._coach.voice.say(Notice(error.cause, REFUSAL))
            else:
                then(puzzle)

        if variant := variant_of(id):
            self._with_data(VARIANTS[variant], find)
        else:
            find()

    def _with_data(self, variant: Variant, then: "Callable[[], None]") -> None:
        voice, waiting = self._coach.voice, Notice(ONE_MOMENT, BUSY)

        def loaded(has_come: bool) -> None:
            # Whoever has moved meanwhile, or asked for something else, is not interrupted.
            if voice.remark is waiting and has_come:
                voice.hush()
                then()
            elif voice.remark is waiting:
                voice.say(Notice(EXTRAS_FAILED, BAD))

        voice.say(waiting)
        self.load(variant, loaded)


def _is_done(entry: tuple[Puzzle, bool]) -> bool:
    return entry[1]
