"""Offline play, new versions, and hosts that serve the page in their own way."""

import shutil
from http import HTTPStatus
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from builder import packages
from devices import FILL_STORAGE
from games import won_game
from hosts import serving
from player import address_of
from versions import CHECK_FOR_UPDATE, INSTALLING_ENDS, publish_a_new_version
from yukon_core import hosting

GAME = won_game()

CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
COUNT_REQUESTS_TO_KEEP = "asked = 0; Object(navigator.storage).persist = async () => ++asked"


class OnlyFiles(hosting.Handler):
    """As an object store does."""

    def send_head(self):
        if urlsplit(self.path).path.endswith("/"):
            return self.send_error(HTTPStatus.NOT_FOUND)
        return super().send_head()


class OnlyFolders(hosting.Handler):
    """As a host with tidy addresses does."""

    def send_head(self):
        if self.path.endswith("index.html"):
            self.send_response(HTTPStatus.PERMANENT_REDIRECT)
            self.send_header("Location", "./")
            self.send_header("Content-Length", "0")
            return self.end_headers()
        return super().send_head()


class Patchy(hosting.Handler):
    def send_head(self):
        if self.server.is_down:
            return self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        return super().send_head()


def stored(player, what="page"):
    player.frame.wait_for_selector(f"html[data-offline={what}]", timeout=90_000)
    return player


def test_after_one_visit_all_works_with_the_server_gone(visit, built_site):
    context = visit.context(service_workers="allow")
    with serving(built_site) as server:
        player = visit(solver=True, context=context, url=server.url)
        stored(player)
        assert player.devtools("Page.getAppManifest")["errors"] == []
        player.devtools("Network.clearBrowserCache")
        player.page.close()
    context.set_offline(True)
    game = won_game("alaska")
    player = visit(address_of(game), solver=True, context=context, url=server.url)
    player.play(game, stop=5).with_art().switch("Four-colour deck")
    player.frames_pass()
    assert "/court-" in player.picture(".rQ.sD", "::before")
    assert "/back-" in player.picture(".card.down")
    player.open("Help")
    expect(player["#help-page"]).to_contain_text("How to play")
    player.press("Close")
    player.press("Coach")
    player["dialog[open] [data-command=judge]"].click()
    player.is_told("Yes.", 90_000)


def test_cleared_caches_are_owned_up_to_and_filled_again(visit, built_site):
    visit.expected_faults = ["Failed to", "fetching the script"]
    context = visit.context(service_workers="allow")
    with serving(built_site, Patchy) as server:
        server.is_down = False
        player = stored(visit(context=context, url=server.url))
        player.page.evaluate(CLEAR_CACHES)
        player.devtools("Network.clearBrowserCache")
        server.is_down = True
        player.press("Menu")
        expect(player["#offline-state"]).to_contain_text("Not yet stored")
        server.is_down = False
        player.reload()
        stored(player)
        server.is_down = True
        player.reload()
        player.press("Menu")
        expect(player["#offline-state"]).to_contain_text("Ready to play offline")


def test_a_new_version_arrives_whole_and_updating_loses_no_game(visit, built_site, tmp_path):
    visit.expected_faults = ["integrity", "Failed to"]
    folder = shutil.copytree(built_site, tmp_path / "site")
    context = visit.context(service_workers="allow")
    with serving(folder) as server:
        other, unsaved, player = (
            stored(visit(query, context=context, url=server.url))
            for query in (address_of(GAME), address_of(GAME) + "&id=full", "deal=617")
        )
        other.play(GAME, stop=2)
        unsaved.page.evaluate(FILL_STORAGE)
        unsaved.play(GAME, stop=1).press("OK")
        player.page.evaluate("navigator.serviceWorker.controller.postMessage('store solver')")
        stored(player, "solver")

        publish_a_new_version(folder)
        (folder / "NOTICES.txt").rename(tmp_path / "late")
        player.page.evaluate(CHECK_FOR_UPDATE)
        player.reload()
        stored(player, "solver").page.evaluate(CHECK_FOR_UPDATE)
        assert player.page.title() == "Yukon Solitaire"
        (tmp_path / "late").rename(folder / "NOTICES.txt")
        player.page.evaluate(INSTALLING_ENDS)  # A look that joined a failing one would fail too.
        player.press("Menu")
        expect(player.button("Update now")).to_be_visible(timeout=90_000)
        assert other.page.title() == "Yukon Solitaire"

        player.press("Update now")
        for tab in (player, other):
            expect(tab.page).to_have_title("New Yukon Solitaire")
        other.ready().sees(GAME.positions[2])
        unsaved.press("Menu")
        expect(unsaved["#offline-state"]).to_contain_text("could not be saved")
        unsaved.sees(GAME.positions[1])
        stored(player, "solver").press("Menu")
        expect(player.button("Update now")).to_be_hidden()
        assert len(player.page.evaluate("caches.keys()")) == 2
        pyodide = next(iter(packages.pyodide_files()))
        assert player.page.evaluate("async (path) => (await fetch(path)).ok", pyodide)


@pytest.mark.parametrize(("host", "page"), [(OnlyFiles, "index.html"), (OnlyFolders, "")])
def test_links_installing_and_offline_play_suit_the_host(visit, built_site, host, page):
    context = visit.context(service_workers="allow")
    with serving(built_site, host) as server:
        player = stored(visit("deal=617", context=context, url=server.url + page))
        manifest = player.devtools("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == f"{server.url}{page}#lang=en"
        assert manifest["id"] == server.url + page
        player.open("Share")
        link = player["#share-dialog textarea"].input_value()
        assert link.startswith(f"{server.url}{page}?")
    context.set_offline(True)
    player.page.goto(link + "&solver=0")
    player.ready()


def test_the_browser_is_asked_to_keep_storage_once_there_is_a_game_to_keep(visit):
    player = visit(address_of(GAME), scripts=[COUNT_REQUESTS_TO_KEEP]).with_extras()
    assert player.page.evaluate("asked") == 0
    assert player.play(GAME, stop=2).page.evaluate("asked") == 1
