"""What the coach finds out unasked, so that the game offers the right buttons as it runs out."""

from ... import catalogue
from ...protocol.hints import FinishAnswer
from ...protocol.verdicts import NEVER, VerdictAnswer
from ..play.events import CHANGED
from ..play.outlook import LOOKED, Outlook
from ..play.table import Table
from .asking import Asker
from .link import SolverLink
from .state import Coach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...protocol.question import Json

_THINKING_SECONDS = 4


class Lookout:
    def __init__(
        self, coach: Coach, asker: Asker, link: SolverLink, table: Table, outlook: Outlook
    ) -> None:
        self._coach = coach
        self._asker = asker
        self._link = link
        self._table = table
        self._outlook = outlook
        table.events.on(CHANGED, link.forget_aside)
        outlook.events.on(LOOKED, self._ask)
        if outlook.has_looked:
            self._ask()

    def _ask(self) -> None:
        game, outlook, question = self._table.game, self._outlook, self._asker.question
        if outlook.dead_end:
            if not catalogue.is_winnable(game.variant.id, game.number):
                self._link.ask_aside(
                    question(VerdictAnswer, _THINKING_SECONDS).to_json(), self._judged
                )
        elif not (any(game.position.hidden) or outlook.way_home or game.position.won):
            self._link.ask_aside(question(FinishAnswer, _THINKING_SECONDS).to_json(), self._solved)

    def _judged(self, data: "Json | None") -> None:
        if data and VerdictAnswer.from_json(data).verdict == NEVER:
            self._coach.learn(NEVER)

    def _solved(self, data: "Json | None") -> None:
        if data:
            self._outlook.offer_finish(list(FinishAnswer.from_json(data).moves))
