"""Copy the game's site into a folder, for any static host.
An earlier copy there is replaced. Other files are left alone.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from .. import hosting

SUMMARY = "copy the game's site into a folder"
EXAMPLES = """
  yukon site public/yukon
  yukon site public/yukon --url https://example.org/yukon/"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    hosting.add_url_argument(parser)


def run(arguments: Namespace) -> None:
    files = hosting.read_site(hosting.packaged_site())
    hosting.write_site(hosting.published_at(files, arguments.url), arguments.folder)
    print(f"Copied the site to {arguments.folder}")
