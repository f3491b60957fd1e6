"""A figure in a tile, as the win panel, Records and the daily deal show it."""

from yukon_core.language import Sentence

from ..browser.dom import create

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


def figure(name: Sentence, value: str, is_new_best: bool = False) -> "Js":
    """For a `<dl class="figures">`."""
    tile = create("div", "", {"class": "best" if is_new_best else ""})
    tile.append(create("dt", str(name)), create("dd", value))
    return tile
