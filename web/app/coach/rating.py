"""A player's puzzle rating, and the puzzle that suits it.

The rating is Glicko's, against puzzles whose difficulty is fixed. It is never stored: it follows
from how each puzzle went when the player first met it.
"""

import math
from collections.abc import Callable

from yukon_core.puzzles import Puzzle

DIFFICULTY = {1: 800, 2: 1040, 3: 1230, 4: 1440, 5: 1720}
"""The odds against the model player at each level, from 5 to 1,000, at 400 points for tenfold."""
_A_LEVEL = 230
_THREE_IN_FOUR = 191
"""A puzzle so far below a player's rating is solved that often."""
_A_POINT = math.log(10) / 400
_FIRST, _LOWEST = 1000, 400
_FIRST_DOUBT, _DRIFT = 350, 8
"""Standard deviations: of a newcomer's skill, and of its change from one puzzle to the next."""
_TRUST = 0.7
"""A level gives a difficulty only roughly, so an answer settles less than it otherwise would."""

LATELY = 8
_POINTS_A_MISS = 60
_DAYS_TO_FORGET = 14
_DRAWS = 3


def chance(rating: float, difficulty: float) -> float:
    return 1 / (1 + math.exp(_A_POINT * (difficulty - rating)))


class Rating:
    def __init__(self, value: float = _FIRST, variance: float = _FIRST_DOUBT**2) -> None:
        self.value = value
        self.variance = variance

    def after(self, level: int, is_clean: bool) -> "Rating":
        expected = chance(self.value, DIFFICULTY[level])
        learnt = _TRUST * _A_POINT**2 * expected * (1 - expected)
        variance = 1 / (1 / (self.variance + _DRIFT**2) + learnt)
        value = self.value + _A_POINT * variance * (is_clean - expected)
        return Rating(max(value, _LOWEST), variance)


class Form:
    """How a player is doing at one variant's puzzles.

    `days_since` has each puzzle that was ever tried, by its id. `latest` has the theme of each of
    the last few, and whether it was solved cleanly.
    """

    def __init__(
        self, rating: Rating, days_since: dict[str, float], latest: list[tuple[str, bool]]
    ) -> None:
        self.rating = rating
        self.days_since = days_since
        self._latest = latest
        self._missed = [theme for theme, is_clean in latest if not is_clean]

    def choose(self, pool: list[Puzzle], step: int, random_below: Callable[[int], int]) -> Puzzle:
        """One to solve three times in four, or else a level easier or harder: `step` is -1 or 1.

        Misses lower the aim and clean answers raise it, which mixes the two nearest levels.
        """
        misses_to_spare = len(self._latest) / 4 - len(self._missed)
        skill = self.rating.value + step * _A_LEVEL
        aim = skill - _THREE_IN_FOUR + (0 if step else misses_to_spare * _POINTS_A_MISS)
        in_reach = [level for level in DIFFICULTY if level == 1 or DIFFICULTY[level] <= skill]
        new = [each for each in pool if each.id not in self.days_since]
        suitable = [each for each in new if each.level in in_reach]
        forgotten = [each for each in pool if each.level in in_reach and self.is_fresh(each)]
        may_stretch = misses_to_spare > 0 and step >= 0
        found = suitable or (may_stretch and new) or forgotten or new
        if not found:
            return max(pool, key=lambda each: self.days_since[each.id])
        level = min({each.level for each in found}, key=lambda level: abs(DIFFICULTY[level] - aim))
        return self._draw([each for each in found if each.level == level], random_below)

    def is_fresh(self, puzzle: Puzzle) -> bool:
        return self.days_since.get(puzzle.id, _DAYS_TO_FORGET) >= _DAYS_TO_FORGET

    def _draw(self, found: list[Puzzle], random_below: Callable[[int], int]) -> Puzzle:
        """A change of theme, and most likely one that was missed lately."""
        present = {each.theme for each in found}
        themes = sorted(present - {theme for theme, _ in self._latest[-1:]} or present)
        themes += [theme for theme in self._missed if theme in themes]
        theme = themes[random_below(len(themes))]
        on_theme = [each for each in found if each.theme == theme]
        # Of a few, the one that needs least scrolling on a phone.
        drawn = [on_theme[random_below(len(on_theme))] for _ in range(_DRAWS)]
        return min(drawn, key=lambda puzzle: max(map(len, puzzle.position.columns)))
