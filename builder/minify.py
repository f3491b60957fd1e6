"""CSS and JavaScript made small, and rewritten for the oldest browsers that we support."""

from . import packages

OLDEST_BROWSERS = {"safari": "15.4", "chrome": "109", "firefox": "115"}


def stylesheet(paths: list[str]) -> str:
    """The files, named from `web/`, as one sheet."""
    imports = "".join(f'@import "./{path}";' for path in paths)
    return _esbuild(imports, "--loader=css", "--bundle", "--log-override:css-syntax-error=error")


def javascript(source: str, name: str) -> str:
    return _esbuild(source, f"--sourcefile={name}")


def _esbuild(source: str, *options: str) -> str:
    target = ",".join(browser + version for browser, version in OLDEST_BROWSERS.items())
    always = ("--minify", f"--target={target}", "--charset=utf8", "--log-level=error")
    output = packages.run(
        "node", "node_modules/esbuild/bin/esbuild", *always, *options, text=source
    )
    return output.decode().rstrip()
