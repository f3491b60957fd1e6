"""Copying a link or the embed line."""

from yukon_core.language import InputError
from yukon_core.table.links import sharing
from yukon_core.table.menus import wording
from yukon_core.table.play.table import Table

from ..browser.dom import boot, by_id, callback, window
from .stack import Dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TEXTS = {"deal": sharing.deal_link, "game": sharing.game_link, "embed": sharing.embed_line}


class SharePage:
    def __init__(self, dialogs: Dialogs, table: Table, boast: "Callable[[], str]") -> None:
        self._dialogs = dialogs
        self._table = table
        self._boast = boast
        self._field = by_id("shared-text")
        dialogs.add("share", lambda: self._write("deal"))
        dialogs.commands["copy"] = self._copy
        dialogs.commands["share-result"] = self._share_result

    def _write(self, kind: str) -> None:
        self._field.value = _TEXTS[kind](boot.page, self._table.game)

    def _copy(self, kind: str) -> None:
        try:
            self._write(kind)
        except InputError as error:
            self._dialogs.tell(error.cause)
            return
        self._copy_field()

    def _share_result(self, _: str) -> None:
        self._dialogs.commands["share"]("")
        self._field.value = f"{self._boast()} {self._field.value}"
        self._copy_field()

    def _copy_field(self) -> None:
        if clipboard := getattr(window.navigator, "clipboard", None):
            copied = callback(lambda _: self._dialogs.tell(wording.COPIED))
            clipboard.writeText(self._field.value).then(copied, callback(self._copy_by_hand))
        else:
            self._copy_by_hand(None)

    def _copy_by_hand(self, _: object) -> None:
        self._field.focus()
        self._field.select()
        self._dialogs.tell(wording.COPY_BY_HAND)
