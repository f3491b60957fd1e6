"""The message for each place in a review, with its buttons, marks and arrows."""

from ...language import Sentence, paragraph
from ...position import Position
from ...protocol.review import BAD_LUCK, Moment
from ..play.notice import BAD, BUSY, GOOD, PLAIN, Notice
from ..play.places import landing, lifted, plan_arrows
from . import wording
from .replay import ANSWERED, CHECKING, LOST, TRYING, UNKNOWN, WINNABLE, Replay, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Mark


def notice_of(replay: Replay) -> Notice:
    moment, trial = replay.moment, replay.trial
    if not moment:
        return _on_the_way(replay)
    number = replay.moves_before(replay.index) + 1
    if not moment.blame:
        onward = [] if replay.next_stop() is None else ["review-next-miss"]
        return _answer(replay.position, moment, wording.near_miss(number), GOOD, onward)
    if replay.stage == TRYING:
        return _trying(trial)
    play_on = ["review-play-on"] if replay.on_the_table else []
    if replay.stage == ANSWERED and trial:
        title, found_it = wording.TRIALS[trial.outcome], moment.better == [trial.move]
        return _answer(replay.position, moment, title, GOOD, play_on, advise=not found_it)
    if replay.stage == ANSWERED:
        return _answer(replay.position, moment, None, PLAIN, play_on)
    position, move = replay.position, moment.move
    unlucky = moment.blame == BAD_LUCK
    return Notice(
        _joined(moment.played, moment.finding),
        PLAIN if unlucky else BAD,
        wording.lost_here(number),
        ["review-why"] + play_on if unlucky else ["review-try", "review-why"],
        [(lifted(position, move), "mistake"), (landing(position, move), "named")],
        moment.evidence,
        plan_arrows(position, [move], "mistake"),
    )


def whereabouts(replay: Replay) -> Sentence:
    """The position on the board in few words, as the timeline's value."""
    return paragraph([_title(replay), _standing(replay)])


def _answer(
    position: Position,
    moment: Moment,
    title: Sentence | None,
    tone: str,
    actions: list[str],
    advise: bool = True,
) -> Notice:
    marks: list[Mark] = [(place, "named") for place in moment.places]
    if (moved := lifted(position, moment.move)) not in moment.places:
        marks.append((moved, "mistake"))
    arrows = plan_arrows(position, [moment.move], "mistake") + plan_arrows(position, moment.better)
    text = _joined(moment.played, moment.reason, moment.advice if advise else None)
    return Notice(text, tone, title, actions, marks, arrows=arrows)


def _trying(trial: Trial | None) -> Notice:
    if not trial:
        return Notice(wording.FIND_A_MOVE, PLAIN, wording.YOUR_TURN, ["review-why"])
    outcome = wording.TRIALS[trial.outcome]
    if trial.outcome == CHECKING or trial.accepted:
        return Notice(outcome, GOOD if trial.accepted else BUSY, actions=["review-why"])
    return Notice(wording.TRY_ANOTHER, BAD, outcome, ["review-why"])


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
