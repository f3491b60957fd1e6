"""A browser tab's parts and commands, put together in one way for the page and the tests.

This is all that a game needs to begin. `extras` adds what can arrive later.
"""

from .coach.coach import Coach
from .drawing.view import View
from .input.cursor import Cursor
from .input.hand import Hand
from .links.address import Address
from .links.startup import Start
from .play.clock import Clock
from .play.events import CHANGED
from .play.stage import Stage
from .play.table import Table
from .play.voice import BUSY, Voice
from .results.records import Records
from .saves.game_store import GameStore
from .saves.preferences import Preferences
from .saves.saved_game import SavedGame
from .saves.store import OLD_KEYS, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .play.clock import Scheduler
    from .saves.journal import Changes, Storage


def open_tab(
    address: Address,
    storage: "Storage",
    scheduler: "Scheduler",
    first_deals: dict[str, int],
    this_tab: str = "",
    unsaved: "Changes | None" = None,
) -> "Tab":
    """`unsaved` is what the page held only in memory before it was loaded anew.

    Raises ImportError if it needs a part that comes with the extras.
    """
    store = Store(storage)
    store.hold(unsaved or {})
    if any(name.startswith(OLD_KEYS) for name in store.names("")):
        from .transfer.format_1 import migrate

        migrate(store)
    games = GameStore(store, scheduler.now, address.embed_mark)
    with store:
        start = Start(address, games, first_deals, this_tab)
        tab = Tab(address, start.saved, games, Preferences(store, address.overrides), scheduler)
        start.finish(tab.voice)
    return tab


class Tab:
    def __init__(
        self,
        address: Address,
        saved: SavedGame,
        games: GameStore,
        preferences: Preferences,
        scheduler: "Scheduler",
    ) -> None:
        self.address = address
        self.games = games
        self.preferences = preferences
        self.scheduler = scheduler
        self.store = store = games.store
        self.records = records = Records(store, scheduler.now)
        self.clock = clock = Clock(scheduler.now)
        self.voice = voice = Voice()
        self.table = table = Table(saved, games, records, clock, voice)
        self.stage = stage = Stage(table, voice)
        self.coach = Coach(stage, table, clock, voice, preferences, scheduler, address.solver)
        self.outlook = outlook = self.coach.outlook
        self.hand = Hand(stage, preferences, voice)
        self.cursor = Cursor(stage)
        self.view = View(self.coach, self.hand, self.cursor)
        self.do, self.commands = stage.do, stage.commands
        stage.events.on(CHANGED, lambda: clock.set_covered("study", stage.study is not None))
        add = self.commands.add
        add("undo", table.undo, lambda: not stage.study and table.can_undo)
        add("redo", table.redo, lambda: not stage.study and table.game.can_redo)
        add("restart", table.restart, lambda: not stage.study and table.game.move_count)
        add("auto-play", outlook.auto_play, self._can_auto_play)
        add("put-away", self._put_away)
        add("one-tap", self.hand.switch_on_one_tap)
        add("dismiss", store.dismiss_warnings)

    def catch_up(self) -> None:
        """Take in whatever another tab has stored."""
        self.preferences.reload()
        self.table.catch_up()

    def _can_auto_play(self) -> object:
        return self.outlook.finish and not self.stage.study and not self.coach.activity.controls()

    def _put_away(self) -> None:
        """Clear the message, unless it is of something that is still going on."""
        if not self.voice.remark or self.voice.remark.tone != BUSY:
            self.voice.hush()
        if not self.coach.activity.is_running:
            self.coach.rest()
