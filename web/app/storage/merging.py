"""All that a player has, and how it is joined to what is stored without losing any of either."""

from typing import TYPE_CHECKING

from app.storage.games import GameStore, games_in, has_moves, is_row, row_of
from app.storage.logs import Log, all_logs
from app.storage.records import (
    DAYS,
    DRAWERS,
    ON_THE_FRONT_PAGE,
    STARS,
    Book,
    Page,
    Records,
    read_row,
)
from app.storage.results import Figures, deal_of
from app.storage.saved_game import Transcript
from app.storage.store import Store, format_document, list_in
from app.types import Changes, Row, Storage, Work
from yukon_core.language import _
from yukon_core.origin import Origin
from yukon_core.variants import VARIANTS, Variant

if TYPE_CHECKING:
    from app.storage.journal import Journal


ASIDE = "aside:"


class Draft:
    """A storage whose writes are only gathered, in `changes`."""

    def __init__(self, storage: "Journal | Storage") -> None:
        self.changes: Changes = {}
        self._storage = storage
        self._before: Changes = {}
        self._names = set(storage.names())

    def get(self, name: str) -> str | None:
        if name not in self._before:
            self._before[name] = self._storage.get(name)
        return self.changes.get(name, self._before[name])

    def put(self, name: str, text: str) -> None:
        if self.get(name) != text:
            self.changes[name] = text
        self._names.add(name)

    def remove(self, name: str) -> None:
        if self.get(name) is not None:
            self.changes[name] = None
        self._names.discard(name)

    def names(self) -> list[str]:
        return list(self._names)

    def is_stale(self) -> bool:
        """Whether something that it would overwrite has changed since it was read."""
        return any(self._storage.get(name) != self._before[name] for name in self.changes)


class Contents:
    """`games` has the latest first, and `marks` says which is where each variant was left."""

    def __init__(self) -> None:
        self.games: list[Transcript] = []
        self.marks: dict[str, str] = {}
        self.finished: dict[Variant, list[Row]] = {}
        self.records: dict[Variant, Page] = {}
        self.calendars: dict[str, dict[Variant, list[int]]] = {DAYS: {}, STARS: {}}
        self.logs: dict[str, list[Row]] = {}
        self.follows = False
        """Whether its streaks go on from those that are stored."""

    @property
    def game_count(self) -> int:
        unfinished = [game for game in self.games if game.is_unfinished]
        return len(unfinished) + sum([sum(map(has_moves, rows)) for rows in self.finished.values()])

    def add_finished(self, games: list[Transcript]) -> None:
        for game in games:
            self.finished.setdefault(game.variant, []).append(row_of(game))

    def join(self, store: Store) -> Work[int]:
        """`store` must be a draft's. Returns how many damaged rows were left out."""
        records, games, damaged = Records(store, lambda: 0), GameStore(store, lambda: 0), 0
        theirs = yield from self._drop_overtaken(games)
        for variant, page in self.records.items():
            damaged += yield from take_in(records.book(variant), page, self.follows)
        for kind, calendars in self.calendars.items():
            for variant, days in calendars.items():
                records.mark_days(variant, days, kind)
        for title, rows in self.logs.items():
            damaged += yield from Log(store, title).take_in(rows)
        for variant, rows in self.finished.items():
            damaged += yield from games.finished[variant].take_in(rows)
        yield from self._join_games(games, theirs)
        return damaged

    def _drop_overtaken(self, games: GameStore) -> Work[list[Transcript]]:
        """A game goes if it was since won on a side that it has not heard from. Returns theirs."""
        wins: dict[tuple[Variant, int], list[Row]] = {}
        for variant, finished in self.finished.items():
            for row in filter(is_row, finished):
                wins.setdefault((variant, row[0]), []).append(row)
                yield

        def ended_here_and_there(game: Transcript) -> list[bool]:
            filed = games.finished[game.variant].drawers.rows_in(game.deal)
            here = [row for row in filed if row[0] == game.deal]
            sides = here, wins.get((game.variant, game.deal), [])
            return [any(_ends(won, game) for won in games_in(game.variant, rows)) for rows in sides]

        for game in list(games.unfinished()):
            if ended_here_and_there(game) == [False, True]:
                games.discard(game.name)
            yield
        theirs = []
        for game in self.games:
            if not game.is_unfinished or ended_here_and_there(game) != [True, False]:
                theirs.append(game)
            yield
        return theirs

    def _join_games(self, games: GameStore, theirs: list[Transcript]) -> Work[None]:
        ours: dict[Origin, list[Transcript]] = {}
        for name in games.names():
            if game := games.peek(name):
                ours.setdefault(game.origin, []).append(game)
            yield
        # Each game here stands for at most one of theirs, so that two of theirs stay two.
        # Exact twins are paired first, so that joining the same contents again changes nothing.
        twins: dict[str, Transcript] = {}
        for is_twin in (_is_the_same, _is_on_the_same_way):
            for game in theirs:
                rivals = [] if game.name in twins else ours.get(game.origin, [])
                if twin := next((each for each in rivals if is_twin(each, game)), None):
                    twins[game.name] = twin
                    rivals.remove(twin)
        names, written = {}, []
        for game in theirs:
            twin = twins.get(game.name)
            names[game.name] = twin.name if twin else games.name_for(game.origin)
            if not twin or _is_ahead(game, twin):
                games.store.write(names[game.name], game.to_text())
                written.append(game)
            yield
        for game in written:
            previous = names.get(game.previous, "")
            if previous != game.previous and (stored := games.peek(names[game.name])):
                stored.previous = previous
                games.store.write(stored.name, stored.to_text())
                yield
        marks = {mark: names[name] for mark, name in self.marks.items() if name in names}
        games.bookmarks.put_first([names[game.name] for game in theirs], marks)


def gather(games: GameStore, records: Records) -> Contents:
    contents = Contents()
    contents.games = [game for name in games.names() if (game := games.peek(name))]
    contents.marks = games.bookmarks.read().marks
    contents.logs = all_logs(games.store)
    for variant in VARIANTS.values():
        # What is empty is left out, so that a version with fewer variants can read the rest.
        if rows := games.finished[variant].drawers.rows():
            contents.finished[variant] = rows
        if (page := records.book(variant).whole()).rows:
            contents.records[variant] = page
        for kind, calendars in contents.calendars.items():
            if days := records.calendar(variant, kind).numbers():
                calendars[variant] = days
    return contents


def _ends(won: Transcript, game: Transcript) -> bool:
    """Whether a game went on to be this finished one. One that has gone another way did not."""
    is_the_same = (won.origin, won.from_link) == (game.origin, game.from_link)
    if not is_the_same or game.attempt_began not in [0] + list(won.began.values()):
        return False
    return won.turns != game.turns and (won.trail.startswith(game.trail) or won.continues(game))


def _is_ahead(theirs: Transcript, ours: Transcript) -> bool:
    def progress(game: Transcript) -> tuple[int, float, int]:
        return len(game.turns), sum(game.seconds.values()), game.cursor

    return not ours.turns or progress(theirs) > progress(ours)


def _is_the_same(ours: Transcript, theirs: Transcript) -> bool:
    return ours.continues(theirs) and theirs.continues(ours)


def _is_on_the_same_way(ours: Transcript, theirs: Transcript) -> bool:
    """A won game is soon dropped from play, so it must not take the place of an unfinished one."""
    if (ours.won and theirs.is_unfinished) or (theirs.won and ours.is_unfinished):
        return False
    return ours.continues(theirs) or theirs.continues(ours)


def recount(book: Book, store: Store) -> Work[None]:
    """The totals are a cache, and are mended here. Damaged rows are set aside."""
    while True:
        before, counted = store.text(book.name), Figures({})
        front, damaged = book.front().rows, []
        in_front = {deal_of(row) for row in front}
        for drawer in [None] + list(range(DRAWERS if book.names()[1:] else 0)):
            for row in front if drawer is None else book.drawers.rows_in(drawer):
                if not (record := read_row(row)):
                    damaged.append(row)
                elif drawer is None or record.deal not in in_front:
                    counted.replace(None, record)
                yield
        with store:
            if store.text(book.name) == before:
                _mend(book, store, counted, damaged)
                if not damaged:
                    return


def _mend(book: Book, store: Store, counted: Figures, damaged: list[str]) -> None:
    page = book.front()
    figures, before = page.figures, page.figures.to_document()
    figures.all, figures.by_grade = counted.all, counted.by_grade
    figures.take_in_bests(counted)
    if damaged:
        name = ASIDE + book.name
        aside = store.read(name, lambda document: list_in(document, "rows", str)) or []
        store.write(name, format_document({"rows": aside + damaged}))
        store.warn(_("A row of your records is damaged. It is kept aside, and counts no longer."))
        page.rows = [row for row in page.rows if row not in damaged]
        for drawer in range(DRAWERS):
            rows = book.drawers.rows_in(drawer)
            if any(row in damaged for row in rows):
                book.drawers.fill(drawer, [row for row in rows if row not in damaged])
    if damaged or figures.to_document() != before:
        book.write(page)


def take_in(book: Book, other: Page, follows: bool) -> Work[int]:
    """Join another's records to a draft's. Returns how many damaged rows were left out.

    If it `follows` them, it has taken their streak on.
    """
    page, known = book.front(), {deal_of(row): row for row in book.whole().rows}
    page.figures.take_in_bests(other.figures)
    they_know_more = follows
    changed, sound = {}, []
    for row in other.rows:
        if known.get(deal := deal_of(row)) != row:
            news, old = read_row(row), read_row(known[deal]) if deal in known else None
            if not news or news.deal != deal:
                continue
            new = old.joined(news) if old else news
            page.figures.replace(old, new)
            joined = str(new) if old else row
            they_know_more |= joined != known.get(deal)
            known[deal] = changed[deal] = joined
            yield
        sound.append(row)
    we_know_more = not follows and not set(known.values()) <= set(sound)
    page.figures.streak.take_in(other.figures.streak, we_know_more, they_know_more)
    latest, had_rows = sound[-ON_THE_FRONT_PAGE:], bool(page.rows)
    places = {deal_of(row): place for place, row in enumerate(latest + page.rows)}
    page.rows = [known[deal] for deal in sorted(places, key=lambda deal: places[deal])]
    if had_rows and latest != page.rows:
        page.rows.sort(key=_by_time)
    book.file({deal: row for deal, row in changed.items() if deal not in places})
    book.write(page)
    return len(other.rows) - len(sound)


def _by_time(row: str) -> tuple[int, str]:
    record = read_row(row)
    return record.latest if record else 0, row
