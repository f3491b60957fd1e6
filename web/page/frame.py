"""Everything round the board: figures, buttons, notices, the live region and the chosen look."""

from yukon_core.cards import SUIT_SYMBOLS, SUITS
from yukon_core.table import view
from yukon_core.table.table import Table
from yukon_core.words import spelled_out

from .dom import by_id, create, document, focus, root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .dom import Js

_SWITCHES = ("four_colour", "high_contrast", "left_handed", "hide_clock")


class Frame:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._shown: dict[str, object] = {}
        self._actions: Sequence[str] = []
        self._spoken = ""

    def draw(self) -> None:
        table, store = self._table, self._table.shelf.store
        for id_, text in view.texts(table).items():
            self._write(id_, text)
        for id_, usable in view.usable(table).items():
            if self._changes("usable " + id_, usable):
                by_id(id_).setAttribute("aria-disabled", "false" if usable else "true")
        self._flag("data-won", table.game.position.won)
        self._flag("data-dead-end", table.dead_end)
        self._draw_look()
        self._draw_notice()
        warning = " ".join(store.warnings)
        if self._write("warning-text", warning):
            by_id("warning").hidden = not warning
            table.speech += [warning] if warning else []
        self._speak()

    def _draw_look(self) -> None:
        preferences = self._table.preferences
        for key in _SWITCHES:
            self._flag("data-" + key.replace("_", "-"), preferences[key])
        colour, zoom, back = preferences["table"], preferences["zoom"], preferences["back"]
        if self._changes("look", (colour, zoom, back)):
            root.setAttribute("style", f"--table:{colour};--zoom:{zoom / 100}")
            root.setAttribute("data-back", back)

    def _draw_notice(self) -> None:
        notice, actions = view.notice(self._table), view.actions(self._table)
        if notice:
            self._write("notice-title", notice.title)
            if self._changes("notice-text", notice.text):
                by_id("notice-text").replaceChildren(*_with_inked_cards(notice.text))
            self._write("notice-footnote", notice.footnote)
        if actions != self._actions:
            self._offer(actions)
        if self._changes("tone", notice and notice.tone):
            by_id("notice").hidden = not notice
            by_id("notice").setAttribute("data-tone", notice.tone if notice else "")

    def _offer(self, actions: list[str]) -> None:
        focused = document.activeElement.id
        for action in set(actions) | set(self._actions):
            by_id("do-" + action).hidden = action not in actions
        by_id("actions").hidden = not actions
        # A button that goes away must not take the keyboard's focus with it.
        if focused.startswith("do-") and focused[3:] not in actions:
            focus(by_id("do-" + actions[0] if actions else "board"))
        self._actions = actions

    def _speak(self) -> None:
        if self._table.speech:
            text = spelled_out(" ".join(self._table.speech))
            self._table.speech.clear()
            # The same words twice would be no change, and so not be read out.
            self._spoken = text + "\u00a0" if text == self._spoken else text
            by_id("announcer").textContent = self._spoken

    def _write(self, id_: str, text: str) -> bool:
        changed = self._changes(id_, text)
        if changed:
            by_id(id_).textContent = text
        return changed

    def _flag(self, name: str, on: bool) -> None:
        if self._changes(name, on):
            root.toggleAttribute(name, on)

    def _changes(self, key: str, value: object) -> bool:
        changed = key not in self._shown or self._shown[key] != value
        self._shown[key] = value
        return changed


def _with_inked_cards(text: str) -> "list[Js]":
    """A sentence in pieces, each card that it names in bold and in its suit's ink."""
    pieces: list[Js] = [""]
    for word in text.split(" "):
        card = word.rstrip(".,:;")
        if card and card[-1] in SUIT_SYMBOLS:
            suit = SUITS[list(SUIT_SYMBOLS).index(card[-1])]
            pieces += [create("b", card, {"class": "s" + suit}), word[len(card) :] + " "]
        else:
            pieces[-1] += word + " "
    pieces[-1] = pieces[-1].rstrip()
    return pieces
