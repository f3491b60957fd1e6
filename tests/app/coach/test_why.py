"""Why? gives a hint's reason, and moves the cards through its plan."""

import pytest

from fakes import Tab


@pytest.fixture
def tab():
    """Why? has just been asked of a plan of three moves, which turns a card in column 7."""
    tab = Tab("deal=100&solver=0")
    for command in ("hint", "hint", "hint", "why"):
        tab.do(command)
        tab.settle()
    return tab


def under_way(tab):
    while not tab.message.startswith("Step 2"):
        assert tab.stage.preview
        tab.scheduler.wait(0.5)
    assert tab.stage.position != tab.game.position


def test_the_cards_go_through_the_plan_and_back_and_nothing_is_turned_or_saved(tab):
    position, reason, stored, told = tab.game.position, tab.message, dict(tab.storage), {}
    while tab.stage.preview:
        told[tab.message] = tab.view.picture()
        tab.scheduler.wait(0.5)
    assert [text[:12] for text in told][1:4] == [f"Step {n} of 3." for n in (1, 2, 3)]
    assert list(told)[4] == "That would turn a card up in column 7. The cards will now go back."
    later = position
    for move, picture in zip(tab.coach.activity.hint.moves, list(told.values())[1:4]):
        assert (picture.position, len(picture.arrows)) == (later, 1)
        assert set(picture.arrows[0][:2]) <= set(picture.spoken_of)
        later = later.play(move)
    assert {picture.position.hidden for picture in told.values()} == {position.hidden}
    assert (tab.stage.position, tab.message, dict(tab.storage)) == (position, reason, stored)


@pytest.mark.parametrize("command", ["stop", "undo", "restart", "hint", "put-away", "a move"])
def test_a_command_aimed_at_the_plans_cards_only_puts_them_back(tab, command):
    position = tab.game.position
    under_way(tab)
    tab.stage.play(position.moves()[0]) if command == "a move" else tab.do(command)
    assert tab.stage.position == tab.game.position == position
    assert not tab.stage.preview


@pytest.mark.parametrize("command", ["undo", "restart", "hint", "a move"])
def test_while_the_reason_is_being_read_a_command_acts_and_no_plan_follows(tab, command):
    position = tab.game.position
    tab.stage.play(position.moves()[0]) if command == "a move" else tab.do(command)
    assert tab.game.position != position
    tab.scheduler.wait(60)
    assert not any(said.startswith("Step") for said in tab.speech)


def test_a_new_game_ends_the_plan(tab):
    under_way(tab)
    tab.do("new")
    assert (tab.game.move_count, tab.stage.position) == (0, tab.game.position)


def test_asked_again_it_shows_the_plan_at_once(tab):
    tab.do("key", "e")
    assert tab.message.startswith("Step 1 of 3.")


def test_with_no_hint_there_is_nothing_to_explain():
    tab = Tab("solver=0")
    tab.do("key", "e")
    assert tab.message == "There is no move to explain here."
