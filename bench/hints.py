"""How often following the fair hints wins, whether hints are true, and how long one takes.

    python bench/hints.py [PART...]

The parts are `yukon`, `variants`, `claims` and `micropython`; all by default. For the last, this
file runs itself under Node.
"""

import sys
import time

from yukon_core import VARIANTS, Position, deal
from yukon_core.hints import Hint, fair_hint, fair_hint_slices, safe_moves

YUKON_DEALS = 500
DEALS_BY_DECKS = {1: 100, 2: 20, 3: 10, 4: 10}
TIMED_DEALS, TIMED_HINTS = 10, 40
REPEATS = 3
READ_DEALS_BY_DECKS = {1: 20, 2: 4, 3: 2, 4: 2}


def follow_hints(variant: str, deals: int, quick: bool) -> None:
    """Play deals 1 to `deals`, asking for a new hint after every move."""
    wins, times, searches = 0, [], []
    for number in range(1, deals + 1):
        position = deal(variant, number)
        while not position.won:
            start = time.process_time()
            hint = fair_hint(position, quick)
            times.append(1000 * (time.process_time() - start))
            if not safe_moves(position):
                searches.append(times[-1])
            if not hint:
                break
            position = position.play(hint.moves[0])
        wins += position.won
    print(
        f"{variant:17} {'quick' if quick else 'full':5} won {wins:3} of {deals:3}"
        f" ({wins / deals:5.1%})   CPU ms a hint: mean {sum(times) / len(times):.1f},"
        f" without safe moves {sum(searches) / len(searches):.1f}, longest {max(times):.0f}",
        flush=True,
    )


def read_hints(variant: str, fair: bool) -> None:
    """Follow the coach through whole games, with every sentence checked as the tests check it."""
    from collections import Counter

    from fakes import Tab
    from hints.claims import check
    from yukon_core.catalogue import winnable_deals

    seen: Counter[str] = Counter()
    longest = 0
    deals = winnable_deals(variant)[: READ_DEALS_BY_DECKS[VARIANTS[variant].decks]]
    for number in deals:
        tab = Tab(f"variant={variant}&deal={number}").with_solver()
        tab.preferences.choose("fair_hints_only", fair)
        while not (position := tab.game.position).won:
            tab.settle()
            all_up = not any(position.hidden)
            seen["all up"] += all_up
            seen["offered"] += all_up and "auto-play" in tab.view.actions()
            tab.do("hint")
            tab.settle()
            hinting = tab.coach.activity
            if not hinting.hint_kind():
                break
            seen["claims"] += len(check(position, hinting.hint.moves, hinting.hint.losing))
            seen["hints"] += 1
            seen["safe"] += hinting.guidance.moves[0] in safe_moves(position)
            seen["cautions"] += bool(hinting.guidance.advice.caution)
            longest = max(longest, len(tab.message.split()))
            seen["words"] += len(tab.message.split())
            tab.do("hint")
        seen["won"] += tab.game.position.won
    print(
        f"{variant:17} {'fair' if fair else 'winning':7} won {seen['won']:2} of {len(deals):2},"
        f" {seen['hints']:4} hints, {seen['claims']:5} claims, all true;"
        f" safe runs {seen['safe'] / seen['hints']:.0%},"
        f" cautions {seen['cautions'] / seen['hints']:.0%};"
        f" words: mean {seen['words'] / seen['hints']:.1f}, most {longest};"
        f" Auto Play in {seen['offered']} of {seen['all up']} all-face-up positions",
        flush=True,
    )


def time_slices(variant: str) -> None:
    """On MicroPython, time the first quick hints of a few deals.

    It has no CPU clock, so each slice counts with the shortest of a few runs.
    """
    hints, longest_slice = [], 0
    for number in range(1, TIMED_DEALS + 1):
        position = deal(variant, number)
        for _ in range(TIMED_HINTS):
            runs = [sliced(position) for _ in range(REPEATS)]
            slices = [min(times) for times in zip(*[times for times, _ in runs])]
            hints.append(sum(slices))
            longest_slice = max(longest_slice, max(slices))
            hint = runs[0][1]
            if not hint:
                break
            position = position.play(hint.moves[0])
    hints.sort()
    print(
        f"{variant:17} MicroPython ms, {len(hints):3} quick hints: median"
        f" {hints[len(hints) // 2]}, longest {hints[-1]}, longest slice {longest_slice}"
    )


def sliced(position: Position) -> tuple[list[int], Hint | None]:
    slices, marks = fair_hint_slices(position, quick=True), [time.ticks_ms()]
    try:
        while True:
            next(slices)
            marks.append(time.ticks_ms())
    except StopIteration as done:
        marks.append(time.ticks_ms())
        return [time.ticks_diff(b, a) for a, b in zip(marks, marks[1:])], done.value


def on_micropython() -> None:
    import subprocess
    from pathlib import Path

    runner = Path(__file__).parents[1] / "tests/runtimes/run.mjs"
    for variant in VARIANTS:
        subprocess.run(["node", runner, "micropython", __file__, variant], check=True)


def main(parts: list[str] | None = None) -> None:
    parts = parts or ["yukon", "variants", "claims", "micropython"]
    for variant in VARIANTS.values():
        if ("yukon" if variant.id == "yukon" else "variants") in parts:
            deals = YUKON_DEALS if variant.id == "yukon" else DEALS_BY_DECKS[variant.decks]
            follow_hints(variant.id, deals, quick=False)
            follow_hints(variant.id, deals, quick=True)
    for variant_id in VARIANTS if "claims" in parts else ():
        read_hints(variant_id, fair=False)
        read_hints(variant_id, fair=True)
    if "micropython" in parts:
        on_micropython()


if sys.implementation.name == "micropython":
    time_slices(sys.argv[1])
elif __name__ == "__main__":
    main(sys.argv[1:])
