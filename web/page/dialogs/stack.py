"""Opening and closing dialogs. The browser's own `<dialog>` holds the focus; this returns it."""

from yukon_core.language import Sentence
from yukon_core.table.play.voice import Voice

from ..browser.dom import by_id, create, document, focus, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yukon_core.table.play.stage import Commands, Condition

    from ..browser.dom import Js


class Dialogs:
    """A button with `data-closes` has its result on the board, and so closes its dialog first."""

    def __init__(self, commands: "Commands", voice: Voice) -> None:
        self._voice = voice
        self.commands = commands
        self._on_open: list[Callable[[], None]] = []
        self._on_close: list[Callable[[], None]] = []
        self._open: Js = None
        self._opener: Js = None
        self._pressed_tag = ""
        self._question = by_id("confirm-dialog")
        self._go_ahead: Callable[[], None] = lambda: None
        listen(self._question, "close", bool)  # Escape closes it, and a redraw must follow.
        self.commands.add("close", self.close)
        self.commands.add("cancel", lambda: self._question.close())
        self.commands.add("confirm", self._confirmed)

    def add(self, name: str, fill: "Callable[[], None]", when: "Condition" = lambda: True) -> None:
        """The command `name` opens the dialog `name-dialog`, once `fill` has made it current."""
        dialog = by_id(name + "-dialog")
        self.commands.add(name, lambda: self._show(dialog, fill), when)
        # All outside a modal dialog is mute, the page's live region too.
        dialog.append(create("div", "", {"class": "unseen spoken", "role": "status"}))
        listen(dialog, "close", self._closed)
        listen(dialog, "pointerdown", self._pressed, redraw=False)
        listen(dialog, "click", self._clicked)

    def on_open(self, listener: "Callable[[], None]") -> None:
        self._on_open.append(listener)

    def on_close(self, listener: "Callable[[], None]") -> None:
        self._on_close.append(listener)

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

    def speak(self, text: Sentence) -> None:
        if self._open:
            region, words = self._open.querySelector(".spoken"), text.spoken()
            # The same words twice would be no change, and so not be read out.
            region.textContent = words + "\u00a0" if words == region.textContent else words
        else:
            self._voice.speak(text)

    def confirm(self, wording: tuple[Sentence, Sentence], go_ahead: "Callable[[], None]") -> None:
        question, answer = wording
        by_id("confirm-question").textContent = str(question)
        by_id("confirm-answer").textContent = str(answer)
        self._go_ahead = go_ahead
        self._question.showModal()

    def _confirmed(self) -> None:
        self._question.close()
        self._go_ahead()

    def _show(self, dialog: "Js", fill: "Callable[[], None]") -> None:
        fill()
        if self._open:
            self._open.close()
        else:
            self._opener = document.activeElement
        self._open = dialog
        for refresh in self._on_open:
            refresh()
        for line in dialog.querySelectorAll(".said, .spoken"):
            line.textContent = ""
        dialog.showModal()
        dialog.querySelector(".page").scrollTop = 0
        focus(dialog.querySelector("h2"))

    def _closed(self, _: object) -> None:
        if self._open and not self._open.open:
            self._open = None
            for listener in self._on_close:
                listener()
            focus(self._opener)

    def _pressed(self, event: "Js") -> None:
        self._pressed_tag = event.target.tagName

    def _clicked(self, event: "Js") -> None:
        on_backdrop = event.target.tagName == self._pressed_tag == "DIALOG"
        if on_backdrop or event.target.closest("[data-closes]"):
            self.close()
