"""What the panel says of a won game, and the words in which it is shared."""

from ...language import Sentence, _, paragraph, pgettext
from ..play.table import Table
from ..play.wording import victory
from ..saves.wording import duration, move_count
from .games_wording import difficulty, game_name


class Figure:
    def __init__(self, name: Sentence, value: str, is_new_best: bool = False) -> None:
        self.name = name
        self.value = value
        self.is_new_best = is_new_best


class Victory:
    """`date` is that of a daily deal, as the player writes it."""

    def __init__(self, table: Table, date: str, timed: bool) -> None:
        game, saved = table.game, table.saved
        self.title, summary = victory(saved)
        self.deal = game_name(game.variant, game.number, date)
        if grade := difficulty(game.variant, game.number):
            self.deal = pgettext(
                "a deal and its grade", "{deal} · {grade}", deal=self.deal, grade=grade
            )
        self.remark = summary if saved.finished_by_solver else None
        self.figures = [Figure(_("Moves"), str(game.move_count))]
        self.boast: Sentence | None = None
        if saved.is_own_work:
            moves, time = move_count(game.move_count), duration(int(saved.attempt_seconds))
            won = _("I won in {moves}.", moves=moves)
            if timed:
                self.figures.append(Figure(_("Time"), time))
                won = _("I won in {moves} and {time}.", moves=moves, time=time)
            self.boast = _("{deal}\n{won}", deal=self.deal, won=paragraph([won, _("Your turn:")]))
