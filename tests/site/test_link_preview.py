import re
import struct

import pytest

from yukon_core import hosting
from yukon_core.cli import main
from yukon_core.hosting import digest, folder_address


def test_a_published_copy_names_its_picture_in_full_and_still_works_offline(
    built_site, tmp_path, monkeypatch
):
    monkeypatch.setattr(hosting, "PACKAGED_SITE", built_site)
    assert main(["site", str(tmp_path), "--url", "https://example.org/yukon"]) == 0
    page = (tmp_path / "index.html").read_bytes()
    # Some services read only the start of a page.
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page[:2000].decode()))
    assert tags["title"] == "Yukon Solitaire"
    assert "coach" in tags["description"]
    assert tags["image"] == "https://example.org/yukon/link-preview.png"
    assert struct.unpack(">II", (tmp_path / "link-preview.png").read_bytes()[16:24]) == (1200, 630)
    worker = (tmp_path / "service-worker.js").read_text("utf-8")
    assert digest(page) in worker
    assert "link-preview" not in worker


@pytest.mark.parametrize(
    ("url", "folder"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://example.org:8443/a/index.html", "https://example.org:8443/a/"),
        ('http://example.org/my "é"%20x/', "http://example.org/my%20%22%C3%A9%22%20x/"),
    ],
)
def test_an_address_is_taken_as_people_write_it(url, folder):
    assert folder_address(url) == folder


@pytest.mark.parametrize(
    "url",
    ["", "example.org/yukon", "ftp://example.org", "https://", "https://[", "https://a.org/?b=1"],
)
def test_what_is_no_address_is_refused_with_an_example(url):
    with pytest.raises(ValueError, match=r"such as https://example\.org/yukon/"):
        folder_address(url)
