"""Where the player is in the review of one game, what is known of it, and what is said there."""

from app.coach.preview import CAN_BE_WON, arrow_for, is_short, pointing_at, would_turn
from app.play.messages import BAD, BUSY, GOOD, PLAIN, Message, landing, lifted, named_in
from app.studies.puzzles import NOT_THAT
from app.worker.answers import BAD_LUCK, Moment, ReviewAnswer
from app.worker.protocol import LOSSES, UNSURE, YES
from yukon_core.game import Game
from yukon_core.habits import COSTS, TAKEAWAYS, Slip
from yukon_core.hints import safe_moves
from yukon_core.hints.advice import instruction
from yukon_core.language import Sentence, _, ngettext, paragraph, pgettext
from yukon_core.moves import Move
from yukon_core.plans.lines import is_swap
from yukon_core.plans.words import joined
from yukon_core.position import Position
from yukon_core.puzzles import OPEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.play.messages import Mark


WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"
# How far the telling of a moment has come.
TOLD, TRYING, ANSWERED, WEIGHED = "told", "trying", "answered", "weighed"
SUMMED_UP = "summed up"
"""The review has come to its end, and says what to take away."""

STANDINGS = {
    WINNABLE: _("The game could still be won."),
    LOST: _("The game could not be won from here."),
    UNKNOWN: _("It is not known if the game could be won from here."),
}
WON = _("The game is won.")
SEARCHING = _("Looking through the game…")
JUDGING = _("The next move lost the game. Working out why…")
NEVER_WINNABLE = _("This deal never could be won, so no move lost it.")
WOULD_HAVE_LOST = _("The move that the arrow shows would have lost.")
NOT_LOST = _("No move lost it.")
NO_NEAR_MISS = _("The coach found no tempting move that would have lost.")
UNDECIDED = _("The coach could not prove which move lost, if any did.")
NO_SOLVER = _("The solver is not available, so the moves cannot be judged.")

YOUR_TURN = _("Try again.")
FIND_A_MOVE = _("Find a move that keeps the win. Your game is not changed.")
TRY_ANOTHER = _("Try another, or ask why.")
CHECKING = _("Checking…")
KEEPS = _("Yes, your new move keeps the win.")
PUTS_OFF = _("Your new move keeps the win, but the choice is still to come.")
LOSES_TOO = _("That move loses too.")
SAME_MOVE = _("That is the move that lost.")
# Translators: a title, while the player tries moves of their own in a review.
EXPLORING = _("Exploring.")
CANNOT_BE_WON = _("From here the game cannot be won.")
NOT_KNOWN = _("The coach cannot tell if the game can be won from here.")
WOULD_HAVE_WON = _("That would have won the game.")

# Translators: a title. A slip is a move that shows a habit which costs wins on the whole.
USUALLY_BETTER = _("Usually better.")
# Translators: a title, before the moves that the player made after a needless one.
WITHOUT_IT = _("Your own plan works without it.")
BETTER_FOUND = _("Yes, that is the better plan.")
LOSES_HERE = _("It is usually better, but as these cards lay it loses.")
TO_REMEMBER = _("One thing to remember.")
NO_SLIPS = _("The coach found no slips.")
LOOK_AHEAD = _("Before you use a place, look a few moves ahead for a way to turn a card up.")


class Replay:
    """Of a game with one attempt. Position `index` is on the board, or is where a try began."""

    def __init__(self, game: Game) -> None:
        self.turns = game.turns
        self.positions = game.positions
        self.last = len(self.turns)
        self.won = self.positions[-1].won
        self.index = 0 if self.won else self.last
        self.found = ReviewAnswer(self.last if self.won else -1, self.last + 1, [], False)
        self.slips: list[Slip] | None = None
        """The few costliest, once they have been looked for."""
        self.seen: set[int] = set()
        """The stops that Next has led away from."""
        self.loss_was_read = False
        """Whether Next has led away from the losing move once its cause was shown."""
        self.telling = TOLD
        self.browsed = False
        """Whether the player has moved about. If so, no new finding takes them elsewhere."""
        self.cut_off = False
        """Whether the solver could not be reached."""

    @property
    def moment(self) -> Moment | None:
        """The solver's moment that is on the board, if one is. A near miss gives way to a slip."""
        here = [moment for moment in self.found.moments if moment.index == self.index]
        return here[0] if here and (here[0].blame or not self.slip) else None

    @property
    def slip(self) -> Slip | None:
        return next((slip for slip in self.slips or () if slip.turn == self.index), None)

    @property
    def better(self) -> list[Move]:
        """The plan to show in place of the move, at a moment or a slip."""
        found = self.moment or self.slip
        return list(found.better) if found else []

    @property
    def losing_turn(self) -> int | None:
        """It is known some time before it is judged."""
        turn = self.found.last_winnable
        return turn if 0 <= turn < self.last and self.found.first_lost == turn + 1 else None

    @property
    def theme_to_practise(self) -> str:
        """That of the slip that lost, or else of the costliest while the game could be won."""
        slips, lost = self.slips or [], self.found.first_lost
        fatal = [slip for slip in slips if slip.turn == self.losing_turn]
        ranked = fatal + [slip for slip in slips if slip.turn < lost] + slips
        return ranked[0].habit if ranked else "turn"

    @property
    def is_searching(self) -> bool:
        """Whether the solver has more to say."""
        return not self.found.done and not self.cut_off

    @property
    def is_away_from_the_loss(self) -> bool:
        """Whether the losing move is known, and another position is on the board."""
        return self.losing_turn not in (None, self.index)

    def stops(self) -> list[int]:
        """The positions that matter, in order."""
        losing = self.losing_turn
        solvers = [moment.index for moment in self.found.moments] if losing is None else [losing]
        return sorted(set(solvers + [slip.turn for slip in self.slips or ()]))

    def next_stop(self) -> int | None:
        """From a stop, the way leads past all that have not been seen, even those behind it."""
        stops = self.stops()
        if self.index in stops:
            stops = [stop for stop in stops if stop not in self.seen and stop != self.index]
            return min(stops, key=lambda stop: (stop < self.index, stop), default=None)
        return min([stop for stop in stops if stop > self.index], default=None)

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

    def learn(self, answer: ReviewAnswer | None) -> None:
        """A new worker may know less than the old one did."""
        known, self.cut_off = self.found, not answer
        if answer:
            self.found = ReviewAnswer(
                max(known.last_winnable, answer.last_winnable),
                min(known.first_lost, answer.first_lost),
                max(known.moments, answer.moments, key=len),
                answer.done,
            )


def message_of(replay: Replay) -> Message:
    moment, position = replay.moment, replay.positions[replay.index]
    if replay.telling == SUMMED_UP:
        return _takeaway(replay)
    if not moment:
        return _of_a_slip(replay, replay.slip) if replay.slip else _on_the_way(replay)
    if replay.telling == TRYING:
        return Message(FIND_A_MOVE, PLAIN, YOUR_TURN, ["why"])
    # "It lost only as the cards lay" would excuse a slip.
    evidence = None if replay.slip and moment.blame == BAD_LUCK else moment.evidence
    onward = ["review-play-on"] * bool(moment.blame) + ["review-next"]
    if replay.telling == WEIGHED and evidence:
        return _marking(replay, moment.move, Message(evidence, PLAIN, None, onward))
    if replay.telling == ANSWERED:
        onward = ["how-sure", "review-next"] if evidence else onward
        return _answer(position, moment, ["plan"] * (len(moment.better) > 1) + onward)
    return _told(replay, moment)


def wrong_try_message(position: Position, why: Sentence) -> Message:
    return Message(why, BAD, NOT_THAT, ["study-again", "better"], named_in(position, why))


def slip_try_message(replay: Replay, outcome: str, verdict: str) -> Message:
    """A plan that is better on the whole may still lose as these cards lay."""
    assert replay.slip
    if outcome == OPEN:
        return Message(turn_a_card(replay.slip.better[-1].source), actions=["better"])
    gave_it_away = verdict in LOSSES and replay.standing(replay.index) == WINNABLE
    footnote = LOSES_HERE if gave_it_away else CAN_BE_WON if verdict == YES else None
    actions = ["review-play-on"] * (verdict == YES) + ["review-next"]
    return Message(BETTER_FOUND, GOOD, None, actions, footnote=footnote)


def try_message(replay: Replay, tried: list[Move], verdict: str, won: bool) -> Message:
    """`verdict` is on the position that the moves lead to, and empty while it is sought."""
    moment, before = replay.moment, replay.positions[replay.index]
    if not verdict:
        return Message(CHECKING, BUSY)
    if verdict == UNSURE:
        return Message(NOT_KNOWN, PLAIN, EXPLORING, ["review-play-on"])
    if not moment or not moment.blame or len(tried) > 1:
        if verdict != YES:
            return Message(CANNOT_BE_WON, BAD, EXPLORING)
        text = WOULD_HAVE_WON if won else CAN_BE_WON
        return Message(text, GOOD, EXPLORING, ["review-play-on"])
    move = tried[0]
    if verdict != YES:
        title = SAME_MOVE if move == moment.move else LOSES_TOO
        return Message(TRY_ANOTHER, BAD, title, ["study-again", "why"])
    is_idle = (is_swap(before, move) or move in safe_moves(before)) and move != moment.better[0]
    text = PUTS_OFF if is_idle and not before.turns_a_card(move) else KEEPS
    return Message(text, GOOD, None, ["why", "review-play-on", "review-next"])


def whereabouts(replay: Replay) -> Sentence:
    """The position on the board in few words, as the timeline's value."""
    return paragraph([_title(replay), _standing(replay)])


def _told(replay: Replay, moment: Moment) -> Message:
    """In few words. Where the cards' names are too long, the arrow alone says which move it was."""
    number, actions = replay.moves_before(replay.index) + 1, ["why", "review-next"]
    title = lost_here(number) if moment.blame else near_miss(number)
    text, tone, footnote = joined([moment.played, moment.finding]), GOOD, None
    if not is_short(title, text):
        text = moment.finding or WOULD_HAVE_LOST
    if moment.blame == BAD_LUCK and not replay.slip:
        tone, footnote = PLAIN, slips_too(len(replay.slips)) if replay.slips else None
    elif moment.blame:
        tone, actions = BAD, ["review-try"] + actions
        text = replay.slip.sentence if replay.slip and moment.blame == BAD_LUCK else text
    return _marking(replay, moment.move, Message(text, tone, title, actions, footnote=footnote))


def _marking(replay: Replay, move: Move, told: Message) -> Message:
    position = replay.positions[replay.index]
    marks = [(lifted(position, move), "mistake"), (landing(position, move), "named")]
    marks += [mark for mark in named_in(position, told.text) if mark[0] not in dict(marks)]
    arrows = [arrow_for(position, move, "mistake")]
    return Message(told.text, told.tone, told.title, told.actions, marks, told.footnote, arrows)


def _answer(position: Position, moment: Moment, actions: list[str]) -> Message:
    marks: list[Mark] = [(place, "named") for place in moment.places]
    if (moved := lifted(position, moment.move)) not in moment.places:
        marks.append((moved, "mistake"))
    text = joined([moment.played, moment.reason, moment.advice])
    arrows = [arrow_for(position, moment.better[0])]
    return Message(text, PLAIN, None, actions, marks, arrows=arrows)


def _of_a_slip(replay: Replay, slip: Slip) -> Message:
    position, plan, column = slip.position, slip.better, slip.better[-1].source
    if replay.telling == TRYING:
        return Message(turn_a_card(column), PLAIN, YOUR_TURN, ["better"])
    if replay.telling == ANSWERED:
        text = joined([instruction(position, plan[:1]), plan_turns(len(plan), column)])
        actions = ["plan"] * (len(plan) > 1) + ["review-next"]
        marks, arrows = pointing_at(position, plan[0]), [arrow_for(position, plan[0])]
        title = WITHOUT_IT if slip.needless else USUALLY_BETTER
        return Message(text, PLAIN, title, actions, marks, arrows=arrows)
    title = slip_at(replay.moves_before(replay.index) + 1)
    actions = ["review-try"] * (not slip.needless) + ["better", "review-next"]
    told = Message(slip.sentence, PLAIN, title, actions, footnote=_losing_move(replay))
    return _marking(replay, slip.move, told)


def _takeaway(replay: Replay) -> Message:
    just_read = replay.loss_was_read and not replay.is_away_from_the_loss
    actions = ["practise"] + ["review-loss"] * (replay.losing_turn is not None and not just_read)
    footnote = None if just_read else _losing_move(replay) or _overall(replay)
    is_to_blame = replay.found.loss and replay.found.loss.blame != BAD_LUCK
    if replay.slips:
        text = TAKEAWAYS[replay.theme_to_practise]
    elif replay.positions[0].variant.id in COSTS and not is_to_blame:
        text = paragraph([NO_SLIPS, LOOK_AHEAD])
    else:
        text = LOOK_AHEAD
    return Message(text, GOOD, TO_REMEMBER, actions, footnote=footnote)


def _losing_move(replay: Replay) -> Sentence | None:
    turn = replay.losing_turn
    if replay.found.first_lost == 0:
        return NEVER_WINNABLE
    return None if turn is None else lost_at(replay.moves_before(turn) + 1)


def _on_the_way(replay: Replay) -> Message:
    searching, standing = replay.is_searching, replay.standing(replay.index)
    actions = ["review-loss"] * replay.is_away_from_the_loss
    if not searching and standing != LOST and not replay.positions[replay.index].won:
        actions.append("review-play-on")
    if not searching or replay.next_stop() is not None:
        actions.append("review-next")
    if searching and standing == UNKNOWN:
        return Message(SEARCHING, BUSY, _title(replay), actions)
    tone = BUSY if searching else {WINNABLE: GOOD, LOST: BAD}.get(standing, PLAIN)
    return Message(_standing(replay), tone, _title(replay), actions, footnote=_overall(replay))


def _overall(replay: Replay) -> Sentence | None:
    found = replay.found
    if replay.cut_off:
        return NO_SOLVER
    if (loss := _losing_move(replay)) and (found.loss or replay.index != replay.losing_turn):
        return loss
    if not found.done:
        return JUDGING if replay.index == replay.losing_turn else SEARCHING
    if replay.won:
        return near_misses(len(found.moments)) if found.moments else NO_NEAR_MISS
    return NOT_LOST if found.last_winnable == replay.last else UNDECIDED


def _title(replay: Replay) -> Sentence:
    return after_moves(replay.moves_before(replay.index), replay.moves_before(replay.last))


def _standing(replay: Replay) -> Sentence:
    is_won = replay.positions[replay.index].won
    return WON if is_won else STANDINGS[replay.standing(replay.index)]


def after_moves(made: int, total: int) -> Sentence:
    if not made:
        return pgettext("the first position of a review", "The deal.")
    return _("After move {number} of {total}.", number=made, total=total)


def lost_at(number: int) -> Sentence:
    return _("Move {number} lost the game.", number=number)


def lost_here(number: int) -> Sentence:
    return _("Lost at move {number}.", number=number)


def slips_too(count: int) -> Sentence:
    return ngettext(
        "But the coach has also marked {count} slip.",
        "But the coach has also marked {count} slips.",
        count,
    )


def slip_at(number: int) -> Sentence:
    return _("Move {number}: a slip.", number=number)


def turn_a_card(column: int) -> Sentence:
    return _("Find a way to turn a card up in column {column}.", column=column + 1)


def plan_turns(moves: int, column: int) -> Sentence:
    if moves == 1:
        return would_turn(column)
    return ngettext(
        "In {count} move, a card turns in column {column}.",
        "In {count} moves, a card turns in column {column}.",
        moves,
        column=column + 1,
    )


def near_miss(number: int) -> Sentence:
    return _("Move {number}: a near miss.", number=number)


def near_misses(count: int) -> Sentence:
    return ngettext(
        "The coach found {count} tempting move that would have lost.",
        "The coach found {count} tempting moves that would have lost.",
        count,
    )
