"""Turns `web/`, `yukon_core` and the pinned npm packages into a static site. Start at `site`."""

import sys
from os.path import basename
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
LOCALES = ROOT / "locales"

IMPORT_ROOTS = (ROOT / "src", WEB)
"""Where the browser's Python is imported from."""
PYTHON_WITH_SENTENCES = ("src/yukon_core", "web/app", "web/page", "web/screens", "builder")
DIALOGS = sorted([*WEB.glob("screens/*.html"), *WEB.glob("screens/*/*.html")])
LATE_STYLES = sorted([*WEB.glob("screens/**/*.css"), *WEB.glob("styles/late/*.css")], key=basename)

sys.path[:0] = map(str, IMPORT_ROOTS)
