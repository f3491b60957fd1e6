"""CSS and JavaScript made small, and rewritten for the oldest browsers that we support."""

from . import packages
from .cache import shared

OLDEST_BROWSERS = {"safari": "15.4", "chrome": "104", "firefox": "114"}
"""PyScript needs this Safari, the cards' `translate` this Chrome, and the worker this Firefox."""
_TARGET = ",".join(browser + version for browser, version in OLDEST_BROWSERS.items())


def stylesheet(paths: list[str]) -> str:
    """The files, named from `web/`, as one sheet."""
    imports = "".join(f'@import "./{path}";' for path in paths)
    return _esbuild(imports, "--loader=css", "--bundle", "--log-override:css-syntax-error=error")


def javascript(source: str, name: str, target: str = _TARGET) -> str:
    return _esbuild(source, f"--sourcefile={name}", target=target)


@shared
def _esbuild(source: str, *options: str, target: str = _TARGET) -> str:
    always = ("--minify", f"--target={target}", "--charset=utf8", "--log-level=error")
    output = packages.run("node", packages.ESBUILD, *always, *options, text=source)
    return output.decode().rstrip()
