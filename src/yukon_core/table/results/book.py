"""A variant's records in storage: a front page that is always at hand, and an archive behind it.

The front page holds the figures and the latest rows, so whatever happens is one small write. Older
rows are filed by deal number, so that finding one reads only a small part of the archive.
"""

from ...variants import Variant
from ..saves.cached import Cached
from ..saves.store import Store, list_in, require, with_parts
from .attempts import DealRecord, deal_of, has_win, parse_row
from .figures import Figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..saves.store import Document

RESULTS = "results:"
ON_THE_FRONT_PAGE = 100
_DRAWERS = 128


def _rows_in(document: "Document") -> list[str]:
    rows: list[str] = list_in(document, "rows", str)
    require(not "".join(rows).strip("0123456789 ;"))
    return rows


def _text_of(document: "Document", rows: list[str]) -> str:
    return with_parts(document, {"rows": '["' + '","'.join(rows) + '"]' if rows else "[]"})


class Page:
    """`rows` run from the oldest, and overrule any for the same deals in the archive."""

    def __init__(self, document: "Document") -> None:
        self.figures = Figures(document)
        self.rows = _rows_in(document)

    def to_text(self) -> str:
        return _text_of(self.figures.to_document(), self.rows)


class Book:
    def __init__(self, store: Store, variant: Variant) -> None:
        self._store = store
        self._name = RESULTS + variant.id
        self._cached = Cached(store)

    def front(self) -> Page:
        """As stored this moment, so that no change erases another tab's."""
        return self._cached.read(self._name, Page) or Page({"rows": []})

    def find(self, deal: int) -> DealRecord | None:
        return _find(self.front().rows, deal) or _find(self._drawer(deal), deal)

    def latest(self) -> "Iterator[DealRecord]":
        """Those on the front page, the latest first."""
        for row in reversed(self.front().rows):
            if record := _read(row):
                yield record

    def recent_wins(self) -> list[bool]:
        """Whether each deal on the front page was won, the oldest first."""
        return [has_win(row) for row in self.front().rows[-ON_THE_FRONT_PAGE:]]

    def enter(self, page: Page, news: DealRecord) -> bool:
        """Add to a deal's record, and write the page. False if storage refused."""
        old = self.find(news.deal)
        new, start = old.joined(news) if old else news, f"{news.deal} "
        page.figures.replace(old, new, just_now=True)
        page.rows = [row for row in page.rows if not row.startswith(start)] + [str(new)]
        return self._write(page)

    def whole(self) -> Page:
        """The front page with the archive's rows before its own."""
        front, page = self.front(), Page({"rows": []})
        page.figures, page.rows = front.figures, front.rows
        in_front = {deal_of(row) for row in page.rows}
        filed = [row for drawer in range(_DRAWERS) for row in self._drawer(drawer)]
        page.rows = [row for row in filed if deal_of(row) not in in_front] + page.rows
        return page

    def take_in(self, other: Page) -> "Generator[None, None, None]":
        """Join another's records to these, on a draft. Raises ValueError if a row is damaged."""
        page = self.front()
        page.figures.take_in(other.figures)
        in_front = [deal_of(row) for row in other.rows[-ON_THE_FRONT_PAGE:] + page.rows]
        known = {deal_of(row): row for row in self.whole().rows}
        changed = {}
        for row in other.rows:
            if known.get(deal := deal_of(row)) != row:
                news, old = parse_row(row), _read(known[deal]) if deal in known else None
                require(news.deal == deal)
                new = old.joined(news) if old else news
                page.figures.replace(old, new)
                known[deal] = changed[deal] = str(new) if old else row
                yield
        had_rows = bool(page.rows)
        places = {deal: place for place, deal in enumerate(in_front)}
        page.rows = [known[deal] for deal in sorted(places, key=lambda deal: places[deal])]
        if had_rows and other.rows[-ON_THE_FRONT_PAGE:] != page.rows:
            page.rows.sort(key=_by_time)
        self._file({deal: row for deal, row in changed.items() if deal not in places})
        self._write(page)

    def clear(self) -> None:
        for name in [self._name] + self._store.names(self._name + ":"):
            self._store.remove(name)

    def _write(self, page: Page) -> bool:
        # A row leaves the front page only once the archive has it.
        if self._file({deal_of(row): row for row in page.rows[:-ON_THE_FRONT_PAGE]}):
            page.rows = page.rows[-ON_THE_FRONT_PAGE:]
        return self._cached.write(self._name, page, page.to_text())

    def _file(self, rows: dict[int, str]) -> bool:
        by_drawer: dict[int, list[str]] = {}
        for deal, row in rows.items():
            by_drawer.setdefault(deal % _DRAWERS, []).append(row)
        filed = True
        for drawer, new in by_drawer.items():
            kept = [row for row in self._drawer(drawer) if deal_of(row) not in rows] + new
            text = _text_of({}, kept)
            filed = self._cached.write(self._drawer_name(drawer), kept, text) and filed
        return filed

    def _drawer(self, deal: int) -> list[str]:
        return self._cached.read(self._drawer_name(deal), _rows_in) or []

    def _drawer_name(self, deal: int) -> str:
        return f"{self._name}:{deal % _DRAWERS}"


def _find(rows: list[str], deal: int) -> DealRecord | None:
    start = f"{deal} "
    for row in rows:
        if row.startswith(start):
            return _read(row)
    return None


def _by_time(row: str) -> tuple[int, str]:
    record = _read(row)
    return record.latest if record else 0, row


def _read(row: str) -> DealRecord | None:
    try:
        return parse_row(row)
    except ValueError:
        return None
