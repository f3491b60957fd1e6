"""What the player is told about storage, and the figures that describe a game."""

from ...language import Sentence, _, ngettext, pgettext
from ...origin import Origin

STORAGE_FULL = _(
    "This browser’s storage is full, so your game cannot be saved. You can play on, and back it up."
)
STORAGE_LOW = _("This browser’s storage is nearly full. Back up your games, and then make room.")
STORAGE_DENIED = _(
    "This browser allows no storage here, so your game cannot be saved. You can play."
)

NOT_ERASED = _("This browser’s storage is full, so that could not be done. Nothing has changed.")
DAMAGED_ROW = _("A row of your records is damaged. It is kept aside, and counts no longer.")
_GAME_KEYS = ("play:", "finished:", "won:", "game:")
_RECORD_KEYS = ("results:", "days:", "records:", "log:", "filed:", "stars:")


def damaged_save(name: str) -> Sentence:
    if name.startswith(_GAME_KEYS):
        return _("A saved game is damaged and cannot be opened. It is kept aside, untouched.")
    if name.startswith(_RECORD_KEYS):
        return _("A page of your records is damaged. It is kept aside, untouched.")
    return _("A saved setting is damaged. It is kept aside, untouched.")


def newer_save(name: str) -> Sentence:
    if name.startswith(_GAME_KEYS):
        return _("A saved game is from a newer version of Yukon. It is kept aside, untouched.")
    return _("Some of what is saved here is from a newer version of Yukon, and is kept aside.")


def duration(seconds: int) -> str:
    hours, minutes = seconds // 3600, seconds // 60 % 60
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"


def move_count(moves: int) -> Sentence:
    return ngettext("{count} move", "{count} moves", moves)


def cards_home(cards: int) -> Sentence:
    return ngettext("{count} card home", "{count} cards home", cards)


def deal_name(number: int, day: str = "") -> Sentence:
    # Translators: these stand under the variant's name, in about 14 letters with “25 Dec”.
    if day:
        return _("Daily {date}", date=day)
    return _("Deal {number}", number=number) if number else pgettext("not a deal", "A board")


def game_name(origin: Origin, date: str = "") -> Sentence:
    """`date` is that of a daily deal, as the player writes it."""
    variant = origin.variant.title
    if date:
        return _("{variant}, daily deal of {date}", variant=variant, date=date)
    if origin.board:
        return _("{variant}, from a board", variant=variant)
    return _("{variant}, deal {number}", variant=variant, number=origin.number)
