"""Sentences that the dialogs put together. Their fixed text is in `web/dialogs.html`."""

from ... import words
from ...variants import VARIANTS, Variant
from ..records import SHOWN, WON, Entry
from ..statistics import Statistics
from .play import deal_name, duration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store import Document

COPIED = "Copied."
COPY_BY_HAND = "This browser did not allow copying. The text is selected: copy it from there."
RECORDS_RESET = "The records are reset."
CHECKING = "Checking the file…"
EXPORTED = "Your games, records and settings are in the downloaded file."

OFFLINE_READY = "Ready to play offline."
OFFLINE_READY_WITH_SOLVER = "Ready to play offline, with the solver."
OFFLINE_NOT_READY = "Not yet stored for offline play."
UPDATE_WAITING = "A new version is ready, and opens on your next visit."

NOT_A_BACKUP = "it is not a Yukon backup"
CUT_BACKUP = "it is cut off or damaged"
NEWER_BACKUP = "it comes from a newer version of Yukon"
UNREADABLE_FILE = "the browser could not read it"
DAMAGED_RECORDS = "its records are damaged"
DAMAGED_SETTINGS = "its settings are damaged"

_MONTHS = "January February March April May June July August September October November December"


def too_large(limit: int) -> str:
    return f"it is larger than {limit // 1_000_000} MB"


def damaged_game(number: int) -> str:
    return f"game {number} in it is damaged"


def import_refused(cause: str) -> str:
    return f"This file cannot be imported: {cause}. Nothing has changed."


def imported(games: int) -> str:
    return f"Imported {words.counted(games, 'game')}, with the records and settings."


def variant_summary(variant: Variant) -> str:
    if variant.decks > 1:
        return f"Yukon with {variant.decks} decks, in {variant.column_count} columns."
    return words.building_rule(variant)


def saved_game(save: "Document") -> tuple[str, str]:
    """A title and a detail."""
    title = f"{VARIANTS[save['variant']].name}, {deal_name(save['deal'], save['day']).lower()}"
    return (
        title,
        f"{words.counted(save['moves'], 'move')}, {words.counted(save['home'], 'card')} home",
    )


def discard(title: str) -> str:
    return f"Discard {title}"


def confirm_discard(title: str) -> tuple[str, str]:
    """A question, and the answer that goes ahead."""
    return f"Discard your game of {title}? This cannot be undone.", "Discard it"


def confirm_reset(variant: Variant) -> tuple[str, str]:
    return f"Reset your {variant.name} records? This cannot be undone.", "Reset them"


def figures(statistics: Statistics) -> list[tuple[str, str]]:
    return [
        ("Played", str(statistics.played)),
        ("Won", str(statistics.won)),
        ("Win rate", f"{statistics.win_percent}%" if statistics.played else "–"),
        ("Streak", str(statistics.streak)),
        ("Longest streak", str(statistics.longest_streak)),
        ("Best time", duration(statistics.best_time) if statistics.best_time else "–"),
        ("Fewest moves", str(statistics.fewest_moves or "–")),
        ("Finished by the solver", str(statistics.shown)),
    ]


def play_again(deal: str) -> str:
    return f"Play {deal.lower()} again"


def outcome(entry: Entry) -> str:
    if entry.outcome == WON and entry.fastest and entry.best:
        return f"Won in {words.counted(entry.best.moves, 'move')}, {duration(entry.fastest)}"
    return {WON: "Won", SHOWN: "Finished by the solver"}.get(entry.outcome, "Not won yet")


def month_name(year: int, month: int) -> str:
    return f"{_MONTHS.split()[month - 1]} {year}"


def calendar_day(day: str, won: bool) -> str:
    year, month, number = map(int, day.split("-"))
    return f"{number} {month_name(year, month)}" + (", won" if won else "")
