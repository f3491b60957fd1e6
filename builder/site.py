"""Puts the site together, in the stages that the browser loads, from the start to the help."""

from pathlib import Path

from yukon_core.hosting import PICTURE, published_at, write_site
from yukon_core.puzzles import PUZZLE_VARIANTS, data_module

from . import WEB, art, bundles, link_preview, offline, old_browsers, packages
from .files import Files, add, dialogs, folder_of, html, read, script, styles, to_json
from .help import help_parts
from .languages import LOCALES
from .notices import notices
from .page import index_html

RUNTIMES = ("micropython", "pyodide")


def build(
    out: Path, page_runtime: str = "micropython", url: str | None = None, locales: Path = LOCALES
) -> None:
    packages.install()
    packages.install_babel()
    from .languages.editions import Editions  # It needs Babel.

    pyodide = packages.pyodide_files()
    files = packages.pyscript_files() | packages.micropython_files()
    quick = page_runtime == "micropython"
    files |= {} if quick else pyodide
    late_styles = styles(*(f"late/{path.stem}" for path in sorted(WEB.glob("styles/late/*.css"))))
    icons = {size: add(files, f"icon-{size}.png", art.icon_png(size)) for size in (192, 512)}
    micropython, solver = _add_micropython(files), _add_solver(files)
    editions = Editions(locales, icons)
    addresses = {
        "start": add(files, "start.json", _bundle("page.app")),
        "extras": add(files, "extras.json", _extras(late_styles)),
        "art": art.add_stylesheet(files),
        "solver": solver,
        "worker": _add_worker(files, micropython, pyodide, solver),
        "help": add(files, "help.html", html("help.html", **help_parts())),
        "icon": icons[192],
        "interpreter": micropython if quick else next(iter(pyodide)),
        "version": offline.VERSION,
    } | {f"puzzles_{variant}": _add_puzzles(files, variant) for variant in PUZZLE_VARIANTS}
    files["index.html"] = index_html(page_runtime, addresses, editions.listed, late_styles).encode()
    files |= offline.manifests(icons)
    files["NOTICES.txt"] = notices().encode()
    files = offline.with_service_worker(files, editions.files, pyodide)
    old_browsers.check(files, late_styles)
    not_stored_offline = {
        "embed-example.html": read("embed-example.html").encode(),
        PICTURE: link_preview.picture(),
        ".nojekyll": b"",
    }
    write_site(published_at(files | pyodide | not_stored_offline, url), out)


def _bundle(entry: str) -> str:
    return to_json({"files": bundles.sources(bundles.modules_of(entry))})


def _extras(late_styles: str) -> str:
    loaded, needed = bundles.modules_of("page.app"), bundles.modules_of("page.extras")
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
    """`modules` is for a page that must run the adviser itself, and imports them one by one."""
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
