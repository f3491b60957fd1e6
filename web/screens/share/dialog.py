"""Copying a link, a result, or the position as text."""

from collections.abc import Callable

from app.links.address import deal_link, game_link
from app.studies.puzzles import puzzle_on
from app.studies.review import ReviewStudy
from app.tab import Tab
from app.types import Js
from page.browser.dom import boot, by_id, callback, focus, window
from screens.dialogs import Dialogs
from yukon_core.language import InputError, Sentence, _
from yukon_core.notation import format_board, heading

_LINKS = {"deal": deal_link, "game": game_link}

COPIED = _("Copied.")
COPIED_FOR_SOLVER = _(
    "Copied. Save it as {file}, then run: {command}",
    file="board.txt",
    command="yukon solve board.txt",
)
COPY_BY_HAND = _("This browser did not allow copying. The text is selected: copy it from there.")


class SharePage:
    def __init__(self, dialogs: Dialogs, tab: Tab, boast: Callable[[], str]) -> None:
        self._dialogs, self._table, self._stage = dialogs, tab.table, tab.stage
        self._boast, self._result = boast, ""
        self._field = by_id("shared-text")
        dialogs.add("share", self._open)
        dialogs.commands.add("more-ways", self._offer_more)
        dialogs.commands.add("copy", self._copy_link)
        dialogs.commands.add("copy-board", self._copy_board)
        dialogs.commands.add("share-result", self._share_result)

    def _open(self, kind: str = "") -> None:
        kind = kind or ("puzzle" if puzzle_on(self._stage) else "deal")
        self._show(self._link(kind))
        for each in ("deal", "puzzle", "result"):
            by_id("copy-" + each).hidden = each != kind
        by_id("more-ways").hidden, by_id("other-ways").hidden = False, True

    def _offer_more(self) -> None:
        by_id("more-ways").hidden, by_id("other-ways").hidden = True, False
        focus(by_id("other-ways").firstElementChild)

    def _link(self, kind: str) -> str:
        if kind == "result":
            return self._result
        if kind == "puzzle":
            return f"{boot.page}?puzzle={puzzle_on(self._stage)}"
        in_review = isinstance(self._stage.study, ReviewStudy)
        saved = self._stage.saved if in_review else self._table.saved
        return _LINKS[kind](boot.page, saved.game, saved.day)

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
        comments = heading(position.variant, self._stage.game.origin.is_guessed)
        self._show(comments + format_board(position, secret=secret), is_board=True)
        done = COPIED if secret else COPIED_FOR_SOLVER
        copy(self._field, self._dialogs, done)

    def _share_result(self, result: str = "") -> None:
        self._result = result or f"{self._boast()} {self._link('deal')}"
        self._dialogs.commands.do("share")
        self._open("result")
        copy(self._field, self._dialogs)


def copy(field: Js, dialogs: Dialogs, done: Sentence = COPIED) -> None:
    def by_hand(_: object) -> None:
        field.focus()
        field.select()
        dialogs.tell(COPY_BY_HAND)

    if clipboard := getattr(window.navigator, "clipboard", None):
        copied = callback(lambda _: dialogs.tell(done))
        clipboard.writeText(field.value).then(copied, callback(by_hand))
    else:
        by_hand(None)
