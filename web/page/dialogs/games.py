"""Choose a game: a kind of deal, a variant, a deal number, or a game left unfinished."""

from yukon_core import catalogue
from yukon_core.deals import parse_deal_number
from yukon_core.language import InputError, Sentence
from yukon_core.table.dealing.dealer import Dealer
from yukon_core.table.menus import wording
from yukon_core.table.play.table import Table
from yukon_core.table.saves.game_store import GameStore, is_spent
from yukon_core.variants import VARIANTS

from ..browser.dom import by_id, create, focus, listen
from .stack import Dialogs, fill, tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yukon_core.table.saves.store import Document

    from ..browser.dom import Js

_FIRST_GAMES, _MORE_GAMES = 2, 20


class GamesPage:
    def __init__(
        self, dialogs: Dialogs, table: Table, games: GameStore, dealer: Dealer, locked: bool
    ) -> None:
        self._dialogs = dialogs
        self._table = table
        self._games = games
        self._dealer = dealer
        self._locked = locked
        self._listed = _FIRST_GAMES
        self._titles: dict[str, Sentence] = {}
        dialogs.add("games", self._fill)
        dialogs.commands.update(
            {
                "variant": self._choose_variant,
                "deal-by-number": self._deal_by_number,
                "take-up": self._take_up,
                "discard": self._ask_to_discard,
                "more-unfinished": self._list_more,
            }
        )
        listen(by_id("deal-number"), "keydown", self._typed)

    def _fill(self) -> None:
        present = self._table.game.variant
        tiles = []
        for variant in [] if self._locked else VARIANTS.values():
            tiles.append(
                tile(variant.name, wording.variant_summary(variant), "variant", variant.id)
            )
            if variant is present:
                tiles[-1].setAttribute("aria-current", "true")
        fill("variants", tiles)
        by_id("ungraded").hidden = catalogue.is_graded(present.id)
        by_id("deal-number").value = ""
        self._listed = _FIRST_GAMES
        self._list_unfinished()

    def _unfinished(self) -> "list[tuple[str, Document]]":
        table = self._table
        return [
            (name, save)
            for name, save in self._games.saves()
            if name != table.saved.name and not is_spent(save)
            if not self._locked or save["variant"] == table.game.variant.id
        ]

    def _list_unfinished(self) -> None:
        for name, _ in self._unfinished()[: self._listed]:
            self._games.verify(name)
        saves, rows = self._unfinished(), []
        for name, save in saves[: self._listed]:
            title, detail = wording.saved_game(save)
            self._titles[name] = title
            discard = create("button", "✕", {"data-command": "discard", "data-argument": name})
            discard.setAttribute("aria-label", str(wording.discard(title)))
            rows.append(create("div", "", {"class": "row"}))
            rows[-1].append(tile(title, detail, "take-up", name), discard)
        fill("unfinished", rows)
        by_id("more-unfinished").hidden = len(saves) <= self._listed

    def _list_more(self, _: str) -> None:
        shown = self._listed
        self._listed += _MORE_GAMES
        self._list_unfinished()
        focus(by_id("unfinished").children.item(shown).firstChild)

    def _choose_variant(self, variant_id: str) -> None:
        self._dialogs.close()
        if VARIANTS[variant_id] is not self._table.game.variant or self._table.saved.day:
            self._dealer.choose_variant(VARIANTS[variant_id])

    def _typed(self, event: "Js") -> None:
        if event.key == "Enter":
            event.preventDefault()  # It would also press the button that gets the focus back.
            self._deal_by_number()

    def _deal_by_number(self, _: str = "") -> None:
        try:
            number = parse_deal_number(by_id("deal-number").value)
        except InputError as error:
            self._dialogs.tell(error.cause)
            return
        self._dialogs.close()
        self._table.open_deal(self._table.game.variant, number)

    def _take_up(self, name: str) -> None:
        self._dialogs.close()
        if saved := self._games.open(name):
            self._table.switch_to(saved)

    def _ask_to_discard(self, name: str) -> None:
        def discard() -> None:
            self._games.discard(name)
            self._list_unfinished()
            focus(by_id("games-title"))

        self._dialogs.confirm(wording.confirm_discard(self._titles[name]), discard)
