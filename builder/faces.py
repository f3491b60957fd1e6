"""Our card faces: bold ranks and plain suits, as CSS pictures for the classes `rK` and `sH`.

The ranks are drawn strokes, not a font, so that the very first frame has them.
"""

from urllib.parse import quote

BLACK, RED = "#15161a", "#d0021b"
INKS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
# Two stay warm and two dark, or building by colour would get harder.
FOUR_COLOUR_INKS = {"C": "#123c9c", "D": "#bd5000"}

_RANK_BOX = 'viewBox="0 0 104 100" preserveAspectRatio="none"'
_SUIT_BOX = 'viewBox="0 0 100 100"'

# Stroked 18 wide.
RANKS = {
    "A": "M9 91 40 9h4l31 82M20 69h44",
    "2": "M11 31C12 16 22 9 37 9s26 9 26 23C63 54 30 65 12 91H65",
    "3": "M13 21C18 13 26 9 37 9c15 0 24 7 24 19S51 48 34 48c19 0 30 8 30 21S53 91 37 91C24 91 15 86 10 77",
    "4": "M56 91V9H52L9 68H71",
    "5": "M60 9H20L15 48c6-6 13-9 23-9 16 0 26 10 26 26S53 91 36 91C24 91 15 86 10 79",
    "6": "M57 13C53 11 48 9 41 9 20 9 10 28 10 58c0 21 10 33 28 33 16 0 27-11 27-25S55 42 39 42C25 42 14 49 10 60",
    "7": "M9 9H65C47 34 36 58 31 91",
    "8": "M38 48a23 19.5 0 1 1 .1 0zm0 0a28 21.5 0 1 0 .1 0z",
    "9": "M18 87C22 89 27 91 34 91 55 91 65 72 65 42 65 21 55 9 37 9 21 9 10 20 10 34S20 58 36 58C50 58 61 51 65 40",
    "T": "M9 20 21 9V91M72 9C56 9 49 24 49 50S56 91 72 91s23-15 23-41S88 9 72 9z",
    "J": "M56 9V66C56 83 47 91 33 91S11 84 9 71",
    "Q": "M46 9a37 41 0 1 0 .1 0zM53 63 86 91",
    "K": "M11 9V91M67 9 13 61M36 43 71 91",
}

# The club's lobes stand well apart, since it blurs into the spade first.
SUITS = {
    "C": "M50 44a22 22 0 1 1 .1 0zM21 38a21 21 0 1 1-.1 0zM79 38a21 21 0 1 1-.1 0z"
    "M43 40H57L55 52 62 53V64L54 62C55 80 59 92 68 100H32C41 92 45 80 46 62L38 64V53L45 52z",
    "D": "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0z",
    "H": "M50 98C38 77 3 56 3 29 3 13 14 3 28 3c10 0 19 7 22 18C53 10 62 3 72 3c14 0 25 10 25 26 0 27-35 48-47 69z",
    "S": "M50 0C60 20 93 38 93 61c0 12-9 20-20 20-8 0-15-4-19-11 1 12 5 22 14 30H32c9-8 13-18 14-30"
    "-4 7-11 11-19 11C16 81 7 73 7 61 7 38 40 20 50 0z",
}


def data_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=/:;,.()")


def _picture(box: str, path: str, paint: str) -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {box}><path d="{path}" {paint}/></svg>'
    return f'url("{data_url(svg)}")'


def _suit(suit: str, ink: str) -> str:
    return _picture(_SUIT_BOX, SUITS[suit], f'fill="{ink}"')


def _suit_css(scope: str, suit: str, ink: str) -> str:
    """Each card's index is spelled out: pictures in variables would make every move restyle slowly."""
    pip = _suit(suit, ink)
    paint = f'fill="none" stroke="{ink}" stroke-width="18" stroke-linecap="round" stroke-linejoin="round"'
    return f"{scope}.s{suit}{{color:{ink}}}{scope}.s{suit}::before{{--suit:{pip}}}" + "".join(
        f"{scope}.s{suit}.r{rank}{{background-image:{_picture(_RANK_BOX, path, paint)},{pip}}}"
        for rank, path in RANKS.items()
    )


def index_css() -> str:
    """All that a card needs to be read."""
    rules = [_suit_css("", suit, ink) for suit, ink in INKS.items()]
    rules += [_suit_css("[data-four-colour] ", suit, ink) for suit, ink in FOUR_COLOUR_INKS.items()]
    rules += [f".base.home.s{suit}::before{{--suit:{_suit(suit, '#fff')}}}" for suit in SUITS]
    return "".join(rules)


def icon_svg(*, full_bleed: bool) -> str:
    """A card on the felt, within the circle that a launcher may crop to."""
    corner, scale = (0, 0.86) if full_bleed else (20, 1.12)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<rect x="-50" y="-50" width="100" height="100" rx="{corner}" fill="#17603f"/>'
        f'<g transform="scale({scale}) rotate(-8)">'
        f'<rect x="-27" y="-36" width="54" height="72" rx="6" fill="#fffdf7"/>'
        f'<path d="{SUITS["H"]}" fill="{RED}" transform="scale(.42) translate(-50 -48)"/></g></svg>'
    )
