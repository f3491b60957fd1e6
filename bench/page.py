"""The page's speed in Chromium: loading, answering a tap, dragging, a long game, and the coach.

Needs the environment that `python check.py` sets up: .venv/bin/python -m bench.page [PART ...]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]

from playwright.sync_api import sync_playwright  # noqa: E402

from bench import page_coach, page_input, page_loading  # noqa: E402
from builder.site import build  # noqa: E402
from player import launch_chromium  # noqa: E402

PARTS = {
    "loading": page_loading.measure,
    "input": page_input.measure,
    "long-game": page_input.measure_long_game,
    "coach": page_coach.measure,
}


def main(parts: list[str] | None = None) -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = launch_chromium(playwright)
        print(f"The page, in Chromium {browser.version}")
        for part in parts or PARTS:
            PARTS[part](browser, Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
