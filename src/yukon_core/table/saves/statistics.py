"""A variant's records, summed up from its ledger."""

from .records import SHOWN, UNFINISHED, WON, Entry, Ledger


class Statistics:
    def __init__(self, ledger: Ledger, ongoing: list[int]) -> None:
        """An unfinished game breaks a streak unless its deal is `ongoing`."""
        order = sorted((row[0], int(number)) for number, row in ledger.rows.items())
        self.history = [(number, Entry(ledger.rows[str(number)])) for _, number in order]
        """Deal numbers and their entries, the oldest first."""
        outcomes = [entry.outcome for _, entry in self.history]
        self.played = len(outcomes)
        self.won = outcomes.count(WON)
        self.shown = outcomes.count(SHOWN)
        self.streak = self.longest_streak = 0
        for number, entry in self.history:
            if entry.outcome != UNFINISHED or number not in ongoing:
                self.streak = self.streak + 1 if entry.outcome == WON else 0
            self.longest_streak = max(self.longest_streak, self.streak)
        wins = [entry for _, entry in self.history if entry.fastest]
        self.best_time = min([entry.fastest for entry in wins], default=0)
        self.fewest_moves = min([entry.best.moves for entry in wins if entry.best], default=0)

    @property
    def win_percent(self) -> int:
        return (200 * self.won + self.played) // (2 * self.played) if self.played else 0
