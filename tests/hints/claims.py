"""Reads what the coach says as a player would, and checks each sentence against the board."""

import re

from plans.table import HOME, SPACE, Table
from yukon_core.cards import PACK, label
from yukon_core.hints import Advice, safe_moves

NAMED = {label(card): card for card in PACK}
FACE = r"(?:10|\w)[♣♦♥♠]"
ORDINALS = ("first", "second", "third", "fourth")
NTH = "|".join(ORDINALS)
CARD = rf"(the (?:(?:{NTH}|face-down) )?{FACE}(?: pile)?(?: in column \d+)?)"
COLUMN = r"column (\d+)"
MOVE = "((?:[Mm]ove|[Ss]end) .*)"


def cards_meant(position, text):
    """The place of each face-up card that a text names. A name that fits two of them fails."""
    meant = set()
    name = rf"(?:({NTH}|face-down) )?({FACE})(?: pile)?(?: in column (\d+))?"
    for nth, face, column in re.findall(name, text):
        fitting = [
            (n, index)
            for n, cards in enumerate(position.columns)
            for index in range(position.hidden[n], len(cards))
            if cards[index] == NAMED[face] and column in ("", str(n + 1))
        ]
        if nth != "face-down":
            assert (len(fitting) > 1) == bool(nth), f"{face}, in: {text}"
            meant.add(fitting[ORDINALS.index(nth) if nth else 0])
    return meant


class Reader:
    """Of sentences about one `move`, beside a `plan` from the same position.

    `loses`: the move is proved to lose. `is_goal` and `is_free` are a puzzle's own rules.
    """

    def __init__(self, position, move, plan, loses=False, is_goal=None, is_free=lambda *_: False):
        self.position, self.table, self.loses = position, Table(position), loses
        self.tables, self.steps = self.table.follow(plan)
        self.is_goal, self.is_free = is_goal or self.ends_like_the_plan, is_free
        self.speak_of(*self.table.follow([move])[1][0], move.target)
        self.kinds = []

    def speak_of(self, card, place, target=None):
        self.card, self.place, self.after = card, place, self.table.play(card, place, target)
        self.taken, self.bared = card if place == HOME else place, self.table.under(card)
        return place in self.table.options(card)

    def read(self, paragraph):
        """The kind of each claim that is made, all of them checked."""
        for sentence in re.split(r"[.?] ", str(paragraph)[:-1]):
            assert self.is_true(sentence, self.forms()), f"{sentence}, in: {paragraph}"
        return self.kinds

    def is_true(self, text, forms):
        for form, (kind, test) in forms.items():
            if match := re.fullmatch(form, text):
                self.kinds += [kind] * bool(kind)
                words = match.groups()
                return any(test(*values) for values in self.meanings(words))
        raise AssertionError(f"No test for: {text}")

    def meanings(self, words):
        """A face-down card may be any of its equals."""
        if not words:
            return [()]
        word, position = words[0], self.position
        values = [int(word) if word.isdigit() else word]
        if word.startswith("the face-down") and re.fullmatch(CARD, word):
            cards = [card for cards in self.table.columns for card in cards]
            down = [card for card in cards if not self.table.is_up(card)]
            values = [card for card in down if label(self.table.face(card)) == word.split()[2]]
        elif re.fullmatch(CARD, word):
            values = cards_meant(position, word)
        return [(value, *rest) for value in values for rest in self.meanings(words[1:])]

    def step_in(self, text):
        if match := re.fullmatch(f"[Mm]ove {CARD} onto {CARD}", text):
            return self.meanings(match.groups())[0]
        match = re.fullmatch(rf"\w+ {CARD} (home|to the empty column (\d+))", text)
        return self.meanings([match[1]])[0][0], SPACE if match[3] else HOME

    def is_the_move(self, text):
        return self.step_in(text) == (self.card, self.place)

    def ends_like_the_plan(self, table, card, place):
        last, to = self.steps[-1]
        if self.table.is_lid(last):
            return card == last
        return table.face(card) == table.face(last) and (place == HOME or to != HOME)

    def needs(self, card, place):
        table = self.table
        is_misplaced = not table.fits(card, table.under(card))
        is_stuck = not self.after.options(card) and self.after.foundation(card) is None
        return place == self.taken and place in table.options(card) and is_misplaced and is_stuck

    def plan_needs(self, card, place, taken=None):
        if place != (taken or self.taken) or card == self.card or (card, place) not in self.steps:
            return False
        return self.loses or not self.after.distance(self.is_goal, len(self.steps))

    def joins(self, card, place):
        apart, together = (place in table.column_of(card) for table in (self.table, self.after))
        return (card, place) in self.steps and together and not apart

    def spoils(self, card):
        return self.steps[-1][0] == card and not self.after.allows(self.steps)

    def may_need(self, card, place):
        ends = [cards[-1] if cards else SPACE for cards in self.after.columns]
        has_other = any(self.table.fits(card, end) for end in ends)
        is_stuck = not has_other and self.after.foundation(card) is None
        return place == self.taken and self.table.fits(card, place) and is_stuck

    def shallow(self, card, deep):
        last, hidden = self.steps[-1][0], self.position.hidden
        can_turn = self.table.is_lid(card) and self.table.options(card)
        digs = self.table.is_lid(last) and last[0] == deep - 1
        return can_turn and digs and hidden[deep - 1] > hidden[card[0]]

    def wastes(self, count):
        distances = [
            t.distance(self.is_goal, count, self.is_free) for t in (self.table, self.after)
        ]
        return distances[0] and distances[1] == count

    def frees(self, card, place):
        could = self.table.options(card)
        return (HOME not in could if place == HOME else not could) and (
            place in self.after.options(card)
        )

    def later(self, card, place):
        return (card, place) in self.steps[1:]

    def parts(self, card, place):
        return place in self.table.column_of(card) and place not in self.after.column_of(card)

    def follows(self, card):
        is_next = abs(self.table.face(card) - self.table.face(self.card)) == 4
        return self.place == HOME and is_next

    def empties(self, column):
        return self.bared == SPACE and self.card[0] == column - 1

    def never(self, card, but_home=False):
        """By playing every game that is left, if there are few enough."""
        start = self.position
        moves = [m for m in start.moves() if self.table.follow([m])[1] == [(self.card, self.place)]]
        waiting, seen = [(start.play(moves[0]), self.table.follow(moves[:1])[0][1])], set()
        while waiting and len(seen) < 2000:
            position, table = waiting.pop()
            for move in position.moves():
                (_, later), ((mover, place),) = table.follow([move])
                if mover == card and (place == HOME or not but_home):
                    return False
                if (key := frozenset(later.columns)) not in seen:
                    seen.add(key)
                    waiting.append((position.play(move), later))
        self.kinds += ["never, by playing every game"] * (not waiting)
        return self.loses

    def forms(self):
        table, taken, bared = self.table, self.taken, self.bared
        needs, plan_needs, frees, later = self.needs, self.plan_needs, self.frees, self.later
        stuck, plan = "has nowhere else to go", "the coach’s plan"
        is_only_space = table.columns.count(()) == 1
        is_card = ("", lambda a: a == self.card)
        return {
            f"Why not {MOVE}": ("", lambda text: self.speak_of(*self.step_in(text))),
            "It would lose the game": ("loses", lambda: self.loses == (self.card, self.place)),
            f"Moving {CARD} turns no card up": (
                "",
                lambda a: a == self.card and not table.is_lid(a),
            ),
            f"It is too soon to send {CARD} home": ("", lambda a: (a, HOME) == (taken, self.place)),
            f"There was no need to move {CARD}": is_card,
            rf"It went wrong at move \d+, with {CARD}": is_card,
            "That is the move from the game|On the whole, .*|It lost only because .*": (
                "",
                lambda: 1,
            ),
            f"It covers {CARD}, and {CARD} {stuck}": ("needs", lambda a, b: needs(b, a)),
            f"That leaves {CARD} with nothing to move onto": (
                "needs",
                lambda a: needs(a, self.card),
            ),
            f"It fills the only empty column, and {CARD} {stuck}": (
                "needs",
                lambda a: is_only_space and needs(a, SPACE),
            ),
            f"It covers {CARD}, which {plan} needs for {CARD}": (
                "plan needs",
                lambda a, b: plan_needs(b, a),
            ),
            f"The coach’s plan needs to move {CARD} onto {CARD} first": ("plan needs", plan_needs),
            f"It takes the foundation that {plan} needs for {CARD}": (
                "plan needs",
                lambda a: (
                    table.foundation(a) is not None
                    and self.after.foundation(a) is None
                    and plan_needs(a, HOME, HOME)
                ),
            ),
            f"It fills an empty column, which {plan} needs for {CARD}": (
                "plan needs",
                lambda a: plan_needs(a, SPACE),
            ),
            f"It covers {CARD}, which {plan} sends home": (
                "covers",
                lambda a: a == self.place and (a, HOME) in self.steps,
            ),
            f"Then {CARD} cannot move onto {CARD}: they are in one column": ("joins", self.joins),
            f"It spoils a way to (?:move|get) {CARD}(?: home)?": ("spoils", self.spoils),
            f"It covers {CARD}, which {CARD} may need": (
                "may need",
                lambda a, b: self.may_need(b, a),
            ),
            f"It fills the only empty column, which {CARD} may need": (
                "may need",
                lambda a: self.may_need(a, SPACE),
            ),
            f"Moving {CARD} turns a card up, but {COLUMN} has more face-down cards": (
                "shallow",
                self.shallow,
            ),
            r"A wasted move: it left the goal (\d) .*": ("wastes", self.wastes),
            f"Aim to (?:move|get) {CARD}(?: home)?": (
                "",
                lambda a: a == self.steps[-1][0],
            ),
            f"Now {CARD} can never go home": ("never", lambda a: self.never(a, but_home=True)),
            f"Now {CARD} can never move": (
                "never",
                lambda a: (not a[1] or not table.is_up(a)) and self.never(a),
            ),
            f"Now {CARD} can never move, so .*": (
                "never",
                lambda a: table.is_lid(a) and self.never(a),
            ),
            f"Now {CARD} can never get off {CARD}": (
                "never",
                lambda a, b: table.under(a) == b and self.never(a),
            ),
            f"That uncovers {CARD}, so it can go home": (
                "frees",
                lambda a: a == bared and frees(a, HOME),
            ),
            f"That lets {CARD} follow it home": (
                "frees",
                lambda a: self.follows(a) and frees(a, HOME),
            ),
            f"That empties {COLUMN}, so {CARD} can move there": (
                "frees",
                lambda n, a: self.empties(n) and frees(a, SPACE),
            ),
            f"That uncovers {CARD}, so {CARD} can move onto it": (
                "frees",
                lambda a, b: a == bared and frees(b, a),
            ),
            f"That takes {CARD} to another column, so {CARD} can move onto it": (
                "frees",
                lambda a, b: (
                    self.parts(b, a) and a in self.after.column_of(self.card) and frees(b, a)
                ),
            ),
            f"That uncovers {CARD}, which will go home later": (
                "prepares",
                lambda a: a == bared and later(a, HOME),
            ),
            f"Later {CARD} will follow it home": (
                "prepares",
                lambda a: self.follows(a) and later(a, HOME),
            ),
            f"That empties {COLUMN} for {CARD}": (
                "prepares",
                lambda n, a: self.empties(n) and later(a, SPACE),
            ),
            f"That uncovers {CARD}, where {CARD} will go": (
                "prepares",
                lambda a, b: a == bared and later(b, a),
            ),
            f"That puts {CARD} in a different column from {CARD}, where it will go": (
                "prepares",
                lambda a, b: self.parts(a, b) and later(a, b),
            ),
            f"The key is to {MOVE}": ("", self.is_the_move),
            f"The last step is to {MOVE}": (
                "goal",
                lambda text: self.step_in(text) == self.steps[-1],
            ),
            f"The last move turns up the card under {CARD}": (
                "goal",
                lambda a: a == self.steps[-1][0] and table.is_lid(a),
            ),
            f"The last move takes {CARD} away, and empties its column": (
                "goal",
                lambda a: a == self.steps[-1][0] and self.tables[-2].under(a) == SPACE,
            ),
            f"You were right not to {MOVE}": (
                "",
                lambda text: self.step_in(text) not in self.steps,
            ),
        }


class HintReader(Reader):
    def __init__(self, position, moves, losing):
        self.advice, self.boards = Advice(position, moves, losing), [position]
        for move in moves[: max(24, len(self.advice.steps))]:
            if self.boards[-1].hidden == position.hidden:
                self.boards.append(self.boards[-1].play(move))
        loses = losing and Table(position).follow([losing])[1][0]
        super().__init__(position, moves[0], moves[: len(self.boards) - 1], loses)
        self.count = len(self.advice.steps)

    def all_safe(self, count):
        moves = self.advice.at_once
        return len(moves) == count and all(m in safe_moves(b) for b, m in zip(self.boards, moves))

    def turned(self, column):
        return self.boards[self.count].hidden[column - 1] < self.position.hidden[column - 1]

    def goal(self, text, count=None):
        end, turned = self.boards[self.count], self.turned
        forms = {
            "turn the last face-down card": lambda: (
                any(self.position.hidden) and not any(end.hidden)
            ),
            f"turn the last face-down card in {COLUMN}": lambda n: (
                turned(n) and not end.hidden[n - 1]
            ),
            f"turn a card up in {COLUMN}": turned,
            f"empty {COLUMN} for {CARD}": lambda n, a: (
                not end.columns[n - 1] and self.later(a, SPACE)
            ),
            f"get {CARD} home": lambda a: self.steps[self.count - 1] == (a, HOME),
        }
        is_near = count in (None, self.count) and self.count <= 6
        return is_near and self.is_true(
            text, {form: ("goal", test) for form, test in forms.items()}
        )

    def forms(self):
        goal, is_the_move, all_safe, count = self.goal, self.is_the_move, self.all_safe, self.count
        sent = {card for card, _ in self.steps[:count]}
        safe = {
            "Look for a card that can safely go home": lambda: all_safe(1),
            r"Look for (\d+) cards that can safely go home": all_safe,
            f"It is safe to send {CARD} home": lambda a: all_safe(1) and a == self.card,
            "It is safe to send (the .*) home": (
                lambda text: all_safe(count) and cards_meant(self.position, text) == sent
            ),
            rf"It is safe to send (\d+) cards home, starting with {CARD}": (
                lambda n, a: all_safe(n) and a == self.card
            ),
            "No card will need to move onto it": lambda: all_safe(1),
            "No card will need to move onto them": lambda: count > 1 and all_safe(count),
            "In a column, no card fits on (?:an Ace|a King)": (
                lambda: not self.position.variant.takes[self.table.face(self.card)]
            ),
        }
        others = {
            rf"To (.*) \((\d+) moves\): {MOVE}": lambda g, n, m: goal(g, n) and is_the_move(m),
            f"To (.*): {MOVE}": lambda g, m: goal(g, 1) and is_the_move(m),
            f"Before you (.*), look for a useful move from {COLUMN}": (
                lambda g, n: goal(g) and n == self.card[0] + 1
            ),
            f"Before you (.*), {MOVE}": lambda g, m: goal(g) and is_the_move(m),
            MOVE: is_the_move,
            "Look for one move that will (.*)": lambda g: goal(g, 1),
            "Look for a way to (.*)": goal,
            r"It can be done in (\d+) moves": lambda n: n == count,
            f"Look for a useful move from {COLUMN}": lambda n: n == self.card[0] + 1,
            "Look for a card that is ready to go home": lambda: self.place == HOME,
            "That wins the game": lambda: self.boards[count].won,
            f"That also turns a card up in {COLUMN}": self.turned,
            f"Moving {CARD} there will turn a card up": (
                lambda a: self.steps[-1] == (a, SPACE) and self.table.is_lid(a)
            ),
        }
        forms = {form: ("safe", test) for form, test in safe.items()}
        return forms | {form: ("", test) for form, test in others.items()} | super().forms()


def check(position, moves, losing=None):
    """The kinds of claim in all that is said of a hint. The cards that it names are those lit."""
    reader = HintReader(position, list(moves), losing)
    advice = reader.advice
    said = [(advice.sentence, advice.places), (advice.nudge, advice.nudge_places)]
    for paragraph, places in said + [(advice.caution, advice.caution_places)] * bool(
        advice.caution
    ):
        assert cards_meant(position, str(paragraph)) == set(places)
        reader.read(paragraph)
    return ["move", *reader.kinds]
