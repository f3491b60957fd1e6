"""Drawings as PNG files."""

import struct
import zlib
from collections.abc import Sequence
from functools import cache
from math import dist

from . import packages
from .cache import shared

Colour = tuple[int, ...]
"""Red, green, blue and opacity, each up to 255."""

_RENDER = """
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const [form, width, ...fonts] = process.argv.slice(1);
const fitTo = { mode: "width", value: Number(width) };
const font = { fontBuffers: fonts.map((path) => readFileSync(path)) };
const image = new Resvg(readFileSync(0, "utf8"), { fitTo, font }).render();
process.stdout.write(form === "png" ? image.asPng() : image.pixels);
"""
_COARSE = bytes(round(level / 17) * 17 for level in range(256))


def _render(svg: str, *arguments: str) -> bytes:
    return packages.run("node", "--input-type=module", "--eval", _RENDER, *arguments, text=svg)


@cache
@shared
def png(svg: str, width: int, *fonts: str) -> bytes:
    """In full colour."""
    return _render(svg, "png", str(width), *fonts)


@shared
def traced(drawings: Sequence[str], size: tuple[int, int], keys: Sequence[Colour]) -> list[bytes]:
    """For each opaque drawing, a byte a pixel: the number of the nearest key colour."""
    width, height = size
    # The renderer is slow to start, so it gets them all on one sheet.
    sheet = "".join(
        drawing.replace("<svg ", f'<svg y="{n * height}" width="{width}" height="{height}" ', 1)
        for n, drawing in enumerate(drawings)
    )
    box = f"0 0 {width} {height * len(drawings)}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{sheet}</svg>'
    pixels = memoryview(_render(svg, "pixels", str(width)).translate(_COARSE)).cast("I")

    @cache
    def nearest(pixel: int) -> int:
        distances = [dist(key, struct.pack("I", pixel)) for key in keys]
        return distances.index(min(distances))

    numbers, area = bytes(map(nearest, pixels)), width * height
    return [numbers[start : start + area] for start in range(0, len(numbers), area)]


@shared
def palette_png(numbers: bytes, width: int, palette: Sequence[Colour]) -> bytes:
    """With up to 16 colours and an even width. It is a quarter of the size of full colour."""
    pairs, step = bytes.fromhex(numbers.hex()[1::2]), width // 2
    rows = [b"\0" + pairs[start : start + step] for start in range(0, len(pairs), step)]
    chunks = [
        b"IHDR" + struct.pack(">II5B", width, len(rows), 4, 3, 0, 0, 0),
        b"PLTE" + b"".join(bytes(colour[:3]) for colour in palette),
        b"tRNS" + bytes(colour[3] for colour in palette),
        b"IDAT" + zlib.compress(b"".join(rows), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
