"""Copying a link, a result, or the position as text."""

from yukon_core.language import InputError
from yukon_core.notation import format_board
from yukon_core.table.links import sharing
from yukon_core.table.menus import wording
from yukon_core.table.play.stage import Stage
from yukon_core.table.play.table import Table

from ...browser.dom import boot, by_id, focus
from ..stack import Dialogs
from .clipboard import copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LINKS = {"deal": sharing.deal_link, "game": sharing.game_link}


class SharePage:
    def __init__(
        self, dialogs: Dialogs, table: Table, stage: Stage, boast: "Callable[[], str]"
    ) -> None:
        self._dialogs = dialogs
        self._table = table
        self._stage = stage
        self._boast = boast
        self._field = by_id("shared-text")
        dialogs.add("share", self._open)
        dialogs.commands["more-ways"] = self._offer_more
        dialogs.commands["copy"] = self._copy_link
        dialogs.commands["copy-board"] = self._copy_board
        dialogs.commands["share-result"] = self._share_result

    def _open(self) -> None:
        self._show(self._link("deal"))
        by_id("more-ways").hidden, by_id("other-ways").hidden = False, True

    def _offer_more(self, _: str) -> None:
        by_id("more-ways").hidden, by_id("other-ways").hidden = True, False
        focus(by_id("other-ways").firstElementChild)

    def _link(self, kind: str) -> str:
        return _LINKS[kind](boot.page, self._table.game, self._table.saved.day)

    def _show(self, text: str, is_board: bool = False) -> None:
        self._field.value = text
        self._field.toggleAttribute("data-board", is_board)

    def _copy_link(self, kind: str) -> None:
        try:
            self._show(self._link(kind))
        except InputError as error:
            self._dialogs.tell(error.cause)
        else:
            copy(self._field, self._dialogs)

    def _copy_board(self, kind: str) -> None:
        position, secret = self._stage.position, kind != "whole"
        self._show(format_board(position, secret=secret), is_board=True)
        done = wording.COPIED if secret else wording.copied_for_solver(position.variant)
        copy(self._field, self._dialogs, done)

    def _share_result(self, _: str) -> None:
        self._dialogs.commands["share"]("")
        self._show(f"{self._boast()} {self._link('deal')}")
        copy(self._field, self._dialogs)
