"""Simulated players of puzzles. The benchmarks use them too.

They are not the rating's own model: to them each puzzle is easier or harder than its level says,
and one that they have seen is easier.
"""

from datetime import date, timedelta
from random import Random

from app.coach.progress import CLEAN
from app.coach.rating import DIFFICULTY, Rating
from fakes import Tab
from games import finish
from screens.records.trends import rating_trend, slips_trend, wins_trend
from yukon_core import VARIANTS

SKILLS = {"weak": 1000, "middling": 1350, "strong": 1800}
OFF_ITS_LEVEL, SEEN_BEFORE = 100, 100


def solves(rng, skill, difficulty):
    return rng.random() < 1 / (1 + 10 ** ((difficulty - skill) / 400))


class Puzzler:
    def __init__(self, variant, skill, queue="", tab=None):
        self.variant, self.skill, self.queue = VARIANTS[variant], skill, queue
        self.tab, self.rng = tab or Tab(), Random(f"{variant} {skill}")
        self.progress = self.tab.practice.progress
        self.served, self.solved, self.days = [], [], []
        self.second_chances = 0

    def practise(self, days, a_day):
        for _ in range(days):
            self.tab.today = str(date.fromisoformat(self.tab.today) + timedelta(1))
            self.tab.scheduler.time += 86_400
            for id in self.tab.practice.waiting():
                self.tab.do("puzzle-again", id)
                self.second_chances += 1
                self.answer()
            for _ in range(a_day):
                self.tab.do("endless", f"{self.variant.id}.{self.queue}")
                self.served.append(self.tab.stage.study.puzzle)
                self.solved.append(self.answer())
                self.days.append(self.progress.today)
        return self

    def answer(self):
        """It goes straight to the log, since judging the moves would take far longer."""
        puzzle = self.tab.stage.study.puzzle
        difficulty = DIFFICULTY[puzzle.level] + Random(puzzle.id).gauss(0, OFF_ITS_LEVEL)
        skill = self.skill + SEEN_BEFORE * bool(self.progress.standing(puzzle.id))
        solved = solves(self.rng, skill, difficulty)
        self.progress.note(puzzle, solved)
        return solved

    def career(self):
        return finish(self.progress.career(self.variant))

    def ratings(self):
        return [rating.value for _, rating in self.career()]

    def unsolved(self):
        return sum(entry.best != CLEAN for entry, _ in self.career())

    def share_solved(self, first=None):
        return sum(self.solved[:first]) / len(self.solved[:first])

    def first_repeat(self):
        return next((n + 1 for n, each in enumerate(self.served) if each in self.served[:n]), None)

    def least_gap(self):
        """In days, between two servings of one puzzle."""
        last, gaps = {}, []
        for puzzle, day in zip(self.served, self.days):
            gaps += [day - last[puzzle]] if puzzle in last else []
            last[puzzle] = day
        return min(gaps, default=None)


def career_of(skills, rng):
    """With no storage: each puzzle is of the level that suits the rating."""
    rating, career = Rating(), []
    for skill in skills:
        level = min(DIFFICULTY, key=lambda level: abs(DIFFICULTY[level] + 191 - rating.value))
        difficulty = rng.gauss(DIFFICULTY[level], OFF_ITS_LEVEL)
        rating = rating.after(level, solves(rng, skill, difficulty))
        career.append((None, rating))
    return career


def false_trends(players):
    """For each kind of picture, the share of unchanging players of whom it claims a trend."""
    rng, claims = Random(1), {"wins": 0, "slips": 0, "rating": 0}
    for _ in range(players):
        count, won, rate = rng.randint(80, 300), rng.uniform(0.1, 0.9), rng.uniform(0.01, 0.2)
        results = rng.choices(range(3), (1 - won, won / 3, won * 2 / 3), k=rng.randint(20, 300))
        slips = [sum(rng.random() < rate for _ in range(8)) for _ in range(rng.randint(20, 300))]
        career = career_of([rng.uniform(900, 1900)] * count, rng)
        claims["wins"] += bool(wins_trend(results))
        claims["slips"] += bool(slips_trend(slips))
        claims["rating"] += bool(rating_trend(career))
    return {picture: count / players for picture, count in claims.items()}
