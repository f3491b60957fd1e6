"""Reading a text file that the player chooses."""

from .dom import by_id, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class FilePicker:
    """`on_pick` hears whether the file is small enough. If so, `on_load` or `on_error` follows."""

    def __init__(
        self,
        id_: str,
        most_bytes: int,
        on_pick: "Callable[[bool], None]",
        on_load: "Callable[[str], None]",
        on_error: "Callable[[], None]",
    ) -> None:
        self._input = by_id(id_)
        self._most_bytes = most_bytes
        self._on_pick = on_pick
        # Unlike `File.text`, a reader also understands a file that was saved again as UTF-16.
        self._reader = window.FileReader.new()
        listen(self._input, "change", self._picked)
        listen(self._reader, "load", lambda _: on_load(self._reader.result))
        listen(self._reader, "error", lambda _: on_error())

    def open(self) -> None:
        self._input.click()

    def _picked(self, _: object) -> None:
        if file := self._input.files.item(0):
            # MicroPython reads sizes past 2 GB as negative.
            fits = 0 <= file.size <= self._most_bytes
            self._on_pick(fits)
            if fits:
                self._reader.readAsText(file)
        self._input.value = ""
