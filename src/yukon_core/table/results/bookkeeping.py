"""Long work on a whole book, in slices: counting its rows again, and joining another's to them."""

from ..saves.store import Store, format_document, list_in
from ..saves.wording import DAMAGED_ROW
from .attempts import deal_of
from .book import DRAWERS, ON_THE_FRONT_PAGE, Book, Page, read_row
from .figures import Figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

ASIDE = "aside:"


def recount(book: Book, store: Store) -> "Generator[None, None, None]":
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
        store.warn(DAMAGED_ROW)
        page.rows = [row for row in page.rows if row not in damaged]
        for drawer in range(DRAWERS):
            rows = book.drawers.rows_in(drawer)
            if any(row in damaged for row in rows):
                book.drawers.fill(drawer, [row for row in rows if row not in damaged])
    if damaged or figures.to_document() != before:
        book.write(page)


def take_in(book: Book, other: Page, follows: bool) -> "Generator[None, None, int]":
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
