"""Sentences that the dialogs put together. Their fixed text is in `web/dialogs/`."""

from ...language import Sentence, _, ngettext
from ...variants import Variant
from ..saves.records import SHOWN, WON, Entry
from ..saves.statistics import Statistics
from ..saves.wording import duration, move_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    pass

COPIED = _("Copied.")
COPY_BY_HAND = _("This browser did not allow copying. The text is selected: copy it from there.")
RECORDS_RESET = _("The records are reset.")
CHECKING = _("Checking the file…")
EXPORTED = _("Your games, records and settings are in the downloaded file.")

OFFLINE_READY = _("Ready to play offline.")
OFFLINE_READY_WITH_SOLVER = _("Ready to play offline, with the solver.")
OFFLINE_NOT_READY = _("Not yet stored for offline play.")
UPDATE_WAITING = _("A new version is ready. Updating keeps your games.")
UPDATE_UNSAFE = _("A new version is ready, but this game could not be saved. Finish or export it.")

NOT_A_BACKUP = _("it is not a Yukon backup")
CUT_BACKUP = _("it is cut off or damaged")
NEWER_BACKUP = _("it comes from a newer version of Yukon")
UNREADABLE_FILE = _("the browser could not read it")
DAMAGED_RECORDS = _("its records are damaged")
DAMAGED_SETTINGS = _("its settings are damaged")


def too_large(limit: int) -> Sentence:
    return _("it is larger than {megabytes} MB", megabytes=limit // 1_000_000)


def damaged_game(number: int) -> Sentence:
    return _("game {number} in it is damaged", number=number)


def import_refused(cause: Sentence) -> Sentence:
    return _("This file cannot be imported: {cause}. Nothing has changed.", cause=cause)


def imported(games: int) -> Sentence:
    return ngettext(
        "Imported {count} game, with the records and settings.",
        "Imported {count} games, with the records and settings.",
        games,
    )


def percent(figure: int) -> Sentence:
    return _("{percent}%", percent=figure)


def confirm_reset(variant: Variant) -> tuple[Sentence, Sentence]:
    question = _("Reset your {variant} records? This cannot be undone.", variant=variant.name)
    return question, _("Reset them")


def figures(statistics: Statistics) -> list[tuple[Sentence, str]]:
    return [
        (_("Played"), str(statistics.played)),
        (_("Won"), str(statistics.won)),
        (_("Win rate"), f"{statistics.win_percent}%" if statistics.played else "–"),
        (_("Streak"), str(statistics.streak)),
        (_("Longest streak"), str(statistics.longest_streak)),
        (_("Best time"), duration(statistics.best_time) if statistics.best_time else "–"),
        (_("Fewest moves"), str(statistics.fewest_moves or "–")),
        (_("Finished by the solver"), str(statistics.shown)),
    ]


def play_deal_again(number: int) -> Sentence:
    return _("Play deal {number} again", number=number)


def outcome(entry: Entry) -> Sentence:
    if entry.outcome == WON and entry.fastest and entry.best:
        moves, time = move_count(entry.best.moves), duration(entry.fastest)
        return _("Won in {moves}, {time}", moves=moves, time=time)
    return {WON: _("Won"), SHOWN: _("Finished by the solver")}.get(entry.outcome, _("Not won yet"))


def day_won(date: str) -> Sentence:
    return _("{date}, won", date=date)
