"""What a player would write in a notebook: the games, and the records that follow from them.

It shares no code with the saves. Only the rules engine is trusted, to say where the cards are.
"""

from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from yukon_core import HOME, Game

RESTART = "restart"
GIVEN_UP, SOLVED, WON = range(3)
_attempt_numbers = count(1)


@dataclass
class NotedGame:
    variant: str
    deal: int
    from_link: bool = False
    day: str = ""
    turns: list = field(default_factory=list)
    """Each is its maker, and its moves or RESTART."""
    cursor: int = 0
    attempts: dict = field(default_factory=dict)
    """A number for each attempt that the player has moved in, by the cursor at its start."""

    @property
    def start(self):
        played = enumerate(self.turns[: self.cursor], 1)
        return max([at for at, (_, moves) in played if moves == RESTART], default=0)

    @property
    def attempt(self):
        return self.turns[self.start : self.cursor]

    @property
    def moves(self):
        return [move for _, moves in self.attempt for move in moves]

    @property
    def won(self):
        return sum(move.target == HOME for move in self.moves) == 52

    def position(self):
        game = Game(self.variant, self.deal)
        for move in self.moves:
            game.play(move)
        return game.position

    def add(self, maker, moves):
        self.turns[self.cursor :] = [(maker, moves)]
        self.cursor += 1
        if moves == RESTART:
            self.attempts.pop(self.cursor, None)

    def written(self):
        turns = [m if m == RESTART else "+".join(map(str, m)) for _, m in self.turns]
        makers = "".join(maker for maker, _ in self.turns)
        return self.variant, self.deal, self.from_link, " ".join(turns), makers, self.cursor


class NotedRecords:
    """One variant's."""

    def __init__(self):
        self.deals = {}
        """For each deal, how each attempt ended: outcome, alone, cards home, face up, moves."""
        self.streak = self.longest = 0
        self.streak_deal = None
        self.days = set()
        self.finished = {}
        self.own_wins = []

    def outcome(self, deal):
        return max([end[0] for end in self.deals[deal].values()], default=GIVEN_UP)

    def counts_for_the_streak(self, game):
        has_a_friends_moves = any(maker == "l" for maker, _ in game.attempt)
        return not game.day and not has_a_friends_moves and self.outcome(game.deal) != WON

    def moved(self, game):
        game.attempts.setdefault(game.start, next(_attempt_numbers))
        self.deals.setdefault(game.deal, {})
        if self.counts_for_the_streak(game) and game.deal != self.streak_deal:
            if self.streak_deal and self.outcome(self.streak_deal) != WON:
                self.streak = 0
            self.streak_deal = game.deal

    def ended(self, game):
        if not (attempt := game.attempts.get(game.start)):
            return
        is_the_solvers = _only_sent_home_since(game, "s") or _the_solver_left_no_obstacle(game)
        outcome = GIVEN_UP if not game.won else SOLVED if is_the_solvers else WON
        alone = all(maker == "p" for maker, _ in game.attempt)
        if outcome == WON and game.day:
            self.days.add(game.day)
        elif outcome == WON and self.counts_for_the_streak(game):
            self.streak, self.streak_deal = self.streak + 1, game.deal
            self.longest = max(self.longest, self.streak)
        position, ends = game.position(), self.deals[game.deal]
        end = outcome, alone, sum(position.foundations), -sum(position.hidden), len(game.moves)
        if attempt not in ends or (end[:4], -end[4]) > (ends[attempt][:4], -ends[attempt][4]):
            ends[attempt] = end
            self.own_wins += [len(game.moves)] * (outcome == WON and alone)
        if game.won:
            self.finished[attempt] = game.deal

    def figures(self):
        outcomes = [self.outcome(deal) for deal in self.deals]
        alone = [any(end[:2] == (WON, True) for end in e.values()) for e in self.deals.values()]
        return {
            "played": len(outcomes),
            "won": outcomes.count(WON),
            "solved": outcomes.count(SOLVED),
            "won alone": sum(alone),
            "streak": self.streak,
            "longest": self.longest,
            "fewest moves": min(self.own_wins, default=0),
            "has a best time": bool(self.own_wins),
            "days": len(self.days),
            "rows": {
                deal: sorted((end[0], end[1], end[4]) for end in ends.values())
                for deal, ends in self.deals.items()
            },
        }


def _only_sent_home_since(game, helper):
    after = []
    for maker, moves in reversed(game.attempt):
        if maker == helper:
            return all(move.target == HOME for move in after)
        after += moves
    return False


def _the_solver_left_no_obstacle(game):
    last = max([at for at, (maker, _) in enumerate(game.attempt, 1) if maker == "s"], default=0)
    position = NotedGame(game.variant, game.deal, turns=game.attempt, cursor=last).position()
    while not any(position.hidden) and (home := [m for m in position.moves() if m.target == HOME]):
        position = position.play(home[0])
    return position.won


def _a_link_turned_every_card(game):
    linked = [(maker, moves) for maker, moves in game.attempt if maker == "l"]
    left = NotedGame(game.variant, game.deal, turns=linked, cursor=len(linked))
    return bool(linked) and not any(left.position().hidden)


class Notebook:
    def __init__(self):
        self.games = {}
        """By the names that the tabs give them."""
        self.records = defaultdict(NotedRecords)
        self.wins = {}

    def play(self, game, maker, moves):
        game.add(maker, moves)
        if _only_sent_home_since(game, "l") or _a_link_turned_every_card(game):
            return
        self.records[game.variant].moved(game)
        if game.won:
            self.records[game.variant].ended(game)
            self.wins[game.written()] = deepcopy(game)

    def restart(self, game):
        if game.moves:
            if not game.won:
                self.records[game.variant].ended(game)
            game.add("p", RESTART)
