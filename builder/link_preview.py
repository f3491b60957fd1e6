"""The picture that a shared link shows: the game's name over a fan of its own cards."""

from . import bitmaps, classic_deck, packages
from .faces import INKS, RANKS, SUITS

_WIDTH, _HEIGHT = 1200, 630
_FAN = ("TC", "JD", "QS", "KH", "AS")
_FONT = f"node_modules/{packages.FONT}/files/nunito-latin-800-normal.woff2"


def picture() -> bytes:
    cards = "".join(
        f'<g transform="translate({600 + place * 20} 1105) rotate({place * 12})'
        f' translate(-115 -925) scale(2.3)">{_card(*code)}</g>'
        for place, code in enumerate(_FAN, -2)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}">'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#17603f"/>'
        '<text x="600" y="124" font-size="82" text-anchor="middle" fill="#fff">'
        f"Yukon Solitaire</text>{cards}</svg>"
    )
    return bitmaps.png(svg, _WIDTH, _FONT)


def _card(rank: str, suit: str) -> str:
    """100 wide and 140 high."""
    ink = INKS[suit]
    pip = f'<path d="{SUITS[suit]}" fill="{ink}" transform="translate({{}}) scale({{}})"/>'
    if rank in "JQK":
        place = '<svg x="14" y="41" width="72" height="93" '
        court = classic_deck.drawing(rank, suit, classic_deck.paints(suit, ink))
        middle = court.replace("<svg ", place, 1)
    else:
        middle = pip.format("20 58", 0.6)
    return (
        '<rect width="100" height="140" rx="9" fill="#fffdf7" stroke="#3c4043"/>'
        f'<path d="{RANKS[rank]}" transform="translate(7 7) scale(.28)" fill="none" stroke="{ink}"'
        ' stroke-width="18" stroke-linecap="round" stroke-linejoin="round"/>'
        f"{pip.format('42 7', 0.28)}{middle}"
    )
