"""Loopback servers for the tests and the benchmarks."""

import threading
from contextlib import contextmanager

from yukon_core import hosting


@contextmanager
def serving(folder, handler=hosting.Handler):
    server = hosting.listen(folder, 0, handler)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
