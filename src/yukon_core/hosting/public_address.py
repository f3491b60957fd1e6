"""Where a site is published. Link previews need it for the full address of their picture."""

import html
from argparse import ArgumentParser
from urllib.parse import quote, urlsplit

from ..text import quoted
from .folder import digest

PICTURE = "link-preview.png"


def add_url_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--url",
        metavar="ADDRESS",
        help="where the site will be, such as https://example.org/yukon/, for link previews",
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
    """The service worker checks the page's digest, so it must change with the page."""
    if url is None:
        return files
    picture = html.escape(folder_address(url) + PICTURE)
    old = files["index.html"]
    new = old.replace(f'content="{PICTURE}"'.encode(), f'content="{picture}"'.encode())
    worker = files["service-worker.js"].replace(digest(old).encode(), digest(new).encode())
    return files | {"index.html": new, "service-worker.js": worker}
