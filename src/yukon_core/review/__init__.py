"""Where was a game lost, and could the player have known? docs/contributing/coach.md is the map."""

from .blame import BAD_LUCK, MISTAKE, RISK
from .reviewing import Review, review

__all__ = ["BAD_LUCK", "MISTAKE", "RISK", "Review", "review"]
