"""The bar that takes the buttons' place during a review: the timeline, and the way out."""

from yukon_core.table.input.hand import Hand
from yukon_core.table.review.notices import whereabouts
from yukon_core.table.review.replay import TRYING, Replay
from yukon_core.table.review.reviewer import Reviewer
from yukon_core.table.review.wording import deal_name

from ..browser.dom import by_id, create, document, focus, listen
from .written import Written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..browser.dom import Js


class Timeline:
    """The slider is the browser's own, which fingers, keys and screen readers all know."""

    def __init__(self, reviewer: Reviewer, hand: Hand, do: "Callable[[str, str], None]") -> None:
        self._reviewer = reviewer
        self._hand = hand
        self._do = do
        self._written = Written()
        self._bar, self._slider = by_id("review"), by_id("review-slider")
        by_id("buttons").after(self._bar)
        by_id("games").after(by_id("review-title"))
        self._written.changes("replay", None)
        listen(self._slider, "input", lambda _: do("review-go", self._slider.value))
        listen(by_id("game"), "keydown", self._key)
        listen(by_id("board"), "keydown", self._key_on_the_board)

    def draw(self) -> None:
        replay, written = self._reviewer.replay, self._written
        if written.changes("replay", replay):
            self._turn_to(replay)
        if not replay:
            return
        if written.changes("stage", replay.stage) and replay.stage == TRYING:
            focus(by_id("board"))  # On the next button, one more Enter would show the answer.
        if written.changes("track", (replay.stretches(), replay.stops())):
            self._draw_track(replay)
        self._slider.value = str(replay.index)
        if written.changes("value", text := str(whereabouts(replay))):
            self._slider.setAttribute("aria-valuetext", text)
        for id_, end in (("review-back", 0), ("review-forward", replay.last)):
            by_id(id_).setAttribute("aria-disabled", "true" if replay.index == end else "false")

    def _turn_to(self, replay: Replay | None) -> None:
        focus_in_bar = self._bar.contains(document.activeElement)
        self._written.flag("review", replay is not None)
        if replay:
            self._slider.max = str(replay.last)
            self._written.text("review-deal", str(deal_name(replay.variant.title, replay.number)))
            focus(self._slider)
        elif focus_in_bar:
            focus(by_id("board"))

    def _draw_track(self, replay: Replay) -> None:
        for standing, length in replay.stretches().items():
            stretch = by_id("review-" + standing)
            stretch.hidden = not length
            stretch.setAttribute("style", f"flex-grow:{length}")
        pins = [create("i", "", {"style": f"--at:{n / replay.last}"}) for n in replay.stops()]
        by_id("review-pins").replaceChildren(*pins)

    def _key(self, event: "Js") -> None:
        if event.target.id != "board":
            self._close_on_escape(event)

    def _key_on_the_board(self, event: "Js") -> None:
        """This hears Escape first. With a card in hand, the key only puts that down."""
        if not self._hand.held:
            self._close_on_escape(event)

    def _close_on_escape(self, event: "Js") -> None:
        if self._reviewer.replay and event.key == "Escape":
            self._do("review-close", "")
