"""Named events. A listener says which ones it wants to hear."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CHANGED = "change"
"""The position is another one. One of the next five follows, and says why."""
DEALT = "deal"
MOVED = "move"
TURNED_UP = "turn"
STEPPED = "step"
"""By Undo, Redo, Restart or another tab."""
GAME_WON = "win"
REFUSED = "refusal"


class Events:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Callable[[], object]]] = {}

    def on(self, event: str, listener: "Callable[[], object]") -> None:
        self._listeners.setdefault(event, []).append(listener)

    def announce(self, event: str) -> None:
        for listener in self._listeners.get(event, ()):
            listener()
