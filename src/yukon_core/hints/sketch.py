"""The face-up cards, in a form that is quick to search, and what each move is worth.

Every card has a `need` to move, and a `supply` of places to land on. A need that is short of places
is trouble. A move gains by the trouble that it ends, and risks the trouble that it makes by using
a place up.
"""

from ..cards import PACK
from ..moves import HOME
from ..position import Position
from ..variants import EITHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    Option = tuple[int, int, int, int, int, int]  # kind, source, count, target, gain, risk

# Each column begins with one of these. A card turned in the search stays FACE_DOWN: it is unknown.
FLOOR, FACE_DOWN = 52, 53

# Kinds of move. A swap takes a card from one place where it fits to another.
SWAP, BUILD, TO_HOME, TURN = range(4)

# A place is worth most when open, less under a misplaced card, and nothing once taken or unseen.
_OPEN, _COVERED = 5, 2

# That of a King with every column empty.
_MOST_SUPPLY = _OPEN * (16 + 8)


class Weights:
    """Tuned by self-play on Yukon. The catalogue's fair marks are true only while these stand."""

    # A misplaced card needs to move the more, the more face-down cards it lies on.
    need_misplaced = 44
    need_per_card_hidden = 13
    need_unseen = 76
    # For each unit of need, by supply.
    trouble = tuple(1120 // (3 + 2 * supply) for supply in range(_MOST_SUPPLY + 1))
    gain_turn = 32_500
    gain_per_card_hidden = 12_700
    gain_home = 8_200
    gain_king = 5_300
    risk_per_taker = 1_500
    risk_per_card_piled = 580
    risk_lopsided = 60
    risk_upward = 0
    risk_per_need_joined = 0
    # For the planner. A detour counts only towards the order of digging.
    swap_cost = 8_000
    swap_detour = 14_000
    step_cost = 3_700


class TwoWayWeights(Weights):
    """For building both up and down. Tuned by self-play on Alaska's deals above 1,000,000."""

    need_misplaced = 46
    need_per_card_hidden = 18
    need_unseen = 37
    trouble = tuple(2016 // (7 + 2 * supply) for supply in range(_MOST_SUPPLY + 1))
    gain_turn = 68_000
    gain_per_card_hidden = 21_200
    gain_home = 7_900
    # Here a space is worth keeping, and a card is seldom missed once it is home.
    gain_king = -16_200
    risk_per_taker = -2_300
    risk_per_card_piled = 430
    risk_lopsided = 0
    # A card that lands on a lower one must move again before that one can go home.
    risk_upward = 18_000
    # A card cannot land on a place in its own column.
    risk_per_need_joined = 187
    swap_cost = 4_000
    swap_detour = 4_000
    step_cost = 2_100


class Setting:
    """What stays the same all through a search."""

    def __init__(self, position: Position) -> None:
        variant = position.variant
        self.weights = TwoWayWeights() if variant.steps == EITHER else Weights()
        self.decks = variant.decks
        self.hidden = position.hidden
        self.takes = variant.takes + (variant.takes_space, ())
        # The card that goes home just before each; FLOOR, which counts as home, for the first.
        step = 4 if variant.home_order[0] else -4
        self.before = [card + step if variant.home_order[card] else FLOOR for card in PACK]
        self.home = bytearray(FLOOR + 1)
        self.home[FLOOR] = variant.decks
        for foundation, height in enumerate(position.foundations):
            for order in range(height):
                self.home[variant.home_card(foundation // variant.decks, order)] += 1
        # In halves. A card that is next for home has another way out; a King has few.
        self.urgency = [1 if self.home[self.before[card]] > self.home[card] else 2 for card in PACK]
        for card in variant.takes_space:
            self.urgency[card] += 1

    def need(self, card: int, under: int, column: int) -> int:
        """The need of a card that lies on one that it does not fit."""
        hidden = self.hidden[column] if under == FACE_DOWN else 0
        need = self.weights.need_misplaced + self.weights.need_per_card_hidden * hidden
        return need * self.urgency[card] // 2


class Sketch:
    """`home`, `need` and `supply` are indexed by card, and summed over its copies."""

    def __init__(
        self,
        setting: Setting,
        columns: list[bytes],
        home: bytearray,
        need: list[int],
        supply: bytearray,
    ) -> None:
        self.setting = setting
        self.columns = columns
        self.home = home
        self.need = need
        self.supply = supply

    def after(self, source: int, count: int, target: int, columns: list[bytes]) -> "Sketch":
        """The sketch after a move, given the `columns` that it leaves."""
        setting, takes = self.setting, self.setting.takes
        card, under = self.columns[source][-count], columns[source][-1]
        home, need, supply = self.home, self.need, bytearray(self.supply)
        opened = _OPEN
        if card not in takes[under]:
            opened -= _COVERED
            need = need[:]
            need[card] -= setting.need(card, under, source)
        if target == HOME:
            home = bytearray(home)
            home[card] += 1
        for other in takes[card if target == HOME else self.columns[target][-1]]:
            supply[other] -= _OPEN
        for other in takes[under]:
            supply[other] += opened
        return Sketch(setting, columns, home, need, supply)

    def options(self, swapped: "Option | None") -> "list[Option]":
        """The moves worth a look: after a swap, only those that it may have allowed."""
        takes, before, home = self.setting.takes, self.setting.before, self.home
        options = []
        targets: dict[int, list[int]] = {}
        for source, column in enumerate(self.columns):
            last = column[-1]
            if last < FLOOR and home[before[last]] > home[last]:
                if self._is_safe(last):
                    return [self._weighed(source, 1, HOME)]
                if not swapped or source == swapped[1]:
                    options.append(self._weighed(source, 1, HOME))
            for card in takes[last]:
                if card not in targets:
                    targets[card] = [source]
                elif last != FLOOR or self.columns[targets[card][-1]][-1] != FLOOR:
                    targets[card].append(source)
        for source, column in enumerate(self.columns):
            count = len(column)
            for card in column:
                if card in targets:
                    for target in targets[card]:
                        if target != source and self._is_useful(source, count, target, swapped):
                            options.append(self._weighed(source, count, target))
                count -= 1
        return options

    def _is_safe(self, card: int) -> bool:
        home, decks = self.home, self.setting.decks
        for other in self.setting.takes[card]:
            if home[other] < decks:
                return False
        return home[self.setting.before[card]] == decks

    def _is_useful(self, source: int, count: int, target: int, swapped: "Option | None") -> bool:
        if self.columns[source][-count - 1] == FLOOR == self.columns[target][-1]:
            return False
        if not swapped:
            return True
        if source == swapped[3]:
            return count != swapped[2]
        return swapped[1] in (source, target)

    def _weighed(self, source: int, count: int, target: int) -> "Option":
        setting, column = self.setting, self.columns[source]
        takes, hidden, need, supply = setting.takes, setting.hidden, self.need, self.supply
        card, under = column[-count], column[-count - 1]
        if card not in takes[under]:
            kind, opened, own_need = BUILD, _OPEN - _COVERED, setting.need(card, under, source)
        elif target == HOME:
            kind, opened, own_need = TO_HOME, _OPEN, 0
        else:
            return SWAP, source, count, target, 0, 0
        weights = setting.weights
        trouble = weights.trouble
        gain, risk = own_need * trouble[supply[card]], 0
        for other in takes[under]:
            gain += need[other] * (trouble[supply[other]] - trouble[supply[other] + opened])
        used = card if target == HOME else self.columns[target][-1]
        for other in takes[used]:
            wanting = need[other] - own_need if other == card else need[other]
            risk += wanting * (trouble[supply[other] - _OPEN] - trouble[supply[other]])
        if target == HOME:
            if kind == TO_HOME and under < card:
                gain += weights.risk_upward
            kind = TO_HOME
            gain += weights.gain_home
            for other in takes[card]:
                risk += weights.risk_per_taker * (setting.decks - self.home[other]) // setting.decks
        else:
            # Cards in one column cannot land on each other, so heaps are a risk, most of all on
            # face-down cards.
            risk += (
                weights.risk_lopsided * count * (len(self.columns[target]) - len(column) + count)
            )
            if hidden[target]:
                risk += weights.risk_per_card_piled * count
            if hidden[source]:
                gain += weights.risk_per_card_piled * count
            if used == FLOOR:
                risk -= weights.gain_king
            elif used < card:
                risk += weights.risk_upward
            if weights.risk_per_need_joined:
                carried = column[-count:]
                risk += self._joined(carried, self.columns[target])
                gain += self._joined(carried, column[:-count])
        if under == FACE_DOWN:
            kind = TURN
            gain += weights.gain_turn + weights.gain_per_card_hidden * hidden[source]
        return kind, source, count, target, gain, risk

    def _joined(self, carried: bytes, column: bytes) -> int:
        """The risk of laying these cards on a column whose own cards need to land on them."""
        takes, need = self.setting.takes, 0
        for card in carried:
            for other in takes[card]:
                if other in column:
                    need += self.need[other]
        return need * self.setting.weights.risk_per_need_joined


def sketch_of(position: Position) -> Sketch:
    """All that the planner is told of a position: the face-down cards are only counted."""
    setting = Setting(position)
    takes = setting.takes
    need = [(setting.decks - setting.home[card]) * _unseen(setting, card) for card in PACK]
    supply = bytearray(len(PACK))
    columns = []
    for source, down in enumerate(position.hidden):
        under = FACE_DOWN if down else FLOOR
        face_up = position.columns[source][down:]
        columns.append(bytes((under,) + face_up))
        for card in face_up:
            need[card] -= _unseen(setting, card)
            if card not in takes[under]:
                need[card] += setting.need(card, under, source)
                for other in takes[under]:
                    supply[other] += _COVERED
            under = card
        for other in takes[under]:
            supply[other] += _OPEN
    return Sketch(setting, columns, setting.home, need, supply)


def _unseen(setting: Setting, card: int) -> int:
    return setting.weights.need_unseen * setting.urgency[card] // 2
