"""A built site on disk: writing one out, giving it a public address, and serving it on loopback.

A site's folder may hold its owner's files too. Nothing of theirs is ever overwritten.
"""

import base64
import errno
import hashlib
import html
import io
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from fnmatch import fnmatchcase
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote, urlsplit
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from .arguments import check_each, check_type
from .text import quoted

PACKAGED_SITE = Path(__file__).parent / "static"
PICTURE = "link-preview.png"
GUIDE = "guide"
"""The folder of the pages that are read outside the game: `guide/LANGUAGE/NAME.html`."""
NOT_FOUND = "404.html"
FILE_LIST = ".yukon-files"
"""A line for each file of the site: its name, a tab, and its digest as it was written."""

_FIRST_EMBED_EXAMPLE = "sha256-slrs5SUaj7DTTQx1cNLilTuiAU6nZRjr0dhW5I42zx0="
_VERSIONED_FOLDERS = {"app", "runtime"}


def packaged_site() -> Path:
    if not (PACKAGED_SITE / FILE_LIST).exists():
        raise ValueError("This copy holds no site. In a checkout, run: python build.py --serve")
    return PACKAGED_SITE


def digest(data: bytes) -> str:
    """As a content security policy or an integrity check writes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def read_site(folder: Path) -> dict[str, bytes]:
    check_type("folder", folder, Path)
    return {name: (folder / name).read_bytes() for name in _listed(folder)}


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Put a site in a folder, in place of any earlier one: all of it, or nothing.

    A name that ends in `.zip` gets that folder as an archive.
    """
    check_type("files", files, dict)
    check_each("the files’ names", list(files), str)
    check_each("the files’ contents", list(files.values()), bytes)
    check_type("folder", folder, Path)
    listing = "\n".join(f"{name}\t{digest(files[name])}" for name in sorted(files))
    with_list = files | {FILE_LIST: listing.encode()}
    if is_zip(folder):
        _write_zip(with_list, folder)
        return
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder.")
    _check_the_way(folder, FILE_LIST)
    listed = _listed(folder)
    for name in sorted(files.keys() | listed.keys()):
        _check_the_way(folder, name)
    ours = _as_we_left_them(folder, listed)
    for name in sorted(files.keys() - ours):
        path = folder / name
        if path.exists() and path.read_bytes() != files[name]:
            cause = "was changed" if name in listed else "is not part of a Yukon site"
            raise _refusal(path, cause)
    _swap(folder, with_list, ours - files.keys())


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _write_zip(files: dict[str, bytes], path: Path) -> None:
    """`index.html` is at its top, where hosts look for it. With no dates, it is always the same."""
    _check_the_way(path.parent, path.name)
    if path.exists():
        try:
            with ZipFile(path) as earlier:
                earlier.getinfo(FILE_LIST)
        except (BadZipFile, KeyError):
            raise _refusal(path, "is not a Yukon site") from None
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # A web server runs as another user.
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    _swap(path.parent, {path.name: packed.getvalue()}, set())


def _listed(folder: Path) -> dict[str, str]:
    path = folder / FILE_LIST
    lines = path.read_text("utf-8", "replace").splitlines() if path.exists() else []
    rows = [line.partition("\t") for line in lines if line]
    inside = [row for row in rows if not Path(row[0]).anchor and ".." not in Path(row[0]).parts]
    return {name: sum_ for name, _, sum_ in inside}


def _check_the_way(folder: Path, name: str) -> None:
    """A link would carry the writing to somewhere outside the folder."""
    steps = PurePosixPath(name).parts
    for depth in range(1, len(steps) + 1):
        path = folder.joinpath(*steps[:depth])
        if path.is_symlink():
            raise _refusal(path, "is a symbolic link")
        if path.exists() and not (path.is_file() if depth == len(steps) else path.is_dir()):
            raise _refusal(path, "is in the way")


def _as_we_left_them(folder: Path, listed: dict[str, str]) -> set[str]:
    found = {name: (folder / name).read_bytes() for name in listed if (folder / name).exists()}
    if any(listed.values()):
        return {name for name in found if digest(found[name]) == listed[name]}
    # Version 0.1 listed only names, but its service worker holds the digests of nearly all else.
    known = found.get("service-worker.js", b"").decode(errors="replace") + _FIRST_EMBED_EXAMPLE
    return {name for name in found if digest(found[name]) in known or name == "service-worker.js"}


def _refusal(path: Path, cause: str) -> ValueError:
    return ValueError(f"{path} {cause}, so nothing was written. Move it, or choose another place.")


def _swap(folder: Path, files: dict[str, bytes], outdated: set[str]) -> None:
    """Every step is undone if a later one fails, as on a full disk or at Ctrl+C."""
    with ExitStack() as folders_made:
        _make_folder(folder, folders_made)
        with TemporaryDirectory(prefix=".yukon-", dir=folder) as spare, ExitStack() as undo:
            for number, name in enumerate([*files, *outdated]):
                path, new, old = folder / name, Path(spare, "new"), Path(spare, str(number))
                if name in files:
                    _make_folder(path.parent, folders_made)
                    new.write_bytes(files[name])
                if path.exists():
                    path.rename(old)
                    undo.callback(old.replace, path)
                if name in files:
                    new.rename(path)
                    undo.callback(path.unlink)
            undo.pop_all()
        folders_made.pop_all()
    for name in outdated:
        if "/" in name:
            with suppress(OSError):  # It still holds something.
                (folder / name).parent.rmdir()


def _make_folder(path: Path, undo: ExitStack) -> None:
    if not path.exists():
        _make_folder(path.parent, undo)
        path.mkdir()
        undo.callback(path.rmdir)


def add_url_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--url",
        metavar="ADDRESS",
        help="where the site will be, such as https://example.org/yukon/, for link previews "
        "and search engines",
    )


def folder_address(url: str) -> str:
    """The address of the site's folder, from that of the folder or of its `index.html`."""
    refusal = ValueError(
        f"--url {quoted(url)} is not a site's address. "
        "Write it in full, with no ? or #, such as https://example.org/yukon/"
    )
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        raise refusal from None
    is_plain = not (parts.query or parts.fragment or set(parts.netloc) & set(' "<>@'))
    if not (parts.scheme in ("http", "https") and parts.hostname and is_plain):
        raise refusal
    folder = parts.path.removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{quote(folder, safe='/%')}/"


def published_at(files: dict[str, bytes], url: str | None) -> dict[str, bytes]:
    """The site, with what needs its full address: link previews, canonical links and a sitemap.

    The game gets no canonical link, because a service that follows it would drop a link's deal.
    """
    if url is None:
        return files
    site = html.escape(folder_address(url))
    guide = sorted(name for name in files if fnmatchcase(name, f"{GUIDE}/*/*.html"))
    pages = {
        name: files[name].decode().replace('"og:image" content="', f'"og:image" content="{site}')
        for name in ("index.html", NOT_FOUND, *guide)
    }
    for name in guide:
        pages[name] = pages[name].replace("</head>", _links(site, name, guide) + "</head>")
    pages[NOT_FOUND] = pages[NOT_FOUND].replace('<base href="/">', f'<base href="{site}">')
    # The service worker checks the game's digest, so it must change with the page.
    old, new = digest(files["index.html"]), digest(pages["index.html"].encode())
    pages["service-worker.js"] = files["service-worker.js"].decode().replace(old, new)
    pages["sitemap.xml"] = _sitemap([site + name for name in ("", *guide)])
    return files | {name: text.encode() for name, text in pages.items()}


def _links(site: str, name: str, guide: list[str]) -> str:
    """To the page itself, and to the same page in each language."""
    file = PurePosixPath(name).name
    versions = {other.split("/")[1]: other for other in guide if other.endswith(f"/{file}")}
    return f'<link rel="canonical" href="{site}{name}">\n' + "".join(
        f'<link rel="alternate" hreflang="{language}" href="{site}{other}">\n'
        for language, other in (versions | {"x-default": versions["en"]}).items()
    )


def _sitemap(addresses: list[str]) -> str:
    entries = "".join(f"<url><loc>{address}</loc></url>\n" for address in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Python's own table comes from the registry on Windows, where it is often wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def do_GET(self) -> None:
        del self.headers["If-Modified-Since"]  # A newer site may have had this port before.
        super().do_GET()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # A sandboxed frame has no origin of its own, so it loads even these files by CORS.
        self.send_header("Access-Control-Allow-Origin", "*")
        lasts = code == HTTPStatus.OK and _VERSIONED_FOLDERS & set(self.path.split("/")[-3:-1])
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasts else "no-cache")

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a log."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows, reuse would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=8000,
        help="0 for any free one (default: 8000). Saved games belong to the port",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def listen(folder: Path, port: int, handler: type[Handler] = Handler) -> Server:
    check_type("folder", folder, Path, str)
    check_type("port", port, int)
    check_type("handler", handler, type)
    if not 0 <= port <= 65535:
        raise ValueError(f"There is no port {port}. Ports go up to 65535.")
    try:
        return Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise ValueError(f"Port {port} {cause}. Choose another with --port.") from None


def serve(server: Server, *, open_browser: bool) -> None:
    check_type("server", server, Server)
    print(f"Yukon is at {server.url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    with server:
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
