"""The pages that are read outside the game."""

import re
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from builder import LOCALES, languages
from yukon_core import VARIANTS, deal, hosting, wording

SITE = "https://example.org/a&b/"
WRITTEN = "https://example.org/a%26b/"
TAGS = ["en", *languages.by_tag(LOCALES)]


@pytest.fixture(scope="module")
def files(built_site):
    return hosting.read_site(built_site)


def pages_in(files, folder="guide/"):
    names = [name for name in files if name.startswith(folder) and name.endswith(".html")]
    return {name: files[name].decode() for name in names}


@pytest.mark.parametrize("tag", TAGS)
def test_each_language_has_every_page_each_with_its_own_title_and_description(files, tag):
    pages = pages_in(files, f"guide/{tag}/")
    wanted = [*VARIANTS, "index", "strategy", "questions", "privacy"]
    assert {f"guide/{tag}/{name}.html" for name in wanted} <= pages.keys()
    for pattern in ("<title>(.+)</title>", 'name="description" content="([^"<]+)">'):
        assert len({re.search(pattern, page)[1] for page in pages.values()}) == len(pages)
    assert all(f'<html lang="{tag}"' in page and "<script" not in page for page in pages.values())


def test_every_link_and_picture_leads_to_a_file(files):
    for name, page in pages_in(files, "").items():
        if not name.startswith(("app/", "embed-")):
            base = urljoin("/" + name, "".join(re.findall('<base href="(.*?)">', page)))
            links = re.findall(r'(?:(?<!base) href| src|"og:image" content)="([\w/.-]+)["?]', page)
            assert {urlsplit(urljoin(base, link)).path[1:] for link in links} <= files.keys(), name


def test_a_variants_page_has_its_own_deal_rules_and_button(files):
    for key, variant in VARIANTS.items():
        page = files[f"guide/en/{key}.html"].decode()
        picture = re.search('class="deal".*', page)[0]
        assert picture.count("card down") == sum(deal(variant, 1).hidden)
        assert picture.count('class="card ') == 52 * variant.decks
        assert all(str(rule) in page for rule in wording.rules(variant)[:2])
        assert f'href="index.html?lang=en&amp;variant={key}"' in page
        assert ("Some rule books" in page) == key.startswith("alaska")
    yukon = files["guide/de/yukon.html"].decode()
    assert "<dd>89,2" in yukon
    assert "<dd>10.000</dd>" in yukon


def test_what_the_help_says_only_inside_another_site_is_left_out(files):
    assert b"it-forgets" in files["guide/en/questions.html"]
    assert b"if-it-forgets" not in files["guide/en/questions.html"]


def test_an_address_gives_canonical_links_and_a_sitemap(files):
    assert "sitemap.xml" not in files
    published = hosting.published_at(files, SITE)
    sitemap = ElementTree.fromstring(published["sitemap.xml"])
    assert {url[0].text for url in sitemap} == {WRITTEN + name for name in ["", *pages_in(files)]}
    page = published["guide/de/yukon.html"].decode()
    assert f'rel="canonical" href="{WRITTEN}guide/de/yukon.html"' in page
    assert f'"og:image" content="{WRITTEN}guide/yukon.png"' in page
    assert dict(re.findall('hreflang="(.*?)" href="(.*?)"', page)) == {
        name: f"{WRITTEN}guide/{tag}/yukon.html"
        for name, tag in [*zip(TAGS, TAGS), ("x-default", "en")]
    }
    assert f'<base href="{WRITTEN}">' in published["404.html"].decode()
    assert b"canonical" not in published["index.html"] + published["404.html"]


def test_none_of_it_is_stored_offline(files):
    assert not re.search(rb"guide|404\.html", files["service-worker.js"])
