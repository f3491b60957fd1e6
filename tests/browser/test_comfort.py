"""Settings, sound, records, the daily deal and sharing."""

from datetime import date

from playwright.sync_api import expect

from devices import calendar_at
from fakes import Tab
from games import won_game
from player import PHONE, address_of, own_game
from yukon_core import deal, format_board, parse_board
from yukon_core.catalogue.daily import daily_number

GAME = won_game()

COUNT_NOTES = """window.notes = 0;
AudioBufferSourceNode.prototype.start = AudioBufferSourceNode.prototype.stop = () => notes++;
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audio });"""

# A context wakes only during a tap, which a drag is not. Setting its `status` stands in for a call.
AUDIO_AS_ON_IOS = """window.contexts = [];
let dragged;
addEventListener("pointerdown", () => (dragged = false), true);
addEventListener("pointermove", () => (dragged = true), true);
window.AudioContext = class extends AudioContext {
    constructor() { super(); this.status = "suspended"; contexts.push(this); }
    get state() { return this.status; }
    async resume() {
        if (window.event?.type === "touchend" && !dragged && this.status === "suspended")
            this.status = "running";
    }
    createBufferSource() { this.sounded = true; return super.createBufferSource(); }
}"""

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_look_is_chosen_and_remembered(visit):
    player = visit("deal=617", PHONE)

    def look():
        style = "(element, name) => getComputedStyle(element)[name]"
        return [
            player["#table"].evaluate(style, "backgroundColor"),
            player[".card.down"].first.evaluate(style, "backgroundColor"),
            player['[data-card="JD"]'].evaluate(style, "backgroundImage"),
            player['[data-card="JH"]'].evaluate(style, "borderTopWidth"),
            player['[data-slot="f"]'].first.bounding_box()["x"],
            player.button("Undo").bounding_box()["x"] < 195,
            player["#time"].is_visible(),
            player['[name="theme-color"]'].get_attribute("content"),
        ]

    before = look()
    player.open("Settings")
    player.frame.get_by_label("Any colour").fill("#ffeecc")
    for label in ("Plum", "Four-colour deck", "High contrast", "Left-handed", "Hide the clock"):
        player.frame.get_by_label(label).check()
    player.press("Close")
    after = look()
    assert all(old != new for old, new in zip(before, after))
    player.reload()
    assert look() == after


def test_sounds_start_on_are_dropped_while_audio_is_suspended_and_one_switch_stops_them(visit):
    player = visit(address_of(GAME), scripts=[COUNT_NOTES, "audio = 'suspended'"]).with_extras()
    page = player.page

    def notes_of_two_moves(start):
        page.evaluate("notes = 0")
        player.play(GAME, start, start + 2).press("Hint")
        player.is_told("Fair hint.")
        return page.evaluate("notes")

    assert notes_of_two_moves(0) == 0
    page.evaluate("audio = 'running'")
    assert notes_of_two_moves(2) > 0
    player.switch("Sound")
    assert notes_of_two_moves(4) == 0


def test_after_any_tap_drags_have_sound_and_so_after_a_call_or_another_app(visit):
    player = visit(address_of(GAME), touch=True, scripts=[AUDIO_AS_ON_IOS]).with_extras()
    page = player.page
    for turn, interrupt in enumerate(
        (
            lambda: None,
            lambda: page.evaluate("contexts.at(-1).status = 'interrupted'"),
            lambda: [page.evaluate(SET_HIDDEN, hidden) for hidden in (True, False)],
        )
    ):
        interrupt()
        player.tap("#moves")
        player.play(GAME, turn, turn + 1, player.move_by_drag)
        page.wait_for_function(f"() => contexts[{turn}]?.sounded")


def test_showing_what_fits_one_tap_and_full_screen(visit):
    player = visit("deal=617")
    player.switch("Show which cards fit")
    lead, target = '[data-card="5H"]', '[data-card="6C"]'
    player.page.mouse.move(*player.point(lead))
    expect(player[target]).to_have_attribute("data-mark", "fits")
    player.switch("One-tap moves")
    player.tap(lead)
    expect(player["#moves"]).to_have_text("1")
    player.open("Full screen")
    expect(player["html:fullscreen"]).to_have_count(1)


def test_the_clock_stops_while_the_tab_is_hidden(visit):
    player = visit(address_of(GAME)).play(GAME, stop=1)
    player.page.evaluate(SET_HIDDEN, True)
    stopped = player["#time"].inner_text()
    player.page.wait_for_timeout(2100)
    assert player["#time"].inner_text() == stopped
    player.page.evaluate(SET_HIDDEN, False)
    expect(player["#time"]).not_to_have_text(stopped)


def test_records_count_a_win_offer_a_replay_and_ask_before_a_reset(visit):
    player = visit(saves=own_game(GAME, -1)).play(GAME, -1)
    player.open("Records")
    expect(player["#statistics"]).to_contain_text("Played1Won1Win rate100%Streak1")
    player.press(f"Play again: deal {GAME.number}")
    player.play(GAME, stop=2).press("Restart")
    player.play(GAME, stop=1)
    for answer, wins in (("No, keep", "1"), ("Reset them", "0")):
        player.open("Records")
        player.press("Reset these records…")
        player.press(answer)
        player.press("Close")
        expect(player["#wins"]).to_have_text(wins)


def test_the_daily_deal_follows_the_local_date(visit):
    player = visit(scripts=[calendar_at("2026-03-10T12:00Z")], timezone_id="Pacific/Kiritimati")
    player.open("Daily deal")
    player.press("Play today’s deal")
    expect(player["#deal"]).to_have_text("Daily Mar 11")
    player.sees(deal("yukon", daily_number("yukon", date(2026, 3, 11).toordinal())))


def test_a_copied_link_or_board_restores_the_game(visit):
    player = visit(saves=own_game(GAME, 4), permissions=["clipboard-read", "clipboard-write"])
    player.open("Share")
    player.press("More ways to share")
    player.press("Copy a link to this game so far")
    expect(player["#share-dialog .said"]).to_have_text("Copied.")
    address, _, query = player.page.evaluate("navigator.clipboard.readText()").partition("?")
    assert address == visit.url
    for name, secret in (("position as text", True), ("position for a solver", False)):
        player.frame.get_by_role("button", name=name).click()
        board = format_board(GAME.positions[4], secret=secret)
        expect(player["#shared-text"]).to_have_value(board)
    expect(player["#share-dialog .said"]).to_contain_text("yukon solve board.txt")
    assert parse_board(player.page.evaluate("navigator.clipboard.readText()")) == GAME.positions[4]
    assert Tab(query).game.position == GAME.positions[4]
