"""What makes the game handsome but can come late: courts, pips, backs, felt, font and icons."""

import json
from pathlib import Path

from . import backs, bitmaps, classic_deck, felt, packages, storybook_deck
from .faces import FOUR_COLOUR_INKS, INKS, SUITS, data_url, icon_svg
from .files import Files, add, styles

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

_FONT_WEIGHTS = {400: 600, 700: 800}
"""Nunito is a light face, so normal and bold text take a heavier cut each."""
_FONT_SCRIPTS = ("latin-ext", "latin")


def add_stylesheet(files: Files) -> str:
    """Add the stylesheet and the files that it names, and return its address.

    A browser fetches only the files of the deck and the back that are in use.
    """
    css = _add_font(files) + styles("art") + _add_backs(files)
    css += f"#table::before{{background:{_add_png(files, 'felt', felt.tile())}}}"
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
    classic = _add_png(files, f"court-{rank}{suit}", classic_deck.court(rank, suit, ink))
    storybook = storybook_deck.court(rank, suit, ink)
    css = f"[data-deck=classic]{card}.up::before{{background-image:{classic}}}"
    return css + _picture(f"[data-deck=storybook]{card}", storybook, "bottom")


def _add_backs(files: Files) -> str:
    css = ""
    for colour, pattern in backs.PATTERNS.items():
        picture = _add_png(files, f"back-{pattern}", backs.pictures()[pattern])
        chosen = f"[data-back={colour}]"
        css += f"{chosen} .card.down,{chosen}.back{{background-image:{picture}}}"
    return css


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


def icon_png(size: int) -> bytes:
    return bitmaps.png(icon_svg(full_bleed=True), size)
