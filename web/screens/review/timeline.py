"""The bar that takes the buttons' place during a review: the timeline, or those to explore."""

from app.input.hand import Hand
from app.play.stage import Stage
from app.studies.replay import TRYING, Replay, whereabouts
from app.studies.review import ReviewStudy
from page.browser.dom import by_id, create, document, focus, listen
from page.screen import Written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from page.browser.dom import Js


_BUTTONS = ("review-back", "undo"), ("review-forward", "redo"), ("explore-hint", "hint")


class Timeline:
    """The slider is the browser's own, which fingers, keys and screen readers all know."""

    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage = stage
        self._hand = hand
        self._written = Written()
        self._bar, self._slider = by_id("review"), by_id("review-slider")
        by_id("buttons").after(self._bar)
        self._written.changes("replay", None)
        listen(self._slider, "input", lambda _: stage.do("review-go", self._slider.value))
        listen(by_id("game"), "keydown", self._key)
        listen(by_id("board"), "keydown", self._key_on_the_board)

    def draw(self) -> None:
        study, written = self._stage.study, self._written
        review = study if isinstance(study, ReviewStudy) else None
        if written.changes("replay", review and review.replay):
            self._turn_to(review.replay if review else None)
        if not review:
            return
        replay, exploring = review.replay, bool(review.tried)
        # On the button that takes the last one's place, one more Enter would do something else.
        if written.changes("telling", replay.telling) and replay.telling == TRYING:
            focus(by_id("board"))
        if written.changes("exploring", exploring):
            had_focus = self._bar.contains(document.activeElement)
            self._bar.toggleAttribute("data-exploring", exploring)
            if had_focus and not document.activeElement.getClientRects().length:
                focus(by_id("board"))
        if written.changes("track", (replay.stretches(), replay.stops())):
            self._draw_track(replay)
        self._slider.value = str(replay.index)
        if written.changes("value", text := str(whereabouts(replay))):
            self._slider.setAttribute("aria-valuetext", text)
        for id_, command in _BUTTONS:
            usable = self._stage.can(command)
            by_id(id_).setAttribute("aria-disabled", "false" if usable else "true")

    def _turn_to(self, replay: Replay | None) -> None:
        focus_in_bar = self._bar.contains(document.activeElement)
        self._written.flag("review", replay is not None)
        if replay:
            self._slider.max = str(replay.last)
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
        if isinstance(self._stage.study, ReviewStudy) and event.key == "Escape":
            self._stage.do("review-return" if self._stage.study.tried else "study-leave")
