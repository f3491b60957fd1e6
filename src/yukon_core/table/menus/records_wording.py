"""What Records and the daily deal's calendar say."""

from ...language import Sentence, _, grouped, in_a_row, ngettext, pgettext
from ...variants import Variant
from ..results.attempts import ALONE, GIVEN_UP, HELPED, SOLVED, Attempt
from ..results.figures import Count, Figures, percent
from ..saves.wording import duration, move_count

RECORDS_RESET = _("The records are reset.")
REVIEW = pgettext("button", "Review")
PLAY_AGAIN = _("Play again")
GO_ON = _("Go on")

GRADE_NAMES = (
    ("easy", pgettext("difficulty", "Easy")),
    ("medium", pgettext("difficulty", "Medium")),
    ("hard", pgettext("difficulty", "Hard")),
)


def figures(known: Figures) -> list[tuple[Sentence, str]]:
    """Those that are zero say nothing, and are left out."""
    count, best_time, moves = known.all, known.best_time.value, known.fewest_moves.value
    tiles = [
        (_("Played"), count.played, grouped(count.played)),
        (_("Won"), count.won, grouped(count.won)),
        (_("Win rate"), count.won, str(win_rate(count))),
        (_("Streak"), known.streak.length, grouped(known.streak.length)),
        (_("Longest streak"), known.streak.longest, grouped(known.streak.longest)),
        (_("Won on your own"), count.won_alone, grouped(count.won_alone)),
        (_("Best time"), best_time, duration(best_time)),
        (_("Fewest moves"), moves, str(moves)),
        (_("Finished by the solver"), count.solved, grouped(count.solved)),
    ]
    return [(name, text) for name, value, text in tiles if value]


def win_rate(count: Count) -> Sentence:
    return _("{percent}%", percent=percent(count.won, count.played))


def won_of(count: Count) -> Sentence:
    return _("{won} of {played}", won=grouped(count.won), played=grouped(count.played))


def trend(wins: list[int]) -> Sentence:
    return _("Wins in each ten deals, the oldest first: {wins}.", wins=in_a_row(wins))


def outcome(attempt: Attempt | None) -> Sentence:
    if not attempt:
        return _("Not won yet")
    if attempt.outcome == SOLVED:
        return pgettext("one game", "Finished by the solver")
    moves, time = move_count(attempt.moves), duration(attempt.seconds)
    if attempt.outcome == GIVEN_UP:
        return _("Restarted after {moves}, {time}", moves=moves, time=time)
    if not attempt.moves:
        return _("Won in {time}", time=time) if attempt.seconds else pgettext("one game", "Won")
    if attempt.help == ALONE:
        return _("Won on your own in {moves}, {time}", moves=moves, time=time)
    if attempt.help == HELPED:
        return _("Won with help in {moves}, {time}", moves=moves, time=time)
    return _("Won in {moves}, {time}", moves=moves, time=time)


def of_deal(action: Sentence, number: int) -> Sentence:
    """A button's name, for those who cannot see its row."""
    return _("{action}: deal {number}", action=action, number=number)


def confirm_reset(variant: Variant) -> tuple[Sentence, Sentence]:
    question = _(
        "Reset your {variant} records, and drop its finished games? This cannot be undone. "
        "Your unfinished games and the calendar of daily deals stay.",
        variant=variant.title,
    )
    return question, _("Reset them")


def day_won(date: str) -> Sentence:
    return _("{date}, won", date=date)


def daily_streaks(days: int, longest: int) -> list[tuple[Sentence, str]]:
    tiles = (pgettext("days", "Streak"), days), (pgettext("days", "Longest streak"), longest)
    return [(name, str(_days(count))) for name, count in tiles if count]


def _days(count: int) -> Sentence:
    return ngettext("{count} day", "{count} days", count)
