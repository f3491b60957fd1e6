"""Which language a visitor gets, what they load of it, and changing it."""

import re
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from devices import DENY_STORAGE, FILL_STORAGE, SAVE_DATA, calendar_at, locale
from fakes import tab_with
from games import won_game
from hosts import serving
from lost_games import lost_game
from player import SMALL_PHONE, address_of, failing, holding
from versions import CHECK_FOR_UPDATE, publish_a_new_version
from yukon_core import Game, deal
from yukon_core.catalogue.daily import daily_number
from yukon_core.hints import fair_hint

GAME = won_game()

WATCH_THE_HINT_BUTTON = """window.labels = new Set();
(function watch() {
  const button = document.getElementById("hint");
  if (button?.checkVisibility()) labels.add(button.innerText);
  requestAnimationFrame(watch);
})()"""
STORED_IN_THE_NEW_VERSION = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(" new")));
  return (await cache.keys()).map((request) => request.url);
}"""
UNTIL_STORED = """async (path) => {
  for (let tries = 0; tries < 600 && !(await caches.match(path)); tries++)
    await new Promise((wake) => setTimeout(wake, 50));
}"""
CUT_WORDS = """(deals) => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((at) => at.textContent);
  const variant = texts("#daily-variant option"), grade = texts(".segments [name$=kind] + span");
  const cut = [], range = new Range();
  for (const [id, cases] of Object.entries({ variant, deal: deals, grade: grade.slice(1, 5) })) {
    const part = document.getElementById(id);
    for (const text of cases) {
      part.textContent = text;
      for (const { 0: word, index } of text.matchAll(/[^ -]+/g)) {
        range.setStart(part.firstChild, index);
        range.setEnd(part.firstChild, index + word.length);
        const lines = range.getClientRects(), room = part.closest("button").getBoundingClientRect();
        if (lines.length > 1 || lines[0].right > room.right + 1) cut.push(word);
      }
    }
  }
  return cut;
}"""
AS_AN_IOS_APP_OVER_HTTP = "navigator.standalone = true; delete Navigator.prototype.share"


def speaks(player, language):
    expect(player["html[data-ready]"]).to_have_attribute("lang", language)
    return player


def in_german(moves):
    tab = tab_with(GAME, moves)
    tab.preferences.choose("language", "de")
    return tab.storage


def choose(player, name):
    player["#menu"].click()
    player["[data-command=settings]"].click()
    player.press(name)


def test_the_address_overrules_the_browser_and_settings_overrule_both(visit):
    player = speaks(visit(address_of(GAME), scripts=[locale("de-AT")]), "de").play(GAME, stop=2)
    speaks(player.go("lang=tlh"), "en")
    choose(player, "Deutsch")
    speaks(player, "de").sees(GAME.positions[2])
    player.press("Zurück")
    player.sees(GAME.positions[1])
    choose(player, "Automatisch")
    speaks(player, "en").sees(GAME.positions[1])


def test_only_the_visitor_s_language_loads_and_english_never_shows(visit):
    held = []
    player = visit(
        f"lang=DE-ch&{address_of(lost_game(700042), None)}",
        solver=True,
        scripts=[WATCH_THE_HINT_BUTTON, SAVE_DATA],
        routes={"**/app/de/start-*": holding(held)},
        wait=False,
    )
    player["#hint"].wait_for(state="attached")
    player.frames_pass()
    held[0].continue_()
    player.ready().press("Analyse")
    player.is_told("Das war ein Fehler", 90_000)
    assert player.page.evaluate("[...labels]") == ["Tipp"]
    assert player.page.title() == "Yukon Solitär"
    assert set(re.findall(r"/app/([\w-]+)/", " ".join(visit.requests))) == {"de"}
    assert "Yukon Solitär" in player.devtools("Page.getAppManifest")["data"]


@pytest.mark.parametrize(
    ("tag", "language", "first", "blanks", "month", "day"),
    [
        ("en-US@posix", "en", "Sun", 0, "March 2026", "Mar 10"),
        ("it", "en", "Mon", 6, "March 2026", "10 Mar"),
        ("de-DE", "de", "Mo", 6, "März 2026", "10. März"),
        ("pt-PT", "pt", "d", 0, "março de 2026", "10"),  # Its weekdays have the longest names.
    ],
)
def test_the_calendar_has_the_ways_of_the_visitor_s_region(
    visit, tag, language, first, blanks, month, day
):
    player = visit("", SMALL_PHONE, scripts=[locale(tag), calendar_at("2026-03-10T12:00")])
    speaks(player, language)["#today"].click()
    expect(player["#weekdays > *"].first).to_have_text(re.compile(f"^{first}", re.IGNORECASE))
    expect(player["#calendar > span"]).to_have_count(blanks)
    expect(player["#month"]).to_have_text(month, ignore_case=True)
    spilt = "days => days.filter((day) => day.scrollWidth > day.clientWidth).length"
    assert player["#weekdays > *"].evaluate_all(spilt) == 0
    player["#play-today"].click()
    expect(player["#deal"]).to_contain_text(day)


def test_words_that_cannot_be_fetched_leave_english_and_cards_are_not_for_translating(visit):
    visit.expected_faults = ["Failed to"]
    player = visit("deal=３１\u202f９９９", scripts=[locale("de")], routes={"**/app/de/*": failing})
    speaks(player, "en").sees(deal("yukon", 31999))
    choose(player, "Deutsch")
    expect(player["#settings-dialog .said"]).to_contain_text("could not be fetched")
    for selector in ("[data-card]", "#languages [lang=de]"):
        expect(player[selector].first).to_have_js_property("translate", False)


def test_a_language_changes_only_when_it_is_whole_and_the_last_choice_wins(visit):
    visit.expected_faults = ["Failed to"]
    held = []
    player = visit(routes={"**/app/{de/help,fr/extras}-*": holding(held)})
    said = player["#settings-dialog .said"]
    with player.page.expect_request("**/app/de/help-*"):
        choose(player, "Deutsch")
    player.press("Close")
    player.press("Menu")
    held.pop().abort()
    player.is_told("could not be fetched")
    player["[data-command=settings]"].click()
    with player.page.expect_request("**/app/fr/extras-*"):
        player.press("Français")
    expect(said).to_contain_text("Fetching the language")
    player.press("English")
    expect(said).to_be_hidden()
    with player.page.expect_response("**/app/fr/extras-*"):
        held[0].continue_()
    player.press("Polski")
    speaks(player, "pl")
    assert not [address for address in visit.requests if "/fr/help-" in address]


def test_dialogs_that_cannot_be_fetched_are_english_until_they_can(visit):
    visit.expected_faults = ["Failed to"]
    player = speaks(visit(scripts=[locale("de")], routes={"**/app/de/extras-*": failing}), "de")
    player.press("Menü")
    expect(player["#menu-dialog[open]:lang(en)"]).to_contain_text("Settings")
    player.page.unroute("**/app/de/extras-*")
    player["[data-command=settings]"].click()
    with player.page.expect_event("load"):
        player.press("Deutsch")
    player.ready().press("Menü")
    expect(player["#menu-dialog"]).to_contain_text("Einstellungen")


def test_with_no_storage_a_change_of_language_keeps_the_day_the_clock_and_redo(visit):
    context = visit.context()
    context.add_init_script(DENY_STORAGE)
    context.clock.install(time="2026-03-10T12:00")
    player = visit(context=context)
    player.press("OK")
    player["#today"].click()
    player["#play-today"].click()
    expect(player["#deal"]).to_contain_text("Mar 10")
    game = Game("yukon", daily_number("yukon", date(2026, 3, 10).toordinal()))
    for _ in range(2):
        game.play(fair_hint(game.position).moves[0])
    player.play(game).press("Undo")
    context.clock.run_for(65_000)
    choose(player, "Deutsch")
    speaks(player, "de").sees(game.positions[1])
    expect(player["#deal"]).to_contain_text("10. März")
    expect(player["#time"]).to_have_text(re.compile("^1:"))
    player["#redo"].click()
    player.sees(game.positions[2])


def test_with_full_storage_the_new_choice_and_the_game_outlast_the_change(visit):
    player = visit(saves=in_german(0))
    speaks(player, "de").page.evaluate(FILL_STORAGE)
    choose(player.play(GAME, stop=1), "English")
    speaks(player, "en").sees(GAME.positions[1])


def test_an_imported_language_applies_at_once_and_the_import_is_reported_in_it(visit):
    player = visit(saves=in_german(1), scripts=[AS_AN_IOS_APP_OVER_HTTP])
    player["#menu"].click()
    player["#menu-dialog [data-command=backup]"].click()
    player["[data-command=export]:visible"].click()
    expect(player["#backup-text"]).to_be_visible()
    text = player["#backup-text"].input_value()
    other = visit(touch=True)
    other.open("Install, back up")
    file = {"name": "yukon.json", "mimeType": "application/json", "buffer": text.encode()}
    other["#import-file"].set_input_files(file)
    speaks(other, "de").is_told("importiert")
    other.sees(GAME.positions[1])


def test_every_language_is_stored_for_offline_play(visit, built_site):
    visit.expected_faults = ["Failed to", "fetching the script"]
    context = visit.context(service_workers="allow")
    with serving(built_site) as server:
        player = visit(context=context, url=server.url)
        player.page.evaluate(UNTIL_STORED, "manifest.ja.webmanifest")
        player.devtools("Network.clearBrowserCache")
    context.set_offline(True)
    choose(player, "日本語")
    speaks(player, "ja")["#menu"].click()
    expect(player["#menu-dialog[open]:lang(ja)"]).to_be_visible()


def test_a_language_works_offline_and_a_new_version_brings_it_along(visit, built_site, tmp_path):
    visit.expected_faults = ["Failed to", "fetching the script"]
    folder = shutil.copytree(built_site, tmp_path / "site")
    context = visit.context(service_workers="allow", locale="de")
    context.add_init_script(SAVE_DATA)
    with serving(folder) as server:
        player = visit(context=context, url=server.url)
        player["html[data-offline]"].wait_for()
        # The new version is stored with no page open that could ask for a language.
        player.page.goto(server.url + "NOTICES.txt")
        publish_a_new_version(folder)
        player.page.evaluate(CHECK_FOR_UPDATE)
        stored = player.page.evaluate(STORED_IN_THE_NEW_VERSION)
        assert set(re.findall(r"/app/([\w-]+)/", " ".join(stored))) == {"de"}
        player.devtools("Network.clearBrowserCache")
    context.set_offline(True)
    player = speaks(visit(context=context, url=server.url), "de")
    player.press("Menü")
    player.press("Hilfe")
    expect(player["#help-page"]).to_contain_text("So geht Yukon")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja", "pl", "pt"])
def test_the_header_is_one_row_and_cuts_no_word(visit, language):
    player = visit(f"lang={language}&day=2025-12-01").with_extras()
    assert ("1er déc." in player["#deal"].text_content()) == (language == "fr")
    daily = player["#deal"].text_content()
    player["#games"].click()
    player["#more-deals summary"].click()
    player["#deal-number"].fill("2147483647")
    player["#deal-number"].press("Enter")
    expect(player["#deal"]).to_contain_text("2147483647")
    numbered = player["#deal"].text_content()
    narrowest_rail = [] if language == "ja" else [(667, 320)]  # Japanese may break anywhere.
    for size in [(360, 640), (390, 664), (844, 340), *narrowest_rail]:
        player.resize(size)
        assert player.page.evaluate(CUT_WORDS, [daily, numbered]) == [], size
    player.resize((360, 640))
    assert player["#today"].bounding_box()["x"] > player["#figures"].bounding_box()["x"]
