"""Puts the site together, in the stages that the browser loads: start, extras, art and solver."""

import base64
import hashlib
import json
import re
from pathlib import Path

from yukon_core import VARIANTS, catalogue, deal
from yukon_core.hosting import write_site
from yukon_core.table.messages.play import deal_name
from yukon_core.table.scene import Scene, board_attributes, markup

from . import WEB, art, bundles, faces, packages
from .help import help_parts
from .notices import notices
from .stripping import strip_css, strip_script

RUNTIMES = ("micropython", "pyodide")

_UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; font-src 'self'; manifest-src 'self'; "
    "style-src 'self' {hashes}; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'"
)


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: str | bytes) -> str:
        """Add a file under a name that changes with its content, and return its address."""
        data = content.encode() if isinstance(content, str) else content
        stem, _, ending = name.rpartition(".")
        address = f"app/{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{ending}"
        self.files[address] = data
        return address


def build(out: Path, page_runtime: str = "micropython") -> None:
    packages.install()
    site = Site()
    pyscript, pyodide = packages.pyscript_files(), packages.pyodide_files()
    interpreter = pyodide if page_runtime == "pyodide" else packages.micropython_files()
    site.files |= pyscript | interpreter
    site.files["NOTICES.txt"] = notices().encode()
    site.files["index.html"] = _page(
        site, page_runtime, list(pyscript), list(interpreter), _worker(site, pyodide)
    ).encode()
    site.files["service-worker.js"] = _service_worker(site.files, pyodide).encode()
    site.files["embed-example.html"] = _read("embed-example.html").encode()
    write_site(site.files | pyodide | {".nojekyll": b""}, out)


def first_deals() -> dict[str, int]:
    """What a first-time visitor gets: an easy deal, where deals are graded."""
    return {
        key: catalogue.winnable_deals(key, "easy" if catalogue.is_graded(key) else None)[0]
        for key in VARIANTS
    }


def _page(
    site: Site, runtime: str, pyscript: list[str], interpreter: list[str], worker: str
) -> str:
    styles = _styles("page", "layout", "cards") + faces.index_css()
    late_styles = _styles("dialogs", "victory")
    start = bundles.modules_of("page.app")
    extras = {
        name: path for name, path in bundles.modules_of("page.extras").items() if name not in start
    }
    icons = {size: site.add(f"icon-{size}.png", art.icon_png(size)) for size in (192, 512)}
    settings = {
        "policy": _POLICY.format(hashes=f"'{_digest(styles)}' '{_digest(late_styles)}'"),
        "pyscript": "./" + pyscript[0],
        "patience": 15 if runtime == "micropython" else 90,
        "start": site.add("start.json", _json({"files": bundles.sources(start)})),
        "extras": site.add(
            "extras.json",
            _json(
                {
                    "files": bundles.sources(extras),
                    "modules": " ".join(extras),
                    "styles": late_styles,
                    "dialogs": _unindented(_read("dialogs.html")),
                }
            ),
        ),
        "art": _art(site),
        "help": site.add("help.html", _fill(_read("help.html"), help_parts())),
        "manifest": _manifest(site, icons),
        "icon": icons[192],
        "worker": worker,
        "firstDeals": first_deals(),
    }
    config = {
        "interpreter": "./" + interpreter[0],
        "plugins": ["!" + name for name in _UNUSED_PLUGINS],
    }
    number = first_deals()["yukon"]
    return _fill(
        _unindented(_read("index.html")),
        {
            "loader": _script("loader.js", settings),
            "preloads": "".join(
                map(_preload, pyscript + (interpreter if runtime == "micropython" else []))
            ),
            "favicon": faces.data_url(faces.icon_svg(full_bleed=False)),
            "styles": styles,
            "variant": VARIANTS["yukon"].name,
            "deal": deal_name(number),
            "first_deal": _drawn_deal(number),
            "script_type": "mpy" if runtime == "micropython" else "py",
            "config": _json(config),
        },
    )


def _drawn_deal(number: int) -> str:
    position = deal("yukon", number)
    attributes = " ".join(f'{name}="{value}"' for name, value in board_attributes(position).items())
    return f'<div id="cards" {attributes}>{markup(Scene(position).elements())}</div>'


def _preload(address: str) -> str:
    """Left to themselves, the runtimes find each file only after the one before has run."""
    if address.endswith(".wasm"):
        return f'<link rel="preload" as="fetch" crossorigin href="{address}">'
    return f'<link rel="modulepreload" href="{address}">'


def _art(site: Site) -> str:
    fonts = {weight: site.add(f"font-{weight}.woff2", art.font(weight)) for weight in (400, 700)}
    font_css = "".join(
        art.font_css(weight, Path(address).name) for weight, address in fonts.items()
    )
    return site.add("art.css", font_css + faces.pips_css() + art.courts_css())


def _manifest(site: Site, icons: dict[int, str]) -> str:
    manifest = {
        "name": "Yukon Solitaire",
        "short_name": "Yukon",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#17603f",
        "theme_color": "#092619",
        "icons": [
            {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, address in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    # An installed app looks for its manifest at one address for ever, so this has no hash.
    site.files["manifest.webmanifest"] = _json(manifest).encode()
    return "manifest.webmanifest"


def _worker(site: Site, pyodide: dict[str, bytes]) -> str:
    bundle = site.add(
        "solver.json", _json({"files": bundles.sources(bundles.modules_of("worker"))})
    )
    settings = {
        "pyodide": f"../{_folder(pyodide)}/",
        "bundle": Path(bundle).name,
        "bytes": sum(len(data) for name, data in pyodide.items() if not name.endswith(".mjs")),
    }
    return site.add("worker.js", _script("worker.js", settings))


def _service_worker(files: dict[str, bytes], pyodide: dict[str, bytes]) -> str:
    digests = {
        name.replace("index.html", "./"): _digest(data) for name, data in sorted(files.items())
    }
    settings = {
        "version": hashlib.sha256(_json(digests).encode()).hexdigest()[:10],
        "files": digests,
        "pyodide": {
            "folder": _folder(pyodide),
            "files": {name: _digest(data) for name, data in pyodide.items()},
        },
    }
    return _script("service-worker.js", settings)


def _folder(files: dict[str, bytes]) -> str:
    return next(iter(files)).rpartition("/")[0]


def _read(name: str) -> str:
    return (WEB / name).read_text("utf-8")


def _styles(*names: str) -> str:
    return "".join(strip_css(_read(f"styles/{name}.css")) for name in names)


def _script(name: str, settings: object) -> str:
    return strip_script(_read(name)).replace("/*{{site}}*/ {}", _json(settings))


def _fill(template: str, parts: dict[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], template)


def _unindented(html: str) -> str:
    return re.sub(r"\n\s+", "\n", html)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _digest(content: str | bytes) -> str:
    data = content.encode() if isinstance(content, str) else content
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
