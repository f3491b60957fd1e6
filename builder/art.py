"""What makes the game handsome but can come late: court pictures, pips, the font and the icons."""

import json
import re
from functools import cache
from pathlib import Path

from . import packages
from .faces import FOUR_COLOUR_INKS, INKS, SUITS, data_url, icon_svg
from .files import Files, add, html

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

_RENDER = """
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const [width, ...fonts] = process.argv.slice(1);
const fitTo = { mode: "width", value: Number(width) };
const font = { fontBuffers: fonts.map((path) => readFileSync(path)) };
process.stdout.write(new Resvg(readFileSync(0, "utf8"), { fitTo, font }).render().asPng());
"""


def add_stylesheet(files: Files) -> str:
    """Add the stylesheet and the fonts that it names, and return its address."""
    css = _add_font(files)
    for scope, inks in (("", INKS), ("[data-four-colour] ", FOUR_COLOUR_INKS)):
        for suit, ink in inks.items():
            for rank in _COURTS:
                css += _picture(f"{scope}.card.r{rank}.s{suit}", court(rank, suit, ink), "bottom")
            for rank in _PIPS:
                css += _picture(f"{scope}[data-large] .r{rank}.s{suit}", _pips(rank, suit, ink))
    return add(files, "art.css", css)


def _picture(card: str, svg: str, place: str = "center") -> str:
    """One picture a card is far cheaper to paint than a layer for each pip."""
    background = f'url("{data_url(svg)}") {place}/contain no-repeat'
    return f"{card}.up::before{{background:{background}}}"


def court(rank: str, suit: str, ink: str) -> str:
    robe = _BLACK_ROBE if ink == INKS["S"] else ink
    paints = _PAINTS | _LOOKS[suit] | {"ink": ink, "robe": robe, "suit": SUITS[suit]}
    return re.sub(r"<!--.*?-->|\n", "", html(f"courts/{_COURTS[rank]}.svg", **paints))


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
    return png(icon_svg(full_bleed=True), size)


@cache
def png(svg: str, width: int, *fonts: str) -> bytes:
    script = ("--input-type=module", "--eval", _RENDER)
    return packages.run("node", *script, str(width), *fonts, text=svg)
