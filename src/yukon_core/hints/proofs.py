"""What the face-up cards prove: that a move home is safe, or that a lock has lost the game.

To win, every card must at some time leave the card that it lies on, for a landing place or for
home. A lock is a group of cards none of which can be the first to do so. Only lying directly on a
card blocks it for good: any card in between could carry the blocker away.

A card that may fill a space is never counted as stuck. To show that no space can be made would take
a stuck card in every column, which is too many, so where any card fills a space there are no locks.
"""

from ..arguments import check_type
from ..cards import suit_of
from ..language import Card, Sentence, _, all_of, one_of, paragraph, pgettext
from ..moves import HOME, Move
from ..position import Position, is_safe
from ..types import Place
from ..wording import the

TYPE_CHECKING = False
if TYPE_CHECKING:
    Need = tuple[int, Place | None, list[Place]]

MOST_CARDS = 6
"""A larger lock is as sure a proof, but no longer a simple one."""


def safe_moves(position: Position) -> list[Move]:
    """The moves home that keep a winnable position winnable, from left to right."""
    check_type("position", position, Position)
    return [
        Move(source, HOME)
        for source, column in enumerate(position.columns)
        if column and is_safe(position, source)
    ]


def safe_run(position: Position) -> tuple[Move, ...]:
    """Safe moves, one after another and the lowest card first, until one turns a card."""
    check_type("position", position, Position)
    run: list[Move] = []
    order, hidden = position.variant.home_order, position.hidden
    while position.hidden == hidden and (moves := safe_moves(position)):
        heights = [order[position.lead(move)] for move in moves]
        move = moves[heights.index(min(heights))]
        run.append(move)
        position = position.play(move)
    return tuple(run)


class Lock:
    """`places` holds the (column, index) of the locked cards, then of those that they need."""

    def __init__(self, places: list[Place], sentence: Sentence) -> None:
        self.places = places
        self.sentence = sentence

    @property
    def reason(self) -> str:
        return str(self.sentence)

    def __repr__(self) -> str:
        return f"<Lock: {self.reason}>"


def locked_pairs(position: Position) -> list[Lock]:
    """The locks of one to six cards, smallest first. None shares a locked card with another."""
    check_type("position", position, Position)
    jam = _Jam(position)
    groups = [jam.group_of(place) for place in jam.stuck]
    locks: list[Lock] = []
    shown: list[Place] = []
    for size, group in sorted((len(group), group) for group in groups):
        if size <= MOST_CARDS and not any(place in shown for place in group):
            shown += group
            locks.append(jam.lock(group))
    return locks


class _Jam:
    """Supposes that every card is stuck, and lets go of those that have a way out."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.face_up: dict[int, list[Place]] = {}
        self.lids = [(column, down) for column, down in enumerate(position.hidden) if down]
        self.stuck: set[Place] = set()
        for column, cards in enumerate(position.columns):
            for index in range(position.hidden[column], len(cards)):
                self.face_up.setdefault(cards[index], []).append((column, index))
                if index and cards[index] not in position.variant.takes_space:
                    self.stuck.add((column, index))
        count = -1
        while count != len(self.stuck):
            count = len(self.stuck)
            for place in list(self.stuck):
                if self._landing_needs(place) is None or self._home_needs(place) is None:
                    self.stuck.remove(place)

    def group_of(self, start: Place) -> list[Place]:
        """A stuck card with all that keep it so, or enough of them to be too many."""
        group = [start]
        for place in group:
            needs = (self._landing_needs(place) or []) + (self._home_needs(place, group) or [])
            for _card, _where, blockers in needs:
                group += [blocker for blocker in blockers if blocker not in group]
            if len(group) > MOST_CARDS:
                break
        return sorted(group)

    def lock(self, group: list[Place]) -> Lock:
        places, stories = list(group), []
        for place in group:
            landing = self._landing_needs(place) or []
            home = self._home_needs(place, group) or []
            for _card, where, _blockers in landing + home:
                if where and where not in places:
                    places.append(where)
            open_places = sorted({card for card, where, _blockers in landing if where})
            stories.append((self._card(place), open_places, not all(need[1] for need in landing)))
        return Lock(places, _locked(stories))

    def _landing_needs(self, place: Place) -> "list[Need] | None":
        """The landing places still in play, if every one of them is out of reach."""
        column, index = place
        needs: list[Need] = []
        for card in self.position.variant.fits_on[self._card(place)]:
            for _card, where, blockers in self._copies(card):
                if where and where[0] == column and where[1] > index:
                    # A card cannot land on one that it carries.
                    between = [(column, i) for i in range(index + 1, where[1] + 1)]
                    if self._hold(between):
                        blockers = between
                if not self._hold(blockers):
                    return None
                needs.append((card, where, blockers))
        return needs

    def _home_needs(self, place: Place, group: list[Place] | None = None) -> "list[Need] | None":
        """What keeps a card from going home, if anything does. It prefers blockers in `group`."""
        variant, card = self.position.variant, self._card(place)
        above = [(place[0], place[1] + 1)]
        causes: list[list[Need]] = [[(card, place, above)]] if self._hold(above) else []
        for order in range(variant.home_order[card] - 1, -1, -1):
            # A foundation of this height would take the card without any lower one.
            if order + 1 in self._foundations(card):
                break
            copies = self._copies(variant.home_card(suit_of(card), order))
            if all(self._hold(blockers) for _card, _where, blockers in copies):
                causes.append(copies)
        known = group or ()
        return min(
            causes,
            key=lambda needs: sum(blocker not in known for need in needs for blocker in need[2]),
            default=None,
        )

    def _copies(self, card: int) -> "list[Need]":
        """Every copy of a card that is not home. One that is not in sight is under some lid."""
        variant = self.position.variant
        copies: list[Need] = [
            (card, where, [(where[0], where[1] + 1)]) for where in self.face_up.get(card, ())
        ]
        in_play = sum(height <= variant.home_order[card] for height in self._foundations(card))
        return copies + [(card, None, self.lids)] if in_play > len(copies) else copies

    def _foundations(self, card: int) -> tuple[int, ...]:
        decks = self.position.variant.decks
        return self.position.foundations[suit_of(card) * decks : (suit_of(card) + 1) * decks]

    def _hold(self, blockers: list[Place]) -> bool:
        return all(blocker in self.stuck for blocker in blockers)

    def _card(self, place: Place) -> int:
        return self.position.columns[place[0]][place[1]]


def _locked(stories: list[tuple[int, list[int], bool]]) -> Sentence:
    """For each card of a lock: it, its face-up landing places, and whether any is face down."""
    if len(stories) == 1:
        return _locks_itself(*stories[0])
    first, last = Card(stories[0][0]), Card(stories[-1][0])
    if len(stories) == 2:
        group = _(
            "The {first} and the {last} block the very cards that they need, "
            "so neither can ever get free.",
            first=first,
            last=last,
        )
    else:
        group = _(
            "The {first}, {others} block the very cards that they need, so none can ever get free.",
            first=first,
            others=all_of([the(story[0]) for story in stories[1:]]),
        )
    return paragraph([group] + [_needs(*story) for story in stories if len(stories) < 4])


def _locks_itself(card: int, places: list[int], face_down: bool) -> Sentence:
    if places or face_down:
        return _(
            "The {card} can never move: every card that it fits on is under it, "
            "and it covers a card that must go home first.",
            card=Card(card),
        )
    return _(
        "The {card} can never move: it has nothing left to move onto, "
        "and it covers a card that must go home first.",
        card=Card(card),
    )


def _needs(card: int, places: list[int], face_down: bool) -> Sentence:
    wanted = [the(place) for place in places]
    if face_down:
        wanted.append(pgettext("item of a list", "a face-down card"))
    if not wanted:
        return _("The {card} can only go home.", card=Card(card))
    return _("The {card} needs {places}.", card=Card(card), places=one_of(wanted))
