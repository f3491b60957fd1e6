"""The page's buttons and keys, against the commands that the code declares."""

import re
from collections import Counter
from pathlib import Path

from app.input.keys import SHORTCUTS

ROOT = Path(__file__).parents[2]
SOURCES = [path for top in ("app", "page", "screens") for path in ROOT.glob(f"web/{top}/**/*")]
CODE = {path: path.read_text("utf-8") for path in SOURCES if path.suffix == ".py"}
PAGES = [*ROOT.glob("web/*.html"), *[path for path in SOURCES if path.suffix == ".html"]]
MARKUP = "".join(path.read_text("utf-8") for path in PAGES)


def declared(in_studies):
    sources = [text for path, text in CODE.items() if ("studies" in path.parts) == in_studies]
    return Counter(re.findall(r'(?:commands\.| |dialogs\.)add\(\s*"([\w-]+)"', "".join(sources)))


def test_each_of_the_tabs_commands_is_declared_once():
    assert set(declared(in_studies=False).values()) == {1}


def test_every_button_and_key_has_a_command_and_every_command_a_way_in():
    code = "".join(CODE.values())
    given = set(re.findall(r'data-command="([\w-]+)"', MARKUP))
    given |= set(re.findall(r'(?:"data-command": |do\(|when_able\(|button\(.*, )"([\w-]+)"', code))
    given |= {command for command, _ in SHORTCUTS.values()}
    assert given == set(declared(in_studies=False) + declared(in_studies=True))
