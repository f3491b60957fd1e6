"""A built site on disk: writing one out, and serving it on loopback as a static host would."""

from pathlib import Path

from .folder import FILE_LIST, read_site, write_site
from .public_address import PICTURE, add_url_argument, published_at
from .server import Handler, Server, add_arguments, listen, serve

__all__ = [
    "FILE_LIST",
    "PACKAGED_SITE",
    "PICTURE",
    "Handler",
    "Server",
    "add_arguments",
    "add_url_argument",
    "listen",
    "packaged_site",
    "published_at",
    "read_site",
    "serve",
    "write_site",
]

PACKAGED_SITE = Path(__file__).parent.parent / "static"


def packaged_site() -> Path:
    if not (PACKAGED_SITE / FILE_LIST).exists():
        raise ValueError("This copy holds no site. In a checkout, run: python build.py --serve")
    return PACKAGED_SITE
