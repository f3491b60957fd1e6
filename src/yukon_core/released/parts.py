"""The parts that a program built round a released table. Each leads to its tab's own."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from ..game import Game
from ..table.coach.asking import Waiting
from ..table.coach.link import SolverLink
from ..table.dealing import dealer
from ..table.extras import Extras
from ..table.input import hand, keys
from ..table.links import embedding
from ..table.links.embed_design import EmbedDesign
from ..table.transfer.export_import import Transfer
from .table import Notice, Table, plain


class Hand(hand.Hand):
    def __init__(self, table: Table) -> None:
        super().__init__(table.tab.stage, table.preferences, table.tab.voice)
        self.table = table


class Cursor:
    def __init__(self, hand: Hand) -> None:
        tab = hand.table.tab
        self._cursor = tab.cursor
        self._keys = keys.Keys(
            tab.cursor, hand, tab.stage, tab.table, tab.voice, tab.do, tab.view.can
        )

    @property
    def place(self) -> tuple[int, int]:
        return self._cursor.place

    def press(self, key: str) -> bool:
        self._cursor.show()
        return key not in keys.SHORTCUTS and (self._keys.press(key) or key == "escape")


class Dealer(dealer.Dealer):
    def __init__(self, table: Table, random_below: Callable[[int], int]) -> None:
        tab = table.tab
        super().__init__(
            tab.table, tab.games, tab.records, tab.store, tab.preferences, random_below
        )


class Host(embedding.Host):
    def __init__(
        self, table: Table, dealer: Dealer, locked: bool, post: Callable[[str], None]
    ) -> None:
        super().__init__(table.tab.table, dealer, locked, post)


class _WaitingWithControls(Waiting):
    actions: Sequence[str] = ()

    def controls(self) -> Sequence[str]:
        return self.actions


class Consultation:
    def __init__(self, table: Table, link: SolverLink) -> None:
        self.table = table
        self.link = link
        self.extras = Extras(table.tab, link, lambda limit: 0)

    def ask(
        self, what: str, seconds: float, then: Callable[[Any], None], actions: Sequence[str] = ()
    ) -> None:
        game, turns = self.table.game, " ".join(self.table.sitting.attempt_turns())
        question = {"ask": what, "variant": game.variant.id, "deal": game.number, "turns": turns}
        self.wait(actions)
        self.link.ask(question | {"seconds": seconds}, then)

    def wait(self, actions: Sequence[str] = ()) -> None:
        waiting = _WaitingWithControls()
        waiting.actions = actions
        self.extras.asker.wait(waiting)

    def drop(self) -> None:
        self.table.tab.coach.rest()

    def no_solver(self) -> Notice:
        return plain(self.extras.asker.no_solver())


class Hinter:
    def __init__(self, consultation: Consultation) -> None:
        self._hints = consultation.extras.hints

    def press(self) -> None:
        self._hints.press()


class Judge:
    def __init__(self, consultation: Consultation) -> None:
        self._verdicts = consultation.extras.verdicts

    def judge(self, seconds: float = 3) -> None:
        self._verdicts.judge(seconds)

    def think_longer(self) -> None:
        self._verdicts.think_longer()

    def take_back(self) -> None:
        self._verdicts.take_back()

    def judge_unasked(self) -> None:
        self._verdicts.judge_unasked()


class Demonstration:
    def __init__(self, consultation: Consultation) -> None:
        self._show = consultation.extras.show

    def start(self) -> None:
        self._show.start()

    def pause(self) -> None:
        self._show.pause()

    def hold(self) -> None:
        self._show.hold()

    def step(self) -> None:
        self._show.step()

    def stop(self) -> None:
        self._show.stop()


def embed_line(page: str, game: Game) -> str:
    return EmbedDesign(game.variant).code(page)


def export_all(table: Table) -> str:
    transfer = _transfer(table, locked=False)
    list(transfer.check_games())
    return transfer.export()


def import_all(table: Table, text: str, locked: bool = False) -> Generator[None, None, str]:
    return str((yield from _transfer(table, locked).take_in(text)))


def _transfer(table: Table, locked: bool) -> Transfer:
    tab = table.tab
    return Transfer(tab.table, tab.store, tab.games, tab.records, tab.preferences, locked)
