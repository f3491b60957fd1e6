"""Reads each sentence as a player would, and checks what it claims against the board."""

import re
from collections import Counter
from random import Random

import pytest

from hints.support import hinted_game, moves_of, reshuffled, sketched, winning_lines
from yukon_core import HOME, VARIANTS, IllegalMove, deal
from yukon_core.cards import PACK, label
from yukon_core.hints import explain, safe_moves

CARD = r"((?:10|\w)[♣♦♥♠])"
NAMED = {label(card): card for card in PACK}
NUMBERS = ["", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]


def last_cards(position):
    return [column[-1] if column else None for column in position.columns]


def follow_ups(position, moves):
    """(card, its target, the column that it turns) for the moves in sight after the first: those
    of the line up to a turned card, and those that are legal at once."""
    here = position.play(moves[0])
    steps = [(here, move) for move in here.moves()]
    for move in moves[1:]:
        steps.append((here, move))
        if here.turns_a_card(move):
            break
        here = here.play(move)
    return [
        (
            at.lead(move),
            HOME if move.target == HOME else last_cards(at)[move.target],
            move.source + 1 if at.turns_a_card(move) else None,
        )
        for at, move in steps
    ]


def check_action(position, move, action):
    cards = [NAMED[name] for name in re.findall(CARD, action)]
    onto = [] if move.target == HOME else list(position.columns[move.target][-1:])
    assert cards == [position.lead(move)] + onto
    assert ("home" in action) == (move.target == HOME)
    carried = re.search(r"and the (\w*) ?cards? on it", action)
    word = carried[1] if carried else "0"
    assert move.count - 1 == (int(word) if word.isdigit() else max(1, NUMBERS.index(word)))
    assert set(map(int, re.findall(r"in column (\d+)", action))) <= {
        move.source + 1,
        move.target + 1,
    }


def claims(position, moves, turned):
    """Each form of reason, with a test of its truth."""
    move, variant = moves[0], position.variant
    card, after = position.lead(move), position.play(move)
    under, turns = last_cards(after)[move.source], position.turns_a_card(move)
    source, down = move.source + 1, position.hidden[move.source]
    carried = position.columns[move.source][-1]

    def follows(lead, target):
        return any(
            (a, b) == (lead, target) and turned in (None, c)
            for a, b, c in follow_ups(position, moves)
        )

    return {
        "That wins the game": lambda: after.won,
        "That turns the last face-down card": lambda: turns and not any(after.hidden),
        r"That turns the last face-down card in column (\d+)": (
            lambda n: turns and n == source and down == 1
        ),
        r"That turns a card in column (\d+)": lambda n: turns and n == source,
        r"That turns a card in column (\d+), your deepest": (
            lambda n: turns and n == source and down > sorted(position.hidden)[-2]
        ),
        "No card needs to land on it any more": lambda: move in safe_moves(position),
        "No card ever lands on (?:an Ace|a King)": lambda: not variant.takes[card],
        f"That frees the {CARD} for (?:the|another) {CARD}": (
            lambda a, b: a == under and follows(b, a)
        ),
        f"That frees the {CARD} to go home": (
            lambda a: a == under and (follows(a, HOME) or after.foundation_for(a) is not None)
        ),
        rf"That empties column (\d+) for the {CARD}": (
            lambda n, a: n == source and under is None and follows(a, None)
        ),
        r"That empties column (\d+)": (lambda n: n == source and under is None),
        "That only shifts it from one empty column to another": (
            lambda: under is None and not position.columns[move.target]
        ),
        f"That lets the {CARD} follow it home": (
            lambda a: move.target == HOME and abs(a - card) == 4 and follows(a, HOME)
        ),
        f"That gets the {CARD} out of the column, so the {CARD} can land on it": (
            lambda a, b: a == carried and b in after.columns[move.source] and follows(b, a)
        ),
        f"Keep the {CARD} down: the {CARD} still needs it": (
            lambda a, b: (
                a in last_cards(position)
                and position.foundation_for(a) is not None
                and follows(b, a)
            )
        ),
        f"That uncovers the {CARD}, which must go home before the {CARD} can": (
            lambda a, b: (
                (a, b) == (under, card)
                and a % 4 == b % 4
                and variant.home_order[a] < variant.home_order[b]
            )
        ),
        f"That builds up its foundation and uncovers the {CARD}": (
            lambda a: a == under and move.target == HOME
        ),
        f"That uncovers the {CARD}, a new place to land": (
            lambda a: a == under and any(c in cs for c in variant.takes[a] for cs in after.columns)
        ),
        f"That uncovers the {CARD}": lambda a: a == under,
    }


def check(position, moves):
    """Checks all that `explain` says of a line, and returns the form of its reason."""
    text = explain(position, moves)
    face_up = {card for cs, down in zip(position.columns, position.hidden) for card in cs[down:]}
    assert {NAMED[name] for name in re.findall(CARD, text)} <= face_up, text
    action, why = text.removesuffix(".").split(". ", 1)
    check_action(position, moves[0], action)
    why, _, turned = why.partition(". A card then turns in column ")
    for form, is_true in claims(position, moves, int(turned) if turned else None).items():
        if match := re.fullmatch(form, why):
            assert is_true(*(NAMED[w] if w in NAMED else int(w) for w in match.groups())), text
            return form
    raise AssertionError(f"No test for: {text}")


def test_every_reason_along_winning_lines_is_true():
    forms = Counter(check(position, line) for position, line in winning_lines(40))
    assert len(forms) >= 15


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_reason_for_a_fair_hint_is_true(variant):
    forms = Counter(check(position, hint.moves) for position, hint in hinted_game(variant, 1))
    assert forms


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_legal_move_has_a_true_reason(variant):
    for position, _ in hinted_game(variant, 1)[::6]:
        assert all(check(position, [move]) for move in position.moves())


def test_a_reason_does_not_look_past_a_turned_card():
    random = Random(1)
    for position, line in winning_lines(10):
        assert explain(reshuffled(position, random), line) == explain(position, line)


@pytest.mark.parametrize(
    ("columns", "line", "text"),
    [
        (
            "<5C> <6C> 7C 9D 5D TC | 8D | <6D> 9C",
            "1-2x4",
            "Put the 7♣ and the 3 cards on it on the 8♦. "
            "That turns a card in column 1, your deepest.",
        ),
        (
            "9H JS | QH | <7S> 8S",
            "1-2 3-1",
            "Put the J♠ on the Q♥. That frees the 9♥ for the 8♠. A card then turns in column 3.",
        ),
        (
            "9C 3D | 4C | 5D 2C 3C",
            "1-2 3-2x2",
            "Put the 3♦ on the 4♣. Keep the 3♦ down: the 2♣ still needs it.",
        ),
        ("AH | 2S", "1-f", "Send the A♥ home. No card ever lands on an Ace."),
    ],
)
def test_the_wording(columns, line, text):
    assert explain(sketched(columns), moves_of(line)) == text


def test_there_must_be_a_legal_move_to_explain():
    with pytest.raises(ValueError, match="no move"):
        explain(deal("yukon", 1), [])
    with pytest.raises(IllegalMove):
        explain(deal("yukon", 1), moves_of("1-1"))
