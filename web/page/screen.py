"""Draws everything round the board: figures, buttons, messages and the chosen look."""

from typing import Any

from app.play.messages import Message, Messages
from app.storage.store import STORAGE_FULL, STORAGE_LOW
from app.tab import Tab
from app.types import Js
from page.browser.dom import by_id, create, document, focus, listen, root, show_state, window
from page.browser.words import day_and_month
from yukon_core.cards import SUITS, suit_of
from yukon_core.language import Card, Sentence, paragraph

_KEPT = 4
"""A move, and all that the searches may have to add to it."""

_SMALLEST_WORDS = 13
"""Pixels. A message that is still too long for its room scrolls."""

_SWITCHES = ("four_colour", "high_contrast", "left_handed", "hide_clock")


class Written:
    def __init__(self) -> None:
        self._values: dict[str, Any] = {}

    def changes(self, key: str, value: object) -> bool:
        changed = key not in self._values or self._values[key] != value
        self._values[key] = value
        return changed

    def news(self, key: str, values: dict[str, Any]) -> list[tuple[str, Any]]:
        """The items that differ from those last given under this key."""
        before, self._values[key] = self._values.get(key, {}), values
        return [] if values == before else [n for n in values.items() if before.get(n[0]) != n[1]]

    def flag(self, name: str, on: bool) -> None:
        """A `data-` attribute of the root."""
        if self.changes("data-" + name, on):
            root.toggleAttribute("data-" + name, on)


class MessageBox:
    def __init__(self) -> None:
        self._written = Written()
        self._actions: list[str] = []
        self._home, self._box = by_id("messages"), by_id("message")
        listen(window, "resize", self._fit, redraw=False)
        listen(document.fonts, "loadingdone", self._fit, redraw=False)

    def draw(self, message: Message | None, actions: list[str]) -> None:
        if actions != self._actions:
            self._offer(actions)
        room = message and self._home.getAttribute("style")
        shown = message and (message.title, message.text, message.footnote, message.tone)
        if self._written.changes("message", (shown, actions, room)):
            self._box.hidden = not message
            self._box.setAttribute("data-tone", message.tone if message else "")
            if message:
                by_id("message-title").textContent = str(message.title or "")
                by_id("message-text").replaceChildren(*inked(message.text))
                by_id("message-footnote").textContent = str(message.footnote or "")
                self._fit(None)

    def _fit(self, _: object) -> None:
        """Words that would be cut are set smaller."""
        box = self._box
        if box.hidden:
            return
        self._home.parentNode.style.setProperty("--head", f"{by_id('head').offsetHeight}px")
        box.style.fontSize, box.scrollTop = "", 0
        size = float(window.getComputedStyle(box).fontSize[:-2])
        while box.scrollHeight > box.clientHeight + 1 and size > _SMALLEST_WORDS:
            size -= 1
            box.style.fontSize = f"{size}px"

    def _offer(self, actions: list[str]) -> None:
        focused = document.activeElement.id
        for action in set(actions) | set(self._actions):
            by_id("do-" + action).hidden = action not in actions
        by_id("actions").hidden = not actions
        # A button that goes away must not take the keyboard's focus with it.
        if any(focused == "do-" + gone for gone in self._actions if gone not in actions):
            to_board = not actions or focused in ("do-study-next", "do-study-again", "do-skip")
            focus(by_id("board" if to_board else "do-" + actions[0]))
        self._actions = actions


def inked(sentence: Sentence) -> list[Js]:
    """A sentence in pieces, each card that it names in bold and in its suit's ink."""
    return [_named(piece) if isinstance(piece, Card) else piece for piece in sentence.pieces()]


def _named(card: Card) -> Js:
    label, suit = str(card), "s" + SUITS[suit_of(card.card)]
    name = create("b", label[:-1], {"class": "named " + suit, "translate": "no"})
    name.append(create("i", label[-1], {"class": "suit " + suit}))
    return name


class LiveRegion:
    """Only what is added is read out. Words that were replaced at once might never be heard."""

    def __init__(self, messages: Messages) -> None:
        self._waiting = [messages.passing.in_full()] if messages.passing else []
        self._region = by_id("announcer")
        self._spoken = 0
        messages.on_speech(self.add)

    def add(self, sentence: Sentence) -> None:
        self._waiting.append(sentence)

    def draw(self) -> None:
        if self._waiting:
            text, self._waiting = paragraph(self._waiting).spoken(), []
            self._region.append(text + " ")
            self._spoken += 1
            if self._spoken > _KEPT:
                self._region.firstChild.remove()


class Screen:
    def __init__(self, tab: Tab) -> None:
        self._view, self._preferences, self._store = tab.view, tab.preferences, tab.store
        self._written = Written()
        self._message = MessageBox()
        self._live_region = LiveRegion(tab.messages)

    def draw(self) -> None:
        view, written = self._view, self._written
        for id_, text in written.news("texts", view.texts(day_and_month)):
            by_id(id_).textContent = text
        for id_, usable in written.news("usable", view.usable()):
            show_state(by_id(id_), "disabled", not usable)
        self.draw_flags()
        if written.changes("preferences", self._preferences.revision):
            self._draw_look()
        message = view.message()
        self._message.draw(message, view.actions())
        written.flag("numbered", view.uses_column_numbers(message))
        self._draw_warnings()
        self._live_region.draw()

    def draw_flags(self) -> None:
        """What the page's root tells other programs, which never waits for a frame."""
        for name, value in self._written.news("flags", self._view.flags()):
            root.setAttribute("data-" + name, value if isinstance(value, str) else "")
            root.toggleAttribute("data-" + name, bool(value))

    def _draw_look(self) -> None:
        preferences = self._preferences
        for key in _SWITCHES:
            root.toggleAttribute("data-" + key.replace("_", "-"), preferences[key])
        colour, zoom, back = preferences["table"], preferences["zoom"], preferences["back"]
        root.setAttribute("style", f"--table:{colour};--zoom:{zoom / 100}")
        root.setAttribute("data-back", back)
        root.setAttribute("data-deck", preferences["deck"])
        by_id("theme-colour").content = _bar_colour(colour)

    def _draw_warnings(self) -> None:
        warnings = self._store.warnings
        if self._written.changes("warnings", tuple(warnings)):
            by_id("warning-text").textContent = str(paragraph(warnings))
            by_id("warning").hidden = not warnings
            by_id("warning-backup").hidden = not {STORAGE_FULL, STORAGE_LOW} & set(warnings)
            for warning in warnings:
                self._live_region.add(warning)


def _bar_colour(table: str) -> str:
    """The table's colour under `--bar`, for the browser's own bar to match the header."""
    return "#" + "".join([f"{int(table[at : at + 2], 16) * 32 // 100:02x}" for at in (1, 3, 5)])
