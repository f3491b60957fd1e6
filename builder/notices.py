"""The licences of all that the site ships."""

from . import ROOT, WEB, packages

_RULE = "=" * 78


def notices() -> str:
    version = packages.version

    def licence(package: str) -> str:
        return (packages.MODULES / package / "LICENSE").read_text("utf-8")

    sections = {
        "Yukon Solitaire": (ROOT / "LICENSE").read_text("utf-8"),
        f"PyScript {version(packages.PYSCRIPT)}, https://pyscript.net": licence(packages.PYSCRIPT),
        f"MicroPython {version(packages.MICROPYTHON)} and Pyodide {version(packages.PYODIDE)}": (
            WEB / "runtime-notices.txt"
        ).read_text("utf-8"),
        "Nunito, by the Nunito Project Authors": licence(packages.FONT),
    }
    for package in packages.inside_pyscript():
        if (packages.MODULES / package / "LICENSE").exists():
            sections[f"{package}, which PyScript includes"] = licence(package)
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in sections.items())
