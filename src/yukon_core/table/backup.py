"""All games, records and settings as one file. Importing adds to what is here, and loses none."""

import json

from ..variants import VARIANTS
from .messages import menus as messages
from .preferences import DEFAULTS, PREFERENCES, check_preferences
from .records import Ledger
from .sitting import Sitting, restore
from .store import NewerFormatError, format_document, parse_document, require
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .store import Document

LARGEST_BACKUP = 10_000_000
"""Bytes: twice what a browser lets a site store."""

_KIND = "yukon-solitaire-backup"


def export_all(table: Table) -> str:
    table.save()
    for name, _ in table.shelf.saves():
        table.shelf.verify(name)
    ledgers = {key: table.records.ledger(variant) for key, variant in VARIANTS.items()}
    # The game on the table goes first: importing takes it up again.
    games = sorted(table.shelf.saves(), key=lambda pair: (pair[0] != table.sitting.name, pair[0]))
    return format_document(
        {
            "kind": _KIND,
            "games": [save for _, save in games],
            "records": {key: json.loads(ledger.to_text()) for key, ledger in ledgers.items()},
            "preferences": table.shelf.store.read(PREFERENCES, check_preferences) or {},
        }
    )


def import_all(table: Table, text: str, locked: bool = False) -> "Generator[None, None, str]":
    """Check the whole file, and only then take it in. Returns what to tell the player."""
    try:
        backup = _open(text)
    except ValueError as error:
        return messages.import_refused(str(error))
    part = ""
    try:
        sittings = []
        for number, save in enumerate(backup["games"], 1):
            part = messages.damaged_game(number)
            require(isinstance(save, dict))
            sittings.append(restore("", save))
            yield
        part = messages.DAMAGED_RECORDS
        require(
            all(key in VARIANTS and isinstance(x, dict) for key, x in backup["records"].items())
        )
        ledgers = {key: Ledger(document) for key, document in backup["records"].items()}
        part = messages.DAMAGED_SETTINGS
        preferences = check_preferences(backup["preferences"])
    except ValueError:
        return messages.import_refused(part)
    shelved = _take_in(table, sittings, ledgers, preferences)
    allowed = [each for each in shelved if not locked or each.game.variant is table.game.variant]
    table.switch_to(allowed[0] if allowed else table.sitting)
    return messages.imported(len(sittings))


def _open(text: str) -> "Document":
    try:
        backup = parse_document(text.lstrip("\ufeff"))
    except NewerFormatError:
        raise ValueError(messages.NEWER_BACKUP) from None
    except ValueError:
        raise ValueError(messages.CUT_BACKUP if _KIND in text else messages.NOT_A_BACKUP) from None
    if backup.get("kind") != _KIND:
        raise ValueError(messages.NOT_A_BACKUP)
    for key, kind in (("games", list), ("records", dict), ("preferences", dict)):
        if not isinstance(backup.get(key), kind):
            raise ValueError(messages.CUT_BACKUP)
    return backup


def _take_in(
    table: Table, sittings: list[Sitting], ledgers: dict[str, Ledger], preferences: "Document"
) -> list[Sitting]:
    table.save()
    for key in DEFAULTS:
        if key in preferences:
            table.preferences.choose(key, preferences[key])
    for key, theirs in ledgers.items():
        ours = table.records.ledger(VARIANTS[key])
        ours.merge(theirs)
        table.records.write(VARIANTS[key], ours)
    table.read_records()
    shelved = [_shelve(table, sitting) for sitting in sittings]
    for sitting in shelved:
        if not table.shelf.last_name(sitting.game.variant):
            table.shelf.mark_last(sitting)
    return shelved


def _shelve(table: Table, sitting: Sitting) -> Sitting:
    """Save a game beside those here, unless one holds all of the other's moves."""
    shelf, game = table.shelf, sitting.game
    for name in shelf.copies(game.variant, game.number):
        if ours := shelf.open(name):
            if ours.game.turns[: len(game.turns)] == game.turns:
                return ours
            if game.turns[: len(ours.game.turns)] == ours.game.turns:
                sitting.name = name
    sitting.name = sitting.name or shelf.free_name(game.variant, game.number)
    sitting.previous = ""
    shelf.save(sitting)
    return sitting
