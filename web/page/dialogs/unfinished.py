"""The list of unfinished games, in Choose a game."""

from yukon_core.language import Sentence, in_a_row
from yukon_core.table.menus import games_wording as wording
from yukon_core.table.play.table import Table
from yukon_core.table.saves.game_store import GameStore
from yukon_core.table.saves.transcript import Transcript
from yukon_core.table.saves.wording import NOT_ERASED, cards_home, game_name, move_count

from ..browser.dom import by_id, focus
from ..browser.words import day_and_month, moment
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js

_FIRST_GAMES, _MORE_GAMES = 2, 20


class UnfinishedList:
    def __init__(self, dialogs: Dialogs, table: Table, games: GameStore, locked: bool) -> None:
        self._dialogs = dialogs
        self._table = table
        self._games = games
        self._locked = locked
        self._listed = _FIRST_GAMES
        self._names: dict[str, tuple[Sentence, Sentence]] = {}
        dialogs.commands.add("take-up", self._take_up)
        dialogs.commands.add("discard", self._ask_to_discard)
        dialogs.commands.add("more-unfinished", self._list_more)

    def open(self) -> None:
        self._listed = _FIRST_GAMES
        self._draw()

    def _draw(self) -> None:
        table, more = self._table, False
        rows: list[Js] = []
        for game in self._games.unfinished(table.game.variant if self._locked else None):
            if game.name == table.saved.name:
                continue
            if more := len(rows) == self._listed:
                break
            rows.append(self._row(game))
        by_id("unfinished").replaceChildren(*rows)
        by_id("unfinished-games").hidden = not rows
        by_id("more-unfinished").hidden = not more

    def _row(self, game: Transcript) -> "Js":
        title = game_name(game.origin, day_and_month(game.day))
        copy = wording.whose_and_when(game.from_link, moment(game.saved) if game.saved else "")
        self._names[game.name] = title, copy
        progress = in_a_row([move_count(game.moves), cards_home(game.home)])
        row = by_id("unfinished-row").content.firstElementChild.cloneNode(True)
        for line, text in zip(row.querySelectorAll("b, small"), (title, copy, progress)):
            line.textContent = str(text)
        for button in row.children:
            button.setAttribute("data-argument", game.name)
        row.lastElementChild.setAttribute("aria-label", str(wording.discard(title, copy)))
        return row

    def _list_more(self) -> None:
        shown = self._listed
        self._listed += _MORE_GAMES
        self._draw()
        focus(by_id("unfinished").children.item(shown).firstElementChild)

    def _take_up(self, name: str) -> None:
        self._dialogs.close()
        self._table.resume(name)

    def _ask_to_discard(self, name: str) -> None:
        def discard() -> None:
            if not self._table.discard(name):
                self._dialogs.tell(NOT_ERASED)
            self._draw()
            focus(by_id("games-title"))

        self._dialogs.confirm(wording.confirm_discard(*self._names[name]), discard)
