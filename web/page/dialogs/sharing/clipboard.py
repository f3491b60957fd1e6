"""Copying the text of a dialog's field."""

from yukon_core.language import Sentence
from yukon_core.table.menus import wording

from ...browser.dom import callback, window
from ..stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...browser.dom import Js


def copy(field: "Js", dialogs: Dialogs, done: Sentence = wording.COPIED) -> None:
    def by_hand(_: object) -> None:
        field.focus()
        field.select()
        dialogs.tell(wording.COPY_BY_HAND)

    if clipboard := getattr(window.navigator, "clipboard", None):
        copied = callback(lambda _: dialogs.tell(done))
        clipboard.writeText(field.value).then(copied, callback(by_hand))
    else:
        by_hand(None)
