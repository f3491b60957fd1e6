import gzip
import os
import re
import socket
import subprocess
import sys
import tomllib
import urllib.request
from pathlib import Path

import pytest

from builder import LOCALES, ROOT, bundles, cache, packages
from hosts import serving
from yukon_core import hosting


def build_py(*arguments, **options):
    command = [sys.executable, ROOT / "build.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def download_size(path):
    return len(gzip.compress(path.read_bytes(), 6))


def test_the_build_is_reproducible(built_site, tmp_path):
    from_scratch = os.environ | {"PYTHONHASHSEED": "7", cache.FOLDER: ""}
    assert build_py("--out", tmp_path, env=from_scratch).returncode == 0
    assert hosting.read_site(tmp_path) == hosting.read_site(built_site)


def test_all_that_comes_before_the_game_is_playable_is_under_350_kb_or_365_translated(built_site):
    first = ["index.html", "app/start-*", "runtime/pyscript-*/*", "runtime/micropython-*/*"]
    first += ["app/micropython-*"]
    paths = [path for pattern in first for path in built_site.glob(pattern)]
    assert len(paths) == 8
    english = sum(map(download_size, paths))
    assert english < 350_000
    first_words = list(built_site.glob("app/*/start-*"))
    assert len(first_words) == len(list(LOCALES.glob("*.po")))
    assert english + max(map(download_size, first_words)) < 365_000


def test_the_catalogues_come_after_the_first_download(built_site):
    start, extras = (next(built_site.glob(f"app/{stage}-*")) for stage in ("start", "extras"))
    assert "catalogue/data" not in start.read_text("utf-8")
    assert "catalogue/data/geoffrey.py" in extras.read_text("utf-8")


def test_the_site_carries_its_notices_and_no_address_from_the_root(built_site):
    text = (built_site / "NOTICES.txt").read_text("utf-8")
    for name in ("PyScript", "MicroPython", "Pyodide", "Open Font License", "Nunito"):
        assert name in text
    assert not re.search(r'(href|src)="(/|http)', (built_site / "index.html").read_text("utf-8"))


def test_every_shipped_package_has_a_notice_and_one_without_stops_the_build(monkeypatch):
    text = packages.notices()
    for name in ("html-escaper", "codedent", "to-json-callback", "libffi", "terms of MPL-2.0"):
        assert name in text
    monkeypatch.setattr(packages, "version", lambda _: "99.0")
    with pytest.raises(ValueError, match=r"99\.0 has no licence file"):
        packages.notices()


def test_the_wheel_names_every_licence_that_it_holds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["license"] == packages.licence_expression()


def test_the_lock_file_holds_no_download_address():
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text("utf-8")


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = build_py("--serve", "--no-open", "--port", port)
    assert (done.returncode, done.stderr) == (
        2,
        f"Port {port} is busy. Choose another with --port.\n",
    )


def test_a_missing_npm_gets_one_line(tmp_path):
    done = build_py("--out", tmp_path, env={"PATH": str(tmp_path)})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs npm" in done.stderr


def test_a_class_is_not_taken_for_a_module_where_case_is_ignored(monkeypatch):
    def is_file(path):
        names = os.listdir(path.parent) if path.parent.is_dir() else []
        return path.name.lower() in names

    monkeypatch.setattr(Path, "is_file", is_file)
    assert list(bundles.modules_of("yukon_core.Game")) == []
    assert "yukon_core.game" in bundles.modules_of("yukon_core.game")


def test_the_server_sends_the_headers_of_a_static_host_and_lists_no_folder(built_site):
    wasm = next(built_site.glob("runtime/micropython-*/*.wasm")).relative_to(built_site).as_posix()
    with serving(built_site) as server, urllib.request.urlopen(server.url + wasm) as reply:
        assert reply.headers["Content-Type"] == "application/wasm"
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
        assert "immutable" in reply.headers["Cache-Control"]
        newer_copy = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
        with urllib.request.urlopen(urllib.request.Request(server.url, headers=newer_copy)) as page:
            assert page.headers["Cache-Control"] == "no-cache"
        with pytest.raises(OSError, match="404"):
            urllib.request.urlopen(server.url + "app/")


def test_no_script_has_an_ending_that_nginx_does_not_know(built_site):
    assert list(built_site.rglob("*.mjs")) == []


def test_a_zip_cannot_be_served(tmp_path):
    done = build_py("--serve", "--out", tmp_path / "site.zip")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "A zip cannot be served" in done.stderr
