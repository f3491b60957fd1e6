"""Two tabs do whatever players do, beside a notebook that says what must be stored.

`YUKON_MODEL_RUNS=2000 pytest -s tests/app -k no_game_is_lost` makes a long run of it.
"""

import json
import os
from contextlib import suppress
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from app.coach.progress import CLEAN
from app.storage.results import ALONE, parse_row
from fakes import Killed, Scheduler, Storage, Tab
from saves_model import Notebook, NotedGame
from yukon_core import VARIANTS, catalogue, deal
from yukon_core.puzzles import puzzles
from yukon_core.solver import solve

PLAYED = ["yukon", "moosehide"]
DEALS = st.sampled_from(
    [(name, number) for name in PLAYED for number in catalogue.winnable_deals(name, "easy")[:3]]
)
PUZZLE = puzzles("yukon")[0]
SIDES = st.integers(0, 1)
RARELY = st.integers(0, 5).map(lambda roll: roll == 5)


@cache
def way_to_win(position):
    return solve(position, nodes=1500).moves or ()


def written(game):
    return game.variant.id, game.deal, game.from_link, game.turns, game.makers, game.cursor


def on_the_table(tab):
    return written(tab.table.saved.transcript(0))


def figures_of(tab, name):
    variant = VARIANTS[name]
    figures = tab.records.figures(variant)
    rows = map(parse_row, tab.records.book(variant).whole().rows)
    return {
        "played": figures.all.played,
        "won": figures.all.won,
        "solved": figures.all.solved,
        "won alone": figures.all.won_alone,
        "streak": figures.streak.length,
        "longest": figures.streak.longest,
        "fewest moves": figures.fewest_moves.value,
        "has a best time": bool(figures.best_time.value),
        "days": len(tab.records.calendar(variant).numbers()),
        "rows": {
            row.deal: sorted((end.outcome, end.help == ALONE, end.moves) for end in row.attempts)
            for row in rows
        },
    }


def everything_in(tab):
    """A backup, less what a profile chooses for itself: games' names, and when it wrote them.

    A won game that has left the table is compared among the finished ones.
    """
    backup = json.loads(tab.export())
    begun = {game["name"] for game in backup["games"] if game["turns"]}
    in_use = [backup["games"][0]["name"], *begun.intersection(backup["marks"].values())]
    games = [g for g in backup["games"] if g["name"] in in_use or (g["turns"] and g["home"] < 52)]
    places = {game["name"]: place for place, game in enumerate(games)}
    for game in games:
        game.update(name=None, previous=None, saved=None)
    marks = {mark: places[name] for mark, name in backup["marks"].items() if name in places}
    return backup | {"games": games, "marks": marks}


def what_counts(tab):
    """All that a merge must keep, in no order."""
    backup = json.loads(tab.export())
    return {
        "unfinished": sorted(written(game)[:5] for game in tab.games.unfinished()),
        "finished": {written(game) for name in PLAYED for game in tab.finished(name)},
        "figures": [figures_of(tab, name) for name in PLAYED],
        "logs": backup["logs"],
    }


class Player(RuleBasedStateMachine):
    steps = 0

    def __init__(self):
        super().__init__()
        self.notebook = Notebook()
        self.storage = Storage()
        self.time = Scheduler().time
        self.backup = None
        self.other_device = Tab()
        self.tabs = [None, None]
        self.shown = [None, None]
        """What each tab shows, which another may have overtaken."""
        for side in (0, 1):
            self.open(side)

    def open(self, side, query="", this_tab=""):
        scheduler = Scheduler()
        scheduler.time = self.time
        self.tabs[side] = Tab(query, self.storage, this_tab, scheduler).with_solver()
        self.arrive(side, query)

    def arrive(self, side, query=""):
        """The tab shows a game of the notebook's, or else one that is as new as its address."""
        saved = self.tabs[side].table.saved
        game = self.notebook.games.get(saved.name)
        if not game or (game.won and not saved.game.turns):
            game = NotedGame(saved.game.variant.id, saved.game.number, "moves=" in query)
            for move in saved.game.moves() if game.from_link else ():
                game.add("l", (move,))
        self.shown[side] = deepcopy(game)
        self.write_down(side)

    def turn_to(self, side, unaware=False):
        """A tab that comes into view catches up, unless it and the other both move at once."""
        tab = self.tabs[side]
        self.time = tab.scheduler.time = self.time + 3
        stored = self.notebook.games.get(tab.table.saved.name)
        if not unaware:
            tab.catch_up()
            if stored and tab.games.has(tab.table.saved.name):
                self.shown[side] = deepcopy(stored)
            elif tab.game.position.won and not self.shown[side].won:
                self.shown[side] = deepcopy(self.notebook.wins[on_the_table(tab)])
        elif stored and stored.written() != self.shown[side].written():
            self.shown[side].attempts.pop(self.shown[side].start, None)
        return tab, self.shown[side]

    def write_down(self, side):
        tab = self.tabs[side]
        assert on_the_table(tab) == self.shown[side].written()
        if tab.games.has(tab.table.saved.name):
            self.notebook.games[tab.table.saved.name] = deepcopy(self.shown[side])

    def note_turns(self, side, maker):
        game = self.shown[side]
        for moves in self.tabs[side].game.turns[game.cursor : self.tabs[side].game.cursor]:
            self.notebook.play(game, maker, moves)
        self.write_down(side)

    def take_up(self, side, open_it, day=""):
        """Asking for a deal gives the player's own game on it, begun anew if it was won."""
        tab, _ = self.turn_to(side)
        open_it(tab)
        game = self.notebook.games.get(tab.table.saved.name)
        if game and game.won and tab.game.turns:
            self.notebook.restart(game)
        self.arrive(side)
        self.shown[side].day = day or self.shown[side].day
        self.write_down(side)
        assert not self.shown[side].from_link

    @rule(side=SIDES, choice=st.integers(0, 9), unaware=RARELY)
    def make_any_move(self, side, choice, unaware):
        tab, _ = self.turn_to(side, unaware and bool(self.tabs[side].game.position.moves()))
        name, before = tab.table.saved.name, deepcopy(self.notebook.games)
        overtaken = name in before and before[name].written() != self.shown[side].written()
        if moves := tab.game.position.moves():
            tab.table.play(moves[choice % len(moves)])
            assert not overtaken or tab.table.saved.name != name
            self.note_turns(side, "p")

    @rule(side=SIDES, stop=st.sampled_from([None, None, -1, -3, 20]))
    def play_well(self, side, stop):
        tab, _ = self.turn_to(side)
        for move in way_to_win(tab.game.position)[:stop]:
            tab.table.play(move)
        self.note_turns(side, "p")

    @rule(side=SIDES, to_the_end=st.booleans(), writes=st.integers(0, 14), kills=st.booleans())
    def be_cut_off_in_a_move(self, side, to_the_end, writes, kills):
        """The page dies, or is closed with storage full. The move then happened, or did not."""
        tab, game = self.turn_to(side)
        line = way_to_win(tab.game.position)
        if not line or not tab.games.has(name := tab.table.saved.name):
            return
        for move in line[:-1] if to_the_end else ():
            tab.table.play(move)
        self.note_turns(side, "p")
        self.storage.writes_left, self.storage.kills = writes, kills
        with suppress(Killed):
            tab.table.play(move := line[-to_the_end])
        self.storage.writes_left = None
        if Tab("", Storage(self.storage), name).game.cursor > game.cursor:
            self.notebook.play(game, "p", (move,))
            self.notebook.games[name] = deepcopy(game)
        else:
            assert kills or tab.store.warnings
        self.open(side, this_tab=name)

    @rule(side=SIDES, moves=st.integers(1, 60))
    def play_on_while_storage_is_full(self, side, moves):
        tab, _ = self.turn_to(side)
        self.storage.refusal = "Full."
        for move in way_to_win(tab.game.position)[:moves]:
            tab.table.play(move)
        self.storage.refusal = None
        tab.table.save()
        self.note_turns(side, "p")

    @rule(side=SIDES)
    def play_a_hint(self, side):
        tab, game = self.turn_to(side)
        for _ in range(2):
            if tab.game.cursor == game.cursor:
                tab.do("hint")
                tab.settle()
        self.note_turns(side, "h")

    @rule(side=SIDES, steps=st.integers(1, 3))
    def watch_the_solver(self, side, steps):
        tab, _ = self.turn_to(side)
        for command in ["show", *["step"] * steps, "take-over"]:
            tab.do(command)
            tab.settle()
        self.note_turns(side, "s")

    @rule(side=SIDES, times=st.integers(1, 4))
    def undo(self, side, times):
        tab, game = self.turn_to(side)
        for _ in range(min(times, game.cursor)):
            tab.do("undo")
            game.cursor -= 1
        self.write_down(side)

    @rule(side=SIDES)
    def undo_a_new_game(self, side):
        tab, game = self.turn_to(side)
        if not game.turns and tab.table.can_undo:
            tab.do("undo")
            self.arrive(side)

    @rule(side=SIDES, times=st.integers(1, 4))
    def redo(self, side, times):
        tab, game = self.turn_to(side)
        for _ in range(times):
            tab.do("redo")
            game.cursor = min(game.cursor + 1, len(game.turns))
        self.write_down(side)

    @rule(side=SIDES)
    def restart(self, side):
        tab, game = self.turn_to(side)
        tab.do("restart")
        self.notebook.restart(game)
        self.write_down(side)

    @rule(side=SIDES)
    def new_game(self, side):
        self.take_up(side, lambda tab: tab.do("new"))

    @rule(side=SIDES, wanted=DEALS)
    def deal_by_number(self, side, wanted):
        self.take_up(side, lambda tab: tab.open_deal(VARIANTS[wanted[0]], wanted[1]))

    @rule(side=SIDES, day=st.sampled_from(["2027-01-14", "2027-01-15"]))
    def daily_deal(self, side, day):
        self.take_up(side, lambda tab: tab.dealer.daily(day), day)

    @rule(side=SIDES, wanted=DEALS, stop=st.sampled_from([None, -2, 20, 3]))
    def follow_a_link(self, side, wanted, stop):
        self.turn_to(side)[0].table.save()
        moves = ".".join(map(str, way_to_win(deal(*wanted))[:stop]))
        self.open(side, f"variant={wanted[0]}&deal={wanted[1]}&moves={moves}")

    @rule(side=SIDES)
    def reload(self, side):
        tab, game = self.turn_to(side)
        name = tab.table.saved.name
        was_stored = tab.games.has(name)
        self.open(side, this_tab=name)
        assert not was_stored or on_the_table(self.tabs[side]) == game.written()

    @rule(side=SIDES, choice=st.integers(0, 9), discard=RARELY)
    def pick_an_unfinished_game(self, side, choice, discard):
        tab, _ = self.turn_to(side)
        names = [game.name for game in tab.games.unfinished() if game.name != tab.table.saved.name]
        if names and discard:
            tab.games.discard(name := names[choice % len(names)])
            del self.notebook.games[name]
        elif names:
            tab.table.switch_to(tab.games.open(names[choice % len(names)]))
            self.arrive(side)

    @rule(side=SIDES, back=st.sampled_from(["blue", "plum"]))
    def export(self, side, back):
        tab, _ = self.turn_to(side)
        tab.preferences.choose("back", back)
        text = tab.export()
        elsewhere = Tab()
        assert elsewhere.take_in(text).startswith("Imported")
        assert everything_in(elsewhere) == everything_in(tab)
        self.backup = text, deepcopy(self.notebook.games)

    @rule(side=SIDES)
    def import_an_earlier_export(self, side):
        """It may bring games back, or farther on, but changes no figure. It knows of no new win."""
        if not self.backup:
            return
        tab, _ = self.turn_to(side)
        text, exported = self.backup
        assert tab.take_in(text).startswith("Imported")
        for name in tab.games.names():
            stored, ours = tab.games.peek(name), self.notebook.games.get(name)
            if ours and ours.written() == written(stored):
                continue
            if ours and ours.turns and not ours.won:
                assert (stored.turns + " ").startswith(ours.written()[3] + " ")
            twins = [game for game in exported.values() if game.written() == written(stored)]
            self.notebook.games[name] = deepcopy(twins[0])
        self.arrive(side)

    @rule(
        takes_ours=st.booleans(),
        clock=st.sampled_from([-(10**7), 0, 10**7]),
        wanted=st.none() | DEALS,
        stop=st.sampled_from([None, 3, 20]),
        solves=st.booleans(),
    )
    def merge_with_another_device_in_both_orders(self, takes_ours, clock, wanted, stop, solves):
        """Each side is a copy, so that the notebook need not follow."""
        ours, other = Tab("", Storage(self.storage)), self.other_device
        other.scheduler.time = self.time + clock + 1
        if takes_ours:
            other.take_in(ours.export())
        if wanted:
            other.open_deal(VARIANTS[wanted[0]], wanted[1])
        for move in way_to_win(other.game.position)[:stop]:
            other.table.play(move)
        theirs = Tab("", Storage(other.storage))
        ours.practice.progress.note(PUZZLE, solves)
        theirs.practice.progress.note(PUZZLE, not solves)
        before, files = [what_counts(ours), what_counts(theirs)], [theirs.export(), ours.export()]
        unfinished = [*ours.games.unfinished(), *theirs.games.unfinished()]
        for tab, file in zip((ours, theirs), files):
            assert tab.take_in(file).startswith("Imported")
        after = what_counts(ours)
        assert after == what_counts(theirs)
        assert ours.practice.progress.standing(PUZZLE.id) == CLEAN
        for side in before:
            assert side["finished"] <= after["finished"]
        kept = [*ours.games.unfinished(), *[won for name in PLAYED for won in ours.finished(name)]]
        for game in unfinished:
            assert any(
                each.continues(game) or (each.won and each.trail.startswith(game.trail))
                for each in kept
            )
        for file in files:
            ours.take_in(file)
            assert what_counts(ours) == after

    @invariant()
    def no_game_is_lost_and_the_records_are_the_notebooks(self):
        Player.steps += 1
        witness = Tab("", Storage(self.storage))
        games = self.tabs[0].games
        for name, game in list(self.notebook.games.items()):
            if games.has(name) or (game.turns and not game.won):
                assert written(games.peek(name)) == game.written()
            else:
                del self.notebook.games[name]
        for name in PLAYED:
            records = self.notebook.records[name]
            assert figures_of(witness, name) == records.figures()
            kept = {game.deal for game in witness.finished(name)}
            assert kept >= set(records.finished.values())
        assert witness.store.warnings == []


@pytest.mark.slow
def test_no_game_is_lost_and_no_figure_is_made_up():
    runs = int(os.environ.get("YUKON_MODEL_RUNS", "10"))
    chosen = settings(
        max_examples=runs,
        stateful_step_count=50,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
        phases=[Phase.generate],  # Shrinking fifty steps would take minutes.
    )
    run_state_machine_as_test(Player, settings=chosen)
    print(f"{Player.steps:,} steps")
