from operator import add

import pytest

from games import load
from yukon_core import LAST_DEAL, VARIANTS, deal, format_board
from yukon_core.cards import PACK
from yukon_core.deals import parse_deal_number

LAYOUTS = [
    (variant, int(number), lines)
    for variant, deals in (load("deals.json") | load("deals-from-source.json")).items()
    for number, lines in deals.items()
]


@pytest.mark.parametrize(("variant", "number", "lines"), LAYOUTS)
def test_deals_equal_pysolfc(variant, number, lines):
    assert format_board(deal(variant, number)).split("\n") == lines


@pytest.mark.parametrize("variant", VARIANTS.values())
def test_a_deal_lays_every_card_out_as_its_row_says(variant):
    position, tableau = deal(variant, 617), variant.tableau
    assert position.hidden == tableau.face_down
    assert list(map(len, position.columns)) == list(map(add, tableau.face_down, tableau.face_up))
    assert sorted(sum(position.columns, ())) == sorted(list(PACK) * variant.decks)


@pytest.mark.parametrize(
    ("variant", "model"),
    [("alaska-ascending", "yukon"), ("roslin", "yukon"), ("double-russian", "double-yukon")],
)
def test_variants_with_one_layout_deal_the_same_cards(variant, model):
    assert deal(variant, 617).columns == deal(model, 617).columns
    assert deal(variant, 617) != deal(model, 617)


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
