"""A variant's records in storage: a front page that is always at hand, and an archive behind it.

The front page holds the figures and the latest rows, so whatever happens is one small write. Older
rows are filed by deal number, so that finding one reads only a small part of the archive.
"""

from ...variants import Variant
from ..saves.store import Cached, Drawers, Store, list_in, require, with_parts
from .attempts import DealRecord, deal_of, parse_row
from .figures import Figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..saves.store import Document

RESULTS = "results:"
ON_THE_FRONT_PAGE = 100
DRAWERS = 128


def _is_row(row: object) -> bool:
    return isinstance(row, str) and not row.strip("0123456789 ;")


class Page:
    """`rows` run from the oldest, and overrule any for the same deals in the archive."""

    def __init__(self, document: "Document") -> None:
        self.figures = Figures(document)
        self.rows: list[str] = list_in(document, "rows", str)
        require(_is_row("".join(self.rows)))

    def to_text(self) -> str:
        rows = '["' + '","'.join(self.rows) + '"]' if self.rows else "[]"
        return with_parts(self.figures.to_document(), {"rows": rows})


class Book:
    def __init__(self, store: Store, variant: Variant) -> None:
        self.name = RESULTS + variant.id
        self.drawers = Drawers(store, self.name, DRAWERS, _is_row)
        self._cached = Cached(store)

    def front(self) -> Page:
        """As stored this moment, so that no change erases another tab's."""
        return self._cached.read(self.name, Page) or Page({"rows": []})

    def find(self, deal: int) -> DealRecord | None:
        return _find(self.front().rows, deal) or _find(self.drawers.rows_in(deal), deal)

    def latest(self) -> "Iterator[DealRecord]":
        """Those on the front page, the latest first."""
        for row in reversed(self.front().rows):
            if record := read_row(row):
                yield record

    def earlier(self) -> "Iterator[DealRecord]":
        """Those in the archive, the one that was begun last first."""
        rows = self.whole().rows[: -len(self.front().rows) or None]
        for row in sorted(rows, key=lambda row: row.partition(" ")[2], reverse=True):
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
        filed = self.drawers.rows()
        page.rows = [row for row in filed if deal_of(row) not in in_front] + page.rows
        return page

    def names(self) -> list[str]:
        return [self.name] + self.drawers.names()

    def write(self, page: Page) -> None:
        self.file({deal_of(row): row for row in page.rows[:-ON_THE_FRONT_PAGE]})
        page.rows = page.rows[-ON_THE_FRONT_PAGE:]
        self._cached.write(self.name, page, page.to_text())

    def file(self, rows: dict[int, str]) -> None:
        by_drawer: dict[int, list[str]] = {}
        for deal, row in rows.items():
            by_drawer.setdefault(deal % DRAWERS, []).append(row)
        for drawer, new in by_drawer.items():
            others = [row for row in self.drawers.rows_in(drawer) if deal_of(row) not in rows]
            self.drawers.fill(drawer, others + new)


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
