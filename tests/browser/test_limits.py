"""Text of any length from outside the page."""

from playwright.sync_api import expect

from fakes import tab_with
from games import won_game
from player import address_of

GAME = won_game()


def test_an_endless_link_is_refused_and_python_sees_little_of_it(visit):
    player = visit(address_of(GAME) + "#moves=" + "1-2." * 200_000 + "&id=" + "x" * 800_000)
    player.is_told("the limit is 5,000 moves")
    assert player.page.evaluate("yukon.parameters.get('moves').length") <= 60_000
    assert len(player.page.url) < 200
    player.is_told("The id in this address is ignored")
    assert player.page.evaluate("yukon.prefix").endswith("?:")
    assert player.go("id=" + "x" * 1000).page.evaluate("yukon.prefix").endswith("x" * 1000 + ":")


def test_a_backup_just_under_the_limit_fits_in_the_heap(visit, tmp_path):
    padded = tmp_path / "backup.json"
    padded.write_bytes(tab_with(GAME, 1).export().encode().ljust(9_999_999))
    player = visit().with_extras()
    player["#import-file"].set_input_files(padded)
    expect(player["#moves"]).to_have_text("1")
    player.sees(GAME.positions[1])
