"""The programs that write the engine's data: the catalogue of deals, and the puzzles."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "src"))
