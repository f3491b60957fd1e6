"""A made-up language, added as one file, in which English letters show what bypassed it."""

import re
from string import ascii_letters

import pytest
from babel.messages import Catalog
from playwright.sync_api import expect

from builder import languages
from builder.site import build
from devices import SAVE_DATA
from games import won_game
from hosts import serving
from player import own_game

GAME = won_game()

# It passes for Greek, so that the browser's dates have no English letters either.
LETTERS = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπθρστυωϖχϋζ" * 2)
MARKUP = '"><u>&lt;'
"""Every translation holds this, and it must show as it is."""

EVERY_TEXT = """() => {
  const texts = [document.title, document.querySelector("[name=description]").content];
  const templates = [...document.querySelectorAll("dialog template")].map((each) => each.content);
  const label = /^(aria-(label|valuetext|placeholder|.*description)|title|placeholder|alt|label)$/;
  // What an element holds may be exempt, like a language's name. Its labels never are.
  const exempt = "script, noscript, mpy-config, py-config, body [lang], [translate=no]:not(#cards)";
  for (const holder of [document.body, ...templates]) {
    for (const element of holder.querySelectorAll("*")) {
      for (const { name, value } of element.attributes) if (label.test(name)) texts.push(value);
      if (element.closest(exempt)) continue;
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
  }
  return texts;
}"""


def disguised(text):
    parts = re.split(r"(\{\w+\})", text)
    parts[::2] = [words.translate(LETTERS) for words in parts[::2]]
    return MARKUP + "".join(parts)


@pytest.fixture(scope="module")
def pseudo_url(tmp_path_factory):
    folder, catalogue = tmp_path_factory.mktemp("pseudo"), Catalog("el", fuzzy=False)
    for message in languages.extract():
        if message.id:
            texts = tuple(map(disguised, languages.texts_of(message.id)))
            catalogue.add(message.id, texts if texts[1:] else texts[0], context=message.context)
    languages.write(folder / "el.po", catalogue)
    build(folder / "site", locales=folder)
    with serving(folder / "site") as server:
        yield server.url


def english_among(texts):
    return {text for text in texts if re.search("[A-Za-z]{2}", text.replace(MARKUP, ""))}


def english_in(page):
    assert page.locator("u").count() == 0
    return english_among(page.evaluate(EVERY_TEXT))


def test_no_text_bypasses_the_catalogue_or_becomes_markup(visit, pseudo_url):
    saves = own_game(GAME, -1)
    player = visit("lang=el", url=pseudo_url, solver=True, saves=saves, scripts=[SAVE_DATA])
    page = player.page
    english = english_in(page)
    player.with_extras()
    expect(player["#menu"]).to_contain_text(MARKUP)

    def do(command):
        page.locator(f"[data-command={command}]").first.dispatch_event("click")

    do("daily")
    do("close")
    for command in ("hint", "nudge", "judge", "review", "redo", "todays-three", "lesson"):
        do(command)
        expect(player["#message[data-tone=busy]"]).to_have_count(0, timeout=60_000)
        english |= english_in(page)
    do("study-leave")
    for key in "cwmls":
        player["#board"].press(key)
        english |= english_in(page)
    player.play(GAME, -1).has_won()
    do("share-result")
    boast = player["#shared-text"].input_value().partition("http")[0]
    assert MARKUP in boast
    english |= english_among([boast]) | english_in(page)
    for dialog in page.locator("dialog:has(.top)").all():
        do(dialog.get_attribute("id").removesuffix("-dialog"))
        expect(dialog.locator(".page > *").first).to_be_attached()
        english |= english_in(page)
    assert player["#help-page figure"].count() > 20
    assert english == set()
