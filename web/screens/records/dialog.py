"""Records, a variant at a time."""

from collections.abc import Iterator

from app.play.narration import deal_name
from app.storage.games import GAMES
from app.storage.store import NOT_ERASED, damaged_save
from app.studies.review import open_review
from app.tab import Tab
from app.types import Js
from page.browser.dom import by_id, create, focus
from page.browser.words import day_and_month
from screens.dialogs import Dialogs, VariantSelect, figure, fill_list
from screens.records.history import History, PastGame, figure_tiles, outcome
from screens.records.pictures import pictures
from yukon_core.language import Sentence, _, pgettext
from yukon_core.variants import VARIANTS

_FIRST_GAMES, _MORE_GAMES = 3, 20

RECORDS_RESET = _("The records are reset.")
PLAY_AGAIN = _("Play again")
GO_ON = _("Go on")


class RecordsPage:
    def __init__(self, dialogs: Dialogs, tab: Tab) -> None:
        self._dialogs, self._tab = dialogs, tab
        self._table, self._records = tab.table, tab.records
        self._listed: list[PastGame] = []
        self._unlisted: Iterator[PastGame] = iter(())
        self._next: PastGame | None = None
        variants, locked = VARIANTS.values(), tab.address.locked
        self._select = VariantSelect("records-variant", variants, locked, self._fill)
        dialogs.add("records", lambda: self._select.choose(tab.table.game.variant))
        dialogs.commands.add("replay", self._replay)
        dialogs.commands.add("review-past", self._review_past)
        dialogs.commands.add("more-recent", self._list_more)
        dialogs.commands.add("reset-records", self._ask_to_reset)

    def _fill(self) -> None:
        figures = self._records.figures(self._select.variant)
        self._history = History(self._select.variant, self._records, self._tab.games)
        fill_list("statistics", [figure(name, value) for name, value in figure_tiles(figures)])
        self._listed, self._unlisted = [], self._history.recent()
        self._next = next(self._unlisted, None)
        fill_list("recent", self._rows(_FIRST_GAMES))
        by_id("reset-records").hidden = by_id("how-counted").hidden = not figures.all.played
        by_id("none-played").hidden = True
        by_id("pictures").replaceChildren()
        # A long history takes a moment. Its room is kept, so that no button slips from a finger.
        by_id("pictures").className = "awaited" if figures.all.played else ""
        self._tab.scheduler.run("pictures", pictures(self._tab, self._select.variant), self._show)

    def _show(self, sections: list[Js]) -> None:
        by_id("pictures").className = ""
        by_id("pictures").replaceChildren(*sections)
        by_id("none-played").hidden = bool(sections or self._listed)

    def _rows(self, most: int) -> list[Js]:
        rows: list[Js] = []
        while self._next and len(rows) < most:
            rows.append(_row(self._next, self._history.day_of(self._next), len(self._listed)))
            self._listed.append(self._next)
            self._next = next(self._unlisted, None)
        by_id("more-recent").hidden = not self._next
        return rows

    def _list_more(self) -> None:
        rows = self._rows(_MORE_GAMES)
        by_id("recent").append(*rows)
        focus(rows[0].querySelector("button"))

    def _replay(self, index: str) -> None:
        past = self._listed[int(index)]
        self._dialogs.close()
        self._history.play(past, self._table)

    def _review_past(self, index: str) -> None:
        if game := self._history.game_of(self._listed[int(index)]):
            self._dialogs.close()
            open_review(self._tab.coach, game)
        else:
            self._dialogs.tell(damaged_save(GAMES))

    def _ask_to_reset(self) -> None:
        question = _(
            "Reset your {variant} records, and delete its finished games? This cannot be undone. "
            "Your unfinished games, your puzzles and the calendar of daily deals stay.",
            variant=self._select.variant.title,
        )
        self._dialogs.confirm(question, _("Reset them"), self._reset)

    def _reset(self) -> None:
        done = self._table.reset_records(self._select.variant)
        self._fill()
        self._dialogs.tell(RECORDS_RESET if done else NOT_ERASED)
        focus(by_id("records-title"))


def _row(past: PastGame, day: str, index: int) -> Js:
    def button(action: Sentence, command: str) -> Js:
        """Its name has the deal, for those who cannot see its row."""
        of_deal = _("{action}: deal {number}", action=action, number=past.deal)
        name = str(of_deal if past.deal else action)
        attributes = {"data-command": command, "data-argument": str(index), "aria-label": name}
        return create("button", str(action), attributes)

    row, title = create("li"), create("p")
    name = deal_name(past.deal, day_and_month(day))
    title.append(create("b", f"{name} "), create("small", str(outcome(past.attempt))))
    row.append(title)
    if past.kept:
        row.append(button(pgettext("button", "Review"), "review-past"))
    is_going_on = past.kept and not past.attempt
    row.append(button(GO_ON if is_going_on else PLAY_AGAIN, "replay"))
    return row
