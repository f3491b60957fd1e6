"""What is known of one game, and its summary: the ending, the turning point, slips, good play."""

from typing import TYPE_CHECKING

from app.coach.progress import is_the_players
from app.play.narration import FOR_GUESSED_CARDS
from app.storage.saved_game import PLAYER, SavedGame
from app.types import Work
from app.worker.answers import BAD_LUCK, Moment, ReviewAnswer
from yukon_core.endings import is_dead_end
from yukon_core.habits import COSTS, Slip
from yukon_core.language import Card, Sentence, _, ngettext, paragraph
from yukon_core.moves import HOME, Move
from yukon_core.plans.claims import long_plan_to
from yukon_core.position import Position

if TYPE_CHECKING:
    Line = tuple[Sentence, int, list[tuple[int, Sentence]]]
    """Its words, the position that they lead to or -1, and links to further positions."""


WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"
LINES = "ending", "turning-point", "slips", "best", "note"

SEARCHING = _("Looking through the game…")
NOT_JUDGED = _("The coach is not sure why.")


class Report:
    """Of a game with one attempt. Which lines it has is known at once, so that none ever shifts."""

    def __init__(self, played: SavedGame, has_solver: bool) -> None:
        self.played = played
        self.turns = played.game.turns
        self.positions = played.game.positions
        self.last = len(self.turns)
        self.won = self.positions[-1].won
        self.found = ReviewAnswer(self.last if self.won else -1, self.last + 1, [], False)
        self.slips: list[Slip] | None = None
        """The few costliest, once they have been looked for."""
        self.is_cut_off = not has_solver
        self.is_out_of_time = False
        self._is_dead_end: bool | None = None
        self._plans: list[tuple[int, list[Move]]] | None = None

    def look_over(self) -> Work[None]:
        """Find what needs no solver."""
        self._is_dead_end = yield from is_dead_end(self.positions[-1])
        if self._is_dead_end:
            self.found.first_lost = min(self.found.first_lost, self.last)
        plans = []
        for end, turn in enumerate(self.turns):
            if self.positions[end].turns_a_card(turn[0]):
                plan = yield from long_plan_to(end, self.positions, self.turns)
                plans += [(end + 1 - len(plan), list(plan))] if plan else []
        self._plans = plans

    def learn(self, answer: ReviewAnswer | None, has_time: bool = True) -> None:
        """A new worker may know less than the old one did."""
        known, self.is_cut_off = self.found, not answer
        if answer:
            self.is_out_of_time = not (has_time or answer.done)
            self.found = ReviewAnswer(
                max(known.last_winnable, answer.last_winnable),
                min(known.first_lost, answer.first_lost),
                max(known.moments, answer.moments, key=len),
                answer.done,
            )

    @property
    def is_searching(self) -> bool:
        """Whether the solver has more to say."""
        return not (self.found.done or self.is_cut_off or self.is_out_of_time)

    @property
    def losing_turn(self) -> int | None:
        """It is known some time before it is judged."""
        turn = self.found.last_winnable
        return turn if 0 <= turn < self.last and self.found.first_lost == turn + 1 else None

    @property
    def trap(self) -> Moment | None:
        """Of those that the player avoided, the first that took most moves."""
        traps = [it for it in self.found.moments if not it.blame]
        traps = [trap for trap in traps if self._earns_praise(trap.index, trap.better)]
        return min(traps, key=lambda trap: (-len(trap.better), trap.index), default=None)

    @property
    def long_plan(self) -> tuple[int, list[Move]]:
        """Where the player's longest plan began, or -1, and its moves. A trap is praised first."""
        plans = [plan for plan in self._plans or () if self._earns_praise(*plan) and not self.trap]
        return min(plans, key=lambda plan: (-len(plan[1]), plan[0]), default=(-1, []))

    def standing(self, index: int) -> str:
        if index <= self.found.last_winnable:
            return WINNABLE
        return LOST if index >= self.found.first_lost else UNKNOWN

    def stretches(self) -> dict[str, int]:
        """The length of each standing on the timeline, in half turns: they meet between two."""
        whole = 2 * self.last
        winnable = min(max(0, 2 * self.found.last_winnable + 1), whole)
        lost = min(max(0, 2 * (self.last - self.found.first_lost) + 1), whole)
        return {WINNABLE: winnable, UNKNOWN: whole - winnable - lost, LOST: lost}

    def moves_before(self, index: int) -> int:
        """As the game counts them, automatic moves included."""
        return sum([len(turn) for turn in self.turns[:index]])

    def lines(self) -> "dict[str, Line]":
        lines = {"ending": self._ending(), "turning-point": self._turning_point()}
        has_own_moves = any(is_the_players(self.played, turn) for turn in range(self.last))
        if has_own_moves and self.positions[0].variant.id in COSTS:
            lines["slips"] = self._slips()
        if PLAYER in self.played.makers:
            lines["best"] = self._best()
        if self.played.game.origin.is_guessed:
            lines["note"] = FOR_GUESSED_CARDS, -1, []
        return lines

    def marks(self) -> dict[int, Sentence]:
        """A word for each turn that the summary speaks of."""
        marks = {slip.turn: _("slip") for slip in self.slips or ()}
        if self.won and any(self.positions[0].hidden):
            marks[self._turning_point()[1]] = _("last card turned up")
        if self.trap or self.long_plan[1]:
            marks[self._best()[1]] = _("trap avoided") if self.trap else _("well planned")
        if self.losing_turn is not None:
            marks[self.losing_turn] = _("lost here")
        return marks

    def _is_all_in(self) -> bool:
        return not self.is_searching and self.slips is not None and self._plans is not None

    def _earns_praise(self, index: int, plan: list[Move]) -> bool:
        """Not for a hint's moves or a friend's, nor for Auto Play, a slip or what may have lost."""
        won, lost = self.found.last_winnable, self.found.first_lost
        faults = list(range(won, lost)) if won >= 0 and lost <= self.last else []
        faults += [slip.turn for slip in self.slips or ()]
        return self._is_all_in() and all(
            turn not in faults
            and self.played.makers[turn : turn + 1] == PLAYER
            and not self.positions[turn + 1].won
            for turn in range(index, index + len(plan))
        )

    def _ending(self) -> "Line":
        moves = self.moves_before(self.last)
        if self.won:
            text = ngettext("Won in {count} move.", "Won in {count} moves.", moves)
        elif self._is_dead_end:
            text = ngettext("Dead end after {count} move.", "Dead end after {count} moves.", moves)
        else:
            text = ngettext(
                "Unfinished after {count} move.", "Unfinished after {count} moves.", moves
            )
        return SEARCHING if self._is_dead_end is None else text, self.last, []

    def _turning_point(self) -> "Line":
        found, index = self.found, self.losing_turn
        hiding = sum([any(position.hidden) for position in self.positions])
        if self.won and hiding:
            index, number = hiding - 1, self.moves_before(hiding - 1) + 1
            text = _("Move {number} turned up the last face-down card.", number=number)
        elif index is not None:
            text = _("Move {number} lost the game.", number=self.moves_before(index) + 1)
            # A slip is a reason, and bad luck would excuse it.
            is_a_slip = self.slips is None or index in [slip.turn for slip in self.slips]
            if found.loss and not (found.loss.blame == BAD_LUCK and is_a_slip):
                text = paragraph([text, found.loss.finding])
            elif not (found.loss or self.is_searching or is_a_slip):
                text = paragraph([text, NOT_JUDGED])
        elif found.first_lost == 0:
            index, text = 0, _("This deal never could be won, so no move lost it.")
        elif found.last_winnable == self.last:
            index, text = self.last, _("No move lost the game.")
        elif self.is_searching:
            text = SEARCHING
        elif self.is_cut_off:
            text = _("The coach cannot work out here whether a move lost the game.")
        else:
            index, text = max(0, found.last_winnable), self._as_far_as_known()
        return text, -1 if index is None else index, []

    def _as_far_as_known(self) -> Sentence:
        won, lost = self.found.last_winnable, self.found.first_lost
        first, last = self.moves_before(won) + 1, self.moves_before(lost)
        if won < 0 and lost > self.last:
            return _("The coach is not sure if the game can still be won.")
        if won < 0:
            return _("Lost by move {number}, but the coach is not sure where.", number=last)
        if lost > self.last:
            return _("Still winnable before move {number}, and unknown after it.", number=first)
        return _("One of moves {first} to {last} lost the game.", first=first, last=last)

    def _slips(self) -> "Line":
        if not self.slips:
            return SEARCHING if self.slips is None else _("The coach found no slips."), -1, []
        turns = sorted([slip.turn for slip in self.slips])
        links = [(turn, _("Move {number}", number=self.moves_before(turn) + 1)) for turn in turns]
        return _("Slips:"), -1, links

    def _best(self) -> "Line":
        index, plan = self.long_plan
        if trap := self.trap:
            index, number = trap.index, self.moves_before(trap.index) + 1
            text = _("Your best play: you avoided a trap at move {number}.", number=number)
        elif plan:
            first = self.moves_before(index) + 1
            last = first + len(plan) - 1
            text = _("Your best play: the plan of moves {first} to {last}.", first=first, last=last)
        else:
            text = _("No move stood out this time.") if self._is_all_in() else SEARCHING
        return text, index, []


def move_in_list(number: int, position: Position, move: Move, mark: Sentence | None) -> Sentence:
    card = Card(position.lead(move))
    if move.target == HOME:
        text = _("{number}. {card} home", number=number, card=card)
    elif column := position.columns[move.target]:
        text = _("{number}. {card} onto {place}", number=number, card=card, place=Card(column[-1]))
    else:
        text = _("{number}. {card} to an empty column", number=number, card=card)
    return _("{move}: {finding}", move=text, finding=mark) if mark else text
