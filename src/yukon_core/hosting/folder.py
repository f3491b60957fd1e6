"""A site's folder, which may hold its owner's files too. Nothing of theirs is ever overwritten."""

import base64
import hashlib
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ..arguments import check_each, check_type

FILE_LIST = ".yukon-files"
"""A line for each file of the site: its name, a tab, and its digest as it was written."""

_FIRST_EMBED_EXAMPLE = "sha256-slrs5SUaj7DTTQx1cNLilTuiAU6nZRjr0dhW5I42zx0="


def digest(data: bytes) -> str:
    """As a content security policy or an integrity check writes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def read_site(folder: Path) -> dict[str, bytes]:
    check_type("folder", folder, Path)
    return {name: (folder / name).read_bytes() for name in _listed(folder)}


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """Put a site in a folder, in place of any earlier one: all of it, or nothing."""
    check_type("files", files, dict)
    check_each("the files’ names", list(files), str)
    check_each("the files’ contents", list(files.values()), bytes)
    check_type("folder", folder, Path)
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder.")
    _check_the_way(folder, FILE_LIST)
    listed = _listed(folder)
    for name in sorted(files.keys() | listed.keys()):
        _check_the_way(folder, name)
    ours = _as_we_left_them(folder, listed)
    for name in sorted(files.keys() - ours):
        path = folder / name
        if path.exists() and path.read_bytes() != files[name]:
            cause = "was changed" if name in listed else "is not part of a Yukon site"
            raise _refusal(path, cause)
    listing = "\n".join(f"{name}\t{digest(files[name])}" for name in sorted(files))
    _swap(folder, files | {FILE_LIST: listing.encode()}, ours - files.keys())


def _listed(folder: Path) -> dict[str, str]:
    path = folder / FILE_LIST
    lines = path.read_text("utf-8", "replace").splitlines() if path.exists() else []
    rows = [line.partition("\t") for line in lines if line]
    return {name: sum_ for name, _, sum_ in rows if _is_inside(Path(name))}


def _is_inside(path: Path) -> bool:
    return not path.anchor and ".." not in path.parts


def _check_the_way(folder: Path, name: str) -> None:
    """A link would carry the writing to somewhere outside the folder."""
    steps = PurePosixPath(name).parts
    for depth in range(1, len(steps) + 1):
        path = folder.joinpath(*steps[:depth])
        if path.is_symlink():
            raise _refusal(path, "is a symbolic link")
        if path.exists() and not (path.is_file() if depth == len(steps) else path.is_dir()):
            raise _refusal(path, "is in the way")


def _as_we_left_them(folder: Path, listed: dict[str, str]) -> set[str]:
    found = {name: (folder / name).read_bytes() for name in listed if (folder / name).exists()}
    if any(listed.values()):
        return {name for name in found if digest(found[name]) == listed[name]}
    # Version 0.1 listed only names, but its service worker holds the digests of nearly all else.
    known = found.get("service-worker.js", b"").decode(errors="replace") + _FIRST_EMBED_EXAMPLE
    return {name for name in found if digest(found[name]) in known or name == "service-worker.js"}


def _refusal(path: Path, cause: str) -> ValueError:
    return ValueError(f"{path} {cause}, so nothing was written. Move it, or choose another folder.")


def _swap(folder: Path, files: dict[str, bytes], outdated: set[str]) -> None:
    """Every step is undone if a later one fails, as on a full disk or at Ctrl+C."""
    with ExitStack() as folders_made:
        _make_folder(folder, folders_made)
        with TemporaryDirectory(prefix=".yukon-", dir=folder) as spare, ExitStack() as undo:
            for number, name in enumerate([*files, *outdated]):
                path, new, old = folder / name, Path(spare, "new"), Path(spare, str(number))
                if name in files:
                    _make_folder(path.parent, folders_made)
                    new.write_bytes(files[name])
                if path.exists():
                    path.rename(old)
                    undo.callback(old.replace, path)
                if name in files:
                    new.rename(path)
                    undo.callback(path.unlink)
            undo.pop_all()
        folders_made.pop_all()
    for name in outdated:
        if "/" in name:
            with suppress(OSError):  # It still holds something.
                (folder / name).parent.rmdir()


def _make_folder(path: Path, undo: ExitStack) -> None:
    if not path.exists():
        _make_folder(path.parent, undo)
        path.mkdir()
        undo.callback(path.rmdir)
