"""The Hint button: a winning hint where the solver knows one, and otherwise a fair one."""

from ..hints import explain, fair_hint_slices
from ..moves import Move, parse_move
from ..position import Position
from .consultation import Consultation, pointing_at
from .messages import coach as messages
from .notice import GOOD, PLAIN, Notice
from .solver_link import ASLEEP, FAILED, LOADING, READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hints import Hint
    from .store import Document

_THINKING_SECONDS = 4


class Hinter:
    def __init__(self, consultation: Consultation) -> None:
        self._consultation = consultation
        self._table = consultation.table
        self._link = consultation.link
        self._shown: tuple[Notice, Move] | None = None
        self._pending: Notice | None = None
        self._plan: tuple[Position, list[Move], str] | None = None
        """Where a fair hint leads, the rest of its plan, and the solver's state at the time."""
        self._told_of_failure = False
        self._link.listeners.append(self._update_footnote)

    def press(self) -> None:
        table, position = self._table, self._table.game.position
        if position.won or (table.notice and table.notice is self._pending):
            return
        if self._shown and table.notice is self._shown[0]:
            table.play(self._shown[1])
            return
        self._consultation.drop()
        fair_only = table.preferences["fair_hints_only"]
        if self._plan and (self._plan[0], self._plan[2]) == (position, self._link.state):
            self._show(self._plan[1], explain(position, self._plan[1]), winning=False)
        elif self._link.state == READY:
            self._consultation.ask(
                "fair" if fair_only else "hint", _THINKING_SECONDS, self._answered
            )
            self._pending = table.notice
        else:
            if self._link.state == ASLEEP and not fair_only:
                self._link.wake()
            self._think_here()

    def _think_here(self) -> None:
        table = self._table
        self._consultation.wait()
        self._pending = table.notice
        table.scheduler.run("hint", fair_hint_slices(table.game.position, True), self._thought)

    def _thought(self, hint: "Hint | None") -> None:
        self._show(list(hint.moves) if hint else [], hint.reason if hint else "", winning=False)

    def _answered(self, answer: "Document | None") -> None:
        if answer:
            moves = [parse_move(text) for text in answer["moves"]]
            self._show(
                moves, answer["reason"], winning=answer["winning"], lost=answer.get("lost", False)
            )
        else:
            self._think_here()

    def _show(self, moves: list[Move], reason: str, *, winning: bool, lost: bool = False) -> None:
        table, position = self._table, self._table.game.position
        self._plan = self._shown = None
        if moves:
            title = messages.WINNING_HINT if winning else messages.FAIR_HINT
            marks = pointing_at(position, moves[0])
            notice = Notice(reason, GOOD if winning else PLAIN, title, marks=marks)
            self._shown = notice, moves[0]
            if moves[1:] and not lost:
                self._plan = position.play(moves[0]), moves[1:], self._link.state
        elif table.dead_end:
            notice = table.dead_end_notice()
        else:
            notice = Notice(messages.NO_HINT, actions=table.remedies)
        notice.footnote = self._footnote() if moves else ""
        if lost and not table.dead_end:
            notice.footnote = messages.NO_WIN_LEFT
            notice.actions = table.remedies if table.game.move_count else []
        table.say(notice)

    def _footnote(self) -> str:
        if self._link.state == FAILED and not self._told_of_failure:
            self._told_of_failure = True
            return messages.SOLVER_FAILED
        if self._link.state == LOADING and not self._told_of_failure:
            return messages.loading(self._link.percent)
        return messages.PRESS_AGAIN

    def _update_footnote(self) -> None:
        notice = self._table.notice
        if self._shown and notice is self._shown[0] and notice.footnote != messages.SOLVER_FAILED:
            notice.footnote = self._footnote()
            if notice.footnote == messages.SOLVER_FAILED:
                self._table.speech.append(notice.footnote)
