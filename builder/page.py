"""`index.html`: the loader, the styles that cards need, and a first deal already drawn."""

import re
from html import escape, unescape

from app.layout.geometry import Geometry
from app.layout.scene import Scene, markup
from app.play.narration import deal_name
from yukon_core import VARIANTS, catalogue, deal
from yukon_core.hosting import GUIDE, digest

from . import faces, packages
from .files import OLDEST_BROWSERS, html, javascript, read, script, styles, to_json
from .languages import own_name

_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
_FIRST_STYLES = ("page", "layout", "first-deal", "faces", "cards")
_MACHINERY = ("fitness", "loader", "preloads", "favicon", "styles", "script_type", "config")
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; child-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; font-src 'self'; manifest-src 'self'; "
    "style-src 'self' {hashes}; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'"
)


def first_deals() -> dict[str, int]:
    """What a first-time visitor gets: a fair deal, and an easy one where deals are graded."""
    return {key: _first_deal(key) for key in VARIANTS}


def _first_deal(variant_id: str) -> int:
    grade = "easy" if catalogue.is_graded(variant_id) else None
    return min(catalogue.winnable_deals(variant_id, grade, fair=True), default=1)


def index_html(
    runtime: str, addresses: dict[str, str], languages: dict[str, dict[str, str]], late_styles: str
) -> str:
    """`addresses` tells the page where the rest of the site is."""
    quick = runtime == "micropython"
    pyscript = list(packages.pyscript_files())
    interpreter = [addresses["interpreter"], *packages.micropython_files()]
    css = styles(*(f"styles/{name}.css" for name in _FIRST_STYLES)) + faces.index_css()
    hashes = " ".join(f"'{digest(sheet.encode())}'" for sheet in (css, late_styles))
    loader = script(
        "loader.js",
        policy=_POLICY.format(hashes=hashes),
        pyscript="./" + pyscript[0],
        patience=15 if quick else 90,
        firstDeals=first_deals(),
        languages=languages,
        **addresses,
    )
    link = '<a href="{0}/{1}/index.html" lang="{1}">{2}</a>'
    guides = [link.format(GUIDE, tag, escape(own_name(tag))) for tag in ["en", *languages]]
    plugins_off = ["!" + name for name in _PLUGINS.split()]
    return html(
        "index.html",
        fitness=javascript(read("fitness.js"), "fitness.js", target="es5"),
        loader=loader + script("language.js"),
        preloads="".join(map(_preload, pyscript + interpreter if quick else pyscript)),
        favicon=faces.data_url(faces.icon_svg(full_bleed=False)),
        styles=css,
        script_type="mpy" if quick else "py",
        config=to_json({"interpreter": "./" + interpreter[0], "plugins": plugins_off}),
        guides=" ".join(guides),
        **_body_parts(),
    )


def page_in_language() -> dict[str, object]:
    """What language.js puts in place of the English."""
    page = html("index.html", **dict.fromkeys(_MACHINERY, ""), guides="", **_body_parts())

    def between(start: str, end: str) -> str:
        return page.partition(start)[2].partition(end)[0]

    return {
        "title": unescape(between("<title>", "<")),
        "description": unescape(between('name="description" content="', '"')),
        "body": re.sub("(?s)<noscript>.*</noscript>", "", between("<body>", "<mpy-config")),
    }


def _body_parts() -> dict[str, str]:
    number = first_deals()["yukon"]
    return OLDEST_BROWSERS | {
        "variant": escape(str(VARIANTS["yukon"].title)),
        "deal": escape(str(deal_name(number))),
        "first_deal": _drawn_deal(number),
    }


def _drawn_deal(number: int) -> str:
    """As the board draws it, but each card says only where it belongs: see first-deal.css."""
    opening = deal("yukon", number)
    piles = Scene(opening, Geometry(400, 800, 16, columns=7, decks=1)).piles
    for column, (down, cards) in enumerate(zip(opening.hidden, piles.cards)):
        piles.bases[column].attributes["style"] = f"--column:{column}"
        for index, card in enumerate(cards):
            above = f"--backs:{min(index, down)};--faces:{max(index - down, 0)}"
            card.attributes["style"] = f"--column:{column};--down:{max(down, 1)};{above}"
    for suit, base in enumerate(piles.bases[piles.columns :]):
        base.attributes["style"] = f"--home:{suit}"
    return f'<div id="cards" translate="no">{markup(piles)}</div>'


def _preload(address: str) -> str:
    """Left to themselves, the runtimes find each file only after the one before has run."""
    if address.endswith(".wasm"):
        return f'<link rel="preload" as="fetch" crossorigin href="{address}">'
    return f'<link rel="modulepreload" href="{address}">'
