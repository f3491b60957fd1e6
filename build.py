"""Build the Yukon site, and with --serve play it. Needs Python 3.11 or newer, and npm."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print("Yukon needs Python 3.11 or newer.", file=sys.stderr)
        return 2
    from builder import packages
    from yukon_core import hosting

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out",
        type=Path,
        default=ROOT / "site",
        metavar="DIR",
        help="a folder, or a name that ends in .zip (default: site)",
    )
    parser.add_argument(
        "--page-runtime",
        choices=("micropython", "pyodide"),
        default="micropython",
        help="the Python that the page runs on (default: micropython)",
    )
    hosting.add_url_argument(parser)
    parser.add_argument("--serve", action="store_true", help="serve the site and open a browser")
    hosting.add_arguments(parser)
    options = parser.parse_args()
    try:
        if options.serve and hosting.is_zip(options.out):
            raise ValueError("A zip cannot be served. Give --out a folder, or leave out --serve.")
        # The port comes first, so that a busy one is reported at once.
        server = hosting.listen(options.out, options.port) if options.serve else None
        packages.install()
        from builder.site import build  # It needs those packages.

        build(options.out, options.page_runtime, options.url)
    except (ValueError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    if server:
        hosting.serve(server, open_browser=not options.no_open)
    else:
        print(f"Built the site in {options.out}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
