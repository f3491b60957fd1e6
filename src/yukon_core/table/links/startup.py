"""Which game is on the table when the page opens."""

from ...language import paragraph
from ...moves import parse_move
from ...origin import Origin
from ...variants import VARIANTS, Variant
from ..play.voice import REFUSAL, Notice, Voice
from ..saves.game_store import GameStore
from ..saves.saved_game import SavedGame
from ..saves.transcript import LINK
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
        if address.day and self.saved.game.origin == address.origin:
            self.saved.day = address.day
        self._address = address
        self._games = games
        self._replaced = games.last_name(self.saved.game.variant)
        self._is_reload = self.saved.name == this_tab

    def finish(self, voice: Voice) -> None:
        """Once the game is on the table, say what became of the address and of the game before."""
        address, games, replaced = self._address, self._games, self._replaced
        if address.problems:
            voice.say(Notice(paragraph(address.problems), REFUSAL))
        if self._is_reload or replaced == self.saved.name:
            return
        kept = address.origin and games.is_in_progress(replaced) and wording.OTHER_GAME_KEPT
        if (news := [each for each in (address.remark, kept) if each]) and not address.problems:
            voice.say(Notice(paragraph(news)))
        games.discard_if_spent(replaced)


def _choose(
    address: Address, games: GameStore, this_tab: str, first_deals: dict[str, int]
) -> SavedGame:
    variant, origin = address.variant, address.origin
    # An embed's address never changes, so it tells only where a visit begins.
    ours = games.peek(this_tab) if address.embedded else None
    if ours and (ours.variant is variant or not address.locked) and (saved := games.open(this_tab)):
        return saved
    if origin and address.moves:
        return _follow_link(address, origin, games)
    for name, required in _latest_first(address, games, this_tab):
        game = games.peek(name)
        wanted = game and required in (None, game.variant)
        if game and origin:
            wanted = wanted and game.origin == origin and not game.from_link
        if wanted and (saved := games.open(name)):
            return saved
    variant = variant or VARIANTS["yukon"]
    return games.own_game(origin or Origin(variant, first_deals[variant.id]))


def _latest_first(
    address: Address, games: GameStore, this_tab: str
) -> "Iterator[tuple[str, Variant | None]]":
    """Names of games, each with the variant that it must be of."""
    variant = address.variant
    if address.embed_mark:
        yield games.embeds_name(), variant if address.locked else None
    for name in (this_tab, games.last_name(), games.last_name(variant or VARIANTS["yukon"])):
        yield name, variant
    if not address.origin and not games.last_name():
        # The bookmarks are lost, but the games need not be.
        for name in games.names(variant):
            yield name, variant


def _follow_link(address: Address, origin: Origin, games: GameStore) -> SavedGame:
    """The link's game, beside any game of the player's own on the same deal."""
    linked = games.new_game(origin)
    try:
        for text in address.moves:
            linked.play([parse_move(text)], LINK)
    except ValueError:
        pass
    linked.from_link = bool(linked.game.turns)
    played, promised = linked.game.cursor, max(len(address.moves), address.promised_moves)
    if played < promised:
        address.problems.append(wording.link_cut_short(played, promised))
    turns = linked.game.turns
    for name in games.copies_of(origin):
        if (saved := games.open(name)) and saved.game.origin == origin:
            # An embed's address never changes, so there the player's further turns are resumed.
            resumed = address.embedded and saved.from_link and saved.game.turns[:played] == turns
            if resumed or saved.game.moves() == linked.game.moves():
                return saved
    return linked
