"""Which game is on the table when the page opens."""

from ...language import paragraph
from ...moves import parse_move
from ...variants import VARIANTS, Variant
from ..play.notice import REFUSAL, Notice
from ..play.voice import Voice
from ..saves.game_store import GameStore
from ..saves.saved_game import SavedGame
from . import wording
from .address import Address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Start:
    """`this_tab` names the game that the tab showed before a reload, if there was one."""

    def __init__(
        self, address: Address, games: GameStore, first_deals: dict[str, int], this_tab: str
    ) -> None:
        self.saved = _choose(address, games, this_tab, first_deals)
        self._address = address
        self._games = games
        self._replaced = games.last_name(self.saved.game.variant)
        self._is_reload = self.saved.name == this_tab

    def finish(self, voice: Voice) -> None:
        """Once the game is on the table, say what became of the address and of the game before."""
        address, games, replaced = self._address, self._games, self._replaced
        if address.problems:
            voice.say(Notice(paragraph(address.problems), REFUSAL))
        elif address.number and replaced != self.saved.name and games.is_in_progress(replaced):
            voice.say(Notice(wording.OTHER_GAME_KEPT))
        if not self._is_reload:
            games.discard_if_spent(replaced)


def _choose(
    address: Address, games: GameStore, this_tab: str, first_deals: dict[str, int]
) -> SavedGame:
    variant, number = address.variant, address.number
    if variant and address.moves:
        return _follow_link(address, variant, games)
    for name in _latest_first(games, this_tab, variant):
        if _is_wanted(name, variant, number) and (saved := games.open(name)):
            return saved
    variant = variant or VARIANTS["yukon"]
    return games.take_up(variant, number or first_deals[variant.id])


def _latest_first(games: GameStore, this_tab: str, variant: Variant | None) -> "Iterator[str]":
    yield this_tab
    yield games.last_name()
    yield games.last_name(variant or VARIANTS["yukon"])
    if not games.last_name():
        # The note of which game was last is lost, but the games need not be.
        yield from [name for name, _ in games.saves()]


def _is_wanted(name: str, variant: Variant | None, number: int) -> bool:
    parts = name.partition(".")[0].split(":")
    if len(parts) != 3 or (variant and parts[1] != variant.id):
        return False
    return not number or parts[2] == str(number)


def _follow_link(address: Address, variant: Variant, games: GameStore) -> SavedGame:
    """The link's game, beside any game of the player's own on the same deal."""
    linked = games.new(variant, address.number)
    linked.from_link = True
    try:
        for text in address.moves:
            linked.play([parse_move(text)])
    except ValueError:
        pass
    played, promised = linked.game.cursor, max(len(address.moves), address.promised_moves)
    if played < promised:
        address.problems.append(wording.link_cut_short(played, promised))
    turns = linked.game.turns
    for name in games.copies(variant, address.number):
        if saved := games.open(name):
            # An embed's address never changes, so there the player's further turns are resumed.
            resumed = address.embedded and saved.game.turns[:played] == turns
            if resumed or saved.game.moves() == linked.game.moves():
                return saved
    return linked
