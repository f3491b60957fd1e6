"""Turns `web/`, `yukon_core` and the pinned npm packages into a static site. Start at `site`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
LOCALES = ROOT / "locales"

IMPORT_ROOTS = (ROOT / "src", WEB)
"""Where the browser's Python is imported from."""
PYTHON_WITH_SENTENCES = ("src/yukon_core", "web/page", "builder")
DIALOGS = sorted(WEB.glob("dialogs/*.html"))
LATE_STYLES = sorted(WEB.glob("styles/late/*.css"))

sys.path[:0] = map(str, IMPORT_ROOTS)
