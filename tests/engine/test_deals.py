import pytest

from games import load
from yukon_core import LAST_DEAL, VARIANTS, deal, format_board
from yukon_core.deals import parse_deal_number

LAYOUTS = [
    (v, int(n), lines) for v, deals in load("deals.json").items() for n, lines in deals.items()
]


@pytest.mark.parametrize(("variant", "number", "lines"), LAYOUTS)
def test_deals_equal_pysolfc(variant, number, lines):
    assert format_board(deal(variant, number)).split("\n") == lines


def test_every_one_deck_variant_deals_the_same_cards():
    one_deck = [key for key, variant in VARIANTS.items() if variant.decks == 1]
    assert len({deal(key, 617).columns for key in one_deck}) == 1
    assert len({deal(key, 617) for key in one_deck}) == 5


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, 1.0, "1", True, None])
def test_a_bad_number_is_refused(number):
    with pytest.raises(ValueError, match="numbered from 1 to 2,147,483,647"):
        deal("yukon", number)


def test_an_unknown_variant_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"no variant “klondike”.*russian"):
        deal("klondike", 1)


@pytest.mark.parametrize(
    "text",
    [
        "31999",
        " 31999 ",
        "#31999",
        "31,999",
        "31 999",
        "031999",
        "31.999",
        "31\u00a0999",
        "31\u202f999",
        "31’999",
        "３１９９９",
        "＃３１，９９９",
    ],
)
def test_deal_numbers_are_read_as_typed(text):
    assert parse_deal_number(text) == 31999


@pytest.mark.parametrize(
    "text", ["", "abc", "0", "-5", "1e3", "1_0", "6,17", "6.5", "١٢", "9" * 5000]
)
def test_other_text_is_no_deal_number(text):
    with pytest.raises(ValueError, match="There is no deal") as caught:
        parse_deal_number(text)
    assert len(str(caught.value)) < 120
