"""Rewrite the tables of docs/winnability.md: `python -m tools.winnability`."""

import gzip
import re
from pathlib import Path

from tools import ROOT
from yukon_core import VARIANTS, catalogue
from yukon_core.cli.records import Record, Tally, read_records

FOLDER = ROOT / "docs/winnability"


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
        interval = "{:.2%} to {:.2%}".format(*counts.interval)
        cells = [VARIANTS[variant_id].name, *(f"{count:,}" for count in counts), interval]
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


def published() -> str:
    """What the page should say. Each table replaces the one with its heading."""
    variant_ids = list(filter(catalogue.has_catalogue, VARIANTS))
    tallies = {each: Tally(*catalogue.survey_of(each)) for each in variant_ids}
    page = FOLDER.with_suffix(".md")
    text = page.read_text("utf-8")
    for new in (table(tallies), catalogue_table(variant_ids)):
        text, found = re.subn(re.escape(new.splitlines()[0]) + r"(\n\|.*)*", new, text)
        assert found == 1, f"{page} has lost a table"
    return text


def publish() -> None:
    FOLDER.with_suffix(".md").write_text(published(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    publish()
