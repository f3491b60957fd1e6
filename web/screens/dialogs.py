"""What all dialogs share: opening and closing, common controls, and reading a chosen file."""

from collections.abc import Callable, Iterable

from app.play.messages import BUSY, Message, Messages
from app.play.stage import Commands
from app.play.table import Events
from app.types import Callback, Condition, Js
from page.browser.dom import by_id, callback, create, document, focus, listen, window
from yukon_core.language import Sentence
from yukon_core.variants import VARIANTS, Variant

OPENED, CLOSED = "opened", "closed"
_BOTTOM_MARGIN = 20


class Dialogs:
    """A button with `data-closes` has its result on the board, and so closes its dialog first."""

    def __init__(self, commands: Commands, messages: Messages) -> None:
        self._messages = messages
        self.commands = commands
        self.events = Events()
        self._open: Js = None
        self._opener: Js = None
        self._pressed_tag = ""
        self._question = by_id("confirm-dialog")
        self._go_ahead: Callback = lambda: None
        self._sizes = window.ResizeObserver.new(callback(self._point_to_more, redraw=False))
        listen(self._question, "close", bool)  # Escape closes it, and a redraw must follow.
        self.commands.add("close", self.close)
        self.commands.add("cancel", lambda: self._question.close())
        self.commands.add("confirm", self._confirmed)

    def add(self, name: str, fill: Callback, when: Condition = lambda: True) -> None:
        """The command `name` opens the dialog `name-dialog`, once `fill` has made it current."""
        dialog = by_id(name + "-dialog")
        self.commands.add(name, lambda: self._show(dialog, fill), when)
        # All outside a modal dialog is mute, the page's live region too.
        dialog.append(create("div", "", {"class": "unseen spoken", "role": "status"}))
        listen(dialog, "close", self._closed)
        listen(dialog, "pointerdown", self._pressed, redraw=False)
        listen(dialog, "click", self._clicked)
        listen(dialog.querySelector(".page"), "scroll", self._point_to_more, redraw=False)

    @property
    def depth(self) -> int:
        """How many are open: a question may lie over a page."""
        return 1 + bool(self._question.open) if self._open else 0

    @property
    def can_tell(self) -> bool:
        """Late news may find another dialog open, and some have no line for it."""
        return bool(self._open and self._open.querySelector(".said"))

    def go_back(self) -> None:
        """Close what is on top."""
        if self._question.open:
            self._question.close()
        else:
            self.close()

    def close(self) -> None:
        if self._open:
            self._open.close()
            self._closed(None)

    def tell(self, text: Sentence) -> None:
        if self.can_tell:
            self._open.querySelector(".said").textContent = str(text)
        self.speak(text)

    def say(self, message: Message) -> None:
        """In the open dialog if that can tell it, and otherwise on the table."""
        if self.can_tell:
            self._messages.hush(BUSY)
            self.tell(message.text)
        else:
            self._messages.say(message)

    def speak(self, text: Sentence) -> None:
        if self._open:
            region, words = self._open.querySelector(".spoken"), text.spoken()
            # The same words twice would be no change, and so not be read out.
            region.textContent = words + "\u00a0" if words == region.textContent else words
        else:
            self._messages.speak(text)

    def confirm(self, question: Sentence, answer: Sentence, go_ahead: Callback) -> None:
        by_id("confirm-question").textContent = str(question)
        by_id("confirm-answer").textContent = str(answer)
        self._go_ahead = go_ahead
        self._question.showModal()

    def _confirmed(self) -> None:
        self._question.close()
        self._go_ahead()

    def _show(self, dialog: Js, fill: Callback) -> None:
        fill()
        if self._open:
            self._open.close()
        else:
            self._opener = document.activeElement
        self._open = dialog
        self.events.announce(OPENED)
        for line in dialog.querySelectorAll(".said, .spoken"):
            line.textContent = ""
        dialog.showModal()
        dialog.querySelector(".page").scrollTop = 0
        focus(dialog.querySelector("h2"))
        self._sizes.disconnect()
        for part in dialog.querySelectorAll(".page, .page > *"):
            self._sizes.observe(part)

    def _point_to_more(self, _: object) -> None:
        """A phone has no scroll bar to show that a page goes on."""
        if self._open:
            page = self._open.querySelector(".page")
            below = page.scrollHeight - page.clientHeight - page.scrollTop
            self._open.toggleAttribute("data-more", below > _BOTTOM_MARGIN)

    def _closed(self, _: object) -> None:
        if self._open and not self._open.open:
            self._open = None
            self.events.announce(CLOSED)
            focus(self._opener)

    def _pressed(self, event: Js) -> None:
        self._pressed_tag = event.target.tagName

    def _clicked(self, event: Js) -> None:
        on_backdrop = event.target.tagName == self._pressed_tag == "DIALOG"
        if on_backdrop or event.target.closest("[data-closes]"):
            self.close()


class VariantSelect:
    """Which variant a page is about. A `locked` table has no choice."""

    def __init__(self, id_: str, variants: Iterable[Variant], locked: bool, fill: Callback) -> None:
        self._field, self._fill = by_id(id_), fill
        self._field.hidden = locked
        add_variants(self._field, variants)
        listen(self._field, "change", lambda _: fill())

    @property
    def variant(self) -> Variant:
        return VARIANTS[self._field.value]

    def choose(self, variant: Variant) -> None:
        self._field.value = variant.id
        self._fill()


def add_variants(select: Js, variants: Iterable[Variant]) -> None:
    for variant in variants:
        select.append(create("option", str(variant.title), {"value": variant.id}))


def show_value(field: Js, value: object) -> None:
    if field.type == "checkbox":
        field.checked = value
    elif field.type == "radio":
        field.checked = field.value == value
    else:
        field.value = value


def fill_list(id_: str, children: list[Js]) -> None:
    """A list, with its heading if it has one, is hidden while it is empty."""
    by_id(id_).replaceChildren(*children)
    by_id(id_).hidden = not children
    if heading := by_id(id_ + "-title"):
        heading.hidden = not children


class FilePicker:
    """`on_pick` hears whether the file is small enough. If so, `on_load` or `on_error` follows."""

    def __init__(
        self,
        id_: str,
        most_bytes: int,
        on_pick: Callable[[bool], None],
        on_load: Callable[[str], None],
        on_error: Callback,
    ) -> None:
        self._input = by_id(id_)
        self._most_bytes = most_bytes
        self._on_pick = on_pick
        # Unlike `File.text`, a reader also understands a file that was saved again as UTF-16.
        self._reader = window.FileReader.new()
        listen(self._input, "change", self._picked)
        listen(self._reader, "load", lambda _: on_load(self._reader.result))
        listen(self._reader, "error", lambda _: on_error())

    def open(self) -> None:
        self._input.click()

    def _picked(self, _: object) -> None:
        if file := self._input.files.item(0):
            # MicroPython reads sizes past 2 GB as negative.
            fits = 0 <= file.size <= self._most_bytes
            self._on_pick(fits)
            if fits:
                self._reader.readAsText(file)
        self._input.value = ""


def figure(name: Sentence, value: str, is_new_best: bool = False) -> Js:
    """For a `<dl class="figures">`."""
    tile = create("div", "", {"class": "best" if is_new_best else ""})
    tile.append(create("dt", str(name)), create("dd", value))
    return tile
