"""A review on screen: its summary and list of moves, and the bar in the buttons' place."""

from typing import TYPE_CHECKING

from app.input.hand import Hand
from app.play.stage import Stage
from app.studies.replay import SUMMARY, TRYING, Replay, whereabouts
from app.studies.report import LINES, move_in_list
from app.studies.review import ReviewStudy
from app.types import Js
from page.browser.dom import by_id, create, document, focus, listen, show_state
from page.screen import Written
from yukon_core.language import Sentence

if TYPE_CHECKING:
    from app.studies.report import Line


_BUTTONS = ("review-back", "undo"), ("review-forward", "redo"), ("explore-hint", "hint")


class Summary:
    """The list of moves is the browser's own, so it is one stop for the Tab key."""

    def __init__(self, stage: Stage) -> None:
        self._written = Written()
        self._box, self._moves = by_id("report"), by_id("report-moves")
        by_id("message").before(self._box)
        listen(self._moves, "input", lambda _: stage.do("review-go", self._moves.value))

    def draw(self, review: ReviewStudy) -> None:
        replay, written = review.replay, self._written
        lines = replay.lines()
        if written.changes("replay", replay):
            self._last_read = by_id("report-ending")
        for name in LINES:
            if written.changes(name, line := lines.get(name)):
                _draw_line(by_id("report-" + name), line)
        if written.changes("marks", (replay, marks := replay.marks())):
            self._list(replay, marks)
        self._moves.value = str(replay.index)
        written.flag("summary", review.is_at_the_summary)
        if written.changes("asked for", (replay, asked_for := replay.telling == SUMMARY)):
            self._lead_the_keyboard(asked_for)

    def _list(self, replay: Replay, marks: dict[int, Sentence]) -> None:
        options, number = [], 1
        for index, turn in enumerate(replay.turns):
            text = move_in_list(number, replay.positions[index], turn[0], marks.get(index))
            attributes = {"value": str(index), "aria-label": text.spoken()}
            options.append(create("option", str(text), attributes))
            options[-1].toggleAttribute("data-marked", index in marks)
            number += len(turn)
        self._moves.replaceChildren(*options)

    def _lead_the_keyboard(self, to_the_summary: bool) -> None:
        """It goes from a line to its message, and comes back to that line."""
        if to_the_summary:
            focus(self._last_read)
        elif self._box.contains(focused := document.activeElement):
            self._last_read = focused
            if not focused.getClientRects().length:
                focus(by_id("do-summary"))


def _draw_line(row: Js, line: "Line | None") -> None:
    text, index, links = line or ("", -1, [])
    row.hidden = not line
    row.replaceChildren(str(text))
    if row.tagName == "BUTTON":
        row.setAttribute("data-argument", str(index))
        show_state(row, "disabled", index < 0)
    for at, label in links:
        attributes = {"data-command": "review-go", "data-argument": str(at)}
        row.append(create("button", str(label), attributes))


class Timeline:
    """The slider is the browser's own, which fingers, keys and screen readers all know."""

    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage = stage
        self._hand = hand
        self._written, self._summary = Written(), Summary(stage)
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
        self._summary.draw(review)
        replay, exploring = review.replay, bool(review.tried)
        # On the button that takes the last one's place, one more Enter would do something else.
        if written.changes("telling", replay.telling) and replay.telling == TRYING:
            focus(by_id("board"))
        if written.changes("exploring", exploring):
            had_focus = self._bar.contains(document.activeElement)
            self._bar.toggleAttribute("data-exploring", exploring)
            if had_focus and not document.activeElement.getClientRects().length:
                focus(by_id("board"))
        if written.changes("track", (replay.stretches(), sorted(replay.marks()))):
            self._draw_track(replay)
        self._slider.value = str(replay.index)
        if written.changes("value", text := str(whereabouts(replay))):
            self._slider.setAttribute("aria-valuetext", text)
        for id_, command in _BUTTONS:
            show_state(by_id(id_), "disabled", not self._stage.can(command))

    def _turn_to(self, replay: Replay | None) -> None:
        had_focus = document.activeElement.matches("#review *, #report *")
        self._written.flag("review", replay is not None)
        if replay:
            self._slider.max = str(replay.last)
        elif had_focus:
            focus(by_id("board"))

    def _draw_track(self, replay: Replay) -> None:
        for standing, length in replay.stretches().items():
            stretch = by_id("review-" + standing)
            stretch.hidden = not length
            stretch.setAttribute("style", f"flex-grow:{length}")
        pins = [create("i", "", {"style": f"--at:{n / replay.last}"}) for n in replay.marks()]
        by_id("review-pins").replaceChildren(*pins)

    def _key(self, event: Js) -> None:
        if event.target.id != "board":
            self._close_on_escape(event)

    def _key_on_the_board(self, event: Js) -> None:
        """This hears Escape first. With a card in hand, the key only puts that down."""
        if not self._hand.held:
            self._close_on_escape(event)

    def _close_on_escape(self, event: Js) -> None:
        if isinstance(self._stage.study, ReviewStudy) and event.key == "Escape":
            self._stage.do("review-return" if self._stage.study.tried else "study-leave")
