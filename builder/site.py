"""Puts the site together, in the stages that the browser loads, from the start to the help."""

from pathlib import Path

from babel import Locale

from yukon_core.hosting import PICTURE, digest, published_at, write_site
from yukon_core.language import _, pgettext
from yukon_core.puzzles import PUZZLE_VARIANTS, data_module
from yukon_core.translation import Translation

from . import LATE_STYLES, LOCALES, art, bitmaps, bundles, faces, languages, packages
from .files import Files, add, dialogs, fingerprint, folder_of, read, script, styles, to_json
from .guide import Guide
from .help import help_page
from .page import index_html, page_in_language

_VERSION = "version-to-come"
"""The page names the site's version, which depends on the page. This stands in for it meanwhile."""


def build(
    out: Path, page_runtime: str = "micropython", url: str | None = None, locales: Path = LOCALES
) -> None:
    """`packages.install` must have run."""
    pyodide = packages.pyodide_files()
    files = packages.pyscript_files() | packages.micropython_files()
    quick = page_runtime == "micropython"
    files |= {} if quick else pyodide
    late_styles = styles(*LATE_STYLES)
    icon = faces.icon_svg(full_bleed=True)
    icons = {size: add(files, f"icon-{size}.png", bitmaps.png(icon, size)) for size in (192, 512)}
    micropython, solver = _add_micropython(files), _add_solver(files)
    art_styles = art.add_stylesheet(files)
    help_html = help_page()
    guide = Guide(["en", *languages.by_tag(locales)], icons[192], art_styles)
    guide.add_language("en", help_html)
    at_start = bundles.modules_of("page.start")
    editions = Editions(locales, icons, guide)
    addresses = {
        "start": add(files, "start.json", to_json({"files": bundles.sources(at_start)})),
        "extras": add(files, "extras.json", _extras(late_styles)),
        "art": art_styles,
        "solver": solver,
        "worker": _add_worker(files, micropython, pyodide, solver),
        "help": add(files, "help.html", help_html),
        "icon": icons[192],
        "interpreter": micropython if quick else next(iter(pyodide)),
        "version": _VERSION,
    } | {f"puzzles_{variant}": _add_puzzles(files, variant) for variant in PUZZLE_VARIANTS}
    files["index.html"] = index_html(page_runtime, addresses, editions.listed, late_styles).encode()
    files |= _manifests(icons)
    files["NOTICES.txt"] = packages.notices().encode()
    files = _with_service_worker(files, editions.files, pyodide)
    not_stored_offline = guide.files | {
        "embed-example.html": read("embed-example.html").encode(),
        PICTURE: art.link_preview(),
        ".nojekyll": b"",
    }
    write_site(published_at(files | pyodide | not_stored_offline, url), out)


def _extras(late_styles: str) -> str:
    loaded, needed = bundles.modules_of("page.start"), bundles.modules_of("page.extras")
    modules = {name: path for name, path in needed.items() if name not in loaded}
    python = {"files": bundles.sources(modules), "modules": " ".join(modules)}
    return to_json(python | {"styles": late_styles, "dialogs": dialogs()})


def _add_puzzles(files: Files, variant: str) -> str:
    name = data_module(variant)
    assert name
    sources = bundles.sources({name: bundles.modules_of(name)[name]})
    return add(files, f"puzzles-{variant}.json", to_json({"files": sources}))


def _add_micropython(files: Files) -> str:
    module, wasm = (f"../{address}" for address in packages.micropython_files())
    return add(files, "micropython.js", script("micropython.js", module=module, wasm=wasm))


def _add_solver(files: Files) -> str:
    """`modules` is for a page that can start no worker, and imports them one by one."""
    # An origin imports the notation only when it is a board.
    modules = bundles.modules_of("yukon_core.notation") | bundles.modules_of("worker")
    names = " ".join(name for name in modules if name != "worker")
    return add(files, "solver.json", to_json({"files": bundles.sources(modules), "modules": names}))


def _add_worker(files: Files, micropython: str, pyodide: Files, solver: str) -> str:
    worker = script(
        "worker.js",
        pyodide=f"../{folder_of(pyodide)}/",
        micropython=Path(micropython).name,
        bundle=Path(solver).name,
    )
    return add(files, "worker.js", worker)


class Editions:
    """What the site holds of each language but English. Only its own visitors fetch it.

    By language tag: `files`, and in `listed` its own name, the game's name and its first file.
    """

    def __init__(self, folder: Path, icons: dict[int, str], guide: Guide) -> None:
        self.files: dict[str, Files] = {}
        self.listed: dict[str, dict[str, str]] = {}
        self._icons = icons
        self._guide = guide
        self._at_start = bundles.modules_of("page.start")
        self._used, self._used_at_start = languages.python_messages(self._at_start.values())
        for tag, path in languages.by_tag(folder).items():
            translation, locale = languages.compiled(path), Locale.parse(path.stem)
            with languages.speaking(translation, locale):
                start, title = self._add(tag, translation), str(_("Yukon Solitaire"))
            self.listed[tag] = {"name": languages.own_name(tag), "title": title, "start": start}

    def _add(self, tag: str, translation: Translation) -> str:
        """In the stages of the English site: the start, the extras and the help."""

        def sentences(keys: set[str]) -> str:
            return to_json({key: text for key, text in translation.texts.items() if key in keys})

        files = self.files[tag] = _manifests(self._icons, tag)
        late = {"dialogs": dialogs(), "sentences": sentences(self._used - self._used_at_start)}
        help_html = help_page()
        self._guide.add_language(tag, help_html)
        needed = bundles.modules_of("yukon_core.translation")
        start = page_in_language() | {
            "files": bundles.sources({n: p for n, p in needed.items() if n not in self._at_start}),
            "plurals": translation.plurals,
            "sentences": sentences(self._used_at_start),
            "extras": add(files, f"{tag}/extras.json", to_json(late)),
            "help": add(files, f"{tag}/help.html", help_html),
        }
        return add(files, f"{tag}/start.json", to_json(start))


def _manifests(icons: dict[int, str], language: str = "en") -> Files:
    """An app starts where it was installed from, since some hosts serve only `index.html`."""
    ending = ".webmanifest" if language == "en" else f".{language}.webmanifest"
    starts = {"manifest" + ending: "./", "manifest-index" + ending: "./index.html"}
    return {name: _manifest(start, icons, language).encode() for name, start in starts.items()}


def _manifest(start: str, icons: dict[int, str], language: str) -> str:
    return to_json(
        {
            "lang": language,
            "name": str(_("Yukon Solitaire")),
            "short_name": str(pgettext("under the app’s icon", "Yukon")),
            # An app is known by this address less its fragment, so all languages are one app.
            "start_url": f"{start}#lang={language}",
            "scope": "./",
            "display": "standalone",
            "background_color": "#17603f",
            "theme_color": "#071e14",
            "icons": [
                {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
                for size, address in icons.items()
                for use in ("any", "maskable")
            ],
        }
    )


def _with_service_worker(files: Files, editions: dict[str, Files], pyodide: Files) -> Files:
    """The page's files, stamped with their version, and the worker that stores them."""
    translated = {name: data for each in editions.values() for name, data in each.items()}
    version = fingerprint(to_json(_digests(files | translated)).encode())
    files = files | {"index.html": files["index.html"].replace(_VERSION.encode(), version.encode())}
    worker = script(
        "service-worker.js",
        version=version,
        files=_digests(files),
        languages={tag: _digests(each) for tag, each in editions.items()},
        pyodide={"folder": folder_of(pyodide), "files": _digests(pyodide)},
    )
    return files | translated | {"service-worker.js": worker.encode()}


def _digests(files: Files) -> dict[str, str]:
    return {name: digest(files[name]) for name in sorted(files)}
