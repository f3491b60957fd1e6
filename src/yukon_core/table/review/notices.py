"""The message for each place in a review, with its buttons, marks and arrow."""

from ...language import Sentence, paragraph
from ...position import Position
from ...protocol.review import BAD_LUCK, Moment
from ..coach.pointing import arrow_for, pointing_at
from ..coach.wording import is_short
from ..play.notice import BAD, BUSY, GOOD, PLAIN, Notice
from ..play.places import landing, lifted
from . import wording
from .replay import ANSWERED, CHECKING, LOST, SOLVED, TRYING, UNKNOWN, WINNABLE, Replay, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Mark


def notice_of(replay: Replay) -> Notice:
    moment, trial, position = replay.moment, replay.trial, replay.position
    if not moment:
        return _on_the_way(replay)
    if replay.stage == TRYING:
        return _trying(trial)
    if moment.blame:
        onward = ["review-play-on"] if replay.on_the_table else []
    else:
        onward = [] if replay.next_stop() is None else ["review-next-miss"]
    if replay.stage == ANSWERED:
        return _answer(position, moment, ["plan"] * (len(moment.better) > 1) + onward)
    if replay.stage == SOLVED and trial:
        marks, arrows = pointing_at(position, trial.move), [arrow_for(position, trial.move)]
        text = wording.TRIALS[trial.outcome]
        return Notice(text, GOOD, None, ["why"] + onward, marks, arrows=arrows)
    return _told(position, moment, replay.moves_before(replay.index) + 1, onward)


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


def _trying(trial: Trial | None) -> Notice:
    if not trial:
        return Notice(wording.FIND_A_MOVE, PLAIN, wording.YOUR_TURN, ["why"])
    outcome = wording.TRIALS[trial.outcome]
    if trial.outcome == CHECKING or trial.accepted:
        return Notice(outcome, GOOD if trial.accepted else BUSY, actions=["why"])
    return Notice(wording.TRY_ANOTHER, BAD, outcome, ["why"])


def _on_the_way(replay: Replay) -> Notice:
    working = not replay.found.done and not replay.cut_off
    tone = {WINNABLE: GOOD, LOST: BAD}.get(replay.standing(replay.index), PLAIN)
    onward = "review-next-miss" if replay.won else "review-loss"
    actions = [] if replay.next_stop() is None else [onward]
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
    return wording.WON if replay.position.won else wording.STANDINGS[replay.standing(replay.index)]


def _joined(*sentences: Sentence | None) -> Sentence:
    return paragraph([sentence for sentence in sentences if sentence])
