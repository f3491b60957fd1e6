"""The figures and buttons round the board."""

from ..play.table import Table
from ..saves.wording import deal_name, duration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def texts(table: Table, write_day: "Callable[[str], str]") -> dict[str, str]:
    """By element id."""
    game, saved = table.game, table.saved
    return {
        "variant": str(game.variant.title),
        "deal": str(deal_name(game.number, write_day(saved.day))),
        "moves": str(game.move_count),
        "time": duration(int(saved.attempt_seconds)),
        "wins": str(table.wins),
    }


def usable(table: Table) -> dict[str, bool]:
    """By command."""
    game = table.game
    return {
        "undo": table.can_undo,
        "redo": game.can_redo,
        "restart": game.move_count > 0,
        "coach": True,
        "hint": not game.position.won,
    }
