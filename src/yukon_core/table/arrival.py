"""Which game is on the table when the page opens."""

from ..moves import parse_move
from ..variants import VARIANTS, Variant
from .address import Address
from .messages import play as messages
from .notice import REFUSAL, Notice
from .preferences import Preferences
from .shelf import Shelf
from .sitting import Sitting
from .store import Store
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .table import Scheduler


def open_table(
    address: Address,
    store: Store,
    scheduler: "Scheduler",
    first_deals: dict[str, int],
    this_tab: str = "",
) -> Table:
    """`this_tab` names the game that the tab showed before a reload, if there was one."""
    shelf = Shelf(store, scheduler.now)
    sitting = _choose(address, shelf, this_tab, first_deals)
    replaced = shelf.last_name(sitting.game.variant)
    table = Table(sitting, shelf, Preferences(store, address.overrides), scheduler)
    if address.problems:
        table.say(Notice(" ".join(address.problems), REFUSAL))
    elif address.number and replaced != sitting.name and shelf.is_in_progress(replaced):
        table.say(Notice(messages.OTHER_GAME_KEPT))
    if sitting.name != this_tab:
        shelf.discard_if_spent(replaced)
    return table


def _choose(address: Address, shelf: Shelf, this_tab: str, first_deals: dict[str, int]) -> Sitting:
    variant, number = address.variant, address.number
    if variant and address.moves:
        return _follow_link(address, variant, shelf)
    for name in _latest_first(shelf, this_tab, variant):
        if _is_wanted(name, variant, number) and (sitting := shelf.open(name)):
            return sitting
    variant = variant or VARIANTS["yukon"]
    return shelf.take_up(variant, number or first_deals[variant.id])


def _latest_first(shelf: Shelf, this_tab: str, variant: Variant | None) -> "Iterator[str]":
    yield this_tab
    yield shelf.last_name()
    yield shelf.last_name(variant or VARIANTS["yukon"])
    if not shelf.last_name():
        # The note of which game was last is lost, but the games need not be.
        yield from [name for name, _ in shelf.saves()]


def _is_wanted(name: str, variant: Variant | None, number: int) -> bool:
    parts = name.partition(".")[0].split(":")
    if len(parts) != 3 or (variant and parts[1] != variant.id):
        return False
    return not number or parts[2] == str(number)


def _follow_link(address: Address, variant: Variant, shelf: Shelf) -> Sitting:
    """The link's game, beside any game of the player's own on the same deal."""
    linked = shelf.new(variant, address.number)
    linked.from_link = True
    try:
        for text in address.moves:
            linked.play([parse_move(text)])
    except ValueError:
        pass
    played, promised = linked.game.cursor, max(len(address.moves), address.promised_moves)
    if played < promised:
        address.problems.append(messages.link_cut_short(played, promised))
    turns = linked.game.turns
    for name in shelf.copies(variant, address.number):
        if saved := shelf.open(name):
            # An embed's address never changes, so there the player's further turns are resumed.
            resumed = address.embedded and saved.game.turns[:played] == turns
            if resumed or saved.game.moves() == linked.game.moves():
                return saved
    return linked
