"""The panel that follows a win."""

from app.play.table import CHANGED, GAME_WON
from app.tab import Tab
from app.types import Js
from page.browser.dom import by_id, create
from page.browser.words import day_and_month, today, written
from screens.dialogs import figure
from screens.victory.summary import FOUND, Victory, WinSummary, coachs_game, earned


class VictoryPanel:
    def __init__(self, tab: Tab) -> None:
        win_summary = WinSummary(tab.coach)
        self._tab, self._win_summary = tab, win_summary
        by_id("messages").before(by_id("victory"))
        win_summary.events.on(FOUND, self._draw_win_summary)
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
            tiles = [figure(*each) for each in victory.figures]
            by_id("victory-title").textContent = str(victory.title)
            by_id("victory-deal").textContent = str(victory.deal)
            by_id("victory-figures").replaceChildren(*tiles)
            by_id("victory-week").replaceChildren(*[_day(*each) for each in victory.week])
            by_id("victory-streak").textContent = str(victory.streak or "")
            by_id("victory-note").textContent = str(victory.note or "")
            by_id("share-result").hidden = not victory.boast
            by_id("review-win").hidden = not self._tab.commands.helps("review")
            self._draw_win_summary()

    def _draw_win_summary(self) -> None:
        tab, win_summary = self._tab, self._win_summary
        # Its room is kept from the start, so that no button moves when it comes.
        by_id("win-summary").hidden = not tab.table.win
        lines = earned(tab.table, tab.records, win_summary), coachs_game(win_summary)
        for element, line in zip(by_id("win-summary").children, lines):
            if element.textContent != (text := str(line or "")):
                element.textContent = text

    def _speak(self) -> None:
        for sentence in self.victory().news():
            self._tab.messages.speak(sentence)


def _day(day: str, won: bool) -> Js:
    attributes = {"class": "won" * won, "data-weekday": written(day, weekday="narrow")}
    return create("i", str(int(day[-2:])), attributes)
