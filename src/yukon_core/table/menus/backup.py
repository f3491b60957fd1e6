"""All games, records and settings as one file. Importing adds to what is here, and loses none."""

import json

from ...language import InputError, Sentence
from ...variants import VARIANTS
from ..saves.preferences import DEFAULTS, PREFERENCES, check_preferences
from ..saves.records import Ledger
from ..saves.saved_game import SavedGame, restore
from ..saves.store import NewerFormatError, format_document, parse_document, require
from ..wiring import Tab
from . import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..saves.store import Document

LARGEST_BACKUP = 10_000_000
"""Bytes: twice what a browser lets a site store."""

_KIND = "yukon-solitaire-backup"


def export_all(tab: Tab) -> str:
    tab.table.save()
    for name, _ in tab.games.saves():
        tab.games.verify(name)
    ledgers = {key: tab.records.ledger(variant) for key, variant in VARIANTS.items()}
    # The game on the table goes first: importing takes it up again.
    games = sorted(tab.games.saves(), key=lambda pair: (pair[0] != tab.table.saved.name, pair[0]))
    return format_document(
        {
            "kind": _KIND,
            "games": [save for _, save in games],
            "records": {key: json.loads(ledger.to_text()) for key, ledger in ledgers.items()},
            "preferences": tab.games.store.read(PREFERENCES, check_preferences) or {},
        }
    )


def import_all(tab: Tab, text: str, locked: bool = False) -> "Generator[None, None, Sentence]":
    """Check the whole file, and only then take it in. Returns what to tell the player."""
    try:
        backup = _open(text)
    except InputError as error:
        return wording.import_refused(error.cause)
    part = wording.CUT_BACKUP
    try:
        imported = []
        for number, save in enumerate(backup["games"], 1):
            part = wording.damaged_game(number)
            require(isinstance(save, dict))
            imported.append(restore("", save))
            yield
        part = wording.DAMAGED_RECORDS
        require(
            all(key in VARIANTS and isinstance(x, dict) for key, x in backup["records"].items())
        )
        ledgers = {key: Ledger(document) for key, document in backup["records"].items()}
        part = wording.DAMAGED_SETTINGS
        preferences = check_preferences(backup["preferences"])
    except ValueError:
        return wording.import_refused(part)
    shelved = _take_in(tab, imported, ledgers, preferences)
    allowed = [
        each for each in shelved if not locked or each.game.variant is tab.table.game.variant
    ]
    tab.table.switch_to(allowed[0] if allowed else tab.table.saved)
    return wording.imported(len(imported))


def _open(text: str) -> "Document":
    try:
        backup = parse_document(text.lstrip("\ufeff"))
    except NewerFormatError:
        raise InputError(wording.NEWER_BACKUP) from None
    except ValueError:
        raise InputError(wording.CUT_BACKUP if _KIND in text else wording.NOT_A_BACKUP) from None
    if backup.get("kind") != _KIND:
        raise InputError(wording.NOT_A_BACKUP)
    for key, kind in (("games", list), ("records", dict), ("preferences", dict)):
        if not isinstance(backup.get(key), kind):
            raise InputError(wording.CUT_BACKUP)
    return backup


def _take_in(
    tab: Tab, imported: list[SavedGame], ledgers: dict[str, Ledger], preferences: "Document"
) -> list[SavedGame]:
    tab.table.save()
    for key in DEFAULTS:
        if key in preferences:
            tab.preferences.choose(key, preferences[key])
    for key, theirs in ledgers.items():
        ours = tab.records.ledger(VARIANTS[key])
        ours.merge(theirs)
        tab.records.write(VARIANTS[key], ours)
    tab.table.read_records()
    shelved = [_shelve(tab, saved) for saved in imported]
    for saved in shelved:
        if not tab.games.last_name(saved.game.variant):
            tab.games.mark_last(saved)
    return shelved


def _shelve(tab: Tab, saved: SavedGame) -> SavedGame:
    """Save a game beside those here, unless one holds all of the other's moves."""
    games, game = tab.games, saved.game
    for name in games.copies(game.variant, game.number):
        if ours := games.open(name):
            if ours.game.turns[: len(game.turns)] == game.turns:
                return ours
            if game.turns[: len(ours.game.turns)] == ours.game.turns:
                saved.name = name
    saved.name = saved.name or games.free_name(game.variant, game.number)
    saved.previous = ""
    games.save(saved)
    return saved
