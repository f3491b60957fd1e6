"""What worker.js calls, on MicroPython and on Pyodide alike."""

from app.worker.responder import Responder
from yukon_core.solver.portable import perf_counter

_responder = Responder(perf_counter)
hear, think, is_busy = _responder.hear, _responder.think, _responder.is_busy
