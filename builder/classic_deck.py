"""The classic deck's courts: Adrian Kennard's drawings, taken from their package and repainted."""

import re
from functools import cache
from typing import NamedTuple

from . import bitmaps, packages
from .bitmaps import Colour
from .faces import BLACK, SUITS

_SIZE = (304, 392)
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


def paints(suit: str, ink: str) -> Paints:
    """A robe has its suit's colour, so that a picture never argues with the index."""
    if suit in "DH":
        return Paints(ink, "#33456e")
    return Paints("#3d4759", "#93a3ba") if ink == BLACK else Paints(ink, "#7fa3e0")


def drawing(rank: str, suit: str, paints: Paints) -> str:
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


def court(rank: str, suit: str, ink: str) -> bytes:
    return bitmaps.palette_png(_traced()[suit + rank], _SIZE[0], _palette(paints(suit, ink)))


@cache
def _originals() -> dict[str, str]:
    module = f"node_modules/{packages.COURTS}/dist/index.esm.js"
    drawn = packages.run("node", "--input-type=module", "--eval", _EXTRACT, module, *_COURTS)
    return dict(zip(_COURTS, drawn.decode().splitlines(), strict=True))


@cache
def _traced() -> dict[str, bytes]:
    drawings = [drawing(name[1], name[0], _KEYS) for name in _COURTS]
    return dict(zip(_COURTS, bitmaps.traced(drawings, _SIZE, _palette(_KEYS))))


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
