"""The backup file. Importing adds to what is here, all of the file or none of it."""

import json

from app.storage.games import Bookmarks
from app.storage.merging import Contents
from app.storage.migration import contents_of, read_ledger, transcript
from app.storage.preferences import check_preferences
from app.storage.records import DAYS, STARS, Calendar, Page
from app.storage.saved_game import Transcript, known_variant, replayed
from app.storage.store import (
    FORMAT,
    NewerFormatError,
    format_rows,
    is_count,
    list_in,
    parse_document,
    part_in,
    require,
    text_in,
    with_parts,
)
from app.types import Document, Work
from yukon_core.language import InputError, Sentence, _
from yukon_core.variants import Variant

LARGEST_BACKUP = 10_000_000
"""Bytes: twice what a browser lets a site store."""

LONGEST_STRING = 500_000
"""Bytes: a game of some 80,000 moves. MicroPython's time for a string grows with its square."""
_GAPS = b" \t\r\n{}[],:"
_CALENDARS = (("days", DAYS), ("stars", STARS))
_KIND = "yukon-solitaire-backup"

NOT_A_BACKUP = _("it is not a Yukon backup")
CUT_BACKUP = _("it is cut off or damaged")
NEWER_BACKUP = _("it comes from a newer version of Yukon")
EMPTY_BACKUP = _(
    "it is empty, as it came from a tab with an older version. Reload that tab, and export again"
)
DAMAGED_RECORDS = _("its records are damaged")
DAMAGED_SETTINGS = _("its settings are damaged")


class Backup:
    """`dealt` has the deals that New game has given, which it will not give again."""

    def __init__(
        self, contents: Contents, preferences: Document, dealt: dict[Variant, list[int]]
    ) -> None:
        self.contents = contents
        self.preferences = preferences
        self.dealt = dealt

    def to_text(self) -> str:
        contents = self.contents
        by_name = {
            "finished": {v.id: format_rows(rows) for v, rows in contents.finished.items()},
            "records": {variant.id: page.to_text() for variant, page in contents.records.items()},
            "dealt": {variant.id: json.dumps(deals) for variant, deals in self.dealt.items()},
            "logs": {title: format_rows(rows) for title, rows in contents.logs.items()},
        }
        for key, kind in _CALENDARS:
            by_name[key] = {v.id: _calendar(days) for v, days in contents.calendars[kind].items()}
        parts = {key: _by_name(texts) for key, texts in by_name.items()}
        games = [game.to_text(named=True) for game in contents.games]
        parts["games"] = "[" + ",\n".join(games) + "]"
        head = {"kind": _KIND, "format": FORMAT}
        return with_parts(dict(head, marks=contents.marks, preferences=self.preferences), parts)


def read_backup(text: str) -> Work[Backup]:
    """Check a file and replay its games, or raise InputError with the cause.

    Finished games may be thousands, so each of those is replayed only when it is opened.
    """
    file = _open(text)
    old = file["format"] == 1
    games: list[Transcript] = []
    damaged = CUT_BACKUP
    try:
        saves = list_in(file, "games", dict)
        for save in saves + (list_in(file, "finished", dict) if file["format"] == 2 else []):
            damaged = _("game {number} in it is damaged", number=len(games) + 1)
            name = str(len(games)) if old else text_in(save, "name")
            games.append(transcript(name, save) if old else Transcript(name, save))
            replayed(games[-1])
            yield
        damaged = DAMAGED_RECORDS
        contents = _old_contents(file, games) if old else _contents(file, games, len(saves))
        dealt = _by_variant(file, "dealt")
        require(
            all(isinstance(deals, list) and all(map(is_count, deals)) for _variant, deals in dealt)
        )
        damaged = DAMAGED_SETTINGS
        backup = Backup(contents, check_preferences(file["preferences"]), dict(dealt))
    except NewerFormatError:
        raise InputError(NEWER_BACKUP) from None
    except ValueError:
        raise InputError(damaged) from None
    if old and not games and not any(page.rows for page in contents.records.values()):
        raise InputError(EMPTY_BACKUP)
    return backup


def _open(text: str) -> Document:
    data = text.encode()
    if _KIND.encode() not in data:
        raise InputError(NOT_A_BACKUP)
    if _has_a_long_string(data):
        raise InputError(CUT_BACKUP)
    try:
        file = parse_document(text.lstrip("\ufeff"))
    except NewerFormatError:
        raise InputError(NEWER_BACKUP) from None
    except ValueError:
        raise InputError(CUT_BACKUP) from None
    if file.get("kind") != _KIND:
        raise InputError(NOT_A_BACKUP)
    if not all(isinstance(file.get(key), dict) for key in ("records", "preferences")):
        raise InputError(CUT_BACKUP)
    return file


def _has_a_long_string(data: bytes) -> bool:
    """Or as long a number. Blanks between values cost nothing."""
    data, at = data.replace(b'\\"', b"..") if b"\\" in data else data, 0
    while at < len(data) - LONGEST_STRING - 1:
        end = data.rfind(b'"', at + 1, at + LONGEST_STRING + 2)
        if end < 0:
            end = data.find(b'"', at + 1) % (len(data) + 1)
            in_a_string = data.count(b'"', 0, at + 1) % 2
            if in_a_string or len(data[at + 1 : end].strip(_GAPS)) > LONGEST_STRING:
                return True
        at = end
    return False


def _contents(file: Document, games: list[Transcript], in_play: int) -> Contents:
    contents = Contents()
    contents.games = games[:in_play]
    contents.add_finished(games[in_play:])
    for variant, rows in _by_variant(file, "finished") if file["format"] > 2 else ():
        require(isinstance(rows, list))
        contents.finished[variant] = rows
    require(len({game.name for game in contents.games}) == in_play)
    contents.marks = Bookmarks({"order": [], "marks": part_in(file, "marks")}).marks
    for variant, _part in _by_variant(file, "records"):
        contents.records[variant] = Page(part_in(file["records"], variant.id))
    for key, kind in _CALENDARS:
        for variant, _part in _by_variant(file, key):
            contents.calendars[kind][variant] = Calendar(part_in(file[key], variant.id)).numbers()
    for title, rows in part_in(file, "logs").items():
        require(len(title) < 100 and not title.strip("abcdefghijklmnopqrstuvwxyz-:"))
        require(isinstance(rows, list))
        contents.logs[title] = rows
    return contents


def _old_contents(file: Document, games: list[Transcript]) -> Contents:
    """The game that was on the table comes first. Games had no names there but their deal's."""
    names = {f"game:{game.variant.id}:{game.deal}": game.name for game in reversed(games)}
    for game in games:
        game.previous = names.get(game.previous, "")
    ledgers = {
        variant: read_ledger(part_in(file["records"], variant.id))
        for variant, _part in _by_variant(file, "records")
    }
    return contents_of(games, ledgers, {"any": "0"})


def _by_variant(file: Document, key: str) -> list[tuple[Variant, list[int]]]:
    return [(known_variant(name), value) for name, value in part_in(file, key).items()]


def _by_name(parts: dict[str, str]) -> str:
    return "{" + ",\n".join([json.dumps(name) + ": " + parts[name] for name in sorted(parts)]) + "}"


def _calendar(days: list[int]) -> str:
    calendar = Calendar({"won": ""})
    calendar.add(days)
    return json.dumps(calendar.to_document())


def import_refused(cause: Sentence) -> Sentence:
    return _("This file cannot be imported: {cause}. Nothing has changed.", cause=cause)
