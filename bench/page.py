"""The page's speed in Chromium: loading, answering a tap, dragging, a long game, and the coach.

Needs the environment that `python check.py` sets up: see docs/figures.md.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench import (
    page_catalogue,
    page_coach,
    page_first_hint,
    page_input,
    page_languages,
    page_loading,
    page_moves,
    page_review,
    page_saves,
    page_touch,
)
from builder import packages
from builder.site import build
from player import launch_chromium

PARTS = {
    "loading": page_loading.measure,
    "languages": page_languages.measure,
    "moves": page_moves.measure,
    "dragging": page_input.measure_dragging,
    "touch": page_touch.measure,
    "long-game": page_input.measure_long_game,
    "saves": page_saves.measure,
    "first-hint": page_first_hint.measure,
    "coach": page_coach.on_micropython,
    "coach-on-page": page_coach.on_the_page,
    "coach-pyodide": page_coach.on_pyodide,
    "review": page_review.measure,
    "catalogue": page_catalogue.measure,
}


def main(parts: list[str] | None = None) -> None:
    packages.install()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = launch_chromium(playwright)
        print(f"The page, in Chromium {browser.version}")
        for part in parts or PARTS:
            PARTS[part](browser, Path(folder))
