"""What there is to show besides the cards: highlights, the notice, figures and buttons."""

from ..moves import HOME, Move
from ..position import Position
from .hand import Hand
from .messages import play as messages
from .notice import GOOD, Notice
from .records import attempt_of
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .notice import Place


def landing(position: Position, move: Move) -> "Place":
    """The card or base on which a legal move lands."""
    if move.target == HOME:
        return HOME, position.foundation_for(position.lead(move)) or 0
    return move.target, len(position.columns[move.target]) - 1


def relatives(position: Position, card: int) -> "list[Place]":
    """The face-up cards that a card goes on, and those that go on it."""
    wanted = position.variant.fits_on[card] + position.variant.takes[card]
    return [
        (pile, index)
        for pile, column in enumerate(position.columns)
        for index in range(position.hidden[pile], len(column))
        if column[index] in wanted
    ]


def marks(table: Table, hand: Hand) -> "list[tuple[Place, str]]":
    game, position = table.game, table.game.position
    found = list(table.notice.marks) if table.notice else []
    if len(game.last_turn) and not position.won:
        move, before = game.last_turn[0], game.positions[game.cursor - 1]
        pile, index = landing(before, move)
        if pile == HOME:
            found.append(((pile, index), "last"))
        elif index + 1 < len(position.columns[pile]):
            found.append(((pile, index + 1), "last"))
    if hand.held:
        pile, first = hand.held
        found += [((pile, index), "held") for index in range(first, len(position.columns[pile]))]
        found += [(landing(position, move), "target") for move in hand.moves_from(hand.held)]
    if (focus := hand.held or hand.hovered) and table.preferences["show_fits"]:
        card = position.columns[focus[0]][focus[1]]
        found += [(place, "fits") for place in relatives(position, card)]
    return found


def notice(table: Table) -> Notice | None:
    """The latest thing said, or else what stands true of the game."""
    if table.notice:
        return table.notice
    if table.dead_end:
        return table.dead_end_notice()
    if table.way_home:
        return Notice(messages.ALL_CAN_GO_HOME, GOOD)
    return None


def actions(table: Table) -> list[str]:
    shown = notice(table)
    offered = list(shown.actions) if shown else []
    return offered + ["auto-play"] if table.way_home and "take-over" not in offered else offered


def texts(table: Table) -> dict[str, str]:
    """By element id."""
    game, sitting = table.game, table.sitting
    won = game.position.won
    title, summary = messages.victory(sitting) if won else ("", "")
    attempt = attempt_of(sitting)
    compare = table.best and not (won and table.best.row() == attempt.row())
    timed = not table.preferences["hide_clock"]
    return {
        "variant": game.variant.name,
        "deal": messages.deal_name(game.number, sitting.day),
        "moves": str(game.move_count),
        "time": messages.duration(attempt.seconds),
        "wins": str(table.wins),
        "best": messages.beside_best(attempt, table.best, timed) if table.best and compare else "",
        "victory-title": title,
        "victory-summary": summary,
    }


def usable(table: Table) -> dict[str, bool]:
    """By button id."""
    game = table.game
    return {
        "undo": table.can_undo,
        "redo": game.can_redo,
        "restart": game.move_count > 0,
        "hint": not game.position.won,
    }
