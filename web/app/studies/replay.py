"""Where the player is in the review of one game, and what is said there."""

from app.coach.preview import CAN_BE_WON, arrow_for, is_short, naming, pointing_at, would_turn
from app.play.messages import BAD, BUSY, GOOD, PLAIN, Message, landing, lifted, named_in
from app.studies.puzzles import NOT_THAT
from app.studies.report import LOST, NOT_JUDGED, SEARCHING, UNKNOWN, WINNABLE, Report
from app.types import Mark
from app.worker.answers import BAD_LUCK, Moment
from app.worker.protocol import LOSSES, UNSURE, YES
from yukon_core.habits import TAKEAWAYS, Slip
from yukon_core.hints import safe_moves
from yukon_core.hints.advice import instruction
from yukon_core.language import Sentence, _, ngettext, paragraph
from yukon_core.moves import Move
from yukon_core.plans.lines import is_swap
from yukon_core.position import Position
from yukon_core.puzzles import OPEN

# How far the telling of a moment has come.
TOLD, TRYING, ANSWERED, WEIGHED = "told", "trying", "answered", "weighed"
SUMMARY = "summary"
"""The report is being read, and no move is being told of."""

STANDINGS = {
    WINNABLE: _("The game could still be won."),
    LOST: _("The game could not be won from here."),
    UNKNOWN: _("It is not known if the game could be won from here."),
}
JUDGING = _("The coach is working out why…")
NO_QUICKER_WAY = _("The coach found no quicker way.")

YOUR_TURN = _("Try again.")
FIND_A_MOVE = _("Find a move that keeps the win. Your game is not changed.")
KEEPS = _("Yes, your new move keeps the win.")
PUTS_OFF = _("Your new move keeps the win, but the choice is still to come.")
LOSES_TOO = _("That move loses too.")
SAME_MOVE = _("That is the move that lost.")
# Translators: a title, while the player tries moves of their own in a review.
EXPLORING = _("Exploring.")
NOT_KNOWN = _("The coach cannot tell if the game can be won from here.")
WOULD_HAVE_WON = _("That would have won the game.")

# Translators: a title. A slip is a move that shows a habit which costs wins on the whole.
USUALLY_BETTER = _("Usually better.")
# Translators: a title, before the moves that the player made after a needless one.
WITHOUT_IT = _("Your own plan works without it.")
LOSES_HERE = _("It is usually better, but with these cards it loses.")


class Replay(Report):
    """A report as it is read. Position `index` is on the board, or is where a try began."""

    index = 0
    telling = SUMMARY

    @property
    def number(self) -> int:
        """Of the move that was made next."""
        return self.moves_before(self.index) + 1

    @property
    def moment(self) -> Moment | None:
        """The move that lost or the trap that is praised, if it is on the board."""
        told = self.found.loss, self.trap
        return next((moment for moment in told if moment and moment.index == self.index), None)

    @property
    def slip(self) -> Slip | None:
        return next((slip for slip in self.slips or () if slip.turn == self.index), None)

    @property
    def better(self) -> list[Move]:
        """The plan that Why? shows here."""
        if found := self.moment or self.slip:
            return list(found.better)
        index, plan = self.long_plan
        return plan if index == self.index else []


def message_of(replay: Replay) -> Message:
    moment, position = replay.moment, replay.positions[replay.index]
    if replay.telling == SUMMARY:
        return Message(_standing(replay), PLAIN, _title(replay))
    if not moment:
        if replay.slip:
            return _of_a_slip(replay, replay.slip)
        return _of_a_long_plan(replay) if replay.better else _on_the_way(replay)
    if replay.telling == TRYING:
        return Message(FIND_A_MOVE, PLAIN, YOUR_TURN, ["why", "summary"])
    # To speak of bad luck would excuse a slip.
    slip = replay.slip if moment.blame == BAD_LUCK else None
    evidence = None if slip else moment.evidence
    onward = ["practise"] * bool(replay.slip)
    onward += ["review-play-on"] * bool(moment.blame and not slip) + ["summary"]
    if replay.telling == WEIGHED and evidence:
        return _marking(replay, moment.move, Message(evidence, PLAIN, None, onward))
    if replay.telling == ANSWERED:
        onward = ["how-sure", "summary"] if evidence else onward
        return _answer(position, moment, slip, ["plan"] * (len(moment.better) > 1) + onward)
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
    actions = ["review-play-on"] * (verdict == YES) + ["summary"]
    return Message(_("Yes, that is the better plan."), GOOD, None, actions, footnote=footnote)


def try_message(replay: Replay, tried: list[Move], verdict: str, won: bool) -> Message:
    """`verdict` is on the position that the moves lead to, and empty while it is sought."""
    moment, before = replay.moment, replay.positions[replay.index]
    if not verdict:
        return Message(_("Checking…"), BUSY)
    if verdict == UNSURE:
        return Message(NOT_KNOWN, PLAIN, EXPLORING, ["review-play-on"])
    if not moment or not moment.blame or len(tried) > 1:
        if verdict != YES:
            return Message(_("From here the game cannot be won."), BAD, EXPLORING)
        text = WOULD_HAVE_WON if won else CAN_BE_WON
        return Message(text, GOOD, EXPLORING, ["review-play-on"])
    move = tried[0]
    if verdict != YES:
        title = SAME_MOVE if move == moment.move else LOSES_TOO
        return Message(_("Try another, or ask why."), BAD, title, ["study-again", "why"])
    is_idle = (is_swap(before, move) or move in safe_moves(before)) and move != moment.better[0]
    text = PUTS_OFF if is_idle and not before.turns_a_card(move) else KEEPS
    return Message(text, GOOD, None, ["why", "review-play-on", "summary"])


def whereabouts(replay: Replay) -> Sentence:
    """The position on the board in few words, as the timeline's value."""
    return paragraph([_title(replay), _standing(replay)])


def _told(replay: Replay, moment: Moment) -> Message:
    """In few words. Where the cards' names are too long, the arrow alone says which move it was."""
    title = _heading(replay, _("Move {number}: a trap avoided.", number=replay.number))
    text, tone, actions = paragraph([moment.played, moment.finding]), GOOD, ["why", "summary"]
    if moment.finding and not is_short(title, text):
        text = moment.finding
    if moment.blame == BAD_LUCK and not replay.slip:
        tone = PLAIN
    elif moment.blame:
        tone, actions = BAD, ["review-try"] + actions
        text = replay.slip.sentence if replay.slip and moment.blame == BAD_LUCK else text
    return _marking(replay, moment.move, Message(text, tone, title, actions))


def _marking(replay: Replay, move: Move, told: Message) -> Message:
    position = replay.positions[replay.index]
    marks = [(lifted(position, move), "mistake"), (landing(position, move), "named")]
    marks += [mark for mark in named_in(position, told.text) if mark[0] not in dict(marks)]
    arrows = [arrow_for(position, move, "mistake")]
    return Message(told.text, told.tone, told.title, told.actions, marks, told.footnote, arrows)


def _answer(position: Position, moment: Moment, slip: Slip | None, actions: list[str]) -> Message:
    marks: list[Mark] = [(place, "named") for place in moment.places]
    text = paragraph([moment.played, moment.reason, moment.advice])
    if slip:
        marks, text = named_in(position, slip.sentence), paragraph([slip.sentence, moment.advice])
    if (moved := lifted(position, moment.move)) not in dict(marks):
        marks.append((moved, "mistake"))
    arrows = [arrow_for(position, moment.better[0])]
    return Message(text, PLAIN, None, actions, marks, arrows=arrows)


def _of_a_slip(replay: Replay, slip: Slip) -> Message:
    position, plan, column = slip.position, slip.better, slip.better[-1].source
    if replay.telling == TRYING:
        return Message(turn_a_card(column), PLAIN, YOUR_TURN, ["better"])
    if replay.telling == ANSWERED:
        text = paragraph([instruction(position, plan[:1]), plan_turns(len(plan), column)])
        actions = ["practise"] + ["plan"] * (len(plan) > 1) + ["summary"]
        marks, arrows = pointing_at(position, plan[0]), [arrow_for(position, plan[0])]
        title = WITHOUT_IT if slip.needless else USUALLY_BETTER
        return Message(text, PLAIN, title, actions, marks, TAKEAWAYS[slip.habit], arrows)
    title = _heading(replay, _("Move {number}: a slip.", number=replay.number))
    actions = ["review-try"] * (not slip.needless) + ["better", "summary"]
    if replay.is_out_of_time and replay.index == replay.found.last_winnable:
        actions = ["better", "think-longer", "summary"]
    return _marking(replay, slip.move, Message(slip.sentence, PLAIN, title, actions))


def _of_a_long_plan(replay: Replay) -> Message:
    position, plan = replay.positions[replay.index], replay.better
    title = _("Move {number}: well planned.", number=replay.number)
    text = ngettext(
        "With {count} move in a row, you turned a card up in column {column}.",
        "With {count} moves in a row, you turned a card up in column {column}.",
        len(plan),
        column=plan[-1].source + 1,
    )
    marks, arrows = pointing_at(position, plan[0]), [arrow_for(position, plan[0])]
    return Message(text, GOOD, title, ["plan", "summary"], marks, NO_QUICKER_WAY, arrows)


def _on_the_way(replay: Replay) -> Message:
    index, standing = replay.index, replay.standing(replay.index)
    position, is_the_loss = replay.positions[index], index == replay.losing_turn
    title = _heading(replay, _title(replay))
    is_open = is_the_loss or UNKNOWN in (standing, replay.standing(min(index + 1, replay.last)))
    actions = ["think-longer"] * (is_open and replay.is_out_of_time) + ["summary"]
    onward = ["review-play-on"] * (standing != LOST and not position.won) + actions
    if is_the_loss:
        text, tone = (JUDGING, BUSY) if replay.is_searching else (NOT_JUDGED, BAD)
        return _marking(replay, replay.turns[index][0], Message(text, tone, title, onward))
    marks = naming(position, replay.turns[index][0]) if index < replay.last else []
    if replay.is_searching and standing == UNKNOWN:
        return Message(SEARCHING, BUSY, title, actions, marks)
    tone = {WINNABLE: GOOD, LOST: BAD}.get(standing, PLAIN)
    return Message(_standing(replay), tone, title, onward, marks)


def _title(replay: Replay) -> Sentence:
    total = replay.moves_before(replay.last)
    if replay.number > total:
        return _("After the last move.")
    return _("Before move {number} of {total}.", number=replay.number, total=total)


def _standing(replay: Replay) -> Sentence:
    is_won = replay.positions[replay.index].won
    return _("The game is won.") if is_won else STANDINGS[replay.standing(replay.index)]


def _heading(replay: Replay, usual: Sentence) -> Sentence:
    """That a move lost is said before all else."""
    lost_here = _("Lost at move {number}.", number=replay.number)
    return lost_here if replay.index == replay.losing_turn else usual


def turn_a_card(column: int) -> Sentence:
    return _("Find a way to turn a card up in column {column}.", column=column + 1)


def plan_turns(moves: int, column: int) -> Sentence:
    if moves == 1:
        return would_turn(column)
    return ngettext(
        "In {count} move, a card turns up in column {column}.",
        "In {count} moves, a card turns up in column {column}.",
        moves,
        column=column + 1,
    )
