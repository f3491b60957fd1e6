"""The parts that a program built round a released table. Each leads to its tab's own."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from ..game import Game
from ..table import dealing
from ..table.coach.advisers import OFF, Advisers
from ..table.coach.coach import Waiting
from ..table.coach.wording import no_solver
from ..table.extras import Extras
from ..table.input import hand, keys
from ..table.links import embedding
from ..table.links.address import FIRST_DAY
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
        self._keys = keys.Keys(tab.cursor, hand, tab.stage, tab.voice)

    @property
    def place(self) -> tuple[int, int]:
        return self._cursor.place

    def press(self, key: str) -> bool:
        self._cursor.show()
        return key not in keys.SHORTCUTS and (self._keys.press(key) or key == "escape")


class Dealer(dealing.Dealer):
    def __init__(self, table: Table, random_below: Callable[[int], int]) -> None:
        super().__init__(*_parts(table), random_below)


class Host(embedding.Host):
    def __init__(
        self, table: Table, dealer: Dealer, locked: bool, post: Callable[[str], None]
    ) -> None:
        super().__init__(table.tab.table, dealer.new_game, locked, post)


class _WaitingWithControls(Waiting):
    actions: Sequence[str] = ()

    def controls(self) -> Sequence[str]:
        return self.actions


class Consultation:
    def __init__(self, table: Table, link: Advisers) -> None:
        self.table = table
        self.link = link
        table.tab.coach.has_solver = link.state != OFF
        self.extras = Extras(
            table.tab, link, lambda limit: 0, lambda: FIRST_DAY, lambda _, then: then(True)
        )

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
        self.table.tab.coach.wait(waiting)

    def drop(self) -> None:
        self.table.tab.coach.rest()

    def no_solver(self) -> Notice:
        return plain(no_solver(self.link.state != OFF))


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
    transfer = Transfer(*_parts(table), locked=False)
    list(transfer.check_games())
    return transfer.export()


def import_all(table: Table, text: str, locked: bool = False) -> Generator[None, None, str]:
    return str((yield from Transfer(*_parts(table), locked).take_in(text)))


def _parts(table: Table) -> tuple[Any, Any, Any, Any]:
    return table.tab.table, table.tab.games, table.tab.records, table.tab.preferences
