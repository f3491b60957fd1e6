"""How long the page waits for the puzzles and for slips. `bench.puzzles` runs it on MicroPython."""

import time

from yukon_core import Game
from yukon_core.habits import all_slips
from yukon_core.plans.lines import after
from yukon_core.puzzles import puzzles


def timed(times, name, work, *arguments):
    start = time.ticks_ms()
    result = work(*arguments)
    times.setdefault(name, []).append(time.ticks_diff(time.ticks_ms(), start))
    return result


def greedy_game(number):
    """Turns a card if it can, and else makes the first move that leads somewhere new."""
    game = Game("yukon", number)
    while game.cursor < 60:
        here = game.position
        moves = [move for move in here.moves() if here.play(move) not in game.positions]
        if not moves:
            break
        game.play(next((move for move in moves if here.turns_a_card(move)), moves[0]))
    return game


times = {}
for puzzle in timed(times, "import and list Yukon's", puzzles, "yukon")[::25]:
    position = timed(times, "decode one", getattr, puzzle, "position")
    wrong = [next(move for move in position.moves() if move != puzzle.solution[0])]
    timed(times, "judge a stray move", puzzle.judge, wrong)
    timed(times, "hint after it", puzzle.next_move, wrong)
    while puzzle.limit and puzzle.judge(wrong) == "open":
        wrong.append(after(position, wrong).moves()[0])
    timed(times, "say why a try failed", puzzle.why_failed, wrong)
    timed(times, "say why the answer is right", puzzle.why_right)
for number in range(1, 6):
    timed(times, "a game's slips", all_slips, greedy_game(number))
for name, each in sorted(times.items()):
    print(f"{name}: median {sorted(each)[len(each) // 2]} ms, longest {max(each)} ms")
