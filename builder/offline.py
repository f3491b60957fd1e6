"""What makes the site an app: its manifests and its service worker."""

from yukon_core.language import _, pgettext

from .files import Files, digest, fingerprint, folder_of, script, to_json

VERSION = "version-to-come"
"""The page names the site's version, which depends on the page. This stands in for it meanwhile."""


def manifests(icons: dict[int, str], language: str = "en") -> Files:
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


def with_service_worker(files: Files, languages: dict[str, Files], pyodide: Files) -> Files:
    """The page's files, stamped with their version, and the worker that stores them."""
    translated = {name: data for each in languages.values() for name, data in each.items()}
    version = fingerprint(to_json(_digests(files | translated)).encode())
    files = files | {"index.html": files["index.html"].replace(VERSION.encode(), version.encode())}
    worker = script(
        "service-worker.js",
        version=version,
        files=_digests(files),
        languages={tag: _digests(each) for tag, each in languages.items()},
        pyodide={"folder": folder_of(pyodide), "files": _digests(pyodide)},
    )
    return files | translated | {"service-worker.js": worker.encode()}


def _digests(files: Files) -> dict[str, str]:
    return {name: digest(files[name]) for name in sorted(files)}
