"""The panel that follows a win."""

from yukon_core.table.menus.victory import Figure, Victory
from yukon_core.table.play.events import CHANGED
from yukon_core.table.play.table import Table
from yukon_core.table.saves.preferences import Preferences

from ..browser.dates import day_and_month
from ..browser.dom import by_id, create

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


class VictoryPanel:
    def __init__(self, table: Table, preferences: Preferences, has_solver: bool) -> None:
        self._table = table
        self._preferences = preferences
        by_id("notices").before(by_id("victory"))
        by_id("review-win").hidden = not has_solver
        table.events.on(CHANGED, self.draw)
        self.draw()

    def victory(self) -> Victory:
        date = day_and_month(self._table.saved.day)
        return Victory(self._table, date, not self._preferences["hide_clock"])

    def draw(self) -> None:
        if self._table.game.position.won:
            victory = self.victory()
            by_id("victory-title").textContent = str(victory.title)
            by_id("victory-deal").textContent = str(victory.deal)
            by_id("victory-figures").replaceChildren(*map(_figure, victory.figures))
            by_id("victory-remark").textContent = str(victory.remark or "")
            by_id("share-result").hidden = not victory.boast


def _figure(figure: Figure) -> "Js":
    box = create("div", "", {"class": "best" if figure.is_new_best else ""})
    box.append(create("dt", str(figure.name)), create("dd", figure.value))
    return box
