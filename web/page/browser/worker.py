"""The Web Worker in which Pyodide runs the solver."""

from .dom import attempt, boot, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class SolverWorker:
    def __init__(self, report: "Callable[[str], None]") -> None:
        self._worker = attempt(boot, "startWorker")
        self._report = report
        listen(self._worker, "message", lambda event: self._report(event.data))
        listen(self._worker, "error", lambda _: self._report('{"error": "crashed"}'))

    def send(self, text: str) -> None:
        self._worker.postMessage(text)

    def stop(self) -> None:
        self._report = lambda text: None
        self._worker.terminate()
