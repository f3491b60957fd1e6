"""What Records and the daily deal's calendar say."""

from ...language import Sentence, _, grouped, in_a_row, ngettext, paragraph, pgettext, verbatim
from ...variants import Variant
from ..practice.notebook import Trend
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


_HABITS = {
    # Translators: each stands for {habit} in “Your commonest slip, {habit}, came…”.
    "king": _("giving a space to the wrong King"),
    "place": _("taking a place that another card needs"),
    "keep": _("sending a card home too soon"),
    "deep": _("digging a shallow column first"),
    "uncover": _("making a move that only fits"),
}


def latest_results(won: int, played: int) -> Sentence:
    return ngettext(
        "You won {won} of your last {count} deal.",
        "You won {won} of your last {count} deals.",
        played,
        won=won,
    )


def result(won: bool) -> Sentence:
    return pgettext("one of the last deals", "Won") if won else _("Not won")


def habit(trend: Trend) -> Sentence:
    if trend.later < trend.earlier:
        change = _("down from {count}", count=trend.earlier)
    elif trend.later > trend.earlier:
        change = _("up from {count}", count=trend.earlier)
    else:
        change = _("the same as before")
    # Translators: {games} is from 5 to 10. {change} is such as “down from 9”.
    return ngettext(
        "Your commonest slip, {habit}, came {count} time in your last {games} games, {change}.",
        "Your commonest slip, {habit}, came {count} times in your last {games} games, {change}.",
        trend.later,
        habit=_HABITS[trend.habit],
        games=trend.games,
        change=change,
    )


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
    return _("{action}: deal {number}", action=action, number=number) if number else action


def confirm_reset(variant: Variant) -> tuple[Sentence, Sentence]:
    question = _(
        "Reset your {variant} records, and drop its finished games? This cannot be undone. "
        "Your unfinished games and the calendar of daily deals stay.",
        variant=variant.title,
    )
    return question, _("Reset them")


def day_in_calendar(date: str, grade: Sentence | None, won: bool, alone: bool) -> Sentence:
    # Translators: of a day in the calendar, read aloud after its date.
    outcome = _("won on your own") if alone else pgettext("a day", "won") if won else None
    return in_a_row([part for part in (verbatim(date), grade, outcome) if part])


def month_count(won: int, alone: int) -> Sentence:
    if not won:
        return _("No day of this month is won yet.")
    days = ngettext("{count} day won.", "{count} days won.", won)
    return paragraph([days, _("★ On your own: {count}.", count=alone)]) if alone else days


def daily_streaks(days: int, longest: int) -> list[tuple[Sentence, str]]:
    tiles = (pgettext("days", "Streak"), days), (pgettext("days", "Longest streak"), longest)
    return [(name, str(_days(count))) for name, count in tiles if count]


def _days(count: int) -> Sentence:
    return ngettext("{count} day", "{count} days", count)
