"""A variant's records in storage: a front page that is always at hand, and an archive behind it.

The front page holds the figures and the latest rows, so whatever happens is one small write. Older
rows are filed by deal number, so that finding one reads only a small part of the archive.
"""

from ...variants import Variant
from ..saves.store import Cached, Store, list_in, require, with_parts
from .attempts import DealRecord, deal_of, parse_row
from .figures import Figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..saves.store import Document

RESULTS = "results:"
ON_THE_FRONT_PAGE = 100
DRAWERS = 128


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
        self.name = RESULTS + variant.id
        self._store = store
        self._cached = Cached(store)

    def front(self) -> Page:
        """As stored this moment, so that no change erases another tab's."""
        return self._cached.read(self.name, Page) or Page({"rows": []})

    def find(self, deal: int) -> DealRecord | None:
        return _find(self.front().rows, deal) or _find(self.drawer(deal), deal)

    def latest(self) -> "Iterator[DealRecord]":
        """Those on the front page, the latest first."""
        for row in reversed(self.front().rows):
            if record := read_row(row):
                yield record

    def enter(self, page: Page, news: DealRecord) -> None:
        """Add to a deal's record, and write the page."""
        old = self.find(news.deal)
        new, start = old.joined(news) if old else news, f"{news.deal} "
        page.figures.replace(old, new, just_now=True)
        page.rows = [row for row in page.rows if not row.startswith(start)] + [str(new)]
        self.write(page)

    def whole(self) -> Page:
        """The front page with the archive's rows before its own."""
        front, page = self.front(), Page({"rows": []})
        page.figures, page.rows = front.figures, front.rows
        in_front = {deal_of(row) for row in page.rows}
        filed = [row for drawer in range(DRAWERS) for row in self.drawer(drawer)]
        page.rows = [row for row in filed if deal_of(row) not in in_front] + page.rows
        return page

    def names(self) -> list[str]:
        return [self.name] + self._store.names(self.name + ":")

    def write(self, page: Page) -> None:
        self.file({deal_of(row): row for row in page.rows[:-ON_THE_FRONT_PAGE]})
        page.rows = page.rows[-ON_THE_FRONT_PAGE:]
        self._cached.write(self.name, page, page.to_text())

    def file(self, rows: dict[int, str]) -> None:
        by_drawer: dict[int, list[str]] = {}
        for deal, row in rows.items():
            by_drawer.setdefault(deal % DRAWERS, []).append(row)
        for drawer, new in by_drawer.items():
            self.fill(
                drawer, [row for row in self.drawer(drawer) if deal_of(row) not in rows] + new
            )

    def drawer(self, deal: int) -> list[str]:
        """The rows that are filed with this deal's."""
        return self._cached.read(f"{self.name}:{deal % DRAWERS}", _rows_in) or []

    def fill(self, drawer: int, rows: list[str]) -> None:
        self._cached.write(f"{self.name}:{drawer}", rows, _text_of({}, rows))


def _find(rows: list[str], deal: int) -> DealRecord | None:
    start = f"{deal} "
    for row in rows:
        if row.startswith(start):
            return read_row(row)
    return None


def read_row(row: str) -> DealRecord | None:
    """None if it is damaged."""
    try:
        return parse_row(row)
    except ValueError:
        return None
