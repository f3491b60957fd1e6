"""`postMessage` to and from the page that embeds the game."""

from yukon_core.table.dealer import Dealer
from yukon_core.table.embedding import Host, wanted_height
from yukon_core.table.table import DEALT

from .dom import attempt, listen, text_of, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App
    from .dom import Js


def connect_host(app: "App", dealer: Dealer) -> None:
    same = getattr(window.Object, "is")
    if same(window.parent, window):
        return

    def post(text: str) -> None:
        window.parent.postMessage(window.JSON.parse(text), "*")

    def receive(event: "Js") -> None:
        if same(event.source, window.parent):
            try:
                text = text_of(attempt(window.JSON, "stringify", event.data))
            except OSError:
                return  # It cannot be written as JSON, so it is not ours.
            host.receive(text or "")

    def ask_for_height(_: object = None) -> None:
        host.want_height(wanted_height(app.table.game.variant, window.innerWidth))

    host = Host(app.table, dealer, app.address.locked, post)
    ask_for_height()
    app.table.listeners.append(lambda event: ask_for_height() if event == DEALT else None)
    listen(window, "resize", ask_for_height)
    listen(window, "message", receive)
