"""The panel that follows a win, and the tiles of figures that Records shares with it."""

from yukon_core.language import Sentence
from yukon_core.table.coach.afterword import FOUND, Afterword
from yukon_core.table.menus.victory import Victory, coachs_game, earned
from yukon_core.table.play.events import CHANGED, GAME_WON
from yukon_core.table.wiring import Tab

from ..browser.dom import by_id, create
from ..browser.words import day_and_month, today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


class VictoryPanel:
    def __init__(self, tab: Tab, afterword: Afterword) -> None:
        self._tab, self._afterword = tab, afterword
        by_id("notices").before(by_id("victory"))
        afterword.events.on(FOUND, self._draw_afterword)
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
            by_id("review-win").hidden = not self._tab.commands.helps("review")
            self._draw_afterword()

    def _draw_afterword(self) -> None:
        tab, afterword = self._tab, self._afterword
        # Its room is kept from the start, so that no button moves when it comes.
        by_id("afterword").hidden = not tab.table.win
        lines = earned(tab.table, tab.records, afterword), coachs_game(afterword)
        for element, line in zip(by_id("afterword").children, lines):
            if element.textContent != (text := str(line or "")):
                element.textContent = text

    def _speak(self) -> None:
        for sentence in self.victory().news():
            self._tab.voice.speak(sentence)


def figure(name: Sentence, value: str, is_new_best: bool = False) -> "Js":
    """For a `<dl class="figures">`."""
    tile = create("div", "", {"class": "best" if is_new_best else ""})
    tile.append(create("dt", str(name)), create("dd", value))
    return tile
