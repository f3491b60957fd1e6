import html
import re

import pytest

from app.links.embedding import wanted_height
from fakes import Tab
from screens.embed.design import EmbedDesign
from yukon_core import VARIANTS


def test_the_usual_line_leaves_the_settings_to_the_visitor():
    assert EmbedDesign(VARIANTS["russian"], {}).code("https://example.org/a&b/") == (
        '<iframe src="https://example.org/a&amp;b/?embed=1&amp;variant=russian" '
        'title="Yukon Solitaire" width="100%" height="640" style="border:0" '
        'allow="fullscreen; clipboard-write"></iframe>'
    )


def test_the_game_does_what_the_line_asks():
    design = EmbedDesign(VARIANTS["yukon"], {"de": "Yukon-Patience"})
    settings = {"table": "#123456", "back": "plum"}
    design.choices |= settings | {"variant": "alaska", "lock": True, "lang": "de", "silent": True}
    query = html.unescape(re.search(r'src="\?(.*?)"', design.code(""))[1])
    tab = Tab(query)
    assert {name: tab.preferences[name] for name in settings} == settings
    assert (tab.game.variant.id, tab.address.locked, tab.address.problems) == ("alaska", True, [])
    assert not tab.preferences["sound"]
    assert tab.preferences["language"] == "de"


def test_an_unknown_back_is_named_with_those_that_there_are():
    tab = Tab("back=tartan")
    assert re.search("tartan.*blue, red, green, plum and slate", str(tab.address.problems[0]))
    assert tab.preferences["back"] == "blue"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_an_embed_asks_for_no_more_height_than_a_laptop_shows(variant):
    heights = [wanted_height(variant, width) for width in range(320, 4000, 40)]
    assert 420 <= min(heights) < max(heights) == 640
