"""From a page of rules to the game."""

from playwright.sync_api import expect

from games import won_game
from player import address_of

IS_TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def test_without_javascript_the_game_says_what_it_is_and_its_pages_fit_a_phone(visit):
    page = visit.context((360, 640), java_script_enabled=False).new_page()
    page.goto(visit.url)
    assert page.inner_text("body").split()[:5] == ["Yukon", "Solitaire", "Yukon", "is", "a"]
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="Deutsch").click()
    for name in ("quadruple-yukon", "odds", "keys", "privacy"):
        page.locator(f'a[href$="de/{name}.html"]').first.click()
        page.wait_for_url(f"**/de/{name}.html")
        assert not page.evaluate(IS_TOO_WIDE), name


def test_an_installed_game_leaves_a_page_alone_whose_button_resumes_the_game(visit):
    game = won_game("russian")
    player = visit(address_of(game), context=visit.context(service_workers="allow"))
    player.frame.wait_for_selector("html[data-offline]", timeout=90_000)
    page = player.play(game, stop=1).page
    assert page.goto(visit.url + "guide/de/").from_service_worker
    page.locator('.tiles [href$="/russian.html"]').click()
    page.locator(".play").first.click()
    expect(player.ready()["html"]).to_have_attribute("lang", "de")
    player.sees(game.positions[1])


def test_the_page_for_a_missing_file_finds_the_site_in_its_folder(visit, built_site):
    visit.expected_faults = ["404"]
    page, missing = visit.context().new_page(), visit.url + "no/such/page.html"
    page.route(missing, lambda route: route.fulfill(status=404, path=built_site / "404.html"))
    page.goto(missing)
    expect(page.locator(".tiles").first).to_have_css("display", "grid")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page).to_have_url(visit.url + "index.html?lang=en")
