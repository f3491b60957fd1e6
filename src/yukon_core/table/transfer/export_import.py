"""Export and Import."""

from ...language import InputError, Sentence
from ...variants import VARIANTS
from ..dealing import read_dealt, write_dealt
from ..play.table import Table
from ..results.book import RESULTS
from ..results.bookkeeping import recount
from ..results.records import Records
from ..saves.finished import FINISHED
from ..saves.game_store import GameStore
from ..saves.preferences import PREFERENCES, Preferences
from ..saves.store import format_document
from . import wording
from .contents import gather
from .draft import Draft
from .file import Backup, read_backup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


class Transfer:
    def __init__(
        self,
        table: Table,
        games: GameStore,
        records: Records,
        preferences: Preferences,
        locked: bool,
    ) -> None:
        """A `locked` table keeps to its variant."""
        self._table, self._games, self._records = table, games, records
        self._store, self._preferences = games.store, preferences
        self._locked = locked

    def check_games(self) -> "Generator[None, None, None]":
        """Before an export: one damaged game would get the whole file refused."""
        for name in self._games.names() + self._store.names(FINISHED):
            self._games.replay(name)
            yield
        yield from self.mend_records()

    def mend_records(self) -> "Generator[None, None, None]":
        played = {name.split(":")[1] for name in self._store.names(RESULTS)}
        for variant in VARIANTS.values():
            if variant.id in played:
                yield from recount(self._records.book(variant), self._store)

    def export(self) -> str:
        self._table.save()
        dealt = {variant: sorted(read_dealt(self._store, variant)) for variant in VARIANTS.values()}
        contents = gather(self._games, self._records)
        dealt = {variant: deals for variant, deals in dealt.items() if deals}
        return Backup(contents, self._preferences.chosen(), dealt).to_text()

    def take_in(self, text: str) -> "Generator[None, None, Sentence]":
        """Returns what to tell the player."""
        try:
            backup = yield from read_backup(text)
            draft, damaged = yield from self._draft(backup)
            while draft.is_stale():
                draft, damaged = yield from self._draft(backup)
            if not self._store.is_all_saved():
                raise InputError(wording.NO_ROOM)
            replaced = list(self._games.bookmarks.read().marks.values())
            self._store.journal.commit(draft.changes)
        except InputError as error:
            return wording.import_refused(error.cause)
        except OSError:
            return wording.import_refused(wording.NO_ROOM)
        self._preferences.drop_overrides()
        self._show_what_came()
        for name in replaced:
            self._games.discard_if_spent(name)
        unfinished = [game for game in backup.contents.games if game.is_unfinished]
        return wording.imported(len(unfinished) + len(backup.contents.finished), damaged)

    def _draft(self, backup: Backup) -> "Generator[None, None, tuple[Draft, int]]":
        self._table.save()
        draft = Draft(self._store.journal)
        store = self._store.on(draft)
        damaged = yield from backup.contents.join(store)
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
