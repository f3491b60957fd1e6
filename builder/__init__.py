"""Turns `web/`, `yukon_core` and the pinned npm packages into a static site."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
