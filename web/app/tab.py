"""A browser tab's parts and commands, put together in one way for the page and the tests.

This is all that a game needs to begin. `extras` adds what can arrive later.
"""

from app.coach.coach import Coach
from app.input.hand import Cursor, Hand
from app.layout.view import View
from app.links.address import Address, Start
from app.play.messages import BUSY, Messages
from app.play.stage import Stage
from app.play.table import CHANGED, Clock, Table
from app.storage.games import GameStore
from app.storage.preferences import Preferences
from app.storage.records import Records
from app.storage.saved_game import SavedGame
from app.storage.store import OLD_KEYS, Store
from app.types import Changes, Scheduler, Storage


def open_tab(
    address: Address,
    storage: Storage,
    scheduler: Scheduler,
    first_deals: dict[str, int],
    this_tab: str = "",
    unsaved: Changes | None = None,
) -> "Tab":
    """`unsaved` is what the page held only in memory before it was loaded anew.

    Raises ImportError if it needs a part that comes with the extras.
    """
    store = Store(storage)
    store.hold(unsaved or {})
    if any(name.startswith(OLD_KEYS) for name in store.names("")):
        from app.storage.migration import migrate

        migrate(store)
    games = GameStore(store, scheduler.now, address.embed_mark)
    with store:
        start = Start(address, games, first_deals, this_tab)
        tab = Tab(address, start.saved, games, scheduler)
        start.finish(tab.messages)
    return tab


class Tab:
    def __init__(
        self, address: Address, saved: SavedGame, games: GameStore, scheduler: Scheduler
    ) -> None:
        self.address = address
        self.games = games
        self.scheduler = scheduler
        self.store = store = games.store
        self.preferences = preferences = Preferences(store, address.overrides)
        self.records = records = Records(store, scheduler.now)
        self.clock = clock = Clock(scheduler.now)
        self.messages = messages = Messages()
        self.table = table = Table(saved, games, records, clock, messages)
        self.stage = stage = Stage(table, messages)
        self.coach = Coach(stage, clock, preferences, scheduler, address.solver)
        self.endgame = endgame = self.coach.endgame
        self.hand = Hand(stage, preferences)
        self.cursor = Cursor(stage)
        self.view = View(self.coach, self.hand, self.cursor)
        self.do, self.commands = stage.do, stage.commands
        stage.events.on(CHANGED, lambda: clock.set_covered("study", stage.study is not None))
        add = self.commands.add
        add("undo", table.undo, lambda: not stage.study and table.can_undo)
        add("redo", table.redo, lambda: not stage.study and table.game.can_redo)
        add("restart", table.restart, lambda: not stage.study and table.game.move_count)
        add("auto-play", endgame.auto_play, self._can_auto_play)
        add("put-away", self._put_away)
        add("one-tap", self.hand.switch_on_one_tap)
        add("dismiss", store.dismiss_warnings)

    def catch_up(self) -> None:
        """Take in whatever another tab has stored."""
        self.preferences.reload()
        self.table.catch_up()

    def _can_auto_play(self) -> object:
        return self.endgame.finish and not self.stage.study and not self.coach.activity.controls()

    def _put_away(self) -> None:
        """Clear the message, unless it is of something that is still going on."""
        if not self.messages.passing or self.messages.passing.tone != BUSY:
            self.messages.hush()
        if not self.coach.activity.is_running:
            self.coach.rest()
