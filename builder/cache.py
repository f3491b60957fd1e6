"""Lets the several builds of one test run share their slow steps. Other builds keep nothing."""

import hashlib
import os
import pickle
import tempfile
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

FOLDER = "YUKON_BUILD_CACHE"
"""The environment variable that names the folder. It is only good while no source changes."""

_P = ParamSpec("_P")
_T = TypeVar("_T")


def shared(step: Callable[_P, _T]) -> Callable[_P, _T]:
    """For a step whose result follows from the `repr` of its arguments."""

    @wraps(step)
    def recall(*arguments: _P.args, **named: _P.kwargs) -> _T:
        if not (folder := os.environ.get(FOLDER)):
            return step(*arguments, **named)
        call = repr((step.__module__, step.__name__, arguments, named))
        path = Path(folder, hashlib.sha256(call.encode()).hexdigest())
        if path.exists():
            result: _T = pickle.loads(path.read_bytes())
            return result
        result = step(*arguments, **named)
        # Another process must never find half a file.
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            pickle.dump(result, file)
        os.replace(file.name, path)
        return result

    return recall
