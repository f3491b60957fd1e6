"""What makes the game handsome but can come late: pictures, felt, font, icons and link preview."""

import json
from pathlib import Path
from random import Random

from PIL import Image

from yukon_core import Position
from yukon_core.cards import code

from . import bitmaps, courts, packages
from .faces import FOUR_COLOUR_INKS, INKS, RANKS, SUITS, data_url
from .files import Files, add, read, styles

# Where a large card's pips lie, in a box 100 wide and high: their size, the rows of the two sides,
# and the rows of the middle.
_PIPS = {
    "2": (36, (), (25, 75)),
    "3": (27, (), (16, 50, 84)),
    "4": (31, (26, 74), ()),
    "5": (28, (19, 81), (50,)),
    "6": (27, (17, 50, 83), ()),
    "7": (23, (16, 50, 84), (33,)),
    "8": (21.5, (15, 50, 85), (32.5, 67.5)),
    "9": (20, (12, 37.3, 62.7, 88), (50,)),
    "T": (20, (12, 37.3, 62.7, 88), (24.7, 75.3)),
}

_BACKS = {
    "blue": "compass",
    "red": "rosette",
    "green": "pines",
    "plum": "rosette",
    "slate": "compass",
}
_BACK_SIZE = (300, 420)
_BACK_SHADES = (0, 64, 128, 191, 255)
_BACK_INK, _BACK_STRENGTH = (255, 250, 235), 0.85

_FELT_SIDE = 96
_SPECKS = [(0, 0, 0, 14), (0, 0, 0, 5), (255, 255, 255, 2), (255, 255, 255, 7)]

_FAN = ("TC", "JD", "QS", "KH", "AS")
_CARD = '<rect width="100" height="140" rx="9" fill="{}" stroke="{}"/>'

_FONT_WEIGHTS = {400: 600, 700: 800}
"""Nunito is a light face, so normal and bold text take a heavier cut each."""
_FONT_SCRIPTS = ("latin-ext", "latin")
_TITLE_FONT = f"node_modules/{packages.FONT}/files/nunito-latin-800-normal.woff2"


def add_stylesheet(files: Files) -> str:
    """Add the stylesheet and the files that it names, and return its address.

    A browser fetches only the files of the deck and the back that are in use.
    """
    css = _add_font(files) + styles("styles/art.css") + _add_backs(files)
    css += f"#table::before{{background:{_add_png(files, 'felt', _felt())}}}"
    for scope, inks in (("", INKS), ("[data-four-colour]", FOUR_COLOUR_INKS)):
        for suit, ink in inks.items():
            for rank in "JQK":
                css += _add_courts(files, scope, rank, suit, ink)
            for rank in _PIPS:
                css += _picture(f"{scope} [data-large] .r{rank}.s{suit}", _pips(rank, suit, ink))
    return add(files, "art.css", css)


def _add_png(files: Files, name: str, picture: bytes) -> str:
    address = add(files, f"{name}.png", picture)
    return f'url("{Path(address).name}")'


def _add_courts(files: Files, scope: str, rank: str, suit: str, ink: str) -> str:
    """One card, in both decks."""
    card = f"{scope} .card.r{rank}.s{suit}"
    classic = _add_png(files, f"court-{rank}{suit}", courts.classic_court(rank, suit, ink))
    storybook = courts.storybook_court(rank, suit, ink)
    css = f"[data-deck=classic]{card}.up::before{{background-image:{classic}}}"
    return css + _picture(f"[data-deck=storybook]{card}", storybook, "bottom")


def _add_backs(files: Files) -> str:
    """Each is drawn in white on black. The black is made clear, to show the player's colour."""
    names = sorted(set(_BACKS.values()))
    greys = [(shade, shade, shade) for shade in _BACK_SHADES]
    traced = bitmaps.traced([read(f"backs/{name}.svg") for name in names], _BACK_SIZE, greys)
    palette = [(*_BACK_INK, round(shade * _BACK_STRENGTH)) for shade in _BACK_SHADES]
    css = ""
    for colour, name in _BACKS.items():
        png = bitmaps.repainted(traced[names.index(name)], palette)
        chosen, picture = f"[data-back={colour}]", _add_png(files, f"back-{name}", png)
        backs = (" .card.down", ".back", " [data-turned]::after", " .dealing .up::after")
        css += ",".join(chosen + back for back in backs) + f"{{background-image:{picture}}}"
    return css


def _felt() -> bytes:
    """A tile of faint light and dark specks, which suits any colour beneath it."""
    chance = Random(0).random
    specks = bytes(int(chance() * len(_SPECKS)) for _ in range(_FELT_SIDE**2))
    return bitmaps.repainted(Image.frombytes("P", (_FELT_SIDE, _FELT_SIDE), specks), _SPECKS)


def _picture(card: str, svg: str, place: str = "center") -> str:
    """One picture a card is far cheaper to paint than a layer for each pip."""
    background = f'url("{data_url(svg)}") {place}/contain no-repeat'
    return f"{card}.up::before{{background:{background}}}"


def _pips(rank: str, suit: str, ink: str) -> str:
    size, sides, middle = _PIPS[rank]
    reach = 29 if middle else 23
    places = [(50 + x, y) for x in (-reach, reach) for y in sides] + [(50, y) for y in middle]
    pip = f'<path id="p" d="{SUITS[suit]}" transform="scale({size / 100}) translate(-50 -50)"/>'
    pips = "".join(f'<use href="#p" x="{x}" y="{y}"/>' for x, y in places)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -5 100 114" fill="{ink}">'
        f"<defs>{pip}</defs>{pips}</svg>"
    )


def _add_font(files: Files) -> str:
    """A browser fetches a script's file only when the page shows one of its letters."""
    folder = packages.MODULES / packages.FONT
    ranges = json.loads((folder / "unicode.json").read_bytes())
    css = ""
    for script in _FONT_SCRIPTS:
        for weight, cut in _FONT_WEIGHTS.items():
            font = (folder / "files" / f"nunito-{script}-{cut}-normal.woff2").read_bytes()
            name = Path(add(files, f"font-{script}-{weight}.woff2", font)).name
            css += (
                f"@font-face{{font-family:Nunito;font-weight:{weight};font-display:swap;"
                f'unicode-range:{ranges[script]};src:url("{name}")}}'
            )
    return css


def link_preview() -> bytes:
    """The picture that a shared link shows: the game's name over a fan of its own cards."""
    cards = "".join(
        f'<g transform="translate({600 + place * 20} 1105) rotate({place * 12})'
        f' translate(-115 -925) scale(2.3)">{_face(*card, in_full=True)}</g>'
        for place, card in enumerate(_FAN, -2)
    )
    return bitmaps.png(_preview("Yukon", cards), 1200, _TITLE_FONT)


def deal_previews(openings: list[Position]) -> list[bytes]:
    """The same for the variants' pages, each with its own layout."""
    drawings = [_preview(opening.variant.name, _layout(opening)) for opening in openings]
    return list(map(bitmaps.in_few_colours, bitmaps.drawn(drawings, (800, 420), _TITLE_FONT)))


def _preview(name: str, cards: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630">'
        '<rect width="1200" height="630" fill="#17603f"/>'
        '<text x="600" y="124" font-size="82" text-anchor="middle" fill="#fff">'
        f"{name} Solitaire</text>{cards}</svg>"
    )


def _layout(opening: Position) -> str:
    cards, depth = "", 0
    for pile, column in enumerate(opening.columns):
        top = 0
        for index, card in enumerate(column):
            is_down = index < opening.hidden[pile]
            drawn = _CARD.format("#23508f", "#f1ede2") if is_down else _face(*code(card))
            cards += f'<g transform="translate({pile * 110} {top})">{drawn}</g>'
            depth, top = max(depth, top + 140), top + (12 if is_down else 41)
    box = f"-5 -2 {len(opening.columns) * 110} {depth + 4}"
    return f'<svg x="40" y="170" width="1120" height="430" viewBox="{box}">{cards}</svg>'


def _face(rank: str, suit: str, *, in_full: bool = False) -> str:
    """100 wide and 140 high. A court is slow to draw, so it has its picture only `in_full`."""
    ink = INKS[suit]
    pip = f'<path d="{SUITS[suit]}" fill="{ink}" transform="translate({{}}) scale({{}})"/>'
    if in_full and rank in "JQK":
        place = '<svg x="14" y="41" width="72" height="93" '
        court = courts.classic_drawing(rank, suit, courts.classic_paints(suit, ink))
        middle = court.replace("<svg ", place, 1)
    else:
        middle = pip.format("20 58", 0.6)
    return _CARD.format("#fffdf7", "#3c4043") + (
        f'<path d="{RANKS[rank]}" transform="translate(7 7) scale(.28)" fill="none" stroke="{ink}"'
        ' stroke-width="18" stroke-linecap="round" stroke-linejoin="round"/>'
        f"{pip.format('42 7', 0.28)}{middle}"
    )
