"""What years of play cost, beside an empty profile: start-up, a move, and the dialogs.

Each figure is the main thread's CPU time, which other work on the machine hardly changes.
"""

import json
import random
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from app.storage.games import row_of
from app.storage.merging import Contents
from app.storage.records import Page
from app.storage.results import ALONE, WON, Attempt, DealRecord
from app.storage.saved_game import SavedGame
from app.storage.store import Store
from fakes import Storage, Tab, tab_with
from games import finish, won_game
from hosts import serving
from player import PHONE, Player, address_of
from yukon_core import VARIANTS, Game
from yukon_core.catalogue import grade_of

DEALS, FINISHED, UNFINISHED, PUZZLES, RUNS = 7500, 5000, 500, 1000, 5
YUKON = VARIANTS["yukon"]
GAME = won_game()
LONG_AGO = 1_500_000_000

FILL_STORAGE = """(stored) => {
    for (const name in stored) localStorage.setItem("yukon:/?:" + name, stored[name]);
}"""


def full_profile() -> Storage:
    contents, rng = Contents(), random.Random(1)
    page = contents.records[YUKON] = Page({"rows": []})
    finished, one_win = contents.finished.setdefault(YUKON, []), tab_with(GAME).finished()[0]
    for number in range(100, 100 + DEALS):
        began = LONG_AGO + number * 3600
        won = Attempt(began, WON, ALONE, 0, 0, GAME.move_count, rng.randint(200, 1500))
        ends = [won] if number % 3 else []
        page.rows.append(str(DealRecord(number, began, grade_of("yukon", number), ends)))
        # Moves are replayed only for a review, so one game's can stand for all.
        one_win.deal, one_win.began = number, {0: began}
        finished += [row_of(one_win)] * len(ends)
    assert len(finished) == FINISHED
    contents.logs["puzzles"] = [
        [f"yukon-{n}", LONG_AGO + n, 1 + n % 3, 737_000, n % 3, 1] for n in range(1, PUZZLES + 1)
    ]
    for number in range(100 + DEALS - UNFINISHED, 100 + DEALS):
        saved = SavedGame(str(number), Game(YUKON, number))
        while saved.game.move_count < 40 and (moves := saved.game.position.moves()):
            saved.play([rng.choice(moves)])
        contents.games.insert(0, saved.transcript(LONG_AGO + number * 3600))
    storage = Storage()
    finish(contents.join(Store(storage)))
    return storage


def old_profile() -> dict[str, str]:
    """As the first release stored as many deals."""
    rows = {str(100 + n): [LONG_AGO + n, WON, 300, 0, 0, 100, 300] for n in range(DEALS)}
    return {"records:yukon": json.dumps({"format": 1, "deals": rows, "days": []})}


def sit_down(browser: Browser, url: str, stored: dict[str, str]) -> Player:
    size = dict(zip(("width", "height"), PHONE))
    context = browser.new_context(viewport=size, reduced_motion="reduce", service_workers="block")
    player = Player(context.new_page())
    player.page.goto(url + "NOTICES.txt")
    player.page.evaluate(FILL_STORAGE, stored)
    player.devtools("Performance.enable", timeDomain="threadTicks")
    return player


def cpu_ms(player: Player) -> float:
    metrics = player.devtools("Performance.getMetrics")["metrics"]
    return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")


def cost(player: Player, action: Callable[[], object]) -> float:
    player.page.wait_for_timeout(200)
    before = cpu_ms(player)
    action()
    player.frames_pass()
    return cpu_ms(player) - before


def start_up(player: Player, url: str) -> float:
    """The rest of the game is held back, so that only the way to `data-ready` is counted."""
    player.page.route("**/extras*", lambda route: route.abort())
    player.page.goto(url)
    spent = cpu_ms(player.ready(120_000))  # Each navigation counts from nought.
    player.page.unroute("**/extras*")
    return spent


def opening(player: Player, dialog: str) -> float:
    player.press("Menu")
    x, y = player.point(f'#menu-dialog [data-command="{dialog}"]')
    spent = cost(player, lambda: player.page.mouse.click(x, y))
    assert player[f"#{dialog}-dialog"].is_visible()
    player.press("Close")
    return spent


def pictures(player: Player) -> float:
    """They are worked out in slices, after Records has opened."""
    player.press("Menu")
    before = cpu_ms(player)
    player['#menu-dialog [data-command="records"]'].click()
    player["#pictures section"].first.wait_for()
    spent = cpu_ms(player) - before
    player.press("Close")
    return spent


def next_puzzle(player: Player, run: int) -> float:
    if not run:
        player.open("Practice")
        player["#endless"].click()
    player["#do-skip"].wait_for()
    x, y = player.point("#do-skip")
    return cost(player, lambda: player.page.mouse.click(x, y))


def moving(player: Player, turn: int) -> float:
    spent = cost(player, lambda: player.move_by_taps(GAME.positions[turn], GAME.moves()[turn]))
    player.sees(GAME.positions[turn + 1])
    return spent


def compare(
    name: str, players: list[Player], measure: Callable[[Player, int], float], runs: int
) -> None:
    """The empty and the full profile take turns, so that both meet the same machine."""
    pairs = [[measure(player, run) for player in players] for run in range(runs)]
    empty, full = map(median, zip(*pairs))
    print(f"  {name:20} {full:5.0f} ms   empty {empty:5.0f} ms   ×{full / empty:.2f}")


def measure(browser: Browser, site: Path) -> None:
    stored = full_profile()
    backup = Tab("", Storage(stored)).export().encode()
    print(f"{DEALS:,} deals, {FINISHED:,} finished and {UNFINISHED} unfinished games, in CPU time")
    print(
        f"  {stored.size() / 1e6:.1f} million characters stored; backup {len(backup) / 1e6:.1f} MB"
    )
    with serving(site) as server:
        players = [sit_down(browser, server.url, profile) for profile in ({}, stored)]
        game = f"{server.url}?solver=0&{address_of(GAME)}"
        compare("start-up", players, lambda player, _: start_up(player, game), RUNS)
        for player in players:
            player.reload().with_extras().page.wait_for_timeout(1500)
        compare("a deal's first move", players, moving, 1)
        compare("a move", players, lambda player, run: moving(player, run + 1), 20)
        compare("Records", players, lambda player, _: opening(player, "records"), RUNS)
        compare("Choose a game", players, lambda player, _: opening(player, "games"), RUNS)
        compare("Practice", players, lambda player, _: opening(player, "practice"), RUNS)
        print(f"  the pictures of Records: {pictures(players[1]):.0f} ms")
        compare("the next puzzle", players, next_puzzle, RUNS)
        address = server.url + "?solver=0"
        player = sit_down(browser, server.url, old_profile())
        player.page.goto(address)  # The migration comes with the extras.
        spent = cpu_ms(player.ready(120_000))
        print(f"  the one start that migrates format 1: {spent / 1000:.1f} s")
        assert player["#wins"].inner_text().replace(",", "") == str(DEALS)
        player = sit_down(browser, server.url, {})
        player.page.goto(address)
        player.ready().with_extras().open("Install, back up")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
        before = cpu_ms(player)
        player["#import-file"].set_input_files(file)
        player["#backup-dialog .said"].get_by_text("Imported 5").wait_for(timeout=180_000)
        print(f"  importing the backup: {(cpu_ms(player) - before) / 1000:.1f} s")
        before = cpu_ms(player)
        with player.page.expect_download(timeout=180_000):
            player.press("Export to a file")
        print(f"  exporting it again: {(cpu_ms(player) - before) / 1000:.1f} s")
