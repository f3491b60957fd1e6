"""The site uses nothing that is too new for the oldest browsers, unless it has a fallback."""

import json
import re
from pathlib import Path

from builder import packages
from builder.files import OLDEST_BROWSERS
from yukon_core.hosting import read_site

TOO_NEW = {
    "a:has(b)": "a:has(b){top:0}",
    "a:nth-child(2 of b)": "a:nth-child(2 of b){top:0}",
    "a::unheard-of": "a::unheard-of{top:0}",
    "@container": "@container (width>1px){a{top:0}}",
    "(scripting:none)": "@media (scripting:none){a{top:0}}",
    "(width>1px)": "@media (width>1px){a{top:0}}",
    "(min-height:1lvh)": "@media (min-height:1lvh){a{top:0}}",
    "ascent-override:9%": "@font-face{ascent-override:9%}",
    "top:2dvh": "@keyframes a{to{top:2dvh}}",
    "top:3dvh": "@supports (display:grid){a{top:3dvh}}",
    "top:4dvh": "@supports not (top:1dvh){a{top:4dvh}}",
    "top:5dvh": "@supports (top:1dvh){a{top:0}}a{top:5dvh}",
    "--a:6dvh": "a{--a:6vh;--a:6dvh}",
    "top:calc(var(--a)*1dvh)": "a{top:0;top:calc(var(--a)*1dvh)}",
} | {
    declaration: f"a{{{declaration}}}"
    for declaration in (
        "height:100dvh",
        "height:100SVH",
        "width:5cqw",
        "height:1lh",
        "height:1furlong",
        "height:var(--a,1dvh)",
        "mask:url(a.svg)",
        "mask-image:none",
        "-webkit-mask-size:1dvh",
        "color:color-mix(in srgb,red,blue)",
        "color:rgb(from red r g b)",
        "background:linear-gradient(in oklab,red,blue)",
        "top:round(1px,2px)",
        "top:unheard-of(1px)",
        "transition:top 1s linear(0,1)",
        "grid-template-columns:subgrid",
        'content:"1"/""',
        "unheard-of:0",
    )
}
SAFE = """
a{height:100vh;height:100dvh;color:red;color:color-mix(in srgb,red,tan)}
a{-webkit-mask:url(a.svg);mask:url(a.svg);outline:1px solid;transform:translateX(1em) rotate(1turn)}
@supports (top:1cqh){b{top:1cqw}}
@media (min-width:40em) and (hover:hover){a:is(b):focus-visible{top:min(1px,2vh)}}
"""


def too_new(css, code):
    question = json.dumps({"oldest": OLDEST_BROWSERS, "css": css, "code": code})
    script = str(Path(__file__).with_name("too-new.mjs"))
    return json.loads(packages.run("node", script, text=question))


def test_each_kind_of_thing_that_is_too_new_is_named_and_nothing_else():
    css = SAFE + "".join(TOO_NEW.values())
    found = too_new(css, "Object.hasOwn(a, b); Object.groupBy(a, b)")
    assert found == [*TOO_NEW, "Object.groupBy"]


def test_the_game_needs_no_newer_browser(built_site):
    """esbuild has rewritten what it can. Give the rest a fallback, or put it under @supports."""
    ours = {
        name: data.decode()
        for name, data in read_site(built_site).items()
        if name.endswith((".html", ".css", ".js", ".json"))
        if not name.startswith(("runtime/", "guide/", "app/guide-"))
    }
    first = re.findall(r"<style>(.*?)</style>", ours["index.html"], re.DOTALL)
    (late,) = [json.loads(ours[name])["styles"] for name in ours if name.startswith("app/extras-")]
    sheets = [text for name, text in ours.items() if name.endswith(".css")]
    assert too_new("".join([*first, late, *sheets]), "\n".join(ours.values())) == []
