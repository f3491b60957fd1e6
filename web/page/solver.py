"""The Web Worker in which Pyodide runs the solver."""

from .dom import boot, listen, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class SolverWorker:
    def __init__(self, report: "Callable[[str], None]") -> None:
        try:
            self._worker = window.Worker.new(boot.site.worker, to_js({"type": "module"}))
        except Exception:
            raise OSError("no worker can start here") from None
        self._report = report
        listen(self._worker, "message", lambda event: self._report(event.data))
        listen(self._worker, "error", lambda _: self._report('{"error": "crashed"}'))

    def send(self, text: str) -> None:
        self._worker.postMessage(text)

    def stop(self) -> None:
        self._report = lambda text: None
        self._worker.terminate()
