"""Choose a game: an unfinished one, a variant with a kind of deal, a deal's number, or a board."""

from collections.abc import Iterator

from app.dealing import Choice, Dealer
from app.links.boards import LONGEST_BOARD, too_long
from app.play.messages import Message
from app.play.narration import cards_home, game_name, move_count
from app.storage.saved_game import Transcript
from app.storage.store import NOT_ERASED
from app.tab import Tab
from app.types import Js
from page.browser.dom import by_id, create, document, focus, listen
from page.browser.words import day_and_month, day_and_time
from screens.dialogs import Dialogs, FilePicker
from screens.games.choices import (
    UNGRADED,
    deal_chosen,
    first_variants,
    kind_meaning,
    other_variants,
)
from yukon_core.deals import parse_deal_number
from yukon_core.language import InputError, Sentence, _, in_a_row, pgettext
from yukon_core.notation import variant_in
from yukon_core.origin import Origin
from yukon_core.summary import summary
from yukon_core.variants import VARIANTS, Variant

_FIRST_GAMES, _MORE_GAMES = 2, 20

_LARGEST_FILE = 2 * LONGEST_BOARD + 2
"""Bytes. UTF-16 takes two a character, and two for its mark."""
_NUMBER, _BOARD = "deal-number", "board-text"


class UnfinishedList:
    def __init__(self, dialogs: Dialogs, tab: Tab) -> None:
        self._dialogs, self._table, self._games = dialogs, tab.table, tab.games
        self._locked = tab.address.locked
        self._listed = _FIRST_GAMES
        self._names: dict[str, tuple[Sentence, Sentence]] = {}
        dialogs.commands.add("take-up", self._take_up)
        dialogs.commands.add("discard", self._ask_to_discard)
        dialogs.commands.add("more-unfinished", self._list_more)

    def draw(self, listed: int = _FIRST_GAMES) -> None:
        table, more, self._listed = self._table, False, listed
        rows: list[Js] = []
        for game in self._games.unfinished(table.game.variant if self._locked else None):
            if game.name == table.saved.name:
                continue
            if more := len(rows) == self._listed:
                break
            rows.append(self._row(game))
        by_id("unfinished").replaceChildren(*rows)
        by_id("unfinished-games").hidden = not rows
        by_id("more-unfinished").hidden = not more

    def _row(self, game: Transcript) -> Js:
        title = game_name(game.origin, day_and_month(game.day))
        copy = _("From a link") if game.from_link else _("Your own game")
        if game.saved:  # The first release did not always keep the time.
            copy = pgettext("a game", "{whose} · {when}", whose=copy, when=day_and_time(game.saved))
        self._names[game.name] = title, copy
        progress = in_a_row([move_count(game.moves), cards_home(game.home)])
        row = by_id("unfinished-row").content.firstElementChild.cloneNode(True)
        for line, text in zip(row.querySelectorAll("b, small"), (title, copy, progress)):
            line.textContent = str(text)
        for button in row.children:
            button.setAttribute("data-argument", game.name)
        label = _("Discard {game} ({copy})", game=title, copy=copy)
        row.lastElementChild.setAttribute("aria-label", str(label))
        return row

    def _list_more(self) -> None:
        shown = self._listed
        self.draw(shown + _MORE_GAMES)
        focus(by_id("unfinished").children.item(shown).firstElementChild)

    def _take_up(self, name: str) -> None:
        self._dialogs.close()
        self._table.resume(name)

    def _ask_to_discard(self, name: str) -> None:
        def discard() -> None:
            if not self._games.discard(name):
                self._dialogs.tell(NOT_ERASED)
            self.draw(self._listed)
            focus(by_id("games-title"))

        game, copy = self._names[name]
        question = _("Discard {game} ({copy})? This cannot be undone.", game=game, copy=copy)
        self._dialogs.confirm(question, _("Discard it"), discard)


class GamesPage:
    """What is typed stays. The main button plays what was last worked on."""

    def __init__(self, dialogs: Dialogs, tab: Tab, dealer: Dealer) -> None:
        self._dialogs, self._table, self._preferences = dialogs, tab.table, tab.preferences
        self._dealer, self._messages, self._games = dealer, tab.messages, tab.games
        self._unfinished = UnfinishedList(dialogs, tab)
        self._choice = Choice(tab.table.game.variant, tab.preferences["deals"])
        self._dialog = by_id("games-dialog")
        self._number = by_id(_NUMBER)
        self._board = by_id(_BOARD)
        self._last_field = ""
        self._is_locked = tab.address.locked
        picker = FilePicker("board-file", _LARGEST_FILE, self._sized, self._show_file, self._unread)
        by_id("variants").hidden = tab.address.locked
        dialogs.add("games", self._open)
        dialogs.commands.add("deal-chosen", self._deal_chosen)
        dialogs.commands.add("pick-board", picker.open)
        listen(by_id("more-deals"), "toggle", self._show_more, redraw=False)
        for name in ("input", "click"):  # A click counts also on what is chosen already.
            listen(self._dialog, name, self._picked, redraw=False)
        for field in (self._number, self._board):
            listen(field, "focus", self._picked, redraw=False)
        listen(self._number, "keydown", self._typed)

    def _open(self) -> None:
        first = first_variants(self._table.game.variant, self._games)
        by_id("first-games").replaceChildren(*_rows(first, "variant"))
        by_id("other-games").replaceChildren(*_rows(other_variants(first), "other-variant"))
        self._unfinished.draw()
        self._choice = Choice(self._table.game.variant, self._preferences["deals"])
        by_id("more-games").open = False
        is_typed = self._typed_in(_NUMBER) or self._typed_in(_BOARD)
        by_id("more-deals").open = is_typed or self._choice.dealt_kind in UNGRADED
        self._draw_choice()

    def _picked(self, event: Js) -> None:
        """Tab stops once among radio buttons of one name, so a folded group has its own."""
        field, choice = event.target, self._choice
        name = field.getAttribute("name")
        if name in ("variant", "other-variant"):
            self._choice = Choice(VARIANTS[field.value], choice.kind)
        elif name in ("kind", "other-kind"):
            self._choice = Choice(choice.variant, field.value)
            self._last_field = ""
        elif field.id in (_NUMBER, _BOARD):
            self._last_field = field.id
        else:
            return
        self._draw_choice()

    def _typed_in(self, field: str) -> bool:
        text = self._board.textLength if field == _BOARD else self._number.value.strip()
        return field == self._last_field and bool(text)

    def _variant_of_board(self) -> Variant:
        """The one that it names, if it may. Raises InputError."""
        if self._board.textLength > LONGEST_BOARD:
            raise InputError(too_long())  # Python need never take it in.
        named = None if self._is_locked else variant_in(self._board.value)
        return named or self._choice.variant

    def _draw_choice(self) -> None:
        choice = self._choice
        for field in self._dialog.querySelectorAll('[name$="variant"]'):
            field.checked = field.value == choice.variant.id
        for field in self._dialog.querySelectorAll('[name$="kind"]'):
            field.checked = field.value == choice.dealt_kind
            field.disabled = not choice.is_possible(field.value)
        meaning, is_other = str(kind_meaning(choice)), choice.dealt_kind in UNGRADED
        by_id("kind-meaning").textContent = "" if is_other else meaning
        by_id("other-kind-meaning").textContent = meaning if is_other else ""
        by_id("deal-chosen").textContent = str(self._offer())

    def _offer(self) -> Sentence:
        variant = self._choice.variant
        if self._typed_in(_NUMBER):
            return _("Play that deal of {variant}", variant=variant.title)
        if not self._typed_in(_BOARD):
            return deal_chosen(self._choice)
        try:
            variant = self._variant_of_board()
        except InputError:
            pass  # The press will say why.
        return _("Play that board as {variant}", variant=variant.title)

    def _deal_chosen(self) -> None:
        """New game goes on dealing the kind chosen here."""
        if self._typed_in(_BOARD):
            self._play_board()
        elif self._typed_in(_NUMBER):
            self._deal_by_number()
        else:
            self._dialogs.close()
            self._preferences.choose("deals", self._choice.kind)
            self._dealer.new_game(self._choice.variant)

    def _play_board(self) -> None:
        try:
            variant = self._variant_of_board()
            note = self._dealer.play_board(self._board.value, variant)
        except InputError as error:
            self._dialogs.tell(error.cause)
            self._board.scrollIntoView()
        else:
            self._last_field = ""  # The text stays, to be filled in as cards become known.
            self._dialogs.close()
            self._messages.say(Message(note))

    def _show_more(self, event: Js) -> None:
        """Only for the player's own press: the page opens on the games."""
        if not event.target.open:
            self._last_field = ""
            self._draw_choice()
        elif document.activeElement.id != "games-title":
            self._dialog.querySelector(".page").scrollTop = event.target.offsetTop

    def _sized(self, fits: bool) -> None:
        if not fits:
            self._dialogs.tell(too_long())

    def _unread(self) -> None:
        self._dialogs.tell(_("The browser could not read that file."))

    def _show_file(self, text: str) -> None:
        """It is played at once if it can be. Otherwise it stands in the field, to be mended."""
        self._board.value, self._last_field = text, _BOARD
        self._draw_choice()
        self._play_board()

    def _typed(self, event: Js) -> None:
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
        self._number.value = ""
        self._dialogs.close()
        self._table.open(Origin(self._choice.variant, number))


def _rows(variants: list[Variant], group: str) -> Iterator[Js]:
    for variant in variants:
        row, text = create("label", "", {"class": "choice"}), create("span", f"{variant.title} ")
        text.append(create("small", str(summary(variant))))
        row.append(create("input", "", {"type": "radio", "name": group, "value": variant.id}), text)
        yield row
