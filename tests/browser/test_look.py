"""The decks, the backs and the felt, and what comes out of a printer."""

import re

from games import won_game
from player import LAPTOP, PHONE, address_of

BOXES = """() => [...document.querySelectorAll("[data-pile], [data-slot]")]
    .map((piece) => piece.getBoundingClientRect().toJSON())"""
# A page that is being printed is not told of its new size.
BEGIN_PRINTING = """() => {
    for (const part of document.querySelectorAll("#room, #table"))
        for (const size of ["offsetWidth", "offsetHeight"])
            Object.defineProperty(part, size, { value: part[size] });
    const root = document.documentElement, styleOf = getComputedStyle, { fontSize } = styleOf(root);
    getComputedStyle = (part) => (part == root ? { fontSize } : styleOf(part));
    dispatchEvent(new Event("beforeprint"));
}"""
RELEASED_BACKS = ("blue", "red", "green", "plum", "slate")
FOLDED = "#help-page details:not([open], [hidden])"
A4 = (703, 1032)
"""Within the margins."""


def sheets(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def pictures(pdf):
    return pdf.count(b"/Subtype /Image")


def test_the_chosen_deck_and_back_are_drawn_and_a_deck_not_in_use_is_not_fetched(visit):
    player = visit("deal=13").with_art()
    king = ".rK.sD, .rQ.sD, .rJ.sD", "::before"
    red = player.picture(*king)
    assert re.search("/court-.D-", red)
    assert "/felt-" in player.picture("#table", "::before")
    player.open("Settings")
    backs = {player.picture(f'.swatch[value="{back}"]') for back in RELEASED_BACKS}
    assert len(backs) == 3
    colours = set()
    for back in RELEASED_BACKS:
        player[f'[name=back][value="{back}"]'].check()
        player.frames_pass()
        assert "/back-" in player.picture(".card.down")
        colours.add(player[".card.down"].first.evaluate("c => getComputedStyle(c).backgroundColor"))
    assert len(colours) == len(RELEASED_BACKS)
    player.frame.get_by_label("Four-colour deck").click()
    player.frames_pass()
    assert player.picture(*king) != red
    player.frame.get_by_label("Storybook").click()
    player.frames_pass()
    assert player.picture(*king).startswith("data:image/svg")

    visit.requests.clear()
    player.go("deal=13&back=green").with_art()
    assert "/back-pines-" in player.picture(".card.down")
    assert [address for address in visit.requests if "/court-" in address] == []


def test_a_scrolled_board_prints_whole_on_one_sheet_and_the_help_unfolded_on_several(visit):
    player = visit("variant=quadruple-yukon&deal=13", PHONE).with_art()
    page = player.page
    player["#board"].evaluate("(board) => board.scrollTo(200, 0)")
    pdf = page.pdf(format="A4", landscape=True, print_background=False)
    assert sheets(pdf) == 1
    with_backgrounds = page.pdf(format="A4", landscape=True, print_background=True)
    assert pictures(pdf) == pictures(with_backgrounds) > 0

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


def test_a_board_taller_than_the_sheet_adds_no_blank_one(visit):
    page = visit(address_of(won_game("quadruple-yukon"), 90), LAPTOP).with_art().page
    margin = {"top": "10mm", "bottom": "10mm"}
    assert sheets(page.pdf(format="Letter", landscape=True, margin=margin)) == 1
