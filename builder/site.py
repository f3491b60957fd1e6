"""Puts the site together, in the stages that the browser loads: start, extras, art and solver."""

from pathlib import Path

from yukon_core.hosting import write_site

from . import WEB, art, bundles, packages
from .files import Files, add, digest, fingerprint, html, read, script, styles, to_json
from .help import help_parts
from .notices import notices
from .page import index_html

RUNTIMES = ("micropython", "pyodide")


def build(out: Path, page_runtime: str = "micropython") -> None:
    packages.install()
    pyodide = packages.pyodide_files()
    files = packages.pyscript_files()
    files |= pyodide if page_runtime == "pyodide" else packages.micropython_files()
    late_styles = styles(*(f"late/{Path(name).stem}" for name in _names("styles/late/*.css")))
    icons = {size: add(files, f"icon-{size}.png", art.icon_png(size)) for size in (192, 512)}
    addresses = {
        "start": add(files, "start.json", _bundle("page.app")),
        "extras": add(files, "extras.json", _extras(late_styles)),
        "art": art.add_stylesheet(files),
        "worker": _add_worker(files, pyodide),
        "help": add(files, "help.html", html("help.html", **help_parts())),
        "icon": icons[192],
        "interpreter": next(iter(pyodide))
        if page_runtime == "pyodide"
        else _add_micropython(files),
    }
    files["index.html"] = index_html(page_runtime, addresses, late_styles).encode()
    files["manifest.webmanifest"] = _manifest(icons).encode()
    files["NOTICES.txt"] = notices().encode()
    files["service-worker.js"] = _service_worker(files, pyodide).encode()
    not_stored_offline = {
        "embed-example.html": read("embed-example.html").encode(),
        ".nojekyll": b"",
    }
    write_site(files | pyodide | not_stored_offline, out)


def _names(pattern: str) -> list[str]:
    return sorted(path.relative_to(WEB).as_posix() for path in WEB.glob(pattern))


def _bundle(entry: str) -> str:
    return to_json({"files": bundles.sources(bundles.modules_of(entry))})


def _extras(late_styles: str) -> str:
    loaded, needed = bundles.modules_of("page.app"), bundles.modules_of("page.extras")
    modules = {name: path for name, path in needed.items() if name not in loaded}
    return to_json(
        {
            "files": bundles.sources(modules),
            "modules": " ".join(modules),
            "styles": late_styles,
            "dialogs": "".join(map(html, _names("dialogs/*.html"))),
        }
    )


def _add_micropython(files: Files) -> str:
    module, wasm = (f"../{address}" for address in packages.micropython_files())
    return add(files, "micropython.js", script("micropython.js", module=module, wasm=wasm))


def _add_worker(files: Files, pyodide: Files) -> str:
    worker = script(
        "worker.js",
        pyodide=f"../{_folder(pyodide)}/",
        bundle=Path(add(files, "solver.json", _bundle("worker"))).name,
        bytes=sum(len(data) for name, data in pyodide.items() if not name.endswith(".mjs")),
    )
    return add(files, "worker.js", worker)


def _manifest(icons: dict[int, str]) -> str:
    return to_json(
        {
            "name": "Yukon Solitaire",
            "short_name": "Yukon",
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#17603f",
            "theme_color": "#092619",
            "icons": [
                {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
                for size, address in icons.items()
                for use in ("any", "maskable")
            ],
        }
    )


def _service_worker(files: Files, pyodide: Files) -> str:
    def digests(some: Files) -> dict[str, str]:
        return {name.replace("index.html", "./"): digest(some[name]) for name in sorted(some)}

    return script(
        "service-worker.js",
        version=fingerprint(to_json(digests(files)).encode()),
        files=digests(files),
        pyodide={"folder": _folder(pyodide), "files": digests(pyodide)},
    )


def _folder(files: Files) -> str:
    return next(iter(files)).rpartition("/")[0]
