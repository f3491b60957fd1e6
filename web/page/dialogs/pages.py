"""All the pages, wired up."""

from yukon_core.table.extras import Extras
from yukon_core.table.wiring import Tab

from ..browser.offline import Offline
from .backup import BackupPage
from .daily import DailyPage
from .games import GamesPage
from .help import HelpPage
from .menu import MenuPage
from .records import RecordsPage
from .settings import SettingsPage
from .share import SharePage
from .stack import Dialogs


def install_dialogs(tab: Tab, extras: Extras, offline: Offline) -> None:
    table, locked = tab.table, tab.address.locked
    dialogs = Dialogs(tab.commands, tab.voice)
    dialogs.on_open(extras.show.hold)
    MenuPage(dialogs, table, offline, tab.address.solver)
    GamesPage(dialogs, table, tab.games, extras.dealer, locked)
    DailyPage(dialogs, table, tab.records, extras.dealer)
    RecordsPage(dialogs, table, tab.games, tab.records, locked)
    SettingsPage(dialogs, tab.preferences, extras.verdicts.judge_unasked)
    SharePage(dialogs, table)
    BackupPage(dialogs, tab, offline, locked)
    HelpPage(dialogs)
