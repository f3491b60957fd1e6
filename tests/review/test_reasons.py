"""Every claim of a reason is held against plain search, on small positions of every variant."""

import pytest

from endgames import endgame
from games import RULE_SETS, finish
from yukon_core import HOME, VARIANTS, Position, parse_board, parse_move
from yukon_core.cards import label
from yukon_core.review.conflicts import Comparison, Conflict
from yukon_core.review.reasons import reason_for
from yukon_core.solver import solve

ONE_DECK = [key for key in RULE_SETS if VARIANTS[key].decks == 1]


def losing_moves(variant):
    for seed in range(100):
        position = endgame(variant, seed)
        line = solve(position, nodes=2_000).moves
        for move in position.moves() if line else ():
            lost = solve(position.play(move), nodes=2_000).verdict == "unwinnable"
            if lost and (conflict := finish(Comparison(position, line).conflict(move))):
                yield position, move, line, conflict


def all_that_can_be_played(start):
    """Each card that ever moves, with whether it goes home."""
    seen, waiting, plays = set(), [start], set()
    while waiting:
        position = waiting.pop()
        for move in position.moves():
            plays.add((position.lead(move), move.target == HOME))
            later = position.play(move)
            if (key := tuple(sorted(zip(later.columns, later.hidden)))) not in seen:
                seen.add(key)
                waiting.append(later)
    return plays


@pytest.mark.parametrize("variant", ONE_DECK)
def test_what_a_reason_claims_is_so(variant):
    nevers = 0
    for before, move, line, conflict in losing_moves(variant):
        after, card = before.play(move), before.columns[conflict.spot[0]][conflict.spot[1]]
        reason = reason_for(before, move, conflict)
        text = str(reason.text)
        assert all(index >= before.hidden[column] for column, index in reason.spots)
        if "can never" in text:
            nevers += 1
            plays = all_that_can_be_played(after)
            assert (card, True) not in plays, text
            assert "never go home" in text or (card, False) not in plays, text
        else:
            position = before
            for earlier in line[: conflict.index]:
                position = position.play(earlier)
            assert position.lead(line[conflict.index]) == card, text
        if f"last free place for the {label(card)}" in text:
            assert card in [before.lead(m) for m in before.moves() if m.target != HOME], text
            assert card not in [after.lead(m) for m in after.moves() if m.target != HOME], text
    assert nevers


@pytest.mark.parametrize(
    ("variant", "board"),
    [
        ("double-russian", "C-K C-K D-K D-K S-K S-K H-T H-T|KH JH|QH|QH KH JH" + "|:" * 7),
        ("roslin", "C-J D-J H-J S-T|JS KH|QS|QH KD|QC KS|QD KC|:|:"),
    ],
)
def test_only_a_card_with_just_two_places_is_told_of_its_other_place(variant, board):
    """In the first an equal card is the other place, and in the second a space is a third."""
    before = parse_board("Foundations: " + board.replace("|", "\n"), variant)
    before = Position(before.variant, before.columns[:5], before.hidden[:5], before.foundations)
    text = str(reason_for(before, parse_move("3-2"), Conflict(0, (0, 1), False, False)).text)
    assert "the last free place" in text
    assert "other place" not in text
