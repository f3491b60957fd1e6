"""Drawings as PNG files."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from . import packages
from .cache import shared

Colour = tuple[int, ...]
"""Red, green, blue and opacity, each up to 255."""

_RENDER = """
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const [width, ...fonts] = process.argv.slice(1);
const fitTo = { mode: "width", value: Number(width) };
const font = { fontBuffers: fonts.map((path) => readFileSync(path)) };
process.stdout.write(new Resvg(readFileSync(0, "utf8"), { fitTo, font }).render().asPng());
"""


@shared
def png(svg: str, width: int, *fonts: str) -> bytes:
    """In full colour."""
    script = ("--input-type=module", "--eval", _RENDER)
    return packages.run("node", *script, str(width), *fonts, text=svg)


def drawn(drawings: list[str], size: tuple[int, int], *fonts: str) -> list[Image.Image]:
    """They must be opaque. The renderer is slow to start, so it gets them all on one sheet."""
    width, height = size
    sheet = "".join(
        drawing.replace("<svg ", f'<svg y="{n * height}" width="{width}" height="{height}" ', 1)
        for n, drawing in enumerate(drawings)
    )
    box = f"0 0 {width} {height * len(drawings)}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{sheet}</svg>'
    whole = Image.open(BytesIO(png(svg, width, *fonts))).convert("RGB")
    return [whole.crop((0, top, width, top + height)) for top in range(0, whole.height, height)]


def traced(drawings: list[str], size: tuple[int, int], keys: Sequence[Colour]) -> list[Image.Image]:
    """Each drawing, with the nearest key colour for every pixel."""
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for key in keys for level in key[:3]])
    pictures = drawn(drawings, size)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


def in_few_colours(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.quantize(48, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def repainted(picture: Image.Image, palette: Sequence[Colour]) -> bytes:
    """With these in place of its key colours. It is a quarter of the size of full colour."""
    picture, file = picture.copy(), BytesIO()
    # With under 17 colours Pillow packs and filters the pixels, and the file is a third larger.
    picture.putpalette(b"".join(map(bytes, palette)).ljust(4 * 17, b"\0"), "RGBA")
    picture.save(file, "PNG", compress_level=9)
    return file.getvalue()
