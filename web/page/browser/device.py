"""This browser, and what to do where it forgets the saves of a game in another site's page."""

from yukon_core.language import InputError
from yukon_core.table.device import Device
from yukon_core.table.links.address import game_link
from yukon_core.table.menus import wording
from yukon_core.table.play.events import MOVED, TURNED_UP
from yukon_core.table.play.voice import BAD, Notice
from yukon_core.table.wiring import Tab

from .dom import boot, root, window

_is_guest = bool(boot.attempt(window.Reflect, "get", window.top, "origin").error)
device = Device(window.navigator.userAgent, window.navigator.maxTouchPoints, _is_guest)


def is_saving_data() -> bool:
    connection = getattr(window.navigator, "connection", None)
    return getattr(connection, "saveData", False) is True


def offer_own_tab(tab: Tab) -> None:
    """In the menu, and at the first move after the browser has forgotten all."""
    is_news = bool(boot.firstVisit and boot.storage)

    def tell() -> None:
        nonlocal is_news
        if is_news:
            is_news = False
            tab.voice.say(Notice(wording.MAY_FORGET, actions=["own-tab"]))

    def open_own_tab() -> None:
        saved = tab.table.saved
        try:
            if not window.open(game_link(boot.page, saved.game, saved.day)):
                raise InputError(wording.NO_NEW_TAB)
        except InputError as error:
            tab.voice.say(Notice(error.cause, BAD))

    root.toggleAttribute("data-forgets", True)
    tab.commands.add("own-tab", open_own_tab)
    for event in (MOVED, TURNED_UP):
        tab.table.events.on(event, tell)
