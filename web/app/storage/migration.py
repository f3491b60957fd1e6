"""Reading format 1, and the finished games of format 2, so that a player sees what those showed.

Whatever lies under the old keys at start-up is joined to the new ones and removed, so a tab that
still runs an old version loses nothing either.
"""

from app.days import day_number, is_day
from app.storage.merging import ASIDE, Contents, Draft
from app.storage.records import DAYS, Book, Page
from app.storage.results import GIVEN_UP, HELPED, PERHAPS_ALONE, WON, Attempt, DealRecord, Streak
from app.storage.saved_game import LINK, RESTART, SOLVER, UNRECORDED, Transcript
from app.storage.store import (
    OLD_KEYS,
    SPARE,
    NewerFormatError,
    Store,
    count_in,
    damaged_save,
    is_count,
    list_in,
    newer_save,
    parse_document,
    part_in,
    require,
    text_in,
)
from app.types import Document
from yukon_core.catalogue import grade_of
from yukon_core.plans.lines import finished
from yukon_core.text import whole_number
from yukon_core.variants import VARIANTS, Variant

_GAMES, _RECORDS, _LAST, _FINISHED = OLD_KEYS
_MOST_ATTEMPTS = 3
"""That `OldRow.record` makes of one row."""


class OldRow:
    """A deal's row. Its outcomes are numbered as in `results`, with 0 for unfinished."""

    def __init__(self, deal: str, row: object) -> None:
        if not isinstance(row, list) or len(row) not in (3, 7) or not all(map(is_count, row)):
            raise ValueError("damaged")
        self.deal = whole_number(deal) or 0
        self.when, self.outcome, self.fastest = row[:3]
        self.best = row[3:]
        require(self.deal and self.outcome <= WON)

    def record(self, variant: Variant) -> DealRecord:
        """It kept the best attempt's figures, and apart from those the time of the fastest."""
        attempts = []
        left, hidden, moves, seconds = self.best or (1, 0, 0, 0)
        if self.outcome != GIVEN_UP and left:
            attempts.append((self.outcome, HELPED, 0, 0, 0, 0))
        if self.best:
            seconds = seconds if left else max(1, seconds)
            outcome = GIVEN_UP if left else WON
            attempts.append((outcome, PERHAPS_ALONE, left, hidden, moves, seconds))
        if self.fastest and self.fastest != seconds:
            attempts.append((WON, PERHAPS_ALONE, 0, 0, 0, self.fastest))
        rows = [Attempt(self.when + n, *attempt) for n, attempt in enumerate(attempts)]
        return DealRecord(self.deal, self.when, grade_of(variant.id, self.deal), rows)


def transcript(name: str, old: Document) -> Transcript:
    turns = text_in(old, "turns").split()
    pairs = list_in(old, "seconds", list) + [list_in(old, "shown", int)]
    require(all(len(pair) == 2 for pair in pairs))
    first, last = pairs.pop()
    makers = [SOLVER if first <= n + 1 <= last else UNRECORDED for n in range(len(turns))]
    if old.get("from_link") is True and turns:
        # Where the link's turns end is not known, unless the clock never ran.
        linked = 1 if pairs else (turns + [RESTART]).index(RESTART)
        makers[:linked] = [LINK] * linked
    document = dict(old)
    document["makers"] = "".join(makers)
    document["attempts"] = [{"start": at, "seconds": spent, "began": 0} for at, spent in pairs]
    return Transcript(name, document)


def read_ledger(old: Document) -> tuple[list[OldRow], list[int]]:
    """Its entries, the oldest first, and its days."""
    entries = [OldRow(deal, row) for deal, row in part_in(old, "deals").items()]
    entries.sort(key=lambda entry: (entry.when, entry.deal))
    days = list_in(old, "days", str) if "days" in old else []
    return entries, [day_number(day) for day in days if is_day(day)]


def contents_of(
    games: list[Transcript],
    ledgers: dict[Variant, tuple[list[OldRow], list[int]]],
    last: dict[str, str],
    migrated: Store | None = None,
) -> Contents:
    """`last` names the game of `any` variant and of each. A backup file has only the first.

    `migrated` may hold earlier records of this same profile, whose streaks then go on.
    """
    contents = Contents()
    contents.follows = migrated is not None
    contents.games = sorted(games, key=lambda g: (g.name != last.get("any"), -g.saved, g.name))
    for game in reversed(contents.games):
        if not game.day:
            contents.marks[game.variant.id] = game.name
    names = {game.name for game in games}
    contents.marks.update({key: last[key] for key in VARIANTS if last.get(key) in names})
    for variant, (entries, days) in ledgers.items():
        own = [game for game in games if game.variant is variant]
        contents.calendars[DAYS][variant] = days
        page = contents.records[variant] = Page({"rows": []})
        page.rows = [str(entry.record(variant)) for entry in entries]
        book = Book(migrated, variant) if migrated else None
        page.figures.streak = _streak(entries, own, contents.marks.get(variant.id), book)
        _date_attempts(own, entries)
        contents.add_finished([game for game in own if game.won and game.attempt_began])
    return contents


def _date_attempts(games: list[Transcript], entries: list[OldRow]) -> None:
    """The records know an attempt by when it began, which format 1 kept only for the deal."""
    deals = {game.deal for game in games}
    known = {entry.deal: entry for entry in entries if entry.deal in deals}
    taken = dict.fromkeys(deals, _MOST_ATTEMPTS)
    for game in games:
        entry = known.get(game.deal)
        if entry and game.won and entry.outcome != GIVEN_UP:
            game.began[game.attempt_start] = entry.when
        elif entry and not game.won and game.makers[game.attempt_start :].strip(LINK):
            game.began[game.attempt_start] = entry.when + taken[game.deal]
            taken[game.deal] += 1


def _streak(
    entries: list[OldRow], games: list[Transcript], current: str | None, book: Book | None
) -> Streak:
    ongoing = [game.deal for game in games if game.name == current or game.day]
    if book and book.front().rows:
        news = [e for e in entries if not (old := book.find(e.deal)) or e.outcome > old.outcome]
        return streak_of(news, ongoing, book.front().figures.streak)
    streak, played = streak_of(entries, ongoing, Streak({})), {entry.deal for entry in entries}
    streak.deal = sum(game.deal for game in games if game.name == current and game.deal in played)
    return streak


def streak_of(entries: list[OldRow], ongoing: list[int], streak: Streak) -> Streak:
    """An unfinished deal broke the streak unless it was the variant's game or a daily one."""
    for entry in entries:
        if entry.outcome != GIVEN_UP or entry.deal not in ongoing:
            streak.go_on(entry.deal, streak.length + 1 if entry.outcome == WON else 0, entry.when)
    return streak


def migrate(store: Store) -> None:
    """If there is no room for the new form, the old stays stored and the new is held in memory."""
    keys = [key for key in store.journal.names() if key.startswith(OLD_KEYS)]
    if not keys:
        return
    draft = Draft(store.journal)
    games: dict[str, Transcript] = {}
    ledgers: dict[Variant, tuple[list[OldRow], list[int]]] = {}
    last: dict[str, str] = {}
    ended: list[Transcript] = []
    for key in sorted(keys):
        name, text = key.rstrip(SPARE), draft.get(key) or ""
        try:
            old = parse_document(text)
            require(count_in(old, "format") == (2 if name.startswith(_FINISHED) else 1))
            if name.startswith(_FINISHED):
                ended.append(Transcript(name, old))
            elif name.startswith(_GAMES):
                name = key if name in games else name
                games[name] = transcript(name, old)
            elif name == _LAST:
                last = {role: game for role, game in old.items() if isinstance(game, str)}
            else:
                variants = [each for each in VARIANTS.values() if name == _RECORDS + each.id]
                require(variants and variants[0] not in ledgers)
                ledgers[variants[0]] = read_ledger(old)
        except ValueError as error:
            draft.put(ASIDE + key, text)
            if key + SPARE not in keys:  # Otherwise the player has been told.
                newer = isinstance(error, NewerFormatError)
                store.warn(newer_save(name) if newer else damaged_save(name))
        draft.remove(key)
    contents = contents_of(list(games.values()), ledgers, last, Store(draft))
    contents.add_finished(ended)
    finished(contents.join(Store(draft)))
    with store:
        store.hold(draft.changes)
