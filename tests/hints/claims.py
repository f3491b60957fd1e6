"""Reads advice as a player would, and checks each claim against the board."""

import re

from yukon_core import HOME
from yukon_core.cards import PACK, label
from yukon_core.hints import Advice, safe_moves
from yukon_core.hints.reasons import HORIZON

NAMED = {label(card): card for card in PACK}
FACE = r"(?:10|\w)[♣♦♥♠]"
ORDINALS = ("first", "second", "third", "fourth")
NTH = "|".join(ORDINALS)
CARD = rf"the (?:(?:{NTH}) )?({FACE})(?: pile)?(?: in column \d+)?"
COLUMN = r"column (\d+)"
SPACE = None


def facts(position, move):
    """A move as (card, what it lands on)."""
    if move.target == HOME:
        return position.lead(move), HOME
    return position.lead(move), (position.columns[move.target] or [SPACE])[-1]


def cards_meant(position, text):
    """The place of each card that a text names. A name that fits two face-up cards fails."""
    meant = set()
    name = rf"(?:({NTH}) )?({FACE})(?: pile)?(?: in column (\d+))?"
    for nth, face, column in re.findall(name, text):
        fitting = [
            (n, index)
            for n, cards in enumerate(position.columns)
            for index in range(position.hidden[n], len(cards))
            if cards[index] == NAMED[face] and column in ("", str(n + 1))
        ]
        assert (len(fitting) > 1) == bool(nth), f"{face}, in: {text}"
        meant.add(fitting[ORDINALS.index(nth) if nth else 0])
    return meant


class Reader:
    def __init__(self, position, moves, losing):
        self.position, self.move = position, moves[0]
        self.advice = Advice(position, moves, losing)
        self.losing = losing and facts(position, losing)
        self.boards = [position]
        for move in moves[: max(HORIZON, len(self.advice.steps))]:
            self.boards.append(self.boards[-1].play(move))
            if self.boards[-1].hidden != position.hidden:
                break
        self.played = [facts(board, move) for board, move in zip(self.boards[:-1], moves)]
        self.after, self.end = self.boards[1], self.boards[len(self.advice.steps)]
        self.under = (self.after.columns[self.move.source] or [SPACE])[-1]
        self.last_source = moves[len(self.played) - 1].source
        self.forms = []

    def read(self):
        """The forms of everything that is said, each of them checked."""
        advice = self.advice
        said = [(advice.sentence, advice.places), (advice.nudge, advice.nudge_places)]
        said += [(advice.caution, advice.caution_places)] * bool(advice.caution)
        for paragraph, places in said:
            assert all(index >= self.position.hidden[column] for column, index in places)
            assert {self.position.columns[c][i] for c, i in places} == set(paragraph.cards())
            assert cards_meant(self.position, str(paragraph)) == set(places)
            for sentence in str(paragraph).removesuffix(".").split(". "):
                assert self.is_true(sentence, self.sentences()), f"{sentence}, in: {paragraph}"
        return self.forms

    def is_true(self, text, forms):
        for form, test in forms.items():
            if match := re.fullmatch(form, text):
                self.forms.append(form)
                return test(*(int(w) if w.isdigit() else NAMED.get(w, w) for w in match.groups()))
        raise AssertionError(f"No test for: {text}")

    def now(self, card, place):
        return (card, place) in [facts(self.after, move) for move in self.after.moves()]

    def later(self, card, place):
        return (card, place) in self.played[1:]

    def turned(self, column, board=None):
        return (board or self.end).hidden[column - 1] == self.position.hidden[column - 1] - 1

    def could_turn(self, column):
        return any(self.turned(column, self.position.play(m)) for m in self.position.moves())

    def can(self, card, place):
        return (card, place) in [facts(self.position, move) for move in self.position.moves()]

    def only_place_is_taken(self, card, taker):
        """Whether some copy of a card has one move, to the place that `taker` uses up."""
        position, taken = self.position, taker.source if taker.target == HOME else taker.target
        if self.move.target == taken and card != position.lead(self.move):
            return False  # The hinted move would be just as much to blame.
        return any(
            [move.target for move in position.moves_of(column, index)] == [taken]
            for column, index in self.advice.caution_places
            if position.columns[column][index] == card
        )

    def all_safe(self, count):
        moves = self.advice.at_once
        return len(moves) == count and all(m in safe_moves(b) for b, m in zip(self.boards, moves))

    def goal(self, text, count=None):
        hidden, end = self.position.hidden, self.end
        forms = {
            "turn the last face-down card": lambda: any(hidden) and not any(end.hidden),
            f"turn the last face-down card in {COLUMN}": (
                lambda n: self.turned(n) and not end.hidden[n - 1]
            ),
            f"turn a card in {COLUMN}, your deepest": (
                lambda n: self.turned(n) and hidden[n - 1] > sorted(hidden)[-2] > 0
            ),
            f"turn a card in {COLUMN}": self.turned,
            f"empty {COLUMN} for {CARD}": (
                lambda n, a: not end.columns[n - 1] and self.later(a, SPACE)
            ),
            f"get {CARD} home": lambda a: self.played[len(self.advice.steps) - 1] == (a, HOME),
        }
        return count in (None, len(self.advice.steps)) and self.is_true(text, forms)

    def action(self, text):
        move = self.move
        columns = {int(n) - 1 for n in re.findall(r"in column (\d+)", text)}
        forms = {
            f"[Mm]ove {CARD} onto {CARD}": lambda a, b: self.played[0] == (a, b),
            f"[Ss]end {CARD} home": lambda a: self.played[0] == (a, HOME),
            f"[Mm]ove {CARD} to the empty {COLUMN}": (
                lambda a, n: self.played[0] == (a, SPACE) and move.target == n - 1
            ),
        }
        is_counted = re.match(rf"\w+ the ({NTH}) ", text)
        as_a_pile = is_counted or ("pile" in text) == (move.count > 1)
        return as_a_pile and columns <= {move.source, move.target} and self.is_true(text, forms)

    def sentences(self):
        position, move, under = self.position, self.move, self.under
        variant, card = position.variant, position.lead(move)
        steps, now, later = len(self.advice.steps), self.now, self.later
        sent = [card for card, _ in self.played[:steps]]
        lower = lambda a, b: a % 4 == b % 4 and variant.home_order[a] < variant.home_order[b]  # noqa: E731

        def parts(a, b):
            return a in position.columns[move.source][-move.count :] and (
                b in self.after.columns[move.source]
            )

        return {
            r"To (.*) \((\d+) moves\): (.*)": lambda g, n, m: self.goal(g, n) and self.action(m),
            "To (.*): (.*)": lambda g, m: self.goal(g, 1) and self.action(m),
            "Before you (.*), ((?:move|send) .*)": lambda g, m: self.goal(g) and self.action(m),
            f"Before you (.*), look for a useful move from {COLUMN}": (
                lambda g, n: self.goal(g) and n == move.source + 1
            ),
            "((?:Move|Send) .*)": self.action,
            "Look for one move that will (.*)": lambda g: self.goal(g, 1),
            "Look for a way to (.*)": self.goal,
            r"It can be done in (\d+) moves": lambda n: n == steps,
            f"Look for a useful move from {COLUMN}": lambda n: n == move.source + 1,
            "Look for a card that is ready to go home": lambda: move.target == HOME,
            "Look for a card that can safely go home": lambda: self.all_safe(1),
            r"Look for (\d+) cards that can safely go home": self.all_safe,
            "It is safe to send (the .*) home": (
                lambda cards: (
                    self.all_safe(steps) and [NAMED[w] for w in re.findall(FACE, cards)] == sent
                )
            ),
            rf"It is safe to send (\d+) cards home, starting with {CARD}": (
                lambda n, a: self.all_safe(n) and a == card
            ),
            "No card will need to land on it": lambda: self.all_safe(1),
            "No card will need to land on them": lambda: steps > 1 and self.all_safe(steps),
            "No card ever lands on (?:an Ace|a King)": lambda: not variant.takes[card],
            "That wins the game": lambda: self.end.won,
            f"That also turns a card in {COLUMN}": self.turned,
            f"That frees {CARD} for {CARD}": lambda a, b: a == under and now(b, a),
            f"That uncovers {CARD}, where {CARD} will land later": (
                lambda a, b: a == under and later(b, a)
            ),
            f"That frees {CARD} to go home": lambda a: a == under and now(a, HOME),
            f"That uncovers {CARD}, which will go home later": (
                lambda a: a == under and later(a, HOME)
            ),
            f"That lets {CARD} follow it home": lambda a: lower(card, a) and now(a, HOME),
            f"Later {CARD} will follow it home": lambda a: lower(card, a) and later(a, HOME),
            f"That takes {CARD} to another column, where {CARD} can land on it": (
                lambda a, b: parts(a, b) and now(b, a)
            ),
            f"That takes {CARD} to another column, where {CARD} will land on it later": (
                lambda a, b: parts(a, b) and later(b, a)
            ),
            f"That empties {COLUMN} for {CARD}": (
                lambda n, a: (n - 1, under) == (move.source, SPACE) and now(a, SPACE)
            ),
            f"That empties {COLUMN}": lambda n: (n - 1, under) == (move.source, SPACE),
            "That only shifts it from one empty column to another": (
                lambda: under is SPACE and self.played[0][1] is SPACE
            ),
            f"Moving {CARD} there will turn a card in {COLUMN}": (
                lambda a, n: self.played[-1] == (a, SPACE) and self.turned(n, self.boards[-1])
            ),
            f"That uncovers {CARD}, which must go home before {CARD} can": (
                lambda a, b: (a, b) == (under, card) and lower(a, b)
            ),
            f"That uncovers {CARD}, a new place to land": (
                lambda a: a == under and set(variant.takes[a]) & set(sum(self.after.columns, ()))
            ),
            f"That uncovers {CARD}": lambda a: a == under,
            f"Don’t send {CARD} home yet: {CARD} needs it": (
                lambda a, b: self.can(a, HOME) and (b, a) in self.played
            ),
            f"Don’t put {CARD} on {CARD} yet: this plan needs that place for {CARD}": (
                lambda a, b, c: self.can(a, b) and (c, b) in self.played
            ),
            f"Moving {CARD} onto {CARD} now would lose the game": lambda a, b: (
                self.losing == (a, b)
            ),
            f"Sending {CARD} home now would lose the game": lambda a: self.losing == (a, HOME),
            f"Moving {CARD} to an empty column now would lose the game": (
                lambda a: self.losing == (a, SPACE)
            ),
            f"Moving {CARD} to {COLUMN} instead would lose the game": lambda a, n: (
                self.losing == (a, self.played[0][1]) and n == move.target + 1
            ),
            f"It takes the only free place for {CARD}": lambda a: any(
                facts(position, m) == self.losing and self.only_place_is_taken(a, m)
                for m in position.moves()
            ),
            f"It takes a place that this plan needs for {CARD}": lambda a: (
                (a, self.losing[self.losing[1] != HOME]) in self.played
            ),
            f"Column (\\d+) hides more, but turning it now takes the only free place for {CARD}": (
                lambda n, a: (
                    position.hidden[n - 1] > position.hidden[self.last_source]
                    and any(
                        self.turned(n, position.play(m)) and self.only_place_is_taken(a, m)
                        for m in position.moves()
                    )
                )
            ),
            f"You could turn a card in {COLUMN} at once, but {COLUMN} hides more": (
                lambda m, n: (
                    self.could_turn(m)
                    and self.turned(n, self.boards[-1])
                    and position.hidden[n - 1] > position.hidden[m - 1]
                )
            ),
        }


def check(position, moves, losing=None):
    return Reader(position, moves, losing).read()
