"""Whatever happens, the game is kept."""

import json
import os
import random

import pytest
from playwright.sync_api import expect

from app.storage.saved_game import Transcript, replayed
from games import load, won_game
from player import PHONE, address_of, own_game

GAME = won_game()

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; size >>= 1)
        try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}
}"""


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-1], lambda text: "\ud83d<img src=x>"], ids=["cut", "noise"]
)
def test_a_save_that_micropython_might_misread_is_kept_aside(visit, spoil):
    saves, name = own_game(GAME, 2), f"play:yukon:{GAME.number}"
    saves[name] = spoil(saves[name])
    player = visit(address_of(GAME), saves=saves)
    expect(player["#warning"]).to_contain_text("is damaged")
    player.play(GAME, stop=1)
    kept = f"localStorage.getItem(yukon.prefix + '{name}') === {json.dumps(saves[name])}"
    assert player.page.evaluate(kept)


def test_two_tabs_keep_in_step_or_keep_their_own_games_and_wins(visit):
    first = visit(saves=own_game(GAME, -3), context=visit.context())
    second = visit(context=first.page.context)
    first.play(GAME, -3, -2)
    expect(second["#moves"]).to_have_text(str(GAME.move_count - 2))
    second.press("New game")
    expect(second["#moves"]).to_have_text("0")
    dealt = second.cards()
    first.play(GAME, -2)
    expect(second["#wins"]).to_have_text("1")
    assert second.reload().cards() == dealt
    first.has_won()


def test_a_tab_killed_in_mid_drag_has_every_finished_move(visit):
    player = visit(address_of(GAME), context=visit.context()).play(GAME, stop=3)
    witness = player.page.context.new_page()
    witness.goto(visit.url + "embed-example.html")
    start = player.point(".lane[data-card]")
    player.hold(start)
    player.slide(start, (700, 500))
    # Scripts are stopped first, so the page gets no last chance to save.
    player.devtools("Emulation.setScriptExecutionDisabled", value=True)
    player.page.close()
    visit(context=witness.context).sees(GAME.positions[3])


def test_an_unexpected_error_in_python_or_javascript_leaves_a_message_and_the_saved_game(visit):
    visit.expected_faults = ["TypeError", "sabotage"]
    player = visit(address_of(GAME)).play(GAME, stop=1)
    player[".card"].evaluate_all("cards => cards.forEach((card) => card.setAttribute = 5)")
    player.tap(".lane[data-card]")
    player.is_told("Something went wrong")
    player.play(GAME, 1, 2)

    player[".card"].evaluate_all(
        "all => all.forEach(c => c.setAttribute = () => { throw 'sabotage' })"
    )
    player.tap(".lane[data-card]")
    expect(player["#trouble-crashed"]).to_be_visible()
    with player.page.expect_navigation():
        player.press("Retry")
    player.ready().play(GAME, 2, 3)


def import_file(player, file, content):
    file.write_bytes(content)
    player.open("Install, back up")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import a file")
    chooser.value.set_files(file)
    return player["#backup-dialog .said"]


def test_export_and_import_carry_a_game_to_another_browser(visit, tmp_path):
    player = visit(saves=own_game(GAME, 3))
    player.switch("Left-handed")
    player.open("Install, back up")
    with player.page.expect_download() as download:
        player.press("Export to a file")
    exported = download.value.path().read_text("utf-8")
    other, file = visit("deal=617", touch=True), tmp_path / "backup.json"
    before = other.stored()
    for content, cause in [
        (b"\x89PNG\x00\xff", "not a Yukon backup"),
        (exported[:-30].encode(), "cut off or damaged"),
        (b" " * 10_000_001, "larger than 10 MB"),
    ]:
        expect(import_file(other, file, content)).to_contain_text(cause)
        other.press("Close")
    assert other.stored() == before
    other.page.evaluate(FILL_STORAGE)
    expect(import_file(other, file, exported.encode())).to_contain_text("storage is full")
    other.press("Close")
    other.page.evaluate("for (let n = 0; n < 99; n++) localStorage.removeItem(n)")
    assert other.stored().keys() == before.keys()
    expect(import_file(other, file, exported.encode("utf-16"))).to_contain_text("Imported 1 game")
    other.sees(GAME.positions[3])
    expect(other["html[data-left-handed]"]).to_have_count(1)


def test_a_new_upload_offers_the_games_of_an_earlier_path_but_not_to_an_id(visit):
    player, saves = visit(), load("saves-format-2.json")["storage"]
    earlier = {f"yukon:/html/1/?:{name}": text for name, text in saves.items()}
    player.page.evaluate("saves => Object.assign(localStorage, saves)", earlier)
    player.go("id=apart").with_extras()
    expect(player.button("Move them here")).to_be_hidden()
    player.go("").press("Move them here")
    player.is_told("are here now")
    player.reload().with_extras().sees(won_game("russian").positions[4])
    expect(player.button("Move them here")).to_be_hidden()


def test_full_storage_leads_to_a_backup_and_to_making_room(visit):
    player = visit(saves=own_game(GAME, None)).with_extras()
    player.page.evaluate(FILL_STORAGE)
    player.press("Undo")
    player.press("Restart")
    expect(player["#warning"]).to_contain_text("storage is full")
    for button in ("Back up", "Make room…", "Delete the moves"):
        player.press(button)
    expect(player["#backup-dialog .said"]).to_contain_text("records are still here")
    assert [str(GAME.moves()[0]) in v for k, v in player.stored().items() if ":won:" in k] == [
        False
    ]
    expect(player["#wins"]).to_have_text("1")


def test_random_taps_drags_keys_undos_and_reloads_leave_every_card_in_place(visit):
    """`check.py --random-play 5000` makes a long run of it."""
    rng, steps = random.Random(7), int(os.environ.get("YUKON_RANDOM_STEPS", "100"))
    player = visit("deal=617", PHONE, motion=True, scripts=["Math.random = () => .5"]).with_extras()
    keys = [*"1234567fbbbbhhuycwmla", "Enter", "Escape", "ArrowUp", "ArrowLeft", "ArrowRight"]
    positions = set()

    def anywhere():
        return rng.uniform(2, 388), rng.uniform(60, 560)

    def saved_position():
        return replayed(Transcript("", player.with_extras().saved_game())).game.position

    for step in range(1, steps + 1):
        roll = rng.random()
        if roll < 0.004:
            player.reload()
        elif roll < 0.012:
            player.page.keyboard.press(rng.choice("nr"))
        elif roll < 0.04:
            player.page.keyboard.press("Control+z")
        elif roll < 0.24:
            player.page.mouse.click(*anywhere(), click_count=rng.choice([1, 1, 2]))
        elif roll < 0.36:
            player.drag(anywhere(), anywhere(), steps=1)
        elif roll < 0.48 and (moves := saved_position().moves()):
            player.move_by_drag(saved_position(), rng.choice(moves))
        else:
            player.page.keyboard.press(rng.choice(keys))
        if step % 20 == 0:
            position = saved_position()
            player.sees(position)
            positions.add(position)
    assert len(positions) > steps / 50
    expect(player["#carried > *"]).to_have_count(0)
