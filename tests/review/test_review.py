import subprocess
from functools import cache
from pathlib import Path
from random import Random

import pytest

from games import finish, won_game, yukon_game
from lost_games import YUKON, lost_game, played
from tools.casual import casual_moves
from yukon_core import Game, Position, parse_move
from yukon_core.plans.claims import long_plan_to
from yukon_core.plans.lines import after
from yukon_core.review import Review, review
from yukon_core.review.blame import arrangements, settles_something
from yukon_core.review.moments import is_plain
from yukon_core.review.timeline import Timeline
from yukon_core.solver import solve

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
MISTAKES = {
    "yukon": 700014,
    "russian": 800337,
    "alaska": 800014,
    "alaska-ascending": 800040,
    "moosehide": 800082,
    "double-yukon": 800048,
}
HARD_TO_PROVE = {700016, 700026, 700029, 700053, 700069, 700083, 700093}


@cache
def reviewed(number, variant="yukon"):
    game = lost_game(number, variant)
    return game, review(game)


def verdict(position):
    return solve(position, nodes=50_000).verdict


def test_the_losing_turns_of_known_games_are_found():
    for entry in YUKON:
        if entry["deal"] not in HARD_TO_PROVE:
            timeline = Timeline(played(entry).positions)
            finish(timeline.fill())
            assert timeline.turning_point() == entry["losing_turn"], entry["deal"]


@pytest.mark.parametrize("variant", MISTAKES)
def test_a_mistake_has_a_concrete_reason_and_a_better_plan_that_settles_something(variant):
    game, found = reviewed(MISTAKES[variant], variant)
    turn, before = found.losing_turn, game.positions[found.losing_turn]
    assert found.verdicts == ["winnable"] * (turn + 1) + ["unwinnable"] * (game.cursor - turn)
    assert found.blame == "mistake"
    assert is_plain(found.loss.claims)
    assert verdict(after(before, found.better)) == "winnable"
    assert settles_something(after(before, found.better[:-1]), found.better[-1])


@pytest.mark.parametrize(
    ("variant", "number", "words"),
    [
        ("queensland", 5, "Now the 3♣ can never move, so the cards under it stay face down."),
        ("brisbane", 25, "It covers the J♥, and the 10♠ has nowhere else to go."),
    ],
)
def test_a_loss_is_found_and_told_where_any_card_fills_a_space(variant, number, words):
    game = Game(variant, number)
    for move in casual_moves(game.position, Random(number)):
        game.play(move)
    found = review(game)
    assert words in str(found.loss.reason)
    assert verdict(game.positions[found.losing_turn + 1]) == "unwinnable"
    assert verdict(after(game.positions[found.losing_turn], found.better)) == "winnable"


def test_a_mistake_is_told_in_the_cards_on_the_table():
    game, found = reviewed(700014)
    loss, before = found.loss, game.positions[found.losing_turn]
    assert str(loss.played) == "In the game the 7♦ went on the 8♠."
    assert str(loss.finding) == "That was a mistake."
    assert str(loss.reason) == (
        "It covers the 8♠, and the 7♥ has nowhere else to go. Now the 7♥ can never get off the 4♠."
    )
    assert str(loss.advice) == "Better: move the 7♥ pile onto the 8♠."
    lit = {before.columns[column][index] for column, index in loss.places}
    assert len(lit) == 3
    assert lit == set(loss.reason.cards())


@pytest.mark.parametrize(
    ("number", "blame", "evidence"),
    [
        (700097, "risk", "A better plan loses"),
        (700027, "bad luck", "The same move would have won in"),
        # It loses two ways in five, but so does everything else.
        (700009, "bad luck", "no clearly safer plan"),
    ],
)
def test_blame_needs_a_plan_that_does_clearly_better(number, blame, evidence):
    game, found = reviewed(number)
    assert found.blame == blame
    assert evidence in str(found.loss.evidence)
    # Bad luck is never explained by what the player could have seen.
    assert str(found.loss.reason).startswith("It lost only because") == (blame == "bad luck")
    assert is_plain(found.loss.claims) == (blame != "bad luck")
    assert verdict(after(game.positions[found.losing_turn], found.better)) == "winnable"


def test_the_counts_behind_a_risk_are_true():
    _, found = reviewed(700097)
    judgement = found.loss.judgement
    tally = judgement.tally
    for way in tally.lost[:5]:
        assert (verdict(way), verdict(way.play(found.loss.move))) == ("winnable", "unwinnable")
    ways = tally.lost + tally.undecided + tally.kept
    kept = [verdict(after(way, found.better)) for way in ways].count("winnable")
    assert len(tally.kept) + len(ways) / 4 <= judgement.kept_by_better <= kept < len(ways)


def test_arrangements_do_not_depend_on_how_the_cards_really_lie():
    position = lost_game(700014).positions[9]
    ways = list(arrangements(position))
    assert list(arrangements(ways[7])) == ways
    assert len(set(ways)) == len(ways) > 300

    def seen(way: Position):
        face_up = [cards[down:] for cards, down in zip(way.columns, way.hidden)]
        return face_up, way.hidden, sorted(card for cards in way.columns for card in cards)

    assert all(seen(way) == seen(position) for way in ways)


def test_only_the_present_attempt_up_to_the_cursor_is_reviewed_and_the_game_is_left_alone():
    first, expected = reviewed(700014)
    game = Game("yukon", 700014)
    game.play(*first.turns[0])
    game.restart()
    for turn in first.turns:
        game.play(*turn)
    game.go_to(expected.losing_turn + 3)
    state = game.cursor, game.turns[:], game.positions[:]
    found = review(game)
    assert found.verdicts == expected.verdicts[: expected.losing_turn + 2]
    assert (found.losing_turn, found.better) == (expected.losing_turn + 2, expected.better)
    assert (game.cursor, game.turns, game.positions) == state
    game.undo()
    found = review(game)
    assert set(found.verdicts) == {"winnable"}
    assert (found.losing_turn, found.blame, found.better) == (None, None, ())


def test_no_move_is_blamed_on_a_deal_that_never_could_be_won():
    found = review(yukon_game("never_winnable"))
    assert set(found.verdicts) == {"unwinnable"}
    assert (found.losing_turn, found.blame) == (None, None)
    assert review(Game("yukon", 1)).verdicts == [verdict(Game("yukon", 1).position)]


def test_partial_verdicts_are_never_taken_back_and_the_end_is_always_the_same():
    game, whole = reviewed(700014)
    found, stages = Review(game), set()
    for _ in found.work():
        assert all(now in (last, "unknown") for now, last in zip(found.verdicts, whole.verdicts))
        stages.add(tuple(found.verdicts))
    assert len(stages) > 3
    assert found == whole != Review(game)


def test_an_automatic_move_after_a_turned_card_is_not_judged():
    first, expected = reviewed(700002)
    game = lost_game(700002)
    game.go_to(expected.losing_turn)
    assert game.position.turns_a_card(first.turns[game.cursor][0])
    game.play(*first.turns[game.cursor], *first.turns[game.cursor + 1])
    assert review(game).blame == expected.blame == "bad luck"


@pytest.mark.parametrize(
    "game", [won_game("russian"), won_game("alaska-ascending"), lost_game(700074)], ids=range(3)
)
def test_a_trap_is_proved_to_lose_and_was_met_by_the_very_next_moves(game):
    found = review(game)
    assert found.traps
    for trap in found.traps:
        position = game.positions[trap.index]
        assert verdict(position.play(trap.move)) == "unwinnable"
        assert list(trap.better) == game.moves()[trap.index :][: len(trap.better)]
        assert verdict(after(position, trap.better)) == "winnable"
        assert {position.lead(trap.better[0])} & set(trap.advice.cards())


def test_a_long_plan_is_the_shortest_way_to_its_card():
    game, lengths = won_game("alaska"), []
    for end, turn in enumerate(game.turns):
        before = game.positions[end]
        if before.turns_a_card(turn[0]) and (
            plan := finish(long_plan_to(end, game.positions, game.turns))
        ):
            lengths.append(len(plan))
            start, column = game.positions[end + 1 - len(plan)], turn[0].source
            assert after(start, plan) == game.positions[end + 1]
            reached = {start}
            for _ in plan[1:]:
                reached = {
                    at.play(move)
                    for at in reached
                    if at.hidden == start.hidden
                    for move in at.moves()
                }
                assert all(at.hidden[column] == start.hidden[column] for at in reached)
    assert lengths == [5, 3, 5, 3]


def test_micropython_gives_the_same_review():
    game, found = reviewed(800337, "russian")
    command = ["node", ROOT / "tests/runtimes/run.mjs", "micropython", ROOT / "bench/review_one.py"]
    moves = " ".join(map(str, game.moves()))
    printed = subprocess.check_output([*command, f"russian 800337 {moves}"], encoding="utf-8")
    loss = found.loss
    assert printed.split(" ", 1)[1] == f"{loss.evidence} {loss.reason} {loss.advice}\n"
    assert parse_move(moves.split()[found.losing_turn]) == loss.move
