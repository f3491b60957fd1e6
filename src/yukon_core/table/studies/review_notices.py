"""The message for each place in a review, with its buttons, marks and arrow."""

from ...habits import COSTS, TAKEAWAYS, Slip
from ...hints import safe_moves
from ...hints.advice import instruction
from ...language import Sentence, paragraph
from ...moves import Move
from ...plans.lines import is_swap
from ...plans.words import joined
from ...position import Position
from ...protocol.review import BAD_LUCK, Moment
from ...protocol.verdicts import LOSSES, UNSURE, YES
from ...puzzles import OPEN
from ..coach.pointing import arrow_for, pointing_at
from ..coach.wording import CAN_BE_WON, is_short
from ..play.places import landing, lifted, named_in
from ..play.voice import BAD, BUSY, GOOD, PLAIN, Notice
from . import review_wording as wording
from .puzzle_wording import NOT_THAT
from .replay import ANSWERED, LOST, SUMMED_UP, TRYING, UNKNOWN, WEIGHED, WINNABLE, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Mark


def notice_of(replay: Replay) -> Notice:
    moment, position = replay.moment, replay.positions[replay.index]
    if replay.telling == SUMMED_UP:
        return _takeaway(replay)
    if not moment:
        return _of_a_slip(replay, replay.slip) if replay.slip else _on_the_way(replay)
    if replay.telling == TRYING:
        return Notice(wording.FIND_A_MOVE, PLAIN, wording.YOUR_TURN, ["why"])
    # "It lost only as the cards lay" would excuse a slip.
    evidence = None if replay.slip and moment.blame == BAD_LUCK else moment.evidence
    onward = ["review-play-on"] * bool(moment.blame) + ["review-next"]
    if replay.telling == WEIGHED and evidence:
        return _marking(replay, moment.move, Notice(evidence, PLAIN, None, onward))
    if replay.telling == ANSWERED:
        onward = ["how-sure", "review-next"] if evidence else onward
        return _answer(position, moment, ["plan"] * (len(moment.better) > 1) + onward)
    return _told(replay, moment)


def wrong_try_notice(position: Position, why: Sentence) -> Notice:
    return Notice(why, BAD, NOT_THAT, ["study-again", "better"], named_in(position, why))


def slip_try_notice(replay: Replay, outcome: str, verdict: str) -> Notice:
    """A plan that is better on the whole may still lose as these cards lay."""
    assert replay.slip
    if outcome == OPEN:
        return Notice(wording.turn_a_card(replay.slip.better[-1].source), actions=["better"])
    gave_it_away = verdict in LOSSES and replay.standing(replay.index) == WINNABLE
    footnote = wording.LOSES_HERE if gave_it_away else CAN_BE_WON if verdict == YES else None
    actions = ["review-play-on"] * (verdict == YES) + ["review-next"]
    return Notice(wording.BETTER_FOUND, GOOD, None, actions, footnote=footnote)


def try_notice(replay: Replay, tried: list[Move], verdict: str, won: bool) -> Notice:
    """`verdict` is on the position that the moves lead to, and empty while it is sought."""
    moment, before = replay.moment, replay.positions[replay.index]
    if not verdict:
        return Notice(wording.CHECKING, BUSY)
    if verdict == UNSURE:
        return Notice(wording.NOT_KNOWN, PLAIN, wording.EXPLORING, ["review-play-on"])
    if not moment or not moment.blame or len(tried) > 1:
        if verdict != YES:
            return Notice(wording.CANNOT_BE_WON, BAD, wording.EXPLORING)
        text = wording.WOULD_HAVE_WON if won else CAN_BE_WON
        return Notice(text, GOOD, wording.EXPLORING, ["review-play-on"])
    move = tried[0]
    if verdict != YES:
        title = wording.SAME_MOVE if move == moment.move else wording.LOSES_TOO
        return Notice(wording.TRY_ANOTHER, BAD, title, ["study-again", "why"])
    is_idle = (is_swap(before, move) or move in safe_moves(before)) and move != moment.better[0]
    text = wording.PUTS_OFF if is_idle and not before.turns_a_card(move) else wording.KEEPS
    return Notice(text, GOOD, None, ["why", "review-play-on", "review-next"])


def whereabouts(replay: Replay) -> Sentence:
    """The position on the board in few words, as the timeline's value."""
    return paragraph([_title(replay), _standing(replay)])


def _told(replay: Replay, moment: Moment) -> Notice:
    """In few words. Where the cards' names are too long, the arrow alone says which move it was."""
    number, actions = replay.moves_before(replay.index) + 1, ["why", "review-next"]
    title = wording.lost_here(number) if moment.blame else wording.near_miss(number)
    text, tone, footnote = joined([moment.played, moment.finding]), GOOD, None
    if not is_short(title, text):
        text = moment.finding or wording.WOULD_HAVE_LOST
    if moment.blame == BAD_LUCK and not replay.slip:
        tone, footnote = PLAIN, wording.slips_too(len(replay.slips)) if replay.slips else None
    elif moment.blame:
        tone, actions = BAD, ["review-try"] + actions
        text = replay.slip.sentence if replay.slip and moment.blame == BAD_LUCK else text
    return _marking(replay, moment.move, Notice(text, tone, title, actions, footnote=footnote))


def _marking(replay: Replay, move: Move, told: Notice) -> Notice:
    position = replay.positions[replay.index]
    marks = [(lifted(position, move), "mistake"), (landing(position, move), "named")]
    marks += [mark for mark in named_in(position, told.text) if mark[0] not in dict(marks)]
    arrows = [arrow_for(position, move, "mistake")]
    return Notice(told.text, told.tone, told.title, told.actions, marks, told.footnote, arrows)


def _answer(position: Position, moment: Moment, actions: list[str]) -> Notice:
    marks: list[Mark] = [(place, "named") for place in moment.places]
    if (moved := lifted(position, moment.move)) not in moment.places:
        marks.append((moved, "mistake"))
    text = joined([moment.played, moment.reason, moment.advice])
    arrows = [arrow_for(position, moment.better[0])]
    return Notice(text, PLAIN, None, actions, marks, arrows=arrows)


def _of_a_slip(replay: Replay, slip: Slip) -> Notice:
    position, plan, column = slip.position, slip.better, slip.better[-1].source
    if replay.telling == TRYING:
        return Notice(wording.turn_a_card(column), PLAIN, wording.YOUR_TURN, ["better"])
    if replay.telling == ANSWERED:
        text = joined([instruction(position, plan[:1]), wording.plan_turns(len(plan), column)])
        actions = ["plan"] * (len(plan) > 1) + ["review-next"]
        marks, arrows = pointing_at(position, plan[0]), [arrow_for(position, plan[0])]
        title = wording.WITHOUT_IT if slip.needless else wording.USUALLY_BETTER
        return Notice(text, PLAIN, title, actions, marks, arrows=arrows)
    title = wording.slip_at(replay.moves_before(replay.index) + 1)
    actions = ["review-try"] * (not slip.needless) + ["better", "review-next"]
    told = Notice(slip.sentence, PLAIN, title, actions, footnote=_losing_move(replay))
    return _marking(replay, slip.move, told)


def _takeaway(replay: Replay) -> Notice:
    just_read = replay.loss_was_read and not replay.is_away_from_the_loss
    actions = ["practise"] + ["review-loss"] * (replay.losing_turn is not None and not just_read)
    footnote = None if just_read else _losing_move(replay) or _overall(replay)
    is_to_blame = replay.found.loss and replay.found.loss.blame != BAD_LUCK
    if replay.slips:
        text = TAKEAWAYS[replay.theme_to_practise]
    elif replay.positions[0].variant.id in COSTS and not is_to_blame:
        text = paragraph([wording.NO_SLIPS, wording.LOOK_AHEAD])
    else:
        text = wording.LOOK_AHEAD
    return Notice(text, GOOD, wording.TO_REMEMBER, actions, footnote=footnote)


def _losing_move(replay: Replay) -> Sentence | None:
    turn = replay.losing_turn
    if replay.found.first_lost == 0:
        return wording.NEVER_WINNABLE
    return None if turn is None else wording.lost_at(replay.moves_before(turn) + 1)


def _on_the_way(replay: Replay) -> Notice:
    searching, standing = replay.is_searching, replay.standing(replay.index)
    actions = ["review-loss"] * replay.is_away_from_the_loss
    if not searching and standing != LOST and not replay.positions[replay.index].won:
        actions.append("review-play-on")
    if not searching or replay.next_stop() is not None:
        actions.append("review-next")
    if searching and standing == UNKNOWN:
        return Notice(wording.SEARCHING, BUSY, _title(replay), actions)
    tone = BUSY if searching else {WINNABLE: GOOD, LOST: BAD}.get(standing, PLAIN)
    return Notice(_standing(replay), tone, _title(replay), actions, footnote=_overall(replay))


def _overall(replay: Replay) -> Sentence | None:
    found = replay.found
    if replay.cut_off:
        return wording.NO_SOLVER
    if (loss := _losing_move(replay)) and (found.loss or replay.index != replay.losing_turn):
        return loss
    if not found.done:
        return wording.JUDGING if replay.index == replay.losing_turn else wording.SEARCHING
    if replay.won:
        return wording.near_misses(len(found.moments)) if found.moments else wording.NO_NEAR_MISS
    return wording.NOT_LOST if found.last_winnable == replay.last else wording.UNDECIDED


def _title(replay: Replay) -> Sentence:
    return wording.after_moves(replay.moves_before(replay.index), replay.moves_before(replay.last))


def _standing(replay: Replay) -> Sentence:
    is_won = replay.positions[replay.index].won
    return wording.WON if is_won else wording.STANDINGS[replay.standing(replay.index)]
