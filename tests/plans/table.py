"""Cards on a table, as a player sees them. It shares no code with the engine's plans and claims.

A card is its (column, index) at the start. One that is face down then is never read or played.
"""

HOME, SPACE = "home", "space"


class Table:
    def __init__(self, position, columns=None, heights=None):
        self.position, self.rules = position, position.variant
        self.columns = columns or tuple(
            tuple((n, index) for index in range(len(cards)))
            for n, cards in enumerate(position.columns)
        )
        self.heights = heights or position.foundations

    def face(self, card):
        return self.position.columns[card[0]][card[1]]

    def is_up(self, card):
        return card[1] >= self.position.hidden[card[0]]

    def column_of(self, card):
        return next((cards for cards in self.columns if card in cards), ())

    def under(self, card):
        cards = self.column_of(card)
        return (SPACE, *cards)[cards.index(card)]

    def is_lid(self, card):
        return self.under(card) != SPACE and not self.is_up(self.under(card))

    def fits(self, card, place):
        rank, suit = divmod(self.face(card), 4)
        if place == SPACE:
            return rank + 1 in self.rules.space_ranks
        other_rank, other_suit = divmod(self.face(place), 4)
        suits_agree = {
            "same suit": suit == other_suit,
            "other suit": suit != other_suit,
            "other colour": (suit in (1, 2)) != (other_suit in (1, 2)),
            "any suit": True,
        }[self.rules.suits]
        return self.is_up(place) and suits_agree and other_rank - rank in self.rules.steps

    def foundation(self, card):
        """The one that waits for a card, or None."""
        (rank, suit), decks = divmod(self.face(card), 4), self.rules.decks
        height = abs(rank + 1 - self.rules.first_home)
        mine = range(suit * decks, (suit + 1) * decks)
        return next((n for n in mine if self.heights[n] == height), None)

    def options(self, card):
        own = self.column_of(card)
        if not own or not self.is_up(card):
            return set()
        ends = {cards[-1] if cards else SPACE for cards in self.columns if cards is not own}
        can_go_home = own[-1] == card and self.foundation(card) is not None
        return {end for end in ends if self.fits(card, end)} | ({HOME} if can_go_home else set())

    def play(self, card, place, target=None):
        columns, heights = list(self.columns), list(self.heights)
        own = self.column_of(card)
        if place == HOME:
            heights[self.foundation(card)] += 1
        else:
            if target is None:
                target = columns.index(() if place == SPACE else self.column_of(place))
            columns[target] += own[own.index(card) :]
        columns[self.columns.index(own)] = own[: own.index(card)]
        return Table(self.position, tuple(columns), tuple(heights))

    def follow(self, moves):
        """The table before each move and after the last, and each move as (card, place)."""
        tables, steps = [self], []
        for move in moves:
            columns = tables[-1].columns
            place = HOME if move.target < 0 else (SPACE, *columns[move.target])[-1]
            steps.append((columns[move.source][-move.count], place))
            tables.append(tables[-1].play(*steps[-1], move.target))
        return tables, steps

    def allows(self, steps):
        table = self
        for card, place in steps:
            if place not in table.options(card):
                return False
            table = table.play(card, place)
        return True

    def distance(self, is_goal, most, is_free=lambda *_: False):
        """The fewest moves to a goal, turning no card on the way. None if more than `most`."""
        level, seen = [self], {self.columns}
        for count in range(1, most + 1):
            further = []
            for table in level:
                cards = [card for cards in table.columns for card in cards]
                for step in [(card, place) for card in cards for place in table.options(card)]:
                    if is_goal(table, *step):
                        return count
                    free = is_free(table, *step)
                    if (free or count < most) and not table.is_lid(step[0]):
                        later = table.play(*step)
                        if (later.columns, free) not in seen:
                            seen.add((later.columns, free))
                            (level if free else further).append(later)
            level = further
        return None
