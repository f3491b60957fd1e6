"""Set up a virtual environment and Chromium, then run ruff, mypy and pytest."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The headless shell opens no window for each test, so it needs less CPU."""
OTHER_BROWSERS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}
"""Programs, and the Debian packages that hold them."""


def run(*command: str | Path) -> None:
    print("+", *[Path(command[0]).name, *command[1:]], flush=True)
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


def make_environment() -> None:
    wanted, stamp = (ROOT / "requirements-dev.txt").read_bytes(), VENV / "installed.txt"
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", VENV)
    if not stamp.exists() or stamp.read_bytes() != wanted:
        run(PYTHON, "-m", "pip", "install", "--quiet", "-r", "requirements-dev.txt")
        stamp.write_bytes(wanted)


def install_from_debian(*packages: str) -> bool:
    """Only as root, as in a container: this script never asks for a password."""
    if sys.platform != "linux" or not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    return True


def find_chromium() -> str | None:
    """None means Playwright's own."""
    if chosen := os.environ.get("YUKON_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"YUKON_CHROMIUM is {chosen}, which is no program.")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")


def in_parallel(workers_a_core: int) -> tuple[str, ...]:
    return "-n", str(min(4, workers_a_core * (os.cpu_count() or 1))), "--dist=worksteal"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--quick", action="store_true", help="only ruff, mypy and the fast tests, with no browser"
    )
    instead.add_argument(
        "--other-browsers", action="store_true", help="play in Firefox and WebKit instead"
    )
    instead.add_argument(
        "--random-play", type=int, metavar="STEPS", help="only play at random, for this many steps"
    )
    instead.add_argument(
        "--update", action="store_true", help="only update each installed release to this one"
    )
    options = parser.parse_args()
    if not shutil.which("npm"):
        sys.exit("The tests need npm, which comes with Node.js: https://nodejs.org")
    make_environment()
    pytest = (PYTHON, "-m", "pytest", "-q")
    if options.quick:
        lint()
        run(*pytest, *in_parallel(1), "-m", "not slow and not translations")
        return
    if options.other_browsers:
        missing = [package for name, package in OTHER_BROWSERS.items() if not shutil.which(name)]
        if missing and not install_from_debian(*missing):
            sys.exit(f"Install these Debian packages first: {' '.join(missing)}")
        run("xvfb-run", "--auto-servernum", *pytest, "tests/other_browsers")
        return
    if not find_chromium() and not install_from_debian(CHROMIUM_NAMES[0], "fonts-dejavu-core"):
        run(PYTHON, "-m", "playwright", "install", "chromium")
    if options.random_play:
        os.environ["YUKON_RANDOM_STEPS"] = str(options.random_play)
        run(*pytest, "tests/browser", "-k", "test_random_taps")
        return
    if options.update:
        run(*pytest, "tests/browser/update_from_release.py")
        return
    lint()
    # A browser test spends much of its time waiting for frames and timers.
    run(*pytest, *in_parallel(2))


if __name__ == "__main__":
    main()
