"""What makes the site an app: its manifests and its service worker."""

from .files import Files, digest, fingerprint, folder_of, script, to_json

VERSION = "version-to-come"
"""The page names the site's version, which depends on the page. This stands in for it meanwhile."""


def manifests(icons: dict[int, str]) -> Files:
    """An app starts where it was installed from, since some hosts serve only `index.html`."""
    starts = {"manifest.webmanifest": "./", "manifest-index.webmanifest": "./index.html"}
    return {name: _manifest(start, icons).encode() for name, start in starts.items()}


def _manifest(start: str, icons: dict[int, str]) -> str:
    return to_json(
        {
            "name": "Yukon Solitaire",
            "short_name": "Yukon",
            "start_url": start,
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


def with_service_worker(files: Files, pyodide: Files) -> Files:
    """The page's files, stamped with their version, and the worker that stores them."""
    version = fingerprint(to_json(_digests(files)).encode())
    files = files | {"index.html": files["index.html"].replace(VERSION.encode(), version.encode())}
    worker = script(
        "service-worker.js",
        version=version,
        files=_digests(files),
        pyodide={"folder": folder_of(pyodide), "files": _digests(pyodide)},
    )
    return files | {"service-worker.js": worker.encode()}


def _digests(files: Files) -> dict[str, str]:
    return {name: digest(files[name]) for name in sorted(files)}
