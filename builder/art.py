"""What makes the game handsome but can come late: court pictures, the font and the icons."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from . import packages
from .faces import data_url, icon_svg

_ELEMENT = re.compile(r'createElement\("(\w+)", (?:\{(.*?)\n  \}|null)', re.DOTALL)
_PROPERTY = re.compile(r'(\w+): (?:"([^"]*)"|([-\d.e]+))')

_FIGURE = "0 0 1300 2000"
_RENDER_ICON = """
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const fitTo = { mode: "width", value: Number(process.argv[1]) };
process.stdout.write(new Resvg(readFileSync(0, "utf8"), { fitTo }).render().asPng());
"""


def courts_css() -> str:
    source = (packages.MODULES / packages.COURTS / "dist" / "index.esm.js").read_text("utf-8")
    courts = {rank + suit: _court(source, suit + rank) for rank in "JQK" for suit in "CDHS"}
    return "".join(
        f".card.r{card[0]}.s{card[1]}::before{{left:3%;right:3%;"
        f'background:url("{data_url(svg)}") top/100% no-repeat}}'
        for card, svg in _optimised(courts).items()
    )


def _court(source: str, name: str) -> str:
    """The figure of a court card, from its React component.

    The component has a symbol for each ink, drawn twice, the second time upside down.
    """
    start = source.index(f"const Svg{name} =")
    elements = [
        (tag, {key: text or number for key, text, number in _PROPERTY.findall(properties)})
        for tag, properties in _ELEMENT.findall(source[start : source.index("\n};", start)])
    ]
    frame = next(n for n, (tag, props) in enumerate(elements) if tag == "path" and "id" in props)
    symbols: dict[str, tuple[dict[str, str], list[str]]] = {}
    for tag, properties in elements[:frame]:
        if tag == "symbol":
            children: list[str] = []
            symbols["#" + properties["id"]] = properties, children
        elif symbols:
            children.append(f"<{tag} {_attributes(properties)}/>")
    used = dict.fromkeys(props.get("xlinkHref", "") for _, props in elements[frame:])
    inks = [id_ for id_ in used if id_ in symbols and symbols[id_][0]["viewBox"] == _FIGURE]
    figure = "".join(child for id_ in inks for child in symbols[id_][1])
    pips = "".join(
        f"<symbol {_attributes(properties)}>{''.join(children)}</symbol>"
        for id_, (properties, children) in symbols.items()
        if f'"{id_}"' in figure
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 1700">{pips}'
        f'<g id="half">{figure}</g><use href="#half" transform="rotate(180 650 1000)"/></svg>'
    )


def _attributes(properties: dict[str, str]) -> str:
    def name(key: str) -> str:
        kept = {"xlinkHref": "href", "viewBox": key, "preserveAspectRatio": key}
        return kept.get(key) or re.sub("[A-Z]", lambda upper: "-" + upper[0].lower(), key)

    return " ".join(f'{name(key)}="{value}"' for key, value in properties.items())


def _optimised(svgs: dict[str, str]) -> dict[str, str]:
    """Whole-number coordinates are fine enough, and a third of the size."""
    with TemporaryDirectory() as folder:
        paths = {card: Path(folder, card + ".svg") for card in svgs}
        for card, path in paths.items():
            path.write_text(svgs[card], "utf-8")
        packages.run("node", "node_modules/svgo/bin/svgo.js", "--precision=0", "--folder", folder)
        return {card: path.read_text("utf-8") for card, path in paths.items()}


def font(weight: int) -> bytes:
    name = f"atkinson-hyperlegible-next-latin-{weight}-normal.woff2"
    return (packages.MODULES / packages.FONT / "files" / name).read_bytes()


def font_css(weight: int, file: str) -> str:
    """Digits are left to the system's font: this one's slashed zero makes 10 look like 18."""
    return (
        f'@font-face{{font-family:"Atkinson Hyperlegible Next";font-weight:{weight};'
        f'font-display:swap;unicode-range:U+0-2F,U+3A-2122;src:url("{file}")}}'
    )


def icon_png(size: int) -> bytes:
    svg = icon_svg(full_bleed=True)
    return packages.run("node", "--input-type=module", "--eval", _RENDER_ICON, str(size), text=svg)
