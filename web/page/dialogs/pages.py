"""All the pages, wired up."""

from yukon_core.table.dealer import Dealer
from yukon_core.table.judge import Judge

from ..offline import Offline
from .daily import DailyPage
from .games import GamesPage
from .help import HelpPage
from .keep import KeepPage
from .menu import MenuPage
from .records import RecordsPage
from .settings import SettingsPage
from .share import SharePage
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def install_dialogs(app: "App", dealer: Dealer, judge: Judge, offline: Offline) -> Dialogs:
    dialogs = Dialogs(app)
    MenuPage(dialogs, offline, app.address.solver)
    GamesPage(dialogs, dealer, app.address.locked)
    DailyPage(dialogs, dealer)
    RecordsPage(dialogs, app.address.locked)
    SettingsPage(dialogs, judge)
    SharePage(dialogs)
    KeepPage(dialogs, offline, app.address.locked)
    HelpPage(dialogs)
    return dialogs
