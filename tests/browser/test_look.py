"""The decks, the backs and the felt, and what comes out of a printer."""

import re

from games import won_game
from player import PHONE, address_of
from yukon_core.table.saves.preferences import CHOICES

PICTURE = "(element, part) => getComputedStyle(element, part).backgroundImage"
DECODE = """async (address) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    return image.naturalWidth;
}"""
BOXES = """() => [...document.querySelectorAll("[data-pile], [data-slot]")]
    .map((piece) => piece.getBoundingClientRect().toJSON())"""
# A page that is being printed is not told of its new size.
BEGIN_PRINTING = """() => {
    const room = yukon.measureRoom();
    yukon.measureRoom = () => room;
    dispatchEvent(new Event("beforeprint"));
}"""
FOLDED = "#help-page details:not([open], [hidden])"
A4 = (703, 1032)
"""Within the margins."""


def picture(player, selector, part=None):
    """The address of an element's picture, which the browser must be able to read."""
    address = player[selector].first.evaluate(PICTURE, part).split('"')[1]
    assert player.page.evaluate(DECODE, address)
    return address


def with_art(player):
    player.with_extras().page.wait_for_function(
        "() => document.querySelector('link[href*=\"/art-\"]').sheet"
    )
    return player


def sheets(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_the_chosen_deck_and_back_are_drawn_and_a_deck_not_in_use_is_not_fetched(visit):
    player = with_art(visit(address_of(won_game("yukon"), None)))
    king = '[data-card="KD"]', "::before"
    red = picture(player, *king)
    assert "/court-KD-" in red
    assert "/felt-" in picture(player, "#table", "::before")
    player.open("Settings")
    backs = {picture(player, f'.swatch[value="{back}"]') for back in CHOICES["back"]}
    assert len(backs) == 3
    player.frame.get_by_label("Four-colour deck").click()
    player.frames_pass()
    assert picture(player, *king) != red
    player.frame.get_by_label("Storybook").click()
    player.frames_pass()
    assert picture(player, *king).startswith("data:image/svg")

    visit.requests.clear()
    with_art(player.go("deal=13&back=green"))
    assert "/back-pines-" in picture(player, ".card.down")
    assert [address for address in visit.requests if "/court-" in address] == []


def test_a_scrolled_board_prints_whole_on_one_sheet_and_the_help_unfolded_on_several(visit):
    player = with_art(visit("variant=quadruple-yukon&deal=13", PHONE))
    page = player.page
    player["#board"].evaluate("(board) => board.scrollTo(200, 0)")
    pdf = page.pdf(format="A4", landscape=True, print_background=False)
    assert sheets(pdf) == 1
    assert b"/Subtype /Image" in pdf, "the cards' pictures are left out"

    player.open("Help")
    player[FOLDED].first.wait_for()
    folded = player[FOLDED].count()
    assert sheets(page.pdf(format="A4")) >= 5
    assert player[FOLDED].count() == folded
    player.press("Close")

    # A PDF does not tell where the cards lie, so they are measured in the printer's layout.
    page.evaluate(BEGIN_PRINTING)
    page.emulate_media(media="print")
    player.resize(A4)
    boxes = page.evaluate(BOXES)
    assert all(box["left"] >= 0 and box["right"] <= A4[0] for box in boxes)
    assert min(box["width"] for box in boxes) > 30
    assert player["button.tool:visible"].count() == 0
