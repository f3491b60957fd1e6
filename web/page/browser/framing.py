"""In another site's page: messages to and from it, and a browser that forgets the saves there."""

from app.dealing import Dealer
from app.device import Device
from app.links.embedding import Host, wanted_height
from app.play.messages import BAD, Message
from app.play.table import DEALT, MOVED, TURNED_UP, Table
from app.tab import Tab
from app.transfer import Transfer
from app.types import Js
from page.browser.dom import boot, is_framed, listen, root, text_of, window
from yukon_core.language import _

_is_guest = bool(boot.attempt(window.Reflect, "get", window.top, "origin").error)
device = Device(window.navigator.userAgent, window.navigator.maxTouchPoints, _is_guest)

MAY_FORGET = _("Inside another site’s page, this browser may forget your games when it closes.")
NO_NEW_TAB = _("No tab could be opened from here. Share, in the menu, has a link to this game.")


def connect_host(table: Table, dealer: Dealer, locked: bool) -> None:
    if not is_framed:
        return
    same = getattr(window.Object, "is")

    def post(text: str) -> None:
        window.parent.postMessage(window.JSON.parse(text), "*")

    def receive(event: Js) -> None:
        if same(event.source, window.parent):
            # The loader has stopped any that cannot be written as JSON.
            host.receive(window.JSON.stringify(event.data))

    def ask_for_height(_: object = None) -> None:
        host.want_height(wanted_height(table.game.variant, window.innerWidth))

    host = Host(table, dealer.new_game, locked, post)
    ask_for_height()
    table.events.on(DEALT, ask_for_height)
    listen(window, "resize", ask_for_height)
    listen(window, "message", receive)


def is_saving_data() -> bool:
    connection = getattr(window.navigator, "connection", None)
    return getattr(connection, "saveData", False) is True


def offer_own_tab(tab: Tab, transfer: Transfer) -> None:
    """In the menu, and at the first move after the browser has forgotten all."""
    is_news = bool(boot.firstVisit and boot.storage)

    def tell() -> None:
        nonlocal is_news
        if is_news:
            is_news = False
            tab.messages.say(Message(MAY_FORGET, actions=["own-tab"]))

    def open_own_tab() -> None:
        boot.backupForOwnTab = transfer.export()
        if not window.open(boot.page):
            tab.messages.say(Message(NO_NEW_TAB, BAD))

    root.toggleAttribute("data-forgets", True)
    tab.commands.add("own-tab", open_own_tab)
    for event in (MOVED, TURNED_UP):
        tab.table.events.on(event, tell)


def take_over_from_frame(tab: Tab, transfer: Transfer) -> None:
    """A tab that such a frame has opened has other storage, but may look into its opener."""
    frame = getattr(boot.attempt(window.Reflect, "get", window.opener, "yukon"), "value", None)
    if frame and (backup := text_of(getattr(frame, "backupForOwnTab", None))):
        frame.backupForOwnTab = ""
        work = transfer.take_in(backup, settings=False)
        tab.scheduler.run("import", work, lambda said: tab.messages.say(Message(said)))
