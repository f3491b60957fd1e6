"""Solving one puzzle."""

from ...game import Game
from ...habits import TAKEAWAYS
from ...language import Sentence, paragraph
from ...moves import Move
from ...puzzles import FAILED, OPEN, SOLVED, Puzzle
from ...wording import building_rule
from ..coach.coach import Coach
from ..coach.pointing import arrow_for, pointing_at
from ..coach.wording import PRESS_AGAIN
from ..play.stage import Stage
from ..play.voice import BAD, GOOD, PLAIN, Notice
from ..practice.progress import HELPED
from ..saves.saved_game import SavedGame
from ..saves.transcript import HINT
from . import puzzle_wording as wording
from .lesson_wording import hint
from .study import Study

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def puzzle_on(stage: Stage) -> str:
    """Its id, if there is one."""
    return stage.study.puzzle.id if isinstance(stage.study, PuzzleStudy) else ""


class PuzzleStudy(Study):
    """`title` says which of a series it is, and `farewell` follows the last of them."""

    def __init__(
        self,
        coach: Coach,
        puzzle: Puzzle,
        go_on: "Callable[[], None]",
        title: Sentence | None = None,
        farewell: Sentence | None = None,
    ) -> None:
        saved = SavedGame("", Game.from_position(puzzle.position))
        super().__init__(coach, wording.heading(puzzle), saved)
        self.puzzle = puzzle
        self.outcome = OPEN
        self._title, self._farewell = title, farewell
        self._progress = coach.notebook.progress
        self._has_other_rules = puzzle.variant is not coach.stage.position.variant
        self._hinted: Move | None = None
        self._was_missed = False
        self._notice = self._standing = self._task()
        """A hint or a reason takes the place of the standing message for a while."""
        add = self.commands.add
        add("nudge", self._nudge, lambda: self.outcome == OPEN)
        add("hint", self._hint, lambda: self.outcome != SOLVED)
        add("why", self._explain, lambda: self.outcome == SOLVED)
        add("study-next", go_on)
        add("put-away", self._put_away, lambda: not coach.voice.remark)
        add("coach", lambda: self._show(self._notice), lambda: self.is_put_away)

    def notice(self) -> Notice:
        return self._notice

    def objection(self) -> Sentence | None:
        return {SOLVED: wording.IS_SOLVED, FAILED: wording.TRY_IS_OVER}.get(self.outcome)

    def changed(self, event: str) -> None:
        """Judging may take a search, so it is done once for each change."""
        self.outcome, self._hinted = self.puzzle.judge(self.tried), None
        if self.outcome != OPEN:
            self._note(self.outcome == SOLVED)
        self._notice = self._standing = self._task() if self.outcome == OPEN else self._verdict()
        self.is_put_away = False
        super().changed(event)

    def _note(self, solved: bool) -> None:
        self._progress.note(self.puzzle, solved, self._was_missed)
        self._was_missed |= not solved

    def _task(self) -> Notice:
        puzzle, task, made = self.puzzle, self.puzzle.task(), len(self.tried)
        footnote = None
        if made and puzzle.limit:
            footnote = wording.moves_left(puzzle.limit - puzzle.counted(self.tried))
        elif self._has_other_rules and not made:
            footnote = building_rule(puzzle.variant)
        return Notice(task, PLAIN, self._title, ["nudge"], self.named_in(task), footnote)

    def _verdict(self) -> Notice:
        if why := self.puzzle.why_failed(self.tried):
            return Notice(why, BAD, wording.NOT_THAT, ["study-again", "skip"], self.named_in(why))
        comes_back = self._progress.standing(self.puzzle.id) == HELPED
        notes = [wording.COMES_BACK] if comes_back else []
        if self._farewell:
            notes.append(self._farewell)
        footnote = paragraph(notes) if notes else None
        actions = ["study-next", "why"]
        return Notice(self._takeaway(), GOOD, wording.SOLVED, actions, footnote=footnote)

    def _takeaway(self) -> Sentence:
        """A shallow column that harms no deep one is an answer too, but not the lesson."""
        puzzle, depths = self.puzzle, self.puzzle.position.hidden
        is_shallow = depths[self.tried[-1].source] < depths[puzzle.solution[-1].source]
        takeaway = None if puzzle.theme == "deep" and is_shallow else TAKEAWAYS.get(puzzle.theme)
        return takeaway or paragraph([])

    def _explain(self) -> None:
        why = self.puzzle.why_right(self.tried)
        assert why
        self._show(Notice(why, GOOD, None, ["study-next"], self.named_in(why)))

    def _nudge(self) -> None:
        nudge = self.puzzle.nudge(self.tried)
        self.coach.voice.say(Notice(nudge, marks=self.named_in(nudge)))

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
        self._show(Notice(hint(position, move), marks=marks, footnote=PRESS_AGAIN, arrows=arrows))

    def _put_away(self) -> None:
        """A message may hide cards, or Done. That of a solved puzzle stays, for its Next."""
        self.is_put_away = self._notice is self._standing and self.outcome != SOLVED
        self._notice, self._hinted = self._standing, None

    def _show(self, notice: Notice) -> None:
        self._notice, self.is_put_away = notice, False
        self.coach.voice.hush()
        self.coach.voice.speak(notice.text)
