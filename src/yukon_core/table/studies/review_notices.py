"""The message for each place in a review, with its buttons, marks and arrow."""

from ...hints import safe_moves
from ...hints.reasons import is_swap
from ...language import Sentence, paragraph
from ...moves import Move
from ...position import Position
from ...protocol.review import BAD_LUCK, Moment
from ...protocol.verdicts import UNSURE, YES
from ..coach.pointing import arrow_for
from ..coach.wording import CAN_BE_WON, is_short
from ..play.places import landing, lifted
from ..play.voice import BAD, BUSY, GOOD, PLAIN, Notice
from . import review_wording as wording
from .replay import ANSWERED, LOST, TRYING, UNKNOWN, WINNABLE, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Mark


def notice_of(replay: Replay) -> Notice:
    moment, position = replay.moment, replay.positions[replay.index]
    if not moment:
        return _on_the_way(replay)
    if replay.telling == TRYING:
        return Notice(wording.FIND_A_MOVE, PLAIN, wording.YOUR_TURN, ["why"])
    onward = ["review-play-on"] if moment.blame else _to_the_next_stop(replay)
    if replay.telling == ANSWERED:
        return _answer(position, moment, ["plan"] * (len(moment.better) > 1) + onward)
    return _told(position, moment, replay.moves_before(replay.index) + 1, onward)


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
    return Notice(text, GOOD, None, ["why", "review-play-on"])


def whereabouts(replay: Replay) -> Sentence:
    """The position on the board in few words, as the timeline's value."""
    return paragraph([_title(replay), _standing(replay)])


def _told(position: Position, moment: Moment, number: int, onward: list[str]) -> Notice:
    """In few words. Where the cards' names are too long, the arrow alone says which move it was."""
    if not moment.blame:
        title, tone, actions = wording.near_miss(number), GOOD, ["why"] + onward
    elif moment.blame == BAD_LUCK:
        title, tone, actions = wording.lost_here(number), PLAIN, ["why"] + onward
    else:
        title, tone, actions = wording.lost_here(number), BAD, ["review-try", "why"]
    text, move = _joined(moment.played, moment.gist), moment.move
    if not is_short(title, text):
        text = moment.gist or wording.WOULD_HAVE_LOST
    marks = [(lifted(position, move), "mistake"), (landing(position, move), "named")]
    return Notice(text, tone, title, actions, marks, arrows=[arrow_for(position, move, "mistake")])


def _answer(position: Position, moment: Moment, actions: list[str]) -> Notice:
    marks: list[Mark] = [(place, "named") for place in moment.places]
    if (moved := lifted(position, moment.move)) not in moment.places:
        marks.append((moved, "mistake"))
    text = _joined(moment.played, moment.reason, moment.advice)
    arrows = [arrow_for(position, moment.better[0])]
    return Notice(text, PLAIN, None, actions, marks, moment.evidence, arrows)


def _to_the_next_stop(replay: Replay) -> list[str]:
    return (
        [] if replay.next_stop() is None else ["review-next-miss" if replay.won else "review-loss"]
    )


def _on_the_way(replay: Replay) -> Notice:
    working = not replay.found.done and not replay.cut_off
    tone = {WINNABLE: GOOD, LOST: BAD}.get(replay.standing(replay.index), PLAIN)
    actions = _to_the_next_stop(replay)
    if not replay.won and replay.standing(replay.index) != LOST and not working:
        actions.append("review-play-on")
    if working and replay.standing(replay.index) == UNKNOWN:
        return Notice(wording.SEARCHING, BUSY, _title(replay), actions)
    text, footnote = _standing(replay), _overall(replay)
    return Notice(text, BUSY if working else tone, _title(replay), actions, footnote=footnote)


def _overall(replay: Replay) -> Sentence | None:
    found = replay.found
    if replay.cut_off:
        return wording.NO_SOLVER
    if not found.done:
        return wording.JUDGING if replay.index in replay.stops() else wording.SEARCHING
    if found.loss:
        return wording.lost_at(replay.moves_before(found.loss.index) + 1)
    if replay.won:
        return wording.near_misses(len(found.moments)) if found.moments else wording.NO_NEAR_MISS
    if found.first_lost == 0:
        return wording.NEVER_WINNABLE
    return wording.NOT_LOST if found.last_winnable == replay.last else wording.UNDECIDED


def _title(replay: Replay) -> Sentence:
    return wording.after_moves(replay.moves_before(replay.index), replay.moves_before(replay.last))


def _standing(replay: Replay) -> Sentence:
    is_won = replay.positions[replay.index].won
    return wording.WON if is_won else wording.STANDINGS[replay.standing(replay.index)]


def _joined(*sentences: Sentence | None) -> Sentence:
    return paragraph([sentence for sentence in sentences if sentence])
