"""All that can wait until the game is playable: the coach, the menu, keys, sound, art, offline."""

from yukon_core.table.extras import open_extras
from yukon_core.table.menus.games_wording import difficulty
from yukon_core.table.play.events import DEALT
from yukon_core.table.play.stage import MOVED_ON
from yukon_core.table.play.table import Table
from yukon_core.table.studies.lessons import welcome
from yukon_core.table.studies.puzzle import puzzle_on
from yukon_core.table.wiring import Tab

from .board.board import Board
from .board.cascade import Cascade
from .board.decoration import decorate, draw_arrows_on
from .board.keyboard import Keyboard
from .board.making_way import MakingWay
from .board.overview import Overview
from .browser.address_bar import AddressBar
from .browser.back_button import BackButton
from .browser.device import device, offer_own_tab
from .browser.dom import Hooks, boot, by_id, create, document, is_framed, window
from .browser.fingers import Fingers
from .browser.host import connect_host
from .browser.offline import Offline
from .browser.scheduler import Scheduler
from .browser.sound import Sound
from .browser.words import today
from .browser.worker import workers
from .dialogs.languages import repeat_carried_message
from .dialogs.pages import install_dialogs
from .dialogs.practice import fetch_puzzles
from .screen.interruptions import Interruptions
from .screen.printing import Printing
from .screen.tab_order import keep_tab_order
from .screen.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .browser.dom import Js


def install(
    tab: Tab, board: Board, scheduler: Scheduler, address_bar: AddressBar, bundle: "Js"
) -> "Generator[None, None, None]":
    address = tab.address
    document.head.append(create("style", bundle.styles))
    document.body.insertAdjacentHTML("beforeend", bundle.dialogs)
    if boot.words and not hasattr(bundle, "sentences"):
        for dialog in document.querySelectorAll("dialog"):
            dialog.lang = "en"  # The language's own could not be fetched.
    yield
    extras = open_extras(tab, workers(scheduler), _random_below, today, fetch_puzzles)
    Keyboard(board, extras.keys, tab.cursor)
    Sound(tab.stage.events, tab.preferences, scheduler)
    dialogs = install_dialogs(tab, extras, Offline(tab, extras.advisers))
    if not is_framed:
        Hooks.late_drawing += (BackButton(address_bar, dialogs, tab.stage).draw,)
    if device.forgets_saves:
        offer_own_tab(tab)
    Hooks.late_drawing += (Timeline(tab.stage, tab.hand).draw, MakingWay(board).draw)
    tab.stage.events.on(MOVED_ON, lambda: address_bar.name_puzzle(puzzle_on(tab.stage)))
    _show_difficulty(tab.table)
    tab.table.events.on(DEALT, lambda: _show_difficulty(tab.table))
    keep_tab_order()
    Overview(board)
    draw_arrows_on(board)
    Cascade(board, tab.table.events, scheduler)
    Fingers(tab.preferences)
    Interruptions(tab.stage)
    connect_host(tab.table, extras.dealer, address.locked)
    decorate(scheduler)
    Printing()
    if address.solver_at_once:
        extras.advisers.wake()
    if boot.firstVisit:
        welcome(tab.coach, getattr(boot.site.firstDeals, tab.table.game.variant.id))
    extras.verdicts.judge_unasked()
    repeat_carried_message(tab.voice)


def _show_difficulty(table: Table) -> None:
    by_id("grade").textContent = str(difficulty(table.game.origin) or "")


def _random_below(limit: int) -> int:
    return int(window.Math.random() * limit)
