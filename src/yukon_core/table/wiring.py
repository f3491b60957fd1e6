"""A browser tab's parts and commands, put together in one way for the page and the tests.

This is all that a game needs to begin. `extras` adds what can arrive later.
"""

from .coach.state import Coach
from .drawing.view import View
from .input.cursor import Cursor
from .input.hand import Hand
from .links.address import Address
from .links.startup import Start
from .play.clock import Clock
from .play.events import CHANGED
from .play.notice import BUSY
from .play.outlook import Outlook
from .play.stage import Stage
from .play.table import Table
from .play.voice import Voice
from .results.records import Records
from .saves.game_store import GameStore
from .saves.preferences import Preferences
from .saves.saved_game import SavedGame
from .saves.store import FORMAT_1_KEYS, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .play.scheduler import Scheduler
    from .saves.journal import Changes, Storage

    Commands = dict[str, Callable[[str], object]]
    """By the name that buttons and keys use. Each takes an argument, which most ignore."""

_NOT_DURING_A_STUDY = [
    "undo",
    "redo",
    "restart",
    "auto-play",
    "hint",
    "nudge",
    "judge",
    "take-back",
    "show",
    "coach",
]
"""They would change, or speak of, a game that is out of sight."""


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
    if any(name.startswith(FORMAT_1_KEYS) for name in store.names("")):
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
        self.outlook = outlook = Outlook(table, voice, scheduler, lambda: self.coach.exits)
        self.stage = stage = Stage(table, voice)
        remedies = ["review", "take-back"] if address.solver else []
        coach = Coach(table.events, voice, remedies)
        self.coach: Coach = coach
        stage.events.on(CHANGED, lambda: clock.set_covered("study", stage.study is not None))
        self.hand = hand = Hand(stage, preferences, voice)
        self.cursor = cursor = Cursor(stage)
        self.view = View(table, stage, outlook, coach, voice, hand, cursor, preferences)
        self.commands: Commands = {
            "undo": lambda _: table.undo(),
            "redo": lambda _: table.redo(),
            "restart": lambda _: table.restart(),
            "auto-play": lambda _: outlook.auto_play(),
            "put-away": lambda _: put_away(voice, coach),
            "one-tap": lambda _: hand.switch_on_one_tap(),
            "dismiss": lambda _: store.dismiss_warnings(),
        }

    def do(self, command: str, argument: str = "") -> None:
        study, interlude = self.stage.study, self.stage.interlude
        if interlude and interlude.stop(command):
            return
        if study and command in study.commands:
            study.commands[command](argument)
        elif not study or command not in _NOT_DURING_A_STUDY:
            self.commands[command](argument)

    def catch_up(self) -> None:
        """Take in whatever another tab has stored."""
        self.preferences.reload()
        self.table.catch_up()


def put_away(voice: Voice, coach: Coach) -> None:
    """Clear the message, unless it is of something that is still going on."""
    if not voice.remark or voice.remark.tone != BUSY:
        voice.hush()
    if not coach.activity.is_running:
        coach.rest()
