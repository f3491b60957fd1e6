"""All the pages, wired up."""

from yukon_core.table.extras import Extras
from yukon_core.table.wiring import Tab

from ..browser.offline import Offline
from ..screen.victory import VictoryPanel
from .backup import BackupPage
from .daily import DailyPage
from .embed import EmbedPage
from .games import GamesPage
from .help import HelpPage
from .languages import LanguageChoice
from .menu import Menus
from .practice import PracticePage
from .records import RecordsPage
from .settings import SettingsPage
from .share import SharePage
from .stack import Dialogs


def install_dialogs(tab: Tab, extras: Extras, offline: Offline) -> Dialogs:
    table = tab.table

    def cover(covered: bool) -> None:
        table.tick()
        tab.clock.set_covered("dialog", covered)

    dialogs = Dialogs(tab.commands, tab.voice)
    dialogs.on_open(extras.show.hold)
    dialogs.on_open(lambda: cover(True))
    dialogs.on_close(lambda: cover(False))
    panel = VictoryPanel(tab, extras.afterword)
    dialogs.on_close(panel.draw)
    Menus(dialogs, tab.stage, offline)
    GamesPage(dialogs, tab, extras.dealer)
    DailyPage(dialogs, tab, extras.dealer, extras.practice)
    PracticePage(dialogs, tab, extras.practice)
    RecordsPage(dialogs, tab)
    SettingsPage(dialogs, tab.preferences, extras.verdicts.judge_unasked)
    languages = LanguageChoice(dialogs, tab)
    SharePage(dialogs, table, tab.stage, lambda: str(panel.victory().boast))
    EmbedPage(dialogs, table)
    BackupPage(dialogs, extras.transfer, tab.scheduler, offline.install, languages, tab.voice)
    HelpPage(dialogs, tab.stage)
    return dialogs
