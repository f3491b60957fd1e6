"""Writing a site into a folder that its owner uses too."""

import os
from pathlib import Path
from zipfile import ZipFile

import pytest

from yukon_core.hosting import FILE_LIST, digest, read_site, write_site

OLD = {"app/old/a.js": b"a", "app/b.js": b"b", "index.html": b"1"}
NEW = {"app/b.js": b"b", "runtime/c/c.js": b"c", "index.html": b"2"}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


@pytest.fixture
def site(tmp_path):
    write_site(OLD, tmp_path / "site")
    return tmp_path / "site"


def is_refused(site, cause):
    before = contents(site.parent)
    with pytest.raises(ValueError, match=cause):
        write_site(NEW, site)
    return contents(site.parent) == before


def test_a_site_replaces_only_its_own_files(site):
    (site / "CNAME").write_text("mine")
    write_site(NEW, site)
    assert read_site(site) == NEW
    assert contents(site).keys() == {*NEW, "app", "runtime", "runtime/c", "CNAME", FILE_LIST}


def test_a_changed_file_is_neither_overwritten_nor_removed(site):
    (site / "index.html").write_text("mine")
    (site / "app/old/a.js").write_text("mine too")
    assert is_refused(site, r"index\.html was changed")
    (site / "index.html").unlink()
    write_site(NEW, site)
    assert (site / "app/old/a.js").read_text() == "mine too"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("runtime/c/c.js", r"c\.js is not part of a Yukon site"),
        ("runtime", "runtime is in the way"),
    ],
)
def test_the_owners_file_is_not_overwritten(site, name, cause):
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    (site / name).write_text("mine")
    assert is_refused(site, cause)


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
@pytest.mark.parametrize("name", ["index.html", "app", "runtime", FILE_LIST])
def test_nothing_is_written_through_a_link(site, name):
    if (site / name).exists():
        (site / name).rename(site.parent / "elsewhere")
    (site / name).symlink_to(site.parent / "elsewhere")
    assert is_refused(site, f"{name} is a symbolic link")


def test_a_list_cannot_name_a_file_outside_the_folder(site):
    (site.parent / "mine").write_text("mine")
    with (site / FILE_LIST).open("a") as listing:
        listing.write(f"\n../mine\t{digest(b'mine')}")
    write_site(NEW, site)
    assert (site.parent / "mine").exists()


@pytest.mark.parametrize("folder", ["site", "new/site"])
def test_a_full_disk_leaves_no_half_copy(site, monkeypatch, folder):
    def write_bytes(path, data, plainly=Path.write_bytes):
        if b"\t" in data:
            raise OSError("No space left on device")
        plainly(path, data)

    before = contents(site.parent)
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(OSError, match="No space"):
        write_site(NEW, site.parent / folder)
    assert contents(site.parent) == before


def test_a_copy_of_the_first_release_is_replaced_unless_it_was_changed(site):
    (site / "service-worker.js").write_text(" ".join(map(digest, OLD.values())))
    (site / FILE_LIST).write_text("\n".join([*OLD, "service-worker.js"]))
    (site / "index.html").write_text("mine")
    assert is_refused(site, r"index\.html was changed")
    (site / "index.html").write_text("1")
    write_site(NEW, site)
    assert {name for name, data in contents(site).items() if data} == {*NEW, FILE_LIST}


def test_a_zip_unpacks_to_the_same_folder_and_replaces_an_earlier_one(site):
    path = site.parent / "new" / "Yukon.ZIP"
    write_site(NEW, path)
    write_site(OLD, path)
    with ZipFile(path) as archive:
        archive.extractall(site.parent / "unpacked")
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {0o644}
    assert contents(site.parent / "unpacked") == contents(site)


def test_a_zip_never_replaces_another_file(tmp_path):
    (tmp_path / "notes.zip").write_text("mine")
    with ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("index.html", "mine")
    assert is_refused(tmp_path / "notes.zip", r"notes\.zip is not a Yukon site")
    assert is_refused(tmp_path / "photos.zip", r"photos\.zip is not a Yukon site")
