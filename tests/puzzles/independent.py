"""A search of a puzzle's board as text, which shares nothing with the puzzles' own."""

from naive import naive_moves
from yukon_core import format_board, parse_move


def played(board, move):
    """The board after a move, and what the move did. A face-down card is never read."""
    lines = board.split("\n")
    home = lines.pop(0) if "Found" in lines[0] else "Foundations: C-0 D-0 H-0 S-0"
    columns = [line.replace(":", "").split() for line in lines]
    source, _, rest = move.partition("-")
    target, _, count = rest.partition("x")
    column, count = columns[int(source) - 1], int(count or 1)
    carried, column[-count:] = column[-count:], []
    did = set()
    if target == "f":
        rank, suit = carried[0]
        at = home.index(f" {suit}-") + 3
        home, place = home[:at] + rank + home[at + 1 :], "home"
        did.add("home")
    else:
        place = (columns[int(target) - 1] or ["space"])[-1]
        columns[int(target) - 1] += carried
    if not column:
        did.add("space")
    elif column[-1].startswith("<"):
        did.add("turn")
    after = "\n".join([home] + [" ".join(column) or ":" for column in columns])
    return after, did, (carried[0], place)


def tries(puzzle, most_moves, goal):
    """Each move from each board within reach: the way there with it, what it did, and its steps."""
    start = format_board(puzzle.position)
    seen, queue = {start}, [(start, [], [])]
    for board, way, steps in queue:
        for move in naive_moves(board, puzzle.variant.id):
            after, did, step = played(board, move)
            further = [*way, parse_move(move)], [*steps, step]
            yield further[0], did, further[1]
            if len(way) + 1 < most_moves and not did & {"turn", goal} and after not in seen:
                seen.add(after)
                queue.append((after, *further))


def check_goal(puzzle):
    answers = []
    for way, did, _ in tries(puzzle, puzzle.limit, puzzle.theme):
        last = len(way) == puzzle.limit
        assert last or not did & {"turn", puzzle.theme}, (puzzle, way)
        if puzzle.theme in did:
            answers.append(way)
            assert puzzle.judge(way) == "solved", (puzzle, way)
        elif last and not any(move.target < 0 for move in way):  # A safe one is not counted.
            assert puzzle.judge(way) == "failed", (puzzle, way)
        else:
            assert puzzle.judge(way) != "solved", (puzzle, way)
    assert answers, puzzle


def check_choice(puzzle):
    """Every way to turn a card without the tempting step is accepted, and none is shorter."""
    trap = played(format_board(puzzle.position), str(puzzle.tempting))[2]
    assert puzzle.judge([puzzle.tempting]) == "failed", puzzle
    lengths = []
    for way, did, steps in tries(puzzle, len(puzzle.solution) + 1, "turn"):
        if "turn" in did and trap not in steps:
            lengths.append(len(way))
            assert puzzle.judge(way) == "solved", (puzzle, way)
    assert min(lengths, default=len(puzzle.solution)) >= len(puzzle.solution), puzzle


def check(puzzle):
    assert puzzle.judge(puzzle.solution) == "solved", puzzle
    (check_goal if puzzle.limit else check_choice)(puzzle)
