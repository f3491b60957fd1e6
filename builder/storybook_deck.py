"""The storybook deck's courts: our own drawings in `web/courts/`, painted for each suit."""

import re

from .faces import BLACK, SUITS
from .files import html

_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_PAINTS = {"line": "#23202b", "gold": "#f6c344", "skin": "#fcdfc2", "lips": "#c4202f"}
_LOOKS = {
    "C": {"facing": "-1", "hair": "#b9662f", "grey": "#d39a62"},
    "D": {"facing": "-1", "hair": "#7d4a2b", "grey": "#e3b56c"},
    "H": {"facing": "1", "hair": "#e9a23b", "grey": "#f4f1ea"},
    "S": {"facing": "1", "hair": "#6a4a3c", "grey": "#d3d7de"},
}
# A robe has its suit's colour, so that a picture never argues with the index. Black is lifted to
# slate, to keep the outlines.
_BLACK_ROBE = "#37435c"


def court(rank: str, suit: str, ink: str) -> str:
    robe = _BLACK_ROBE if ink == BLACK else ink
    paints = _PAINTS | _LOOKS[suit] | {"ink": ink, "robe": robe, "suit": SUITS[suit]}
    return re.sub(r"<!--.*?-->|\n", "", html(f"courts/{_COURTS[rank]}.svg", **paints))
