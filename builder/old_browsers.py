"""Holds the site to what the oldest browsers that we support can do."""

import json
import re

from . import packages
from .cache import shared
from .files import Files, to_json
from .minify import OLDEST_BROWSERS


def check(files: Files, late_styles: str) -> None:
    """`minify` has rewritten what it can. Anything else that is too new stops the build."""
    ours = {
        name: data.decode()
        for name, data in files.items()
        if name.endswith((".html", ".css", ".js", ".json")) and not name.startswith("runtime/")
    }
    sheets = [text for name, text in ours.items() if name.endswith(".css")]
    sheets += re.findall(r"<style>(.*?)</style>", ours["index.html"], re.DOTALL)
    if found := too_new("".join(sheets) + late_styles, "\n".join(ours.values())):
        oldest = ", ".join(f"{name.title()} {number}" for name, number in OLDEST_BROWSERS.items())
        advice = "Give each a fallback, or put it under @supports"
        raise ValueError(f"These need more than {oldest}. {advice}:\n  " + "\n  ".join(found))


@shared
def too_new(css: str, code: str) -> list[str]:
    question = to_json({"oldest": OLDEST_BROWSERS, "css": css, "code": code})
    return list(json.loads(packages.run("node", "too-new.mjs", text=question)))
