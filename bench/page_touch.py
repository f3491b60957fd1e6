"""How many of a finger's drags land, in whole games on small phones."""

from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser

from games import won_game
from hosts import serving
from player import MANNERS, PHONE, SMALL_PHONE, Player, address_of, cards_of, ends_of

GAMES = (("yukon", True), ("russian", True), ("quadruple-yukon", False))
"""Each with whether it is played by drags. Where columns are out of view, only taps move cards."""


def play(player: Player, variant: str, by_drags: bool) -> int:
    """Returns how many moves were made at the first attempt. Any other is then made by taps."""
    game, landed = won_game(variant), 0
    for position, (move,), manner in zip(game.positions, game.turns, cycle(MANNERS)):
        lead, target = ends_of(position, move)
        if by_drags:
            player.point(target)  # A player would first scroll until both are in view.
            start = player.point(lead)
            box = player[target].first.bounding_box()
            player.stroke(start, (box["x"] + box["width"] / 2, box["y"] + 11), manner)
        else:
            player.move_by_taps(position, move)
        if player.cards() == cards_of(position.play(move)):
            landed += 1
        else:
            player.move_by_taps(position, move)
    player.has_won()
    return landed


def measure(browser: Browser, site: Path) -> None:
    print("Whole games by touch. The drags are", ", ".join(MANNERS), "by turns")
    with serving(site) as server:
        for width, height in (PHONE, SMALL_PHONE):
            for variant, by_drags in GAMES:
                size, game = {"width": width, "height": height}, won_game(variant)
                context = browser.new_context(
                    viewport=size, has_touch=True, is_mobile=True, reduced_motion="reduce"
                )
                page = context.new_page()
                page.goto(f"{server.url}?solver=0&{address_of(game)}")
                landed = play(Player(page, touch=True).ready().with_extras(), variant, by_drags)
                how = "drags" if by_drags else "pairs of taps"
                print(
                    f"  {width}×{height} {variant}: {landed} of {game.move_count} {how}", flush=True
                )
                context.close()
