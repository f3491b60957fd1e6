"""Export and Import, bringing games over from another copy of the site, and making room."""

from collections.abc import Sequence

from app.dealing import read_dealt, write_dealt
from app.storage.backup import Backup, import_refused, read_backup
from app.storage.games import GameStore, OldestWins
from app.storage.merging import Draft, gather, recount
from app.storage.migration import migrate
from app.storage.preferences import PREFERENCES, Preferences
from app.storage.records import RESULTS, Records
from app.storage.store import (
    GAME_KEYS,
    OLD_KEYS,
    RECORD_KEYS,
    SPARE,
    STORAGE_LOW,
    Store,
    format_document,
)
from app.tab import Tab
from app.types import Storage, Work
from yukon_core.language import InputError, Sentence, _, ngettext, paragraph
from yukon_core.variants import VARIANTS

NO_ROOM = _("this browser’s storage is full or switched off")
_MOVED = GAME_KEYS + RECORD_KEYS + OLD_KEYS + ("clock:", "dealt:")


class Transfer:
    def __init__(self, tab: Tab) -> None:
        self._table, self._games, self._records = tab.table, tab.games, tab.records
        self._store, self._preferences = tab.store, tab.preferences
        self._locked = tab.address.locked

    def check_games(self) -> Work[None]:
        """Before an export: one damaged game would get the whole file refused."""
        for name in self._games.names():
            self._games.replay(name)
            yield
        yield from self.mend_records()

    def mend_records(self) -> Work[None]:
        played = {name.split(":")[1] for name in self._store.names(RESULTS)}
        for variant in VARIANTS.values():
            if variant.id in played:
                yield from recount(self._records.book(variant), self._store)

    def export(self) -> str:
        self._table.save()
        return _backup_of(self._games, self._records).to_text()

    def take_in(self, text: str, settings: bool = True) -> Work[Sentence]:
        """Returns what to tell the player. Without `settings`, those chosen here stand."""
        try:
            backup = yield from read_backup(text)
            backup.preferences.update({} if settings else self._preferences.chosen())
            return (yield from self._join(backup))
        except InputError as error:
            return import_refused(error.cause)

    @property
    def is_empty(self) -> bool:
        return not self._store.names(RESULTS) and not next(self._games.unfinished(), None)

    def bring_over(self, others: Sequence[Storage]) -> Work[Sentence]:
        """Move them from other copies of the site, so that uploads leave no pile of old states.

        The copy that was played last leads. One with anything unreadable keeps what it has.
        """
        found = []
        for storage in others:
            store = Store(Draft(storage))
            migrate(store)
            games = GameStore(store, lambda: 0)
            for name in games.names():
                games.replay(name)
                yield
            backup = _backup_of(games, Records(store, lambda: 0))
            found.append((backup, storage, store.warnings or SPARE in "".join(storage.names())))
        found.sort(key=lambda each: max([0] + [game.saved for game in each[0].contents.games]))
        sound = [storage for _backup, storage, is_damaged in found if not is_damaged]
        try:
            for storage in sound:
                yield from self._move_finished_games(storage)
            yield from self._join(*[each[0] for each in found])
        except InputError:
            return _("This browser’s storage has no room to move them all. None is lost.")
        for storage in sound:
            for name in storage.names():
                if name.startswith(_MOVED):
                    storage.remove(name)
        return _("Your games, records and settings are here now.")

    def _move_finished_games(self, storage: Storage) -> Work[None]:
        """A drawer at a time, since storage may not hold them twice. Each step can be repeated."""
        theirs = GameStore(Store(Draft(storage)), lambda: 0).finished
        for variant, finished in theirs.items():
            for name in finished.drawers.names():
                rows = finished.drawers.rows_in(int(name.rpartition(":")[2]))
                damaged = yield from self._games.finished[variant].take_in(rows)
                if not self._store.is_all_saved():
                    raise InputError(NO_ROOM)
                if not damaged:
                    storage.remove(name)

    def oldest_wins(self) -> OldestWins | None:
        """Those whose moves could go, if storage is running out."""
        oldest = OldestWins(self._store) if self._store.is_short_of_room() else None
        return oldest if oldest and oldest.count else None

    def warn_of_little_room(self) -> None:
        if self._store.is_all_saved() and self.oldest_wins():
            self._store.warn(STORAGE_LOW)

    def _join(self, *backups: Backup) -> Work[Sentence]:
        """All of them or none. Raises InputError if there is no room."""
        draft, damaged = yield from self._draft(backups)
        while draft.is_stale():
            draft, damaged = yield from self._draft(backups)
        if not self._store.is_all_saved():
            raise InputError(NO_ROOM)
        replaced = list(self._games.bookmarks.read().marks.values())
        try:
            self._store.journal.commit(draft.changes)
        except OSError:
            raise InputError(NO_ROOM) from None
        self._preferences.drop_overrides()
        self._show_what_came()
        for name in replaced:
            self._games.discard_if_spent(name)
        return imported(sum([each.contents.game_count for each in backups]), damaged)

    def _draft(self, backups: tuple[Backup, ...]) -> Work[tuple[Draft, int]]:
        self._table.save()
        draft, damaged = Draft(self._store.journal), 0
        store = self._store.on(draft)
        for backup in backups:
            damaged += yield from backup.contents.join(store)
            for variant, deals in backup.dealt.items():
                if deals:
                    write_dealt(store, variant, read_dealt(store, variant) | set(deals))
            store.write(PREFERENCES, format_document(backup.preferences))
        return draft, damaged

    def _show_what_came(self) -> None:
        table, games = self._table, self._games
        table.catch_up()
        if not table.resume(games.last_name(table.game.variant if self._locked else None)):
            table.switch_to(table.saved)


def _backup_of(games: GameStore, records: Records) -> Backup:
    dealt = {variant: sorted(read_dealt(games.store, variant)) for variant in VARIANTS.values()}
    dealt = {variant: deals for variant, deals in dealt.items() if deals}
    return Backup(gather(games, records), Preferences(games.store, {}).chosen(), dealt)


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
