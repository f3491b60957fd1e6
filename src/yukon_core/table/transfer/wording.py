"""What Export and Import say."""

from ...language import Sentence, _, ngettext, paragraph

GATHERING = _("Gathering your games…")
CHECKING = _("Checking the file…")
EXPORTED = _("The file with your games, records and settings has gone to your browser’s downloads.")
SHARED = _("The file with your games, records and settings was handed over.")
NOT_SHARED = _("No file was saved.")
NO_DOWNLOADS = _(
    "No file was saved, as this page keeps the game in a sandbox. "
    "The file’s text is here, for you to copy."
)
NO_SHARING = _(
    "No file was saved, as this app can only save one if its site uses HTTPS. "
    "The file’s text is here, for you to copy."
)
MAY_BE_BLOCKED = _(
    "Your browser was asked to download the file. A page that embeds the game can forbid that, "
    "so its text is also here, for you to copy."
)

NOT_A_BACKUP = _("it is not a Yukon backup")
CUT_BACKUP = _("it is cut off or damaged")
NEWER_BACKUP = _("it comes from a newer version of Yukon")
EMPTY_BACKUP = _(
    "it is empty, as it came from a tab with an older version. Reload that tab, and export again"
)
UNREADABLE_FILE = _("the browser could not read it")
DAMAGED_RECORDS = _("its records are damaged")
DAMAGED_SETTINGS = _("its settings are damaged")
NO_ROOM = _("this browser’s storage is full or switched off")


def too_large(limit: int) -> Sentence:
    return _("it is larger than {megabytes} MB", megabytes=limit // 1_000_000)


def damaged_game(number: int) -> Sentence:
    return _("game {number} in it is damaged", number=number)


def import_refused(cause: Sentence) -> Sentence:
    return _("This file cannot be imported: {cause}. Nothing has changed.", cause=cause)


def imported(games: int, damaged_rows: int = 0) -> Sentence:
    done = ngettext(
        "Imported {count} game, with the records and settings.",
        "Imported {count} games, with the records and settings.",
        games,
    )
    left_out = ngettext(
        "{count} damaged row of the records was left out.",
        "{count} damaged rows of the records were left out.",
        damaged_rows,
    )
    return paragraph([done, left_out]) if damaged_rows else done


OTHER_COPY = _("This browser holds your games from another copy of Yukon on this site.")
BROUGHT_OVER = _("Your games, records and settings are here now.")
NO_ROOM_TO_BRING_OVER = _("This browser’s storage has no room for them. Nothing has changed.")
ROOM_MADE = _("Those moves are gone, and all your records are still here.")


def confirm_making_room(wins: int) -> tuple[Sentence, Sentence]:
    question = ngettext(
        "Drop the moves of your oldest win? Its record stays, but only a backup can review it.",
        "Drop the moves of your {count} oldest wins? "
        "Their records stay, but only a backup can review them.",
        wins,
    )
    return question, _("Drop the moves")
