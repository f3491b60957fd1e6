"""The panel that follows a win, and the tiles of figures that Records shares with it."""

from yukon_core.language import Sentence
from yukon_core.table.menus.victory import Victory
from yukon_core.table.play.events import CHANGED, GAME_WON
from yukon_core.table.wiring import Tab

from ..browser.dom import by_id, create
from ..browser.words import day_and_month, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


class VictoryPanel:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        by_id("notices").before(by_id("victory"))
        by_id("review-win").hidden = not tab.address.solver
        tab.table.events.on(CHANGED, self.draw)
        tab.table.events.on(GAME_WON, self._speak)
        self.draw()

    def victory(self) -> Victory:
        tab = self._tab
        date, timed = day_and_month(tab.table.saved.day), not tab.preferences["hide_clock"]
        return Victory(tab.table, tab.records, today(), date, timed)

    def draw(self) -> None:
        if self._tab.table.game.position.won:
            victory = self.victory()
            tiles = [figure(each.name, each.value, each.is_new_best) for each in victory.figures]
            by_id("victory-title").textContent = str(victory.title)
            by_id("victory-deal").textContent = str(victory.deal)
            by_id("victory-figures").replaceChildren(*tiles)
            by_id("victory-streak").textContent = str(victory.streak or "")
            by_id("victory-remark").textContent = str(victory.remark or "")
            by_id("share-result").hidden = not victory.boast

    def _speak(self) -> None:
        for sentence in self.victory().news():
            self._tab.voice.speak(sentence)


def figure(name: Sentence, value: str, is_new_best: bool = False) -> "Js":
    """For a `<dl class="figures">`."""
    tile = create("div", "", {"class": "best" if is_new_best else ""})
    tile.append(create("dt", str(name)), create("dd", value))
    return tile
