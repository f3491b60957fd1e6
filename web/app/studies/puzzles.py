"""Solving a puzzle, and the ways to one: today's three, second chances, practice, or a link."""

from collections.abc import Callable

from app.coach.coach import Coach
from app.coach.preview import PRESS_AGAIN, arrow_for, pointing_at
from app.coach.progress import CLEAN, HELPED, Entry
from app.play.messages import BAD, BUSY, GOOD, PLAIN, REFUSAL, Message
from app.play.narration import EXTRAS_FAILED, ONE_MOMENT
from app.play.stage import Stage
from app.play.table import GAME_WON
from app.storage.saved_game import HINT, SavedGame
from app.studies.study import Study, hint_sentence
from app.types import Callback, Fetch
from yukon_core.game import Game
from yukon_core.habits import TAKEAWAYS
from yukon_core.language import InputError, Sentence, _, ngettext, paragraph, pgettext, verbatim
from yukon_core.moves import Move
from yukon_core.puzzles import (
    FAILED,
    OPEN,
    PUZZLE_VARIANTS,
    SOLVED,
    THEME_NAMES,
    THEMES,
    Puzzle,
    puzzle_named,
    puzzles,
    todays_three,
    variant_of,
)
from yukon_core.puzzles.collection import variant_and_board
from yukon_core.variants import VARIANTS, Variant
from yukon_core.wording import building_rule

SOLVED_TITLE = pgettext("a puzzle", "Solved.")
NOT_THAT = _("Not that way.")
IS_SOLVED = _("This puzzle is solved.")
TRY_IS_OVER = _("This try is over. Undo a move, or try again.")
COMES_BACK = _("After a miss or a hint, a puzzle comes back on another day.")
ALL_THREE = _("All three are solved!")
NOW_ENDLESS = _("On to endless practice.")

THREE, WAITING = "three", "waiting"
"""Queues. Any other is endless, and may name a theme and a step: `king.harder`."""
_STEPS = {"easier": -1, "harder": 1}
_LONGEST_TRAIL = 50


def puzzle_on(stage: Stage) -> str:
    """Its id, if there is one."""
    return stage.study.puzzle.id if isinstance(stage.study, PuzzleStudy) else ""


def queue_on(stage: Stage) -> str:
    """What a reload must know beside the id. Today's three are known by theirs."""
    study = stage.study
    return study.queue if isinstance(study, PuzzleStudy) and study.queue != THREE else ""


class PuzzleStudy(Study):
    """Its `queue` gives the next one, and `title` says how this one came."""

    is_puzzle = True

    def __init__(
        self, coach: Coach, practice: "Practice", puzzle: Puzzle, queue: str, title: Sentence | None
    ) -> None:
        saved = SavedGame("", Game.from_position(puzzle.position))
        name = puzzle.variant.title
        if variant_of(puzzle.id):
            name = _("{variant}, level {level}", variant=name, level=puzzle.level)
        super().__init__(coach, (_("Puzzle"), name), saved)
        self.puzzle, self.queue = puzzle, queue
        self.outcome = OPEN
        self._title = title
        self._practice, self._progress = practice, practice.progress
        self._has_other_rules = puzzle.variant is not coach.stage.position.variant
        self._hinted: Move | None = None
        self._was_missed = False
        self._message = self._standing = self._task()
        """A hint or a reason takes the place of the standing message for a while."""
        add = self.commands.add
        add("nudge", self._nudge, lambda: self.outcome == OPEN)
        add("hint", self._hint, lambda: self.outcome != SOLVED)
        add("why", self._explain, lambda: self.outcome == SOLVED)
        add("study-next", lambda: practice.go_on(puzzle, queue))
        add("previous", practice.go_back, lambda: len(practice.trail) > 1)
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
        super().changed(GAME_WON if self._message.title is ALL_THREE else event)

    def _note(self, solved: bool) -> None:
        self._progress.note(self.puzzle, solved, self._was_missed)
        self._was_missed |= not solved

    def _task(self) -> Message:
        puzzle, task, made = self.puzzle, self.puzzle.task(), len(self.tried)
        footnote = None
        if made and puzzle.limit:
            left = puzzle.limit - puzzle.counted(self.tried)
            footnote = ngettext("{count} move is left.", "{count} moves are left.", left)
        elif self._has_other_rules and not made:
            footnote = building_rule(puzzle.variant)
        actions = ["nudge", "skip"] if made else ["previous", "nudge", "skip"]
        return Message(task, PLAIN, self._title, actions, self.named_in(task), footnote)

    def _verdict(self) -> Message:
        if why := self.puzzle.why_failed(self.tried):
            return Message(why, BAD, NOT_THAT, ["study-again", "skip"], self.named_in(why))
        if self.queue == THREE and (result := self._practice.result_of_three(self.puzzle.variant)):
            return Message(result, GOOD, ALL_THREE, ["share-three", "why", "study-next"])
        notes = [COMES_BACK] if self._progress.standing(self.puzzle.id) == HELPED else []
        if self.queue == WAITING and not self._practice.waiting():
            notes.append(_("No other puzzle is waiting."))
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
        actions = [action for action in self._standing.actions if action != "why"]
        self._show(Message(why, GOOD, None, actions, self.named_in(why)))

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
        self, coach: Coach, fetch: Fetch, random_below: Callable[[int], int], locked: bool
    ) -> None:
        self.progress = coach.slip_log.progress
        self._coach, self._fetch, self._random_below = coach, fetch, random_below
        self._locked = locked
        self._fetched: set[str] = set()
        self._awaited: dict[str, list[Callable[[bool], None]]] = {}
        self.trail: list[tuple[str, str, Sentence | None]] = []
        """The id, queue and title of each up to the one in view. None of them comes next."""
        self._ahead: list[tuple[str, str, Sentence | None]] = []
        """What Previous has left, the nearest last."""
        self._offered: set[str] = set()
        """The second chances of this sitting."""

    def variant_for(self, variant: Variant) -> Variant | None:
        """Whose puzzles a player of this variant is offered."""
        if variant.id in PUZZLE_VARIANTS:
            return variant
        return None if self._locked else VARIANTS["yukon"]

    def load(self, variant: Variant, then: Callable[[bool], None]) -> None:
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

    def three(self, variant: Variant) -> list[Puzzle]:
        """Today's. The variant must be loaded."""
        return todays_three(variant, self.progress.today)

    def is_done(self, puzzle: Puzzle) -> bool:
        return self.progress.standing_today(puzzle.id) >= HELPED

    def result_of_three(self, variant: Variant) -> Sentence | None:
        """None until all are solved. It gives no answer away."""
        standings = [self.progress.standing_today(each.id) for each in self.three(variant)]
        if min(standings) < HELPED:
            return None
        stars = verbatim("".join(["★" if each == CLEAN else "☆" for each in standings]))
        clean = _("{count} of 3 with no miss or hint.", count=standings.count(CLEAN))
        return paragraph([stars, clean])

    def waiting(self) -> list[str]:
        return [id for id in self.progress.waiting() if self._offers(id)]

    def recent(self) -> list[Entry]:
        return [entry for entry in self.progress.recent() if self._offers(entry.id)]

    def _offers(self, id: str) -> bool:
        return not self._locked or variant_id_of(id) == self._coach.table.game.variant.id

    def open(self, id: str, queue: str = "") -> None:
        """By its link, or again after a reload."""

        def show(puzzle: Puzzle) -> None:
            if queue == WAITING:
                self._offered.add(id)
                title = _("One that you missed.") if variant_of(id) else _("From your own game.")
                self._show(puzzle, WAITING, title)
            elif variant_of(id) and puzzle in self.three(puzzle.variant):
                self._one_of_three(puzzle)
            else:
                self._show(puzzle, "" if queue == THREE else queue)

        self._with_puzzle(id, show)

    def play_three(self, variant: Variant) -> None:
        """The first that is not done, or else the first."""

        def show() -> None:
            self._one_of_three(min(self.three(variant), key=self.is_done))

        self._with_data(variant, show)

    def play_waiting(self) -> None:
        self._offered = set()
        self._next_waiting(self._coach.stage.position.variant)

    def play_endless(self, wish: str, title: Sentence | None = None) -> None:
        """`wish` is a variant's id, and then any queue: `alaska.king.harder`."""
        variant_id, _dot, queue = wish.partition(".")
        variant, words = VARIANTS[variant_id], queue.split(".")
        theme = next((word for word in words if word in THEMES), "")
        step = next((word for word in words if word in _STEPS), "")

        def show() -> None:
            form = self.progress.form(variant)
            left_out = {each.id for each in self.three(variant)} | {each[0] for each in self.trail}
            pool = [each for each in puzzles(variant) if each.id not in left_out]
            on_theme = [each for each in pool if each.theme == theme and form.is_fresh(each)]
            puzzle = form.choose(on_theme or pool, _STEPS.get(step, 0), self._random_below)
            if theme and not on_theme:
                name = THEME_NAMES[theme]
                used_up = _("“{theme}” has no more new puzzles, so here is another.", theme=name)
                self._show(puzzle, step, used_up)
            else:
                self._show(puzzle, ".".join(filter(None, (theme, step))), title)

        self._with_data(variant, show)

    def go_on(self, last: Puzzle, queue: str) -> None:
        if self._ahead:
            id, queue, title = self._ahead.pop()
            self._with_puzzle(id, lambda puzzle: self._put_up(puzzle, queue, title))
        elif queue == THREE:
            self._next_of_three(last)
        elif queue == WAITING:
            self._next_waiting(last.variant)
        else:
            self._go_on_endlessly(last.variant, queue)

    def go_back(self) -> None:
        def show(puzzle: Puzzle) -> None:
            self._ahead.append(self.trail.pop())
            self._put_up(puzzle, *self.trail.pop()[1:])

        self._with_puzzle(self.trail[-2][0], show)

    def _one_of_three(self, puzzle: Puzzle) -> None:
        number = self.three(puzzle.variant).index(puzzle) + 1
        self._show(puzzle, THREE, _("{number} of 3.", number=number))

    def _next_of_three(self, last: Puzzle) -> None:
        """The day may have changed since the `last` was opened."""
        three = self.three(last.variant)
        after = three.index(last) + 1 if last in three else 0
        rest = [each for each in three[after:] + three[:after] if not self.is_done(each)]
        if rest and rest[0] is not last:
            self._one_of_three(rest[0])
        else:
            self._go_on_endlessly(last.variant, title=NOW_ENDLESS)

    def _next_waiting(self, variant: Variant) -> None:
        if rest := [id for id in self.waiting() if id not in self._offered]:
            self.open(rest[0], WAITING)
        else:
            self._go_on_endlessly(variant, title=NOW_ENDLESS)

    def _go_on_endlessly(
        self, variant: Variant, queue: str = "", title: Sentence | None = None
    ) -> None:
        if offered := self.variant_for(self._coach.table.game.variant if self._locked else variant):
            self.play_endless(f"{offered.id}.{queue}", title)
        else:
            self._coach.stage.do("study-leave")

    def _show(self, puzzle: Puzzle, queue: str, title: Sentence | None = None) -> None:
        """After a reload, the way back is through the puzzles that were tried today."""
        today, trail = self.progress.today, self.trail[-_LONGEST_TRAIL:]
        trail = trail or [(each.id, "", None) for each in self.recent()[::-1] if each.day == today]
        self.trail, self._ahead = [step for step in trail if step[0] != puzzle.id], []
        self._put_up(puzzle, queue, title)

    def _put_up(self, puzzle: Puzzle, queue: str, title: Sentence | None) -> None:
        self.trail.append((puzzle.id, queue, title))
        PuzzleStudy(self._coach, self, puzzle, queue, title).open()

    def _with_puzzle(self, id: str, then: Callable[[Puzzle], None]) -> None:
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

    def _with_data(self, variant: Variant, then: Callback) -> None:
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


def variant_id_of(id: str) -> str:
    return variant_of(id) or variant_and_board(id)[0]
