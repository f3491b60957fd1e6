"""Court pictures, card backs, the felt and the font."""

from yukon_core.table.drawing.scene import FACE_CLASSES

from ..browser.dom import boot, create, document, listen
from ..browser.scheduler import Scheduler

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def decorate(scheduler: Scheduler) -> None:
    art = create("link", "", {"rel": "stylesheet", "href": boot.site.art})
    listen(art, "load", lambda _: scheduler.run("faces", _read_faces(), lambda _: None))
    document.head.append(art)


def _read_faces() -> "Generator[None, None, None]":
    """Have the browser read each picture now, not in the frame in which its card turns up."""
    sample = create("i")
    holder = create("div", "", {"class": "unseen"})
    holder.append(sample)
    document.body.append(holder)
    for classes in FACE_CLASSES:
        sample.className = classes
        sample.getBoundingClientRect()
        yield
    holder.remove()
