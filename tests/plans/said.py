"""All that the coach says in a game, a puzzle or an ending. Each gives the kinds of its claims."""

from itertools import count, islice
from random import Random

from endgames import endgame
from games import finish
from hints.claims import Reader, check
from plans.table import HOME, SPACE, Table
from tools.casual import casual_moves
from yukon_core import Game
from yukon_core.habits import suspects
from yukon_core.hints import fair_plan, safe_moves
from yukon_core.plans.lines import Step, after
from yukon_core.plans.words import Words
from yukon_core.puzzles import own_puzzle
from yukon_core.review.moments import Comparison
from yukon_core.solver import solve


def casual_game(variant, number, most_moves=80):
    game = Game(variant, number)
    for move, _ in zip(casual_moves(game.position, Random(number)), range(most_moves)):
        game.play(move)
    return game


def of_hints(game, every=1):
    for position in game.positions[::every]:
        # The casual player leaves safe cards lying, and they would be every hint.
        while plan := finish(fair_plan(position, quick=True)):
            yield check(position, plan)
            if plan[0] not in safe_moves(position):
                break
            position = after(position, plan)


def of_slips(game):
    """With the puzzle that each makes."""
    for slip in finish(suspects(game.positions, game.turns, 0)):
        position, played = slip.position, game.moves()[slip.turn :]
        said, _, cost = str(slip.sentence).partition(" That card was still stuck ")
        kinds = Reader(position, slip.move, slip.better).read(said)
        if slip.needless:
            _check_needless(slip, played, said, int(cost.split()[0]))
        else:
            soon, column = after(position, played[: len(slip.better) + 4]), slip.better[-1].source
            assert soon.hidden[column] == position.hidden[column], slip
        yield [*kinds, "needless" if slip.needless else "better"]
        puzzle = own_puzzle(position, slip.move, slip.better, slip.habit)
        assert puzzle.judge(slip.better) == "solved", puzzle
        yield Reader(position, slip.move, slip.better).read(puzzle.why_failed([slip.move]))


def _check_needless(slip, played, said, stuck_for):
    """The better plan is the player's own moves, and the card that paid had none in that time."""
    table = Table(slip.position)
    tables, steps = table.follow(played[:24])
    better = table.follow(slip.better)[1]
    assert set(better) <= set(steps[1:]) - {steps[0]}, slip
    reader = Reader(slip.position, slip.move, slip.better)
    cards = [card for cards in table.columns for card in cards if reader.needs(card, reader.taken)]
    for later, move_count in zip(tables[1:], range(1, stuck_for + 2)):
        moves = after(slip.position, played[:move_count]).moves()
        movers = {later.columns[move.source][-move.count] for move in moves}
        cards = [card for card in cards if card not in movers]
    assert cards, said


def of_a_puzzle(puzzle):
    """Of its answer, and of each wrong move on the way of that."""
    solution = list(puzzle.solution)
    yield Reader(puzzle.position, solution[0], solution).read(puzzle.why_right())
    for made in range(len(solution) - 1):
        position = after(puzzle.position, solution[:made])
        for move in position.moves():
            tried = [*solution[:made], move]
            if puzzle.limit and not puzzle.next_move(tried):
                while puzzle.judge(tried) == "open":
                    tried.append(after(puzzle.position, tried).moves()[0])
            why = str(puzzle.why_failed(tried))
            if any(suit in why for suit in "♣♦♥♠"):
                rules = _rules_of(puzzle, position) if puzzle.limit else {}
                yield Reader(position, move, solution[made:], **rules).read(why)


def _rules_of(puzzle, position):
    start = Table(puzzle.position)
    sent = [start.face(card) for card, place in start.follow(puzzle.solution)[1] if place == HOME]

    def is_goal(table, card, place):
        did = {"turn": table.is_lid(card), "space": table.under(card) == SPACE}
        return did.get(puzzle.theme, place == HOME)

    def is_free(table, card, place):
        if place != HOME or table.face(card) in sent:
            return False
        columns = tuple(tuple(map(table.face, cards)) for cards in table.columns)
        here = type(position)(position.variant, columns, position.hidden, table.heights)
        return any(table.columns[move.source][-1] == card for move in safe_moves(here))

    return {"is_goal": is_goal, "is_free": is_free}


def of_endings(variant, losses):
    """A review's reason for so many moves that lose, and a hint's warning against each."""
    for position, move, line in islice(_losing_moves(variant), losses):
        yield check(position, line, move)
        if claims := finish(Comparison(position, line).claims(Step(position, move))):
            yield Reader(position, move, line, True).read(Words(position).say(*claims))


def _losing_moves(variant):
    for seed in count():
        position = endgame(variant, seed)
        line = solve(position, nodes=2_000).moves
        for move in position.moves() if line else ():
            if solve(position.play(move), nodes=2_000).verdict == "unwinnable":
                yield position, move, line
