"""What the coach adds to a win, once it has looked: any slips, and how it fares on that deal."""

from ...habits import COSTS, Slip
from ...origin import Origin
from ...protocol.hints import OwnGameAnswer
from ..play.events import Events
from ..play.stage import MOVED_ON
from .coach import Coach

FOUND = "found"


class Afterword:
    def __init__(self, coach: Coach) -> None:
        self.events = Events()
        self.has_no_slips = False
        self._coach = coach
        self._own_game: tuple[Origin, int] | None = None
        coach.stage.events.on(MOVED_ON, self._look)
        self._look()

    @property
    def coachs_moves(self) -> int | None:
        """0 if the fair hints do not win the deal on the table, and None if that is not known."""
        known = self._own_game
        return known[1] if known and known[0] == self._coach.table.game.origin else None

    def _look(self) -> None:
        coach, saved = self._coach, self._coach.table.saved
        game, cursor = saved.game, saved.game.cursor

        def examined(slips: list[Slip]) -> None:
            if coach.table.saved is saved and game.cursor == cursor:
                self.has_no_slips = not slips
                self.events.announce(FOUND)

        def played(answer: OwnGameAnswer | None) -> None:
            if answer:
                self._own_game = game.origin, answer.moves
                self.events.announce(FOUND)

        self.has_no_slips = False
        if coach.stage.study or not coach.table.win:
            return
        if saved.is_own_work and game.variant.id in COSTS:
            coach.notebook.examine(saved.attempt(cursor), examined)
        # With several decks the answer would come long after the player had gone on.
        if self.coachs_moves is None and game.variant.decks == 1:
            coach.ask(OwnGameAnswer, 0, played, aside=True)
