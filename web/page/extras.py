"""All that can wait until the game is playable: the coach, the menu, keys, sound, art, offline."""

from app.coach.workers import Workers
from app.extras import Extras
from app.play.stage import MOVED_ON
from app.play.table import DEALT, Table
from app.studies.lessons import welcome
from app.studies.puzzles import puzzle_on, queue_on
from app.tab import Tab
from app.types import Js, Work
from page.board.board import Board
from page.board.decoration import Cascade, decorate, draw_arrows_on
from page.board.overview import Overview
from page.browser.back_button import BackButton
from page.browser.dom import Hooks, boot, by_id, create, document, is_framed, window
from page.browser.framing import connect_host, device, offer_own_tab, take_over_from_frame
from page.browser.offline import Offline
from page.browser.sound import Sound
from page.browser.storage import AddressBar
from page.browser.words import today
from page.browser.worker import after_the_coach
from page.fingers import Fingers, Interruptions
from page.keyboard import Keyboard, keep_tab_order
from page.printing import Printing
from screens.backup.dialog import BackupPage
from screens.daily.dialog import DailyPage
from screens.dialogs import CLOSED, OPENED, Dialogs
from screens.embed.dialog import EmbedPage
from screens.games.choices import difficulty
from screens.games.dialog import GamesPage
from screens.help.dialog import HelpPage
from screens.menu.dialog import Menus
from screens.practice.dialog import PracticePage, fetch_puzzles
from screens.records.dialog import RecordsPage
from screens.review.timeline import Timeline
from screens.settings.dialog import SettingsPage
from screens.settings.languages import LanguageChoice, repeat_carried_message
from screens.share.dialog import SharePage
from screens.victory.panel import VictoryPanel


def install_dialogs(tab: Tab, extras: Extras, offline: Offline) -> Dialogs:
    table = tab.table

    def cover(covered: bool) -> None:
        table.tick()
        tab.clock.set_covered("dialog", covered)

    dialogs = Dialogs(tab.commands, tab.messages)
    dialogs.events.on(OPENED, extras.show.hold)
    dialogs.events.on(OPENED, lambda: cover(True))
    dialogs.events.on(CLOSED, lambda: cover(False))
    panel = VictoryPanel(tab)
    dialogs.events.on(CLOSED, panel.draw)
    Menus(dialogs, tab.stage, offline)
    GamesPage(dialogs, tab, extras.dealer)
    DailyPage(dialogs, tab, extras.dealer, extras.practice)
    PracticePage(dialogs, tab, extras.practice)
    RecordsPage(dialogs, tab)
    SettingsPage(dialogs, tab.preferences, extras.verdicts.judge_unasked)
    languages = LanguageChoice(dialogs, tab)
    SharePage(dialogs, tab, lambda: str(panel.victory().boast))
    EmbedPage(dialogs, table)
    BackupPage(dialogs, tab, extras.transfer, languages)
    HelpPage(dialogs, tab.stage)
    return dialogs


def install(
    tab: Tab, workers: Workers, board: Board, address_bar: AddressBar, bundle: Js
) -> Work[None]:
    address, stage, scheduler = tab.address, tab.stage, board.scheduler
    document.head.append(create("style", bundle.styles))
    document.body.insertAdjacentHTML("beforeend", bundle.dialogs)
    if boot.words and not hasattr(bundle, "sentences"):
        for dialog in document.querySelectorAll("dialog"):
            dialog.lang = "en"  # The language's own could not be fetched.
    yield
    extras = Extras(tab, workers, _random_below, today, fetch_puzzles)
    Keyboard(board, extras.keys, tab.cursor)
    Sound(stage, tab.preferences, scheduler)
    offline = Offline(tab, workers)
    dialogs = install_dialogs(tab, extras, offline)
    if not is_framed:
        Hooks.late_drawing += (BackButton(address_bar, dialogs, stage).draw,)
    if device.forgets_saves:
        offer_own_tab(tab, extras.transfer)
    take_over_from_frame(tab, extras.transfer)
    Hooks.late_drawing += (Timeline(stage, tab.hand).draw,)
    stage.events.on(MOVED_ON, lambda: address_bar.name_puzzle(puzzle_on(stage), queue_on(stage)))
    _show_difficulty(tab.table)
    tab.table.events.on(DEALT, lambda: _show_difficulty(tab.table))
    keep_tab_order()
    Overview(board)
    draw_arrows_on(board)
    Cascade(board, tab)
    Fingers(tab.preferences)
    Interruptions(stage)
    connect_host(tab.table, extras.dealer, address.locked)
    Printing()
    after_the_coach(workers, scheduler, [lambda: decorate(scheduler), offline.check])
    if boot.firstVisit:
        welcome(tab.coach, getattr(boot.site.firstDeals, tab.table.game.variant.id))
    extras.verdicts.judge_unasked()
    repeat_carried_message(tab.messages)


def _show_difficulty(table: Table) -> None:
    by_id("grade").textContent = str(difficulty(table.game.origin) or "")


def _random_below(limit: int) -> int:
    return int(window.Math.random() * limit)
