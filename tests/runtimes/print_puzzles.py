"""Prints puzzles, their words, and the slips of a game. Each runtime must print the same."""

from yukon_core import Game, format_board
from yukon_core.habits import all_slips, costliest, count_by_habit
from yukon_core.puzzles import PUZZLE_VARIANTS, own_puzzle, puzzle_named, puzzles, todays_three


def tell(puzzle):
    print(puzzle, format_board(puzzle.position), puzzle.task(), puzzle.why_right())
    for move in puzzle.position.moves()[:4]:
        tried = [move]
        print(puzzle.judge(tried), puzzle.nudge(tried), puzzle.next_move(tried))
        while puzzle.limit and puzzle.judge(tried) == "open":
            position = puzzle.position
            for each in tried:
                position = position.play(each)
            tried.append(position.moves()[0])
        print(puzzle.why_failed(tried))


for variant in PUZZLE_VARIANTS:
    print(todays_three(variant, 740_000))
    for puzzle in puzzles(variant)[::150]:
        tell(puzzle)

game = Game("yukon", 617)
for _ in range(25):
    here = game.position
    for move in [move for move in here.moves() if here.play(move) not in game.positions][:1]:
        game.play(move)
slips = all_slips(game)
print(slips, sorted(count_by_habit(slips).items()))
for slip in costliest(slips):
    tell(puzzle_named(own_puzzle(slip.position, slip.move, slip.better, slip.habit).id))

for id in ("yukon-0", "yukon-99999", "yukon.king.AAAA-.1-2.1-3", "yukon.king.é.1-2", ""):
    try:
        puzzle_named(id)
    except ValueError as error:
        print(error)
