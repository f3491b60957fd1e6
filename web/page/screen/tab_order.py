"""Keeps the Tab order that of the screen, where the window's shape and the player's hand decide."""

from ..browser.dom import by_id, callback, document, focus, listen, root, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..browser.dom import Js


def keep_tab_order() -> None:
    listen(window, "resize", _arrange, redraw=False)
    hand_watcher = window.MutationObserver.new(callback(_arrange, redraw=False))
    hand_watcher.observe(root, to_js({"attributeFilter": ["data-left-handed"]}))
    _arrange(None)


def _arrange(_: object) -> None:
    # The table stays put, since moving it would reset its scrolling.
    _sort_round(by_id("table"))
    _sort_round(by_id("hint"))


def _sort_round(fixed: "Js") -> None:
    """Put an element's siblings in the `order` that the stylesheet gives them."""
    present = [sibling.id for sibling in fixed.parentNode.children]
    places = {id_: int(window.getComputedStyle(by_id(id_)).order) for id_ in present}
    wanted = sorted(present, key=lambda id_: (places[id_], present.index(id_)))
    if wanted != present:
        focused, at = document.activeElement, wanted.index(fixed.id)
        fixed.before(*map(by_id, wanted[:at]))
        fixed.after(*map(by_id, wanted[at + 1 :]))
        if not focused.isSameNode(document.activeElement):
            focus(focused)
