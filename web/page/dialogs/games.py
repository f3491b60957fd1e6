"""Choose a game: a variant with a kind of deal, a deal's number, or a board."""

from yukon_core.deals import parse_deal_number
from yukon_core.language import InputError, Sentence, in_a_row
from yukon_core.origin import Origin
from yukon_core.summary import summary
from yukon_core.table.dealing import Choice, Dealer
from yukon_core.table.links.boards import LONGEST_BOARD, too_long
from yukon_core.table.menus import games_wording as wording
from yukon_core.table.menus.variant_lists import first_variants, other_variants
from yukon_core.table.play.voice import Notice
from yukon_core.table.wiring import Tab
from yukon_core.variants import VARIANTS, Variant

from ..browser.dom import by_id, create, listen
from ..browser.file_picker import FilePicker
from .stack import Dialogs
from .unfinished import UnfinishedList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js

_LARGEST_FILE = 2 * LONGEST_BOARD + 2
"""Bytes. UTF-16 takes two a character, and two for its mark."""


class GamesPage:
    def __init__(self, dialogs: Dialogs, tab: Tab, dealer: Dealer) -> None:
        self._dialogs, self._table, self._preferences = dialogs, tab.table, tab.preferences
        self._dealer, self._voice, self._games = dealer, tab.voice, tab.games
        self._unfinished = UnfinishedList(dialogs, tab.table, tab.games, tab.address.locked)
        self._choice = Choice(tab.table.game.variant, tab.preferences["deals"])
        self._dialog = by_id("games-dialog")
        self._number = by_id("deal-number")
        self._board = by_id("board-text")
        picker = FilePicker("board-file", _LARGEST_FILE, self._sized, self._show_file, self._unread)
        by_id("variants").hidden = tab.address.locked
        dialogs.add("games", self._open)
        dialogs.commands.add("deal-chosen", self._deal_chosen)
        dialogs.commands.add("deal-by-number", self._deal_by_number)
        dialogs.commands.add("pick-board", picker.open)
        listen(by_id("by-board"), "toggle", self._show_the_field, redraw=False)
        listen(self._dialog, "input", self._picked, redraw=False)
        listen(self._number, "keydown", self._typed)

    def _open(self) -> None:
        first = first_variants(self._table.game.variant, self._games)
        by_id("first-games").replaceChildren(*[_row(variant) for variant in first])
        by_id("other-games").replaceChildren(*[_group(*each) for each in other_variants(first)])
        self._number.value = self._board.value = ""
        by_id("by-board").open = False
        self._unfinished.open()
        self._choice = Choice(self._table.game.variant, self._preferences["deals"])
        self._draw_choice()

    def _picked(self, event: "Js") -> None:
        field, choice = event.target, self._choice
        if field.name == "variant":
            self._choice = Choice(VARIANTS[field.value], choice.kind)
        elif field.name == "kind":
            self._choice = Choice(choice.variant, field.value)
            self._number.value = self._board.value = ""
        elif field.id in ("deal-number", "board-text"):
            (self._board if field.id == "deal-number" else self._number).value = ""
        self._draw_choice()

    def _draw_choice(self) -> None:
        choice = self._choice
        self._dialog.querySelector(f'[value="{choice.variant.id}"]').checked = True
        for field in self._dialog.querySelectorAll('[name="kind"]'):
            field.checked = field.value == choice.dealt_kind
            field.disabled = not choice.is_possible(field.value)
        by_id("kind-meaning").textContent = str(wording.kind_meaning(choice))
        offer = wording.deal_typed if self._number.value.strip() else wording.deal_chosen
        offer = wording.board_typed if self._board.textLength else offer
        by_id("deal-chosen").textContent = str(offer(choice))

    def _deal_chosen(self) -> None:
        """What was typed comes first. New game goes on dealing the kind chosen here."""
        if self._board.textLength:
            self._play_board()
        elif self._number.value.strip():
            self._deal_by_number()
        else:
            self._dialogs.close()
            self._preferences.choose("deals", self._choice.kind)
            self._dealer.new_game(self._choice.variant)

    def _play_board(self) -> None:
        try:
            if self._board.textLength > LONGEST_BOARD:
                raise InputError(too_long())  # Python need never take it in.
            remark = self._dealer.play_board(self._board.value, self._choice.variant)
        except InputError as error:
            self._dialogs.tell(error.cause)
            self._board.scrollIntoView()
        else:
            self._dialogs.close()
            self._voice.say(Notice(remark))

    def _show_the_field(self, event: "Js") -> None:
        if event.target.open:
            page = self._dialog.querySelector(".page")
            page.scrollTop = page.scrollHeight

    def _sized(self, fits: bool) -> None:
        if not fits:
            self._dialogs.tell(too_long())

    def _unread(self) -> None:
        self._dialogs.tell(wording.UNREADABLE_BOARD)

    def _show_file(self, text: str) -> None:
        """It is played at once if it can be. Otherwise it stands in the field, to be mended."""
        self._number.value, self._board.value = "", text
        self._draw_choice()
        self._play_board()

    def _typed(self, event: "Js") -> None:
        if event.key == "Enter":
            event.preventDefault()  # It would also press the button that gets the focus back.
            self._deal_by_number()

    def _deal_by_number(self) -> None:
        try:
            number = parse_deal_number(self._number.value)
        except InputError as error:
            self._dialogs.tell(error.cause)
            self._number.scrollIntoView()  # The message has taken some of the page's room.
            return
        self._dialogs.close()
        self._table.open(Origin(self._choice.variant, number))


def _group(title: Sentence, variants: list[Variant]) -> "Js":
    """It starts shut, and then its heading names its games."""
    heading, group = create("summary"), create("details")
    heading.append(_two_lines(title, in_a_row([variant.title for variant in variants])))
    group.append(heading, *[_row(variant) for variant in variants])
    return group


def _row(variant: Variant) -> "Js":
    text = _two_lines(variant.title, summary(variant))
    row = create("label", "", {"class": "choice"})
    row.append(create("input", "", {"type": "radio", "name": "variant", "value": variant.id}), text)
    return row


def _two_lines(title: Sentence, detail: Sentence) -> "Js":
    text = create("span", f"{title} ")
    text.append(create("small", str(detail)))
    return text
