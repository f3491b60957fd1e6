"""`postMessage` to and from the page that embeds the game."""

from yukon_core.table.dealing import Dealer
from yukon_core.table.links.embedding import Host, wanted_height
from yukon_core.table.play.events import DEALT
from yukon_core.table.play.table import Table

from .dom import attempt, is_framed, listen, text_of, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .dom import Js


def connect_host(table: Table, dealer: Dealer, locked: bool) -> None:
    if not is_framed:
        return
    same = getattr(window.Object, "is")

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
        host.want_height(wanted_height(table.game.variant, window.innerWidth))

    host = Host(table, dealer.new_game, locked, post)
    ask_for_height()
    table.events.on(DEALT, ask_for_height)
    listen(window, "resize", ask_for_height)
    listen(window, "message", receive)
