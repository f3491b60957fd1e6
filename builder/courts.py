"""The Jacks, Queens and Kings of both decks, painted for each suit.

The storybook deck's are our own drawings in `web/courts/`. The classic deck's are Adrian Kennard's.
"""

import re
from functools import cache
from typing import NamedTuple

from PIL.Image import Image

from . import bitmaps, packages
from .bitmaps import Colour
from .faces import BLACK, SUITS
from .files import html

_FIGURES = {"J": "jack", "Q": "queen", "K": "king"}
_PAINTS = {"line": "#23202b", "gold": "#f6c344", "skin": "#fcdfc2", "lips": "#c4202f"}
_LOOKS = {
    "C": {"facing": "-1", "hair": "#b9662f", "grey": "#d39a62"},
    "D": {"facing": "-1", "hair": "#7d4a2b", "grey": "#e3b56c"},
    "H": {"facing": "1", "hair": "#e9a23b", "grey": "#f4f1ea"},
    "S": {"facing": "1", "hair": "#6a4a3c", "grey": "#d3d7de"},
}
# Black is lifted to slate, to keep the outlines.
_BLACK_ROBE = "#37435c"

_CLASSIC_SIZE = (304, 392)
"""Two pixels to each of the widest card's. It is broader than the original, to fill the card."""
_COURTS = [suit + rank for suit in SUITS for rank in "JQK"]

# The package holds React components. With this stand-in for React they give plain SVG.
_EXTRACT = r"""
import { readFileSync } from "node:fs";
const [path, ...cards] = process.argv.slice(1);
const source = readFileSync(path, "utf8").replace(/^(import|export) .*/gm, "");
const plain = (name) =>
  name.replace("xlinkHref", "href").replace(/^stroke\B(.*)/, "stroke-$1").replace(/-./, (s) => s.toLowerCase());
const attributes = (all) => Object.entries(all ?? {}).map(([name, value]) => ` ${plain(name)}="${value}"`);
const createElement = (tag, all, ...inside) => `<${tag}${attributes(all).join("")}>${inside.join("")}</${tag}>`;
const components = new Function("React", "_extends", `${source}; return [${cards.map((card) => "Svg" + card)}]`);
for (const draw of components({ createElement }, Object.assign)) console.log(draw({}));
"""


class Paints(NamedTuple):
    robe: str
    trim: str
    gold: str = "#eebd4a"
    line: str = "#23202b"
    paper: str = "#ffffff00"


_KEYS = Paints("#ff0000", "#0000ff", "#00ff00", "#000000", "#ffffff")
"""Far enough apart that a pixel tells which paints it holds."""


def storybook_court(rank: str, suit: str, ink: str) -> str:
    robe = _BLACK_ROBE if ink == BLACK else ink
    paints = _PAINTS | _LOOKS[suit] | {"ink": ink, "robe": robe, "suit": SUITS[suit]}
    return re.sub(r"<!--.*?-->|\n", "", html(f"courts/{_FIGURES[rank]}.svg", **paints))


def classic_paints(suit: str, ink: str) -> Paints:
    """A robe has its suit's colour, so that a picture never argues with the index."""
    if suit in "DH":
        return Paints(ink, "#33456e")
    return Paints("#3d4759", "#93a3ba") if ink == BLACK else Paints(ink, "#7fa3e0")


def classic_drawing(rank: str, suit: str, paints: Paints) -> str:
    """The figure in its frame, without the original's card, indices and large pips."""
    name, card = suit + rank, _originals()[suit + rank]
    pip = re.findall(r'<symbol id="[^"]*" viewBox="-600 .*?</symbol>', card)[0]
    # Each layer is one colour of one half. They are defined from the top one down.
    layers = re.findall(r'viewBox="0 0 1300 2000">(.*?)</symbol>', card)[::-1]
    figure = pip + "".join(
        f'<g id="{name}{n}">{layer}</g><use href="#{name}{n}" transform="rotate(180 650 1000)"/>'
        for n, layer in enumerate(layers)
    )
    for part, original, paint in (
        ("fill", "red", paints.robe),
        ("fill", "#44F", paints.trim),
        ("fill", "#FC4", paints.gold),
        ("stroke", "#44F", paints.line),
    ):
        figure = figure.replace(f'{part}="{original}"', f'{part}="{paint}"')
    sheet = 'width="1300" height="2000"'
    return (
        f'<svg viewBox="0 0 1300 2000" preserveAspectRatio="none" fill="{paints.line}">'
        f'<rect {sheet} fill="{paints.paper}"/>{figure}'
        f'<rect {sheet} fill="none" stroke="{paints.line}" stroke-width="36"/></svg>'
    )


def classic_court(rank: str, suit: str, ink: str) -> bytes:
    return bitmaps.repainted(_traced()[suit + rank], _palette(classic_paints(suit, ink)))


@cache
def _originals() -> dict[str, str]:
    module = f"node_modules/{packages.COURTS}/dist/index.esm.js"
    drawn = packages.run("node", "--input-type=module", "--eval", _EXTRACT, module, *_COURTS)
    return dict(zip(_COURTS, drawn.decode().splitlines(), strict=True))


@cache
def _traced() -> dict[str, Image]:
    drawings = [classic_drawing(name[1], name[0], _KEYS) for name in _COURTS]
    return dict(zip(_COURTS, bitmaps.traced(drawings, _CLASSIC_SIZE, _palette(_KEYS))))


def _palette(paints: Paints) -> list[Colour]:
    """The paints, and the blends that smooth the edges where they most often meet."""
    robe, trim, gold, line, paper = (tuple(bytes.fromhex(f"{each}ff"[1:9])) for each in paints)
    blends = [_blend(line, paper, share) for share in (0.25, 0.5, 0.75)]
    blends += [_blend(line, gold, share) for share in (0.33, 0.67)]
    blends += [_blend(paint, other, 0.5) for paint in (robe, trim) for other in (line, paper)]
    blends += [_blend(gold, other, 0.5) for other in (robe, paper)]
    return [paper, robe, trim, gold, line, *blends]


def _blend(paint: Colour, other: Colour, share: float) -> Colour:
    """Clear paper thins a paint, and leaves its colour as it is."""
    other = other if other[3] else (*paint[:3], 0)
    return tuple(round(a + (b - a) * share) for a, b in zip(paint, other))
