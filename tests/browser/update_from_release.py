"""Each release, built from the history and installed, updates itself to this version.

It needs git, and installs each release's packages, so only `check.py --update` runs it.
"""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from builder import ROOT
from games import won_game
from hosts import serving
from player import address_of
from versions import RELEASES
from yukon_core import HOME

GAME, WON, ALASKA = won_game(), won_game("russian"), won_game("alaska")
LINKED = max(
    turn
    for turn, move in enumerate(WON.moves())
    if any(WON.positions[turn].hidden) and move.target != HOME
)
"""A link that turned every card, or left only the way home, would leave no win to the player."""
VERSION = "yukon.site.version"
"""The first release has none."""
HAS_TAKEN_OVER = """() => new Promise((resolve) => {
    if (window.controllerChanged) resolve();
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
})"""
NOTE_CHANGE = """navigator.serviceWorker?.addEventListener("controllerchange", () => {
    window.controllerChanged = true;
})"""


def build_release(release, source, out):
    subprocess.run(["git", "archive", "-o", f"{source}.zip", release], cwd=ROOT, check=True)
    shutil.unpack_archive(f"{source}.zip", source)
    subprocess.run([sys.executable, source / "build.py", "--out", out], check=True)


def drag(player, game, start, stop=None):
    """A tap on a safe card does not do the same in every release."""
    return player.play(game, start, stop, player.move_by_drag)


@pytest.mark.parametrize("release", RELEASES)
def test_an_installed_release_updates_with_its_saves(visit, built_site, tmp_path, release):
    folder = tmp_path / "site"
    build_release(release, tmp_path / "release", folder)
    context = visit.context(service_workers="allow")
    context.add_init_script(NOTE_CHANGE)
    with serving(folder) as server:
        player = visit(address_of(WON, LINKED), context=context, url=server.url)
        drag(player, WON, LINKED).has_won()
        expect(player["#wins"]).to_have_text("1")
        player.frame.wait_for_selector("html[data-offline]")
        drag(player.go(address_of(GAME)), GAME, 0, 3)
        other = visit(address_of(ALASKA), context=context, url=server.url)
        drag(other, ALASKA, 0, 1)

        old_version = player.page.evaluate(VERSION)
        shutil.rmtree(folder)
        shutil.copytree(built_site, folder)
        player.reload()
        player.page.evaluate(HAS_TAKEN_OVER)
        assert player.page.evaluate(VERSION) == old_version
        drag(other, ALASKA, 1, 2).open("Help")
        expect(other["#help-page"]).to_contain_text("How to play")

        with other.page.expect_navigation():
            player.reload()
    context.set_offline(True)
    for tab, position in ((player, GAME.positions[3]), (other, ALASKA.positions[2])):
        tab.ready().sees(position)
        assert tab.page.evaluate(VERSION) not in (old_version, None)
    player.press("Undo")
    player.sees(GAME.positions[2])
    player.go(f"variant=russian&deal={WON.number + 1}")
    expect(player["#wins"]).to_have_text("1")
    assert len(player.page.evaluate("caches.keys()")) == 1
