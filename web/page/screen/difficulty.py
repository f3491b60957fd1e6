"""The deal's difficulty, in the header. It comes late, with the catalogue."""

from yukon_core.table.menus.games_wording import difficulty
from yukon_core.table.play.events import DEALT
from yukon_core.table.play.table import Table

from ..browser.dom import by_id


def show_difficulty(table: Table) -> None:
    def draw() -> None:
        by_id("grade").textContent = str(difficulty(table.game.variant, table.game.number) or "")

    table.events.on(DEALT, draw)
    draw()
