"""The list of unfinished games, in Choose a game."""

from yukon_core.language import Sentence, in_a_row
from yukon_core.table.menus import games_wording as wording
from yukon_core.table.play.table import Table
from yukon_core.table.saves.game_store import GameStore, is_spent
from yukon_core.table.saves.wording import cards_home, move_count
from yukon_core.variants import VARIANTS

from ..browser.dates import day_and_month
from ..browser.dom import by_id, create, focus
from .stack import Dialogs, tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.saves.store import Document

_FIRST_GAMES, _MORE_GAMES = 2, 20


class UnfinishedList:
    def __init__(self, dialogs: Dialogs, table: Table, games: GameStore, locked: bool) -> None:
        self._dialogs = dialogs
        self._table = table
        self._games = games
        self._locked = locked
        self._listed = _FIRST_GAMES
        self._titles: dict[str, Sentence] = {}
        dialogs.commands.update(
            {
                "take-up": self._take_up,
                "discard": self._ask_to_discard,
                "more-unfinished": self._list_more,
            }
        )

    def open(self) -> None:
        self._listed = _FIRST_GAMES
        self._draw()

    def _unfinished(self) -> "list[tuple[str, Document]]":
        table = self._table
        return [
            (name, save)
            for name, save in self._games.saves()
            if name != table.saved.name and not is_spent(save)
            if not self._locked or save["variant"] == table.game.variant.id
        ]

    def _draw(self) -> None:
        for name, _ in self._unfinished()[: self._listed]:
            self._games.verify(name)
        saves, rows = self._unfinished(), []
        for name, save in saves[: self._listed]:
            date = day_and_month(save["day"])
            title = wording.game_name(VARIANTS[save["variant"]], save["deal"], date)
            detail = in_a_row([move_count(save["moves"]), cards_home(save["home"])])
            self._titles[name] = title
            discard = create("button", "✕", {"data-command": "discard", "data-argument": name})
            discard.setAttribute("aria-label", str(wording.discard(title)))
            rows.append(create("div", "", {"class": "row"}))
            rows[-1].append(tile(title, detail, "take-up", name), discard)
        by_id("unfinished").replaceChildren(*rows)
        by_id("unfinished-games").hidden = not rows
        by_id("more-unfinished").hidden = len(saves) <= self._listed

    def _list_more(self, _: str) -> None:
        shown = self._listed
        self._listed += _MORE_GAMES
        self._draw()
        focus(by_id("unfinished").children.item(shown).firstChild)

    def _take_up(self, name: str) -> None:
        self._dialogs.close()
        if saved := self._games.open(name):
            self._table.switch_to(saved)

    def _ask_to_discard(self, name: str) -> None:
        def discard() -> None:
            self._games.discard(name)
            self._draw()
            focus(by_id("games-title"))

        self._dialogs.confirm(wording.confirm_discard(self._titles[name]), discard)
