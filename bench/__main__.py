"""Every figure in one run: .venv/bin/python -m bench [BENCHMARK [PART ...]]

The benchmarks are solver, hints, claims, review, habits, puzzles and page.
"""

import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BENCHMARKS = ("solver", "hints", "claims", "review", "habits", "puzzles", "page")

if __name__ == "__main__":
    sys.path[:0] = [str(ROOT / folder) for folder in ("src", "web", "tests")]
    chosen, parts = sys.argv[1:2], sys.argv[2:]
    if not set(chosen) <= set(BENCHMARKS):
        sys.exit(__doc__)
    for name in chosen or BENCHMARKS:
        import_module(f"bench.{name}").main(parts)
