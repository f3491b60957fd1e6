"""A game that begins at a board."""

import random
import re
from urllib.parse import quote, urlsplit

import pytest

from app.links.address import game_link
from app.links.boards import LONGEST_BOARD
from fakes import Tab, tab_with
from games import won_game
from screens.records.history import History
from yukon_core import VARIANTS, Game, deal, format_board, parse_board
from yukon_core.language import InputError
from yukon_core.notation import heading
from yukon_core.review import review

GAME, START = won_game("russian"), 20
RUSSIAN, POSITION, REST = GAME.variant, GAME.positions[START], GAME.moves()[START:]
SECRET = format_board(POSITION, secret=True)


def on_the_board(tab=None):
    tab = tab or Tab()
    tab.dealer.play_board(format_board(POSITION), RUSSIAN)
    return tab


def test_a_game_begins_at_any_position():
    game = Game.from_position(POSITION)
    for move in REST[:5]:
        game.play(move)
    assert (game.number, set(review(game).verdicts)) == (None, {"winnable"})
    game.restart()
    assert game.position == POSITION


def test_it_is_saved_shared_and_backed_up_beside_the_game_in_progress():
    tab, elsewhere = on_the_board(tab_with(GAME, 3)).play(REST[:4]), Tab()
    elsewhere.take_in(tab.export())
    friend = Tab(game_link("", tab.game)[1:])
    for other in (
        Tab("", tab.storage),
        elsewhere,
        friend,
        on_the_board(Tab("deal=1", tab.storage)),
    ):
        assert (other.game.positions[0], other.game.moves()) == (POSITION, REST[:4])
    assert [moves for moves in elsewhere.saved_moves if moves] == [3, 4]


def test_it_is_coached_to_a_win_that_counts_in_no_record():
    tab = on_the_board().with_solver()
    while not tab.game.position.won:
        tab.do("hint")
        tab.settle()
        assert tab.message.startswith("Winning hint.")
        tab.do("hint")
    assert not [name for name in tab.storage if name.startswith(("results", "days"))]
    assert "Russian, from a board, in" in " ".join(tab.speech[-3:])
    tab.do("review")
    assert tab.stage.position == POSITION


def test_unknown_cards_are_dealt_at_random_and_the_game_says_so():
    tab, dealt = Tab(), set()
    for _ in range(3):
        said = str(tab.dealer.play_board(SECRET, RUSSIAN))
        assert format_board(tab.game.position, secret=True) == SECRET
        dealt.add(parse_board(format_board(tab.game.position), RUSSIAN))
    assert (len(dealt), f"{sum(POSITION.hidden)} face-down cards" in said) == (3, True)


def test_a_link_with_unknown_cards_is_the_same_game_after_a_reload():
    tab = Tab("variant=russian&board=" + SECRET)
    assert "dealt at random" in tab.message
    again = Tab("variant=russian&board=" + SECRET, tab.play(REST[:1]).storage)
    assert (again.game.position, again.message) == (tab.game.position, "")


@pytest.mark.parametrize("unknown", ["?", "??", "<?>", "|??"])
def test_other_programs_marks_for_an_unknown_card_are_taken(unknown):
    tab = Tab()
    tab.dealer.play_board(SECRET.replace("<??>", unknown), RUSSIAN)
    assert format_board(tab.game.position, secret=True) == SECRET


def test_a_link_plays_the_variant_that_its_board_names_unless_it_says_otherwise():
    board = "board=" + quote(heading(RUSSIAN) + format_board(POSITION))
    assert Tab(board).game.position == POSITION
    assert Tab("variant=alaska&" + board).game.variant.id == "alaska"


GUESSED = "This holds for the guessed cards."
WON_AND_LOST = [deal("yukon", 2), deal("russian", 1)]


@pytest.mark.parametrize("command", ["hint", "nudge", "judge", "take-back", "show", "review"])
@pytest.mark.parametrize("position", WON_AND_LOST)
@pytest.mark.parametrize("is_guessed", [True, False])
def test_a_verdict_says_when_it_holds_for_guessed_cards(command, position, is_guessed):
    tab = Tab().with_solver()
    tab.dealer.play_board(heading(None, is_guessed) + format_board(position), position.variant)
    tab.play(position.moves()[:1]).do(command)
    for _ in range(3):
        tab.settle()
    assert tab.message.count(GUESSED) == is_guessed
    assert (GUESSED in " ".join(tab.speech[-4 if command == "review" else -2 :])) == is_guessed


def test_a_dead_end_says_so_too_but_a_fair_hint_and_a_lesson_do_not():
    tab = Tab("solver=0&board=" + quote(format_board(deal("yukon", 2), secret=True)))
    for command in ("hint", "lesson", "study-leave"):
        tab.do(command)
        tab.settle()
        assert GUESSED not in tab.message
    while not tab.endgame.dead_end:
        tab.play([random.Random(tab.game.move_count).choice(tab.game.position.moves())])
    assert tab.message.startswith("Dead end.")
    assert (tab.message.endswith(GUESSED), GUESSED in tab.speech) == (True, True)


def test_the_guess_outlasts_a_reload_a_backup_and_a_link():
    tab, elsewhere = Tab(), Tab()
    tab.dealer.play_board(SECRET, RUSSIAN)
    elsewhere.take_in(tab.play(REST[:1]).export())
    friend = Tab(urlsplit(game_link("", tab.game)).query)
    assert "Some cards of this board are guessed." in friend.message
    for other in (Tab("", tab.storage), elsewhere, friend):
        other.with_solver().do("judge")
        other.settle()
        assert (other.game.position, other.message.endswith(GUESSED)) == (tab.game.position, True)


def test_a_lone_unknown_card_is_no_guess():
    tab = Tab()
    tab.dealer.play_board(re.sub("<..>", "?", format_board(POSITION), count=1), RUSSIAN)
    assert (tab.game.position, tab.game.origin.is_guessed) == (POSITION, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SECRET.replace("<??> ", "", 1), r"Line \d: the board has \d+ of <\?\?>, but"),
        (SECRET + " 1X", r"Line \d: “1X” is not a card"),
        (format_board(GAME.position), "nothing to play"),
        ("", "no board here"),
        (SECRET.ljust(LONGEST_BOARD + 1), "limit is 50,000 characters"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause_and_changes_nothing(text, cause):
    tab = tab_with(GAME, 3)
    with pytest.raises(InputError, match=cause) as refusal:
        tab.dealer.play_board(text, RUSSIAN)
    linked = Tab("variant=russian&board=" + text, tab.storage)
    assert (linked.message, linked.game.move_count) == (str(refusal.value), 3)


def test_a_board_just_within_the_limit_is_read():
    tab = Tab()
    tab.dealer.play_board(format_board(POSITION).ljust(LONGEST_BOARD), VARIANTS["alaska"])
    assert (tab.game.variant.id, tab.game.position.columns) == ("alaska", POSITION.columns)


def test_a_saved_board_that_is_damaged_is_kept_aside():
    tab = on_the_board().play(REST[:1])
    name = tab.table.saved.name
    kept = tab.storage[name] = tab.storage[name].replace("<", "<<", 1)
    again = Tab("", tab.storage)
    assert ("damaged" in str(again.store.warnings[0]), tab.storage[name]) == (True, kept)


def test_a_won_board_is_kept_for_review_and_counts_in_no_record():
    game, tab = won_game(), Tab()
    tab.dealer.play_board(format_board(game.positions[20]), game.variant)
    tab.play(game.moves()[20:])
    for _ in range(2):
        tab.do("new")
    history = History(game.variant, tab.records, tab.games)
    (past,) = history.recent()
    assert (history.game_of(past).game.position.won, tab.figures.all.played) == (True, 0)
    history.play(past, tab.table)
    assert tab.game.position == game.positions[20]


def test_a_board_of_more_decks_is_refused_for_that():
    with pytest.raises(ValueError, match="needs a variant with more decks than Yukon"):
        Tab().dealer.play_board(format_board(deal("double-yukon", 1)), VARIANTS["yukon"])
