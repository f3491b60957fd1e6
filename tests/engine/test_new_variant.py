"""A row alone is a whole game, and one command gives it a catalogue."""

import json
import shutil
import sys
from importlib import invalidate_caches

import pytest

from app.dealing import Choice
from builder.help import help_parts
from builder.page import first_deals
from fakes import Tab
from hints.claims import check
from naive import naive_moves
from tools import casual, winnability
from tools import catalogue as tool
from yukon_core import VARIANTS, catalogue, deal, format_board, parse_board
from yukon_core.cards import ACE
from yukon_core.catalogue import data
from yukon_core.catalogue.daily import daily_pool
from yukon_core.hints import fair_hint
from yukon_core.summary import summary
from yukon_core.variants import HIGHER, KINGS, SAME_SUIT, Tableau, Variant

pytestmark = pytest.mark.slow

EIGHT_COLUMNS = Tableau((0, 0, 0, 1, 1, 2, 2, 2), (6, 6, 6, 6, 5, 5, 5, 5))
ROOMY = Variant("roomy", "Roomy", 1, HIGHER, SAME_SUIT, ACE, EIGHT_COLUMNS, KINGS)


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(VARIANTS, ROOMY.id, ROOMY)
    monkeypatch.setitem(catalogue.NODE_BUDGET, ROOMY.id, 10_000)


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """The command writes to copies of the project's files."""
    shutil.copy(winnability.FOLDER.with_suffix(".md"), tmp_path)
    (tmp_path / "winnability").mkdir()
    shutil.copy(tool.DAILIES, tmp_path)
    monkeypatch.setattr(winnability, "FOLDER", tmp_path / "winnability")
    monkeypatch.setattr(tool, "DAILIES", tmp_path / "dailies.json")
    monkeypatch.setattr(data, "__path__", [str(tmp_path), *data.__path__])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield tmp_path
    sys.modules.pop(data.module_name("roomy"), None)
    catalogue.SURVEY.pop("roomy", None)
    invalidate_caches()


def test_it_is_dealt_read_back_and_played_with_true_hints():
    position, moves = deal("roomy", 3), 0
    assert [len(column) for column in position.columns] == [6, 6, 6, 7, 6, 7, 7, 7]
    assert parse_board(format_board(position), "roomy") == position
    while hint := fair_hint(position, quick=True):
        expected = naive_moves(format_board(position), "roomy")
        assert sorted(map(str, position.moves())) == sorted(expected)
        assert check(position, hint.moves)
        position, moves = position.play(hint.moves[0]), moves + 1
    assert moves > 5


def test_with_no_catalogue_the_page_deals_plain_shuffles_and_promises_no_win():
    tab = Tab("variant=roomy&day=2027-01-01")
    numbers = {tab.game.number}
    for _ in range(3):
        tab.do("new")
        numbers.add(tab.game.number)
    assert (tab.game.variant, len(numbers)) == (ROOMY, 4)
    assert Choice(ROOMY, "easy").dealt_kind == "any"


def test_the_build_has_all_that_it_needs_with_no_catalogue():
    parts = help_parts()
    assert "How to play Roomy" in parts["rules"]
    assert "Russian with another layout, in 8 columns." in parts["variants"]
    assert "Roomy" not in parts["win_rates"]
    assert first_deals()["roomy"] == 1


def test_one_command_catalogues_it_and_a_larger_survey_keeps_its_dailies(copies, monkeypatch):
    monkeypatch.setattr(casual, "GAMES", 2)
    pinned = json.loads(tool.DAILIES.read_text("utf-8"))
    tool.main(["roomy", "--count", "5"])
    won = [record.deal for record in winnability.surveyed("roomy") if record.verdict == "winnable"]
    assert catalogue.winnable_deals("roomy") == daily_pool("roomy") == won
    assert catalogue.winnable_deals("roomy", fair=True)
    assert not catalogue.is_graded("roomy")  # There are too few deals to fill the grades.
    assert "| Roomy | 5 |" in (copies / "winnability.md").read_text("utf-8")
    pinned["roomy"] = tool.daily_digest("roomy")

    tool.main(["roomy", "--count", "8", "--listed", "8"])
    assert catalogue.survey_of("roomy")[0] == 8
    assert set(catalogue.winnable_deals("roomy")) > set(won)
    assert daily_pool("roomy") == won
    assert json.loads(tool.DAILIES.read_text("utf-8")) == pinned


def test_grades_are_filled_with_fair_deals_and_a_stopped_run_loses_none(copies, monkeypatch):
    judged = []

    def odd_deals_are_fair(variant, number):
        judged.append(number)
        if len(judged) == 6:
            raise KeyboardInterrupt
        return number % 2

    monkeypatch.setattr(tool, "_FEWEST_IN_A_GRADE", 0)
    monkeypatch.setattr(tool, "casual_grade", lambda variant, n: catalogue.GRADES[n % 3])
    monkeypatch.setattr(tool, "hints_win", odd_deals_are_fair)
    command = ["roomy", "--count", "60", "--listed", "5", "--fair", "2"]
    with pytest.raises(KeyboardInterrupt):
        tool.main(command)
    tool.main(command)
    assert len(judged) == len(set(judged)) + 1
    for grade in catalogue.GRADES:
        assert len(catalogue.winnable_deals("roomy", grade, fair=True)) == 2
    assert all(number % 2 for number in catalogue.winnable_deals("roomy") if number > 5)
    assert not list(copies.glob("**/*.marks"))
    with pytest.raises(SystemExit, match="Raise --count"):
        tool.main(["roomy", "--fair", "50"])


def test_an_unknown_suit_rule_is_an_error():
    with pytest.raises(ValueError, match="no suit rule “same colour”"):
        Variant("odd", "Odd", 1, HIGHER, "same colour", ACE, EIGHT_COLUMNS, KINGS)


@pytest.mark.parametrize(
    ("variant", "line"),
    [
        ("roslin", "A card goes on the next higher or lower rank, in the other colour."),
        (
            "alaska-ascending",
            "in the same suit. Each foundation takes one suit, from King to Ace.",
        ),
        ("brisbane", "in any suit. Any card can fill an empty column."),
        ("double-yukon", "Yukon with 2 decks, in 10 columns."),
        ("double-russian", "Russian with 2 decks, in 10 columns."),
        ("odessa", "Russian with 3 face-down cards in each of 7 columns."),
        ("geoffrey", "Russian in 8 columns, with face-down cards in only 4 of them."),
    ],
)
def test_a_summary_says_how_a_variant_differs(variant, line):
    assert str(summary(VARIANTS[variant])).endswith(line)


def test_no_two_variants_have_the_same_summary():
    assert len({str(summary(variant)) for variant in VARIANTS.values()}) == len(VARIANTS)
