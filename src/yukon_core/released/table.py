"""The table as it was released: one object that held the messages, the outlook and the saves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..language import verbatim
from ..moves import Move
from ..origin import Origin
from ..position import Position
from ..table import wiring
from ..table.extras import safe_followers
from ..table.links import startup
from ..table.links.address import Address
from ..table.play import events
from ..table.play import voice as notice
from ..table.saves.game_store import GameStore
from ..table.saves.preferences import Preferences
from ..table.saves.saved_game import SavedGame
from ..table.saves.transcript import PLAYER, SOLVER
from ..table.transfer.format_1 import migrate
from ..variants import Variant
from .ledger import Attempt, Records, as_released
from .saves import Shelf

DEALT, MOVED, TURNED = events.DEALT, events.MOVED, events.TURNED_UP
STEPPED, WON, REFUSED = events.STEPPED, events.GAME_WON, events.REFUSED


class Notice:
    """A notice of plain text."""

    def __init__(
        self,
        text: str,
        tone: str = notice.PLAIN,
        title: str = "",
        actions: Sequence[str] = (),
        marks: Sequence[tuple[tuple[int, int], str]] = (),
    ) -> None:
        self.text = text
        self.tone = tone
        self.title = title
        self.actions = actions
        self.marks = marks
        self.footnote = ""

    def spoken(self) -> str:
        return f"{self.title} {self.text} {self.footnote}".strip()


def plain(shown: notice.Notice, actions: Sequence[str] = ()) -> Notice:
    title, offered = str(shown.title or ""), list(shown.actions) + list(actions)
    old = Notice(str(shown.text), shown.tone, title, offered, shown.marks)
    old.footnote = str(shown.footnote or "")
    return old


class _OfTheTable:
    """A member that today's table still has."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, released: "Table | None", owner: type) -> Any:
        if released:
            return getattr(released.tab.table, self._name)
        return getattr(wiring.Table, self._name, self)  # type: ignore[attr-defined]


class Table:
    game, wins, can_undo = (_OfTheTable() for _ in range(3))
    undo, redo, go_to, restart = (_OfTheTable() for _ in range(4))
    tick, save, reload, read_records = (_OfTheTable() for _ in range(4))

    def __init__(
        self, sitting: SavedGame, shelf: GameStore, preferences: Preferences, scheduler: Any
    ) -> None:
        self.tab = tab = wiring.Tab(Address(lambda _: None), sitting, shelf, preferences, scheduler)
        self.shelf, self.preferences, self.scheduler = shelf, preferences, scheduler
        self.records, self.clock = Records(tab.store, scheduler.now), tab.clock
        self.listeners: list[Callable[[str], None]] = []
        self.automatic: Callable[[Move], list[Move]] = lambda move: []
        self.speech: list[str] = []
        self.remedies = ["review", "take-back"]
        tab.voice.on_speech(lambda sentence: self.speech.append(str(sentence)))
        for event in (DEALT, MOVED, TURNED, STEPPED, WON, REFUSED):
            tab.stage.events.on(event, partial(self._tell, event))

    @property
    def sitting(self) -> SavedGame:
        return self.tab.table.saved

    @property
    def best(self) -> Attempt | None:
        game = self.tab.table.game
        record = self.tab.records.book(game.variant).find(game.origin.number)
        return as_released(best) if record and (best := record.best()) else None

    @property
    def way_home(self) -> list[Move] | None:
        return self.tab.outlook.way_home

    @way_home.setter
    def way_home(self, moves: list[Move] | None) -> None:
        self.tab.outlook.way_home = moves

    @property
    def dead_end(self) -> bool:
        return self.tab.outlook.dead_end

    @property
    def notice(self) -> Notice | None:
        activity = self.tab.coach.activity
        shown = self.tab.voice.remark or activity.notice()
        return plain(shown, activity.controls()) if shown else None

    @notice.setter
    def notice(self, new: Notice | None) -> None:
        self.tab.coach.rest()
        self.tab.voice.hush()
        if new:
            self.say(new)

    def say(self, notice: Notice) -> None:
        self.tab.voice.say(_as_sentences(notice))

    def put_notice_away(self) -> None:
        self.tab.do("put-away")

    def refuse(self, reason: str) -> None:
        self.tab.stage.refuse(verbatim(reason))

    def play(self, move: Move) -> None:
        if self.game.position.allows(move) and (followers := self.automatic(move)):
            self.play_turn([move, *followers])
        else:
            self.tab.stage.play(move)

    def play_turn(self, moves: list[Move], *, by_solver: bool = False) -> None:
        self.tab.table.play_turn(moves, SOLVER if by_solver else PLAYER)

    def auto_play(self) -> None:
        self.tab.do("auto-play")

    def open_deal(self, variant: Variant, number: int, day: str = "") -> None:
        self.tab.table.open(Origin(variant, number), day)

    def switch_to(self, sitting: SavedGame) -> None:
        self.tab.table.switch_to(sitting)

    def catch_up(self) -> None:
        self.tab.catch_up()

    def dead_end_notice(self) -> Notice:
        notice = plain(self.tab.outlook.dead_end_notice())
        notice.actions = self.remedies
        return notice

    def _tell(self, event: str) -> None:
        for listener in self.listeners:
            listener(event)


def _as_sentences(old: Notice) -> notice.Notice:
    title, footnote = (verbatim(text) if text else None for text in (old.title, old.footnote))
    return notice.Notice(verbatim(old.text), old.tone, title, old.actions, old.marks, footnote)


def open_table(
    address: Address, store: Any, scheduler: Any, first_deals: dict[str, int], this_tab: str = ""
) -> Table:
    migrate(store)
    games = Shelf(store, scheduler.now, address.embed_mark)
    start = startup.Start(address, games, first_deals, this_tab)
    table = Table(start.saved, games, Preferences(store, address.overrides), scheduler)
    start.finish(table.tab.voice)
    return table


def send_safe_cards_home(table: Table) -> None:
    def followers(position: Position) -> list[Move]:
        return safe_followers(table.preferences, position)

    table.tab.table.follow_moves_with(followers)
