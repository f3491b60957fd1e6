"""Positions to test the solver on."""

from random import Random

from games import load
from yukon_core import HOME, deal, parse_board, parse_move

BOARDS = {record["kpat_deal"]: record for record in load("yukon-boards.json")}


def board(number):
    return parse_board("\n".join(BOARDS[number]["board"]))


def known_line(number):
    return [parse_move(move) for move in (BOARDS[number].get("winning_line") or "").split()]


def along(position, moves):
    """Each position of a line, the first and the last included. An illegal move raises."""
    positions = [position]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions


def wins(position, moves):
    return along(position, moves)[-1].won


def midgame(variant_id, seed):
    """A deal after some careless play."""
    position, random = deal(variant_id, seed + 1), Random(seed)
    for _ in range(random.randrange(10, 70)):
        moves = position.moves()
        if not moves:
            break
        tempting = [move for move in moves if move.target == HOME or position.turns_a_card(move)]
        position = position.play(random.choice(moves + tempting * 3))
    return position
