"""Which language a visitor gets, what they load of it, and changing it."""

import re
import shutil

from playwright.sync_api import expect

from games import won_game
from hosts import serving
from lost_games import lost_game
from player import address_of
from versions import CHECK_FOR_UPDATE, publish_a_new_version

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
FILL_STORAGE = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
REPORT_LOCALE = "Object.defineProperty(navigator, 'language', { value: '%s' })"
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
})"""


def speaks(player, language):
    expect(player["html[data-ready]"]).to_have_attribute("lang", language)
    return player


def choose(player, name):
    player["#menu"].click()
    player["[data-command=settings]"].click()
    player.press(name)


def test_the_address_overrules_the_browser_and_settings_overrule_both(visit):
    player = speaks(visit(address_of(GAME), locale="de-AT"), "de").play(GAME, stop=2)
    speaks(player.go("lang=tlh"), "en")
    choose(player, "Deutsch")
    speaks(player, "de").sees(GAME.positions[2])
    player.press("Zurück")
    player.sees(GAME.positions[1])
    choose(player, "Automatisch")
    speaks(player, "en").sees(GAME.positions[1])


def test_only_the_visitor_s_language_loads_and_english_never_shows(visit):
    context = visit.context(locale="en-US")
    context.add_init_script(WATCH_THE_HINT_BUTTON)
    held = []
    context.route("**/app/de/start-*", lambda route: held.append(route))
    game = lost_game(700042)
    player = visit(f"lang=DE-ch&{address_of(game, None)}", context=context, solver=True, wait=False)
    player["#hint"].wait_for(state="attached")
    player.frames_pass()
    held[0].continue_()
    player.ready().press("Analyse")
    player.is_told("Das war ein Fehler", 90_000)
    assert player.page.evaluate("[...labels]") == ["Tipp"]
    assert player.page.title() == "Yukon Solitär"
    assert set(re.findall(r"/app/([\w-]+)/", " ".join(visit.requests))) == {"de"}
    assert "Yukon Solitär" in player.devtools("Page.getAppManifest")["data"]


def test_the_calendar_starts_the_week_where_the_visitor_does(visit):
    for locale, first, blanks in (("en-US@posix", "Sun", 0), ("de-DE", "Mo", 6)):
        context = visit.context(locale=locale[:2])
        context.add_init_script(REPORT_LOCALE % locale)
        context.clock.set_fixed_time("2026-03-10T12:00")
        player = visit(context=context).with_extras()
        player["#menu"].click()
        player["#menu-dialog [data-command=daily]"].click()
        expect(player["#weekdays > *"].first).to_have_text(first)
        expect(player["#calendar > span"]).to_have_count(blanks)
    expect(player["#month"]).to_have_text("März 2026")


def test_words_that_cannot_be_fetched_leave_the_game_in_english(visit):
    visit.expected_faults = ["Failed to"]
    context = visit.context(locale="de")
    context.route("**/app/de/*", lambda route: route.abort())
    player = speaks(visit(address_of(GAME), context=context), "en").play(GAME, stop=1)
    choose(player, "Deutsch")
    expect(player["#settings-dialog .said"]).to_contain_text("could not be fetched")


def test_with_no_storage_a_change_of_language_still_keeps_the_game(visit):
    context = visit.context()
    context.add_init_script(DENY_STORAGE)
    player = visit(address_of(GAME) + "&embed=1", context=context).play(GAME, stop=2)
    player.press("OK")
    choose(player, "Deutsch")
    speaks(player, "de").sees(GAME.positions[2])
    expect(player["html[data-embed]"]).to_have_count(1)


def test_with_full_storage_an_earlier_choice_stays_and_the_player_is_told(visit):
    player = visit(address_of(GAME))
    choose(player, "Deutsch")
    speaks(player, "de").page.evaluate(FILL_STORAGE)
    choose(player.play(GAME, stop=1), "English")
    expect(player["#settings-dialog .said"]).to_contain_text("Speicher dieses Browsers ist voll")
    player.sees(GAME.positions[1])


def test_a_language_works_offline_and_a_new_version_brings_it_along(visit, built_site, tmp_path):
    visit.expected_faults = ["Failed to", "fetching the script"]
    folder = shutil.copytree(built_site, tmp_path / "site")
    context = visit.context(service_workers="allow", locale="de")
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


def test_the_header_is_one_row_at_360_px_with_the_longest_words(visit):
    player = visit("lang=fr&variant=quadruple-yukon&deal=2147483647", (360, 640)).with_extras()
    assert player["#head"].bounding_box()["height"] < 60
    assert player["#today"].bounding_box()["x"] > player["#figures"].bounding_box()["x"]
