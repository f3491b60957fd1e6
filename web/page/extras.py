"""All that can wait until the game is playable: the coach, the menu, keys, sound, art, offline."""

from yukon_core.table.automatic import send_safe_cards_home
from yukon_core.table.consultation import Consultation
from yukon_core.table.dealer import Dealer
from yukon_core.table.demonstration import Demonstration
from yukon_core.table.hinter import Hinter
from yukon_core.table.judge import Judge
from yukon_core.table.solver_link import SolverLink

from .decoration import decorate
from .dialogs.pages import install_dialogs
from .dom import create, document, window
from .edges import Edges
from .host import connect_host
from .keyboard import Keyboard
from .offline import Offline
from .solver import SolverWorker
from .sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .app import App
    from .dom import Js


def install(app: "App", bundle: "Js") -> "Generator[None, None, None]":
    table, address = app.table, app.address
    document.head.append(create("style", bundle.styles))
    document.body.insertAdjacentHTML("beforeend", bundle.dialogs)
    yield
    link = SolverLink(SolverWorker if address.solver else None, app.scheduler)
    consultation = Consultation(table, link)
    hinter, judge, show = Hinter(consultation), Judge(consultation), Demonstration(consultation)
    dealer = Dealer(table, lambda limit: int(window.Math.random() * limit))
    keyboard = Keyboard(app)
    send_safe_cards_home(table)
    Sound(table, app.scheduler)

    def hint(_: str) -> None:
        app.hand.let_go()
        hinter.press()

    app.commands.update(
        {
            "new": lambda _: dealer.new_game(),
            "hint": hint,
            "judge": lambda _: judge.judge(),
            "think-longer": lambda _: judge.think_longer(),
            "take-back": lambda _: judge.take_back(),
            "show": lambda _: show.start(),
            "pause": lambda _: show.pause(),
            "step": lambda _: show.step(),
            "take-over": lambda _: show.stop(),
            "key": keyboard.press,
        }
    )
    dialogs = install_dialogs(app, dealer, judge, Offline(table, link, address.embedded))
    dialogs.on_open.append(show.hold)
    Edges(app)
    connect_host(app, dealer)
    decorate(app.scheduler)
    if not address.embedded and not _saving_data():
        app.scheduler.after("solver start", 0.5, link.wake)
    judge.judge_unasked()


def _saving_data() -> bool:
    connection = getattr(window.navigator, "connection", None)
    return getattr(connection, "saveData", False) is True
