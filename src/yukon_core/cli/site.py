"""Copy the game's site into a folder, for any static host.
An earlier copy there is replaced. Other files are left alone.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from .. import hosting

SUMMARY = "copy the game's site into a folder"
EXAMPLES = """
  yukon site public/yukon"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")


def run(arguments: Namespace) -> None:
    hosting.write_site(hosting.read_site(hosting.packaged_site()), arguments.folder)
    print(f"Copied the site to {arguments.folder}")
