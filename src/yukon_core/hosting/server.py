"""Serving a site on loopback, as a static host would."""

import argparse
import errno
import gzip
import sys
import threading
import webbrowser
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from ..arguments import check_type

# Python's own table comes from the registry on Windows, where it is often wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_ALREADY_PACKED = {".png", ".woff2", ".zip"}
_VERSIONED_FOLDERS = {"app", "runtime"}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path, address = Path(self.translate_path(self.path)), urlsplit(self.path)
        if path.is_dir() and not address.path.endswith("/"):
            query = f"?{address.query}" if address.query else ""
            return self._reply(HTTPStatus.FOUND, b"", {"Location": f"./{path.name}/{query}"})
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self._reply(HTTPStatus.NOT_FOUND, b"Not found", {"Content-Type": _TYPES[".txt"]})
        versioned = _VERSIONED_FOLDERS & {path.parent.name, path.parent.parent.name}
        headers = {
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if versioned else "no-cache",
        }
        body = path.read_bytes()
        if "gzip" in self.headers.get("Accept-Encoding", "") and path.suffix not in _ALREADY_PACKED:
            body, headers["Content-Encoding"] = _packed(body), "gzip"
        return self._reply(HTTPStatus.OK, body, headers)

    def _reply(self, status: HTTPStatus, body: bytes, headers: dict[str, str]) -> bytes:
        self.send_response(status)
        # A sandboxed frame has no origin of its own, so it loads even these files by CORS.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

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


@lru_cache(maxsize=64)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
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
