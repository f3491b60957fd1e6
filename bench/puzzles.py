"""Counts the puzzles, and checks them all.

The parts are `count`, `check`, `micropython` and `year`, all by default. `words` prints 20 puzzles.
"""

import gzip
import subprocess
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

from puzzlers import SKILLS, Puzzler, false_trends
from puzzles.independent import check as check_against_search
from tools import playouts
from tools.puzzles import data_file
from yukon_core import format_board
from yukon_core.puzzles import LEVELS, PUZZLE_VARIANTS, THEMES, puzzles

ROOT = Path(__file__).resolve().parent.parent
ARRANGEMENTS = 30


def count() -> None:
    for variant in PUZZLE_VARIANTS:
        counts = Counter((puzzle.theme, puzzle.level) for puzzle in puzzles(variant))
        size = len(gzip.compress(data_file(variant).read_bytes()))
        print(f"{variant}: {counts.total()} puzzles, {size / 1000:.1f} kB gzipped")
        for theme in THEMES:
            print(f"  {theme:8}", *(f"{counts[theme, level]:3}" for level in LEVELS))


def check() -> None:
    """Choices are weighed again, on arrangements that had no part in choosing them."""
    for variant in PUZZLE_VARIANTS:
        gains = []
        for puzzle in puzzles(variant):
            check_against_search(puzzle)
            if puzzle.tempting:
                right, wrong = (
                    playouts.share_won(puzzle.position, plan, ARRANGEMENTS, puzzle.id)
                    for plan in (puzzle.solution, (puzzle.tempting,))
                )
                gains.append(100 * (right - wrong))
        print(
            f"{variant}: all {len(puzzles(variant))} agree with the independent search."
            f" In {len(gains)} choices the answer wins {fmean(gains):.0f} more in 100;"
            f" under 15 more in {sum(gain < 15 for gain in gains)}, least {min(gains):.0f}",
            flush=True,
        )


def micropython() -> None:
    script = ROOT / "bench/puzzle_speed.py"
    subprocess.run(["node", ROOT / "tests/runtimes/run.mjs", "micropython", script], check=True)


def year() -> None:
    """Five endless puzzles a day, and the second chances that are due."""
    for variant in PUZZLE_VARIANTS:
        for name, skill in SKILLS.items():
            player = Puzzler(variant, skill).practise(days=365, a_day=5)
            served, pool = player.served, len(puzzles(variant))
            errors = [rating - skill for rating in player.ratings()]
            print(
                f"{variant}, {name} ({skill}): {player.share_solved():.0%} of {len(served)} solved,"
                f" {player.share_solved(200):.0%} of the first 200;"
                f" {len({each.id for each in served})} of {pool} met;"
                f" first repeat at {player.first_repeat()}, none within {player.least_gap()} days;"
                f" rating off by {errors[29]:+.0f} after 30,"
                f" then by {fmean(error**2 for error in errors[30:]) ** 0.5:.0f} (RMS);"
                f" {player.second_chances} second chances, {player.unsolved()} still unsolved",
                flush=True,
            )
    for picture, share in false_trends(players=2000).items():
        print(f"{picture}: a trend is claimed for {share:.1%} of players who never change")


def words() -> None:
    for puzzle in [
        puzzle
        for variant, wanted in (("yukon", 14), ("russian", 3), ("alaska", 3))
        for puzzle in Random(1).sample(puzzles(variant), wanted)
    ]:
        wrong = [puzzle.tempting] if puzzle.tempting else []
        while puzzle.judge(wrong) == "open":
            moves = playouts.after(puzzle.position, wrong).moves()
            wrong.append(next((m for m in moves if m != puzzle.next_move(wrong)), moves[0]))
        print(puzzle, format_board(puzzle.position), puzzle.task(), puzzle.nudge(), sep="\n")
        print(*wrong, puzzle.why_failed(wrong))
        print(*puzzle.solution, puzzle.why_right(), "\n")


PARTS = {
    "count": count,
    "check": check,
    "micropython": micropython,
    "year": year,
    "words": words,
}


def main(parts: list[str]) -> None:
    for part in parts or ("count", "check", "micropython", "year"):
        PARTS[part]()
