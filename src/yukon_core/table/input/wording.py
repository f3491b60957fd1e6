"""What the hand says as it picks cards up and puts them down."""

from ...language import Card, Sentence, _, card_name
from ...position import Position
from ...wording import landing_places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.places import Place

# Translators: spoken when a card is no longer held. It is no command.
LET_GO = _("Let go.")
NOTHING_TO_HOLD = _("This place is empty. Pick up a card first.")
TAPS_MAKE_MOVES = _("Swipe to see every column. To move a card, tap it, then tap where it goes.")
ONE_TAP = _("Would you like a single tap to move a card?")
ONE_TAP_IS_ON = _("One tap now moves a card. You can change that in Settings.")


def picked_up(position: Position, place: "Place") -> Sentence:
    return _("Holding the {card}.", card=card_name(position.columns[place[0]][place[1]]))


def nowhere_to_go(position: Position, place: "Place") -> Sentence:
    card = position.columns[place[0]][place[1]]
    if place[1] == 0 and card in position.variant.takes_space:
        return _("The {card} already heads its column.", card=Card(card))
    if places := landing_places(position.variant, card):
        return _(
            "The {card} has nowhere to go yet. It needs {places}.", card=Card(card), places=places
        )
    return _("The {card} has nowhere to go yet. It needs an empty column.", card=Card(card))
