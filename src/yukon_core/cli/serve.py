"""Play the game: serve the site that ships in this package on loopback, and open a browser."""

from argparse import ArgumentParser, Namespace

from .. import hosting

SUMMARY = "play the game in your browser"
EXAMPLES = """
  yukon serve
  yukon serve --port 8617 --no-open"""


def add_arguments(parser: ArgumentParser) -> None:
    hosting.add_arguments(parser)


def run(arguments: Namespace) -> None:
    server = hosting.listen(hosting.packaged_site(), arguments.port)
    hosting.serve(server, open_browser=not arguments.no_open)
