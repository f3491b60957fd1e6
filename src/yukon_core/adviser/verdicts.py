"""Whether the game can still be won, and if not, where it last could."""

from ..protocol.verdicts import NEVER, NO, NO_LONGER, UNSURE, YES, VerdictAnswer, WayBackAnswer
from .followed import FollowedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_GLANCE_SECONDS = 0.1
_GLANCES_WITH_SEVERAL_DECKS = 16


def verdict(followed: FollowedGame, seconds: float) -> "Generator[None, None, VerdictAnswer]":
    deadline = followed.now() + seconds
    winnable = yield from followed.decide(followed.game.cursor, seconds)
    if winnable is not False:
        return VerdictAnswer(YES if winnable else UNSURE)
    if followed.is_catalogued or any(followed.known()):
        return VerdictAnswer(NO_LONGER)
    at_first = yield from followed.decide(0, (deadline - followed.now()) / 2)
    return VerdictAnswer({True: NO_LONGER, False: NEVER, None: NO}[at_first])


def way_back(followed: FollowedGame, seconds: float) -> "Generator[None, None, WayBackAnswer]":
    """Bisect the game, with a longer glance each time that all in between have had one.

    With several decks a loss is seldom proved, and a glance is dear. So a position that one leaves
    open stands for all after it, and the search comes close even if it proves nothing.
    """
    now, cursor, known = followed.now, followed.game.cursor, followed.known()
    deadline, one_deck = now() + seconds, followed.game.variant.decks == 1
    glance = _GLANCE_SECONDS if one_deck else seconds / _GLANCES_WITH_SEVERAL_DECKS
    won = max((turn for turn, winnable in enumerate(known) if winnable), default=-1)
    lost = known.index(False) if False in known else cursor + 1
    tried: set[int] = set()
    while won + 1 < lost and now() < deadline:
        untried = [turn for turn in range(won + 1, lost) if turn not in tried]
        if not untried:
            glance, tried = glance * 4, set()
            continue
        turn = untried[len(untried) // 2]
        winnable = yield from followed.decide(turn, min(glance, deadline - now()))
        if winnable:
            won = turn
        elif winnable is False:
            lost = turn
        else:
            tried.update([turn] if one_deck else range(turn, lost))
        yield
    if followed.is_catalogued:
        won = max(won, 0)
    return WayBackAnswer(won, proved=won + 1 == lost <= cursor)
