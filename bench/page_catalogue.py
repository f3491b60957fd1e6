"""Whether hints win the catalogue's deals without Pyodide: whole games with the page's own worker.

All of them would take a day. So it plays each variant's hardest deals for the solver, and others
at random, and `python -m bench solver catalogue` solves the opening of every one.
"""

from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from app.worker.answers import HintAnswer
from app.worker.protocol import Question
from hosts import serving
from player import Player
from tools.winnability import surveyed
from yukon_core import VARIANTS, Game, Variant, catalogue

START_WORKER = """() => new Promise((resolve) => {
    window.answerer = yukon.startWorker("micropython");
    answerer.onmessage = ({ data }) => JSON.parse(data).ready && resolve();
})"""
ASK = """(question) => new Promise((resolve, reject) => {
    const began = performance.now();
    answerer.onmessage = ({ data }) => {
        const { answer, error } = JSON.parse(data);
        if (error) reject(error);
        if (answer) resolve([answer, performance.now() - began]);
    };
    answerer.postMessage(JSON.stringify({ ...question, id: 1 }));
})"""


def sample(variant: Variant) -> list[int]:
    records, listed = surveyed(variant.id), catalogue.winnable_deals(variant.id)
    hardest, at_random = (3, 7) if variant.decks == 1 else (1, 1)
    listed.sort(key=lambda number: records[number - 1].nodes, reverse=True)
    return listed[:hardest] + Random(0).sample(listed[hardest:], at_random)


def follow_hints(page: Page, game: Game) -> list[float]:
    """The milliseconds of each hint. It allows no time to think, as on the slowest of devices."""
    waits = []
    while not game.position.won:
        turns = [str(move) for move in game.moves()]
        question = Question(HintAnswer.ASK, game.origin, " ".join(turns), seconds=0)
        answer, wait = page.evaluate(ASK, question.to_json())
        waits.append(wait)
        hint = HintAnswer.from_json(answer)
        if not hint.winning:
            break
        for move in hint.moves:
            game.play(move)
    return waits


def measure(browser: Browser, site: Path) -> None:
    print("Catalogue deals won by following the hints of MicroPython alone")
    with serving(site) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url + "?solver=0")
        Player(page).ready().page.evaluate(START_WORKER)
        for variant in VARIANTS.values():
            games = [Game(variant, number) for number in sample(variant)]
            waits = [wait for game in games for wait in follow_hints(page, game)]
            won = sum(game.position.won for game in games)
            print(
                f"  {variant.name:17} {won:2} of {len(games):2}; a hint takes"
                f" {median(waits):3.0f} ms in the median, {max(waits):5.0f} ms at most",
                flush=True,
            )
