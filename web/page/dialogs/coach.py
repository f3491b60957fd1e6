"""The coach's one place, which lists only what can help."""

from yukon_core.table.coach.offers import offers
from yukon_core.table.wiring import Tab

from ..browser.dom import by_id
from .stack import Dialogs


class CoachPage:
    def __init__(self, dialogs: Dialogs, tab: Tab) -> None:
        self._tab = tab
        dialogs.add("coach", self._fill)

    def _fill(self) -> None:
        tab = self._tab
        offered = offers(
            tab.table.game, tab.coach.verdict, tab.outlook.dead_end, tab.address.solver
        )
        button = by_id("coach-offers").firstElementChild
        while button:
            button.hidden = button.getAttribute("data-command") not in offered
            button = button.nextElementSibling
        by_id("coach-offers").hidden = not offered
        by_id("coach-idle").hidden = bool(offered)
