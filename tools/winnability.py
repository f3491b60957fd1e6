"""Rewrite the tables and the chart of docs/winnability.md: `python -m tools.winnability`."""

import gzip
import re
from pathlib import Path

from tools import ROOT
from yukon_core import VARIANTS, catalogue
from yukon_core.cli.records import Record, Tally, read_records

FOLDER = ROOT / "docs/winnability"

_LEFT, _BAR, _RIGHT, _TOP, _ROW = 140, 440, 150, 64, 30
_COLOURS = {"won": "#1b7a4e", "unknown": "#f0b429", "lost": "#d5d9de"}


def results_file(variant_id: str) -> Path:
    return FOLDER / f"{variant_id}.csv.gz"


def surveyed(variant_id: str) -> list[Record]:
    """The published results, from deal 1 up with no gaps."""
    with gzip.open(results_file(variant_id), "rt", encoding="utf-8") as lines:
        records = read_records(lines, variant_id)
    return [records[number] for number in range(1, len(records) + 1)]


def tally(records: list[Record]) -> Tally:
    return Tally.of(record.verdict for record in records)


def table(tallies: dict[str, Tally]) -> str:
    """In Markdown, as docs/winnability.md shows it."""
    lines = [
        "| variant | deals | won | lost | unknown | winnable, 95% interval |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for variant_id, counts in tallies.items():
        cells = [VARIANTS[variant_id].name, *(f"{count:,}" for count in counts), _range(counts)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def catalogue_table(variant_ids: list[str]) -> str:
    lines = [
        "| variant | last deal | listed | easy | medium | hard |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for variant_id in variant_ids:
        cells = [VARIANTS[variant_id].name, f"{catalogue.winnable_deals(variant_id)[-1]:,}"]
        for grade in (None, *catalogue.GRADES):
            listed = len(catalogue.winnable_deals(variant_id, grade))
            fair = len(catalogue.winnable_deals(variant_id, grade, fair=True))
            cells.append(f"{listed:,} ({fair:,})" if listed else "")
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def chart(tallies: dict[str, Tally]) -> str:
    """An SVG with a stacked bar for each variant, the most winnable first."""
    width, height = _LEFT + _BAR + _RIGHT, _TOP + _ROW * len(tallies) + 28
    title = "Deals that can be won, with every card seen"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        ' role="img" font-family="sans-serif" font-size="13" fill="#1f2328">',
        f"<title>{title}</title>",
        _box(0, 0, width, height, "#fff"),
        _text(_LEFT, 24, f'<tspan font-size="16" font-weight="bold">{title}</tspan>'),
        _text(_LEFT + _BAR + 12, 50, "95% interval"),
    ]
    for index, (name, colour) in enumerate(_COLOURS.items()):
        x = _LEFT + 90 * index
        parts += [_box(x, 39, 12, 12, colour), _text(x + 17, 50, name)]
    ranked = sorted(tallies.items(), key=lambda item: -item[1].won / item[1].deals)
    for row, (variant_id, counts) in enumerate(ranked):
        parts += _bar(_TOP + row * _ROW, VARIANTS[variant_id].name, counts)
    for percent in range(0, 101, 25):
        parts.append(_text(_LEFT + _BAR * percent / 100, height - 16, f"{percent}%", "middle"))
    return "\n".join([*parts, "</svg>\n"])


def _bar(y: float, name: str, counts: Tally) -> list[str]:
    parts = [
        _text(_LEFT - 10, y + 15, name, "end"),
        _text(_LEFT + _BAR + 12, y + 15, _range(counts)),
    ]
    x = float(_LEFT)
    for verdict, colour in _COLOURS.items():
        length = _BAR * getattr(counts, verdict) / counts.deals
        parts.append(_box(x, y, length, 20, colour))
        x += length
    return parts


def _range(counts: Tally) -> str:
    return "{:.2%} to {:.2%}".format(*counts.interval)


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:g}" y="{y}" text-anchor="{anchor}">{text}</text>'


def published() -> dict[Path, str]:
    """What the page and its chart should say. Each table replaces the one with its heading."""
    variant_ids = list(filter(catalogue.has_catalogue, VARIANTS))
    tallies = {each: Tally(*catalogue.survey_of(each)) for each in variant_ids}
    page = FOLDER.with_suffix(".md")
    text = page.read_text("utf-8")
    for new in (table(tallies), catalogue_table(variant_ids)):
        text, found = re.subn(re.escape(new.splitlines()[0]) + r"(\n\|.*)*", new, text)
        assert found == 1, f"{page} has lost a table"
    return {page: text, FOLDER / "chart.svg": chart(tallies)}


def publish() -> None:
    for path, text in published().items():
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    publish()
