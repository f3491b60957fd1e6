"""The game in a frame of another site."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import devices
from fakes import Tab
from games import won_game
from hosts import serving
from player import LAPTOP, Player, address_of
from yukon_core import deal

GAME = won_game()

HOST = """<!doctype html><link rel="icon" href="data:,"><input autofocus>
<script>window.heard = []; addEventListener("message", ({{ data }}) => heard.push(data));</script>
<iframe src="{url}?embed=1&{query}" width="320" height="420" style="border:0" {attributes}></iframe>
<iframe name="stranger" src="about:blank"></iframe><div style="height:3000px"></div>"""

COUNT_MESSAGES_FROM_THE_HOST = """window.passed = 0;
addEventListener("message", (event) => { passed += event.source === parent; })"""


@pytest.fixture
def host(visit, tmp_path):
    """Opens a page at `localhost`, which is another site than the game's 127.0.0.1."""

    def open_host(query="", attributes="", context=None, html=None):
        html = html or HOST.format(url=visit.url, query=query, attributes=attributes)
        (tmp_path / "index.html").write_text(html, "utf-8")
        page = (context or visit.context()).new_page()
        page.goto(server.url.replace("127.0.0.1", "localhost"))
        return Player(page, page.query_selector("iframe").content_frame()).ready()

    with serving(tmp_path) as server:
        yield open_host


def heard(player, kind):
    player.page.wait_for_function(f"heard.some((message) => message.type === '{kind}')")
    return [message for message in player.page.evaluate("heard") if message["type"] == kind][-1]


def test_an_embed_fits_leaves_the_host_alone_and_keeps_its_game(host):
    player = host(address_of(GAME) + "&solver=0&back=plum").with_art()
    page = player.page
    assert "/court-" in player.picture(".card.rK, .card.rQ", "::before")
    assert "/back-rosette-" in player.picture(".card.down")
    expect(page.locator("input")).to_be_focused()
    page.keyboard.type("nun")
    expect(page.locator("input")).to_have_value("nun")
    assert player["html"].evaluate("html => [html.scrollWidth, html.scrollHeight]") == [320, 420]
    assert player["#board"].evaluate(
        "b => b.scrollWidth <= b.clientWidth && b.scrollHeight <= b.clientHeight"
    )
    page.mouse.move(160, 200)
    page.mouse.wheel(0, 20)
    page.wait_for_function("scrollY === 20")
    player.play(GAME, stop=2).play(GAME, 2, 3, player.move_by_drag)
    assert page.evaluate("scrollY") == 20
    for query, moves in (("", 3), ("&id=other", 0)):
        player.frame.goto(f"{player.frame.url.partition('?')[0]}?embed=1&{address_of(GAME)}{query}")
        player.ready().sees(GAME.positions[moves])


def test_the_host_hears_of_the_game_and_only_it_can_deal(host):
    player = host(address_of(GAME, -1) + "&solver=0&lock=1&sound=0")
    assert heard(player, "ready")["deal"] == GAME.number
    assert heard(player, "height")["height"] >= 420
    player.play(GAME, -1)
    assert heard(player, "move")["move"] == str(GAME.moves()[-1])
    assert heard(player, "win")["moves"] == GAME.move_count
    send = "message => top.frames[0].postMessage({ yukon: 1, type: 'new-game', ...message }, '*')"
    player.page.frame("stranger").evaluate(send, {"deal": 5})
    player.frame.evaluate(COUNT_MESSAGES_FROM_THE_HOST)
    player.page.evaluate("frames[0].postMessage('x'.repeat(2e6), '*')")
    player.page.evaluate(send, {"deal": 5, "note": "x" * 960})
    player.page.evaluate(send, {"variant": "russian", "note": "x" * 940})
    assert "locked" in heard(player, "error")["message"]
    assert player.frame.evaluate("passed") == 1
    player.has_won()
    player.page.evaluate(send, {"deal": 2147483647})
    assert heard(player, "deal")["deal"] == 2147483647
    player.sees(deal("yukon", 2147483647))
    player.open("Settings")
    expect(player.frame.get_by_label("Sound")).not_to_be_checked()
    player.press("Close")
    player.open("Choose a game")
    expect(player["#variants"]).to_be_hidden()


def test_where_a_guests_saves_do_not_last_it_says_so_once_and_offers_a_tab(visit, host):
    context = visit.context(first_visit=True, user_agent=devices.IPHONE)
    context.add_init_script("asked = 0; Object(navigator.storage).persist = async () => ++asked")
    html = f'<iframe src="{visit.url}?solver=0&{address_of(GAME)}" width=390 height=640></iframe>'
    player = host(context=context, html=html).with_extras().play(GAME, stop=1)
    player.is_told("may forget your games")
    player.play(GAME, 1, 2)
    expect(player["#messages"]).not_to_contain_text("may forget", use_inner_text=True)
    assert player.frame.evaluate("asked") == 0
    player.press("Menu")
    with context.expect_page() as opened:
        player.press("Play in a new tab")
    own_tab = Player(opened.value).ready()
    own_tab.is_told("Imported 1 game")
    own_tab.sees(GAME.positions[2])
    assert own_tab.saved_game()["makers"] == "pp"
    own_tab.press("Menu")
    expect(own_tab.button("Help")).to_be_visible()
    expect(own_tab.button("Play in a new tab")).to_have_count(0)


def test_with_storage_denied_it_says_so_once_and_plays_on(visit, host):
    context = visit.context(service_workers="allow")
    context.add_init_script(devices.DENY_STORAGE)
    player = host(address_of(GAME) + "&solver=0", context=context)
    expect(player["#warning"]).to_contain_text("cannot be saved")
    player.press("OK")
    player.play(GAME, stop=1).press("New game")
    expect(player["#moves"]).to_have_text("0")
    player.press("Undo")
    player.sees(GAME.positions[1])
    expect(player["#warning"]).to_be_hidden()


def test_a_sandbox_has_hints_with_no_worker_a_backup_with_no_file_and_every_language(visit, host):
    context = visit.context(service_workers="allow")
    player = host(address_of(GAME, 30), 'sandbox="allow-scripts"', context)
    expect(player["#warning"]).to_contain_text("cannot be saved")
    player.press("OK")
    player.play(GAME, 30, 31).press("Hint")
    player.is_told("Winning hint.")
    assert player.page.workers == []
    assert not [address for address in visit.requests if "/pyodide-" in address]

    player.open("Back up")
    player.press("Export to a file")
    expect(player["#backup-dialog .said"]).to_contain_text("No file was saved")
    assert json.loads(player["#backup-text"].input_value())["games"][0]["moves"] == 31
    player.press("Close")

    player.open("Settings")
    player.press("Deutsch")
    expect(player["html[data-ready][data-embed]"]).to_have_attribute("lang", "de")
    player.sees(GAME.positions[31])


def test_the_example_page_works_from_another_site_and_offers_no_installing(visit, host, built_site):
    example = (built_site / "embed-example.html").read_text("utf-8")
    player = host(html=example.replace('src="./', f'src="{visit.url}'))
    expect(player.page.locator("output")).to_contain_text("is ready")
    player.page.get_by_role("button").click()
    expect(player.page.locator("output")).to_have_text("Deal 617 is ready.")
    player.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    player.press("Menu")
    expect(player["#offline-state"]).to_be_hidden()
    player.press("Back up")
    expect(player["#backup-dialog"]).not_to_contain_text("Install", use_inner_text=True)
    player.page.keyboard.press("Escape")
    player.open("Help")
    player.frame.get_by_text("Common questions").click()
    expect(player["#help-page"]).to_contain_text("clear my games?", use_inner_text=True)
    expect(player["#help-page"]).not_to_contain_text("Update now", use_inner_text=True)


def test_a_host_is_refused_in_english_whatever_its_visitor_reads(host):
    player = host("lang=de&solver=0")
    heard(player, "ready")
    player.page.evaluate("frames[0].postMessage({ yukon: 1, type: 'new-game', deal: 0 }, '*')")
    assert heard(player, "error")["message"].startswith("There is no deal “0”.")
    player.page.evaluate("frames[0].postMessage({ yukon: 1, type: 'new-game', deal: 617 }, '*')")
    expect(player["#deal"]).to_have_text("Spiel 617")


def test_what_is_added_to_a_long_link_outlasts_a_reload(visit):
    link = address_of(GAME, 2).replace("&moves", "#moves") + "&id=own&lang=de"
    player = visit(link).play(GAME, 2, 3).reload()
    player.sees(GAME.positions[3])
    assert player.page.url.endswith("/?solver=0#id=own&lang=de")


def test_the_builder_previews_what_its_code_gives_and_touches_no_save(visit, host):
    player = visit(address_of(GAME), LAPTOP).play(GAME, stop=1)
    player.open("Share")
    player.press("More ways to share")
    player["[data-command=embed]"].click()
    stored, history = player.stored().keys(), player.page.evaluate("history.length")
    builder = player["#embed-dialog"]
    player.frames_pass()
    box, frame = (player[part].bounding_box() for part in ("#embed-preview", "#embed-preview *"))
    assert 0.95 * box["width"] < frame["width"] <= box["width"]
    builder.get_by_role("combobox", name="Variant").select_option("double-yukon")
    labels = ("Only this variant", "Wine", "Plum", "Start silent", "Small", "set its height")
    choices = [builder.get_by_label(label).element_handle() for label in labels]
    # All at once, since the preview loads anew for each.
    player.page.evaluate("choices => choices.forEach((each) => each.click())", choices)
    preview = player["#embed-preview iframe"].element_handle().content_frame()
    preview = Player(player.page, preview).ready()
    site = host(html='<link rel="icon" href="data:,">' + player["#embed-code"].input_value())
    expect(site.page.locator("iframe")).to_have_attribute("height", "538")
    for game in (preview, site):
        assert game.cards().total() == 104
        assert game.frame.evaluate("[innerWidth, innerHeight]") == [360, 538]
        expect(game["body"]).to_have_css("background-color", "rgb(107, 35, 51)")
        expect(game[".card.down"].first).to_have_css("background-color", "rgb(102, 52, 124)")
    assert "lock=1" in site.frame.url
    assert "sound=0" in site.frame.url
    player["#embed-lang"].select_option("fr")
    assert 'title="Solitaire Yukon"' in player["#embed-code"].input_value()
    player.press("Close")
    expect(player["iframe"]).to_have_count(0)
    assert (player.stored().keys(), player.page.evaluate("history.length")) == (stored, history)
    assert player.saved_game()["cursor"] == 1


def test_two_copies_under_one_origin_keep_to_themselves(visit, built_site, tmp_path):
    shutil.copytree(built_site, tmp_path, dirs_exist_ok=True)
    shutil.copytree(built_site, tmp_path / "inner")
    context = visit.context(service_workers="allow")
    with serving(tmp_path) as server:
        for moves, path in enumerate(["", "inner/"], 1):
            player = visit(address_of(GAME), context=context, url=server.url + path).play(
                GAME, stop=moves
            )
            player.frame.wait_for_selector("html[data-offline]")
        for moves, path in enumerate(["", "inner/"], 1):
            visit(context=context, url=server.url + path).sees(GAME.positions[moves])


def test_an_embeds_language_holds_until_it_is_changed_there(visit):
    tab = Tab()
    tab.preferences.choose("language", "pl")
    player = visit("embed=1&lang=de", saves=tab.storage)
    expect(player["html"]).to_have_attribute("lang", "de")
    player.press("Menü")
    player["[data-command=settings]"].click()
    player.press("Español")
    expect(player["html[data-ready]"]).to_have_attribute("lang", "es")
    expect(player.go("embed=1&lang=de")["html"]).to_have_attribute("lang", "es")
