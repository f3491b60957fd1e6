"""Every name of the release is still there, and takes the arguments that it took."""

from functools import reduce
from importlib import import_module
from itertools import groupby

import pytest

from games import load
from released.interface import parameters

RELEASED = load("interface-3415bbe.json")
MODULES = {key: list(names) for key, names in groupby(RELEASED, lambda n: n.partition(":")[0])}


@pytest.mark.parametrize("module", MODULES)
def test_a_released_module_has_its_names_and_parameters(module):
    for key in MODULES[module]:
        value = reduce(getattr, key.partition(":")[2].split("."), import_module(module))
        if (then := RELEASED[key]) is not None:
            now = parameters(value)
            assert [each for each in now if each in then] == then, key
            positional = [each for each in then if each[0].startswith("POSITIONAL")]
            assert now[: len(positional)] == positional, key
            added = [each for each in now if each not in then]
            assert all(default or kind.startswith("VAR") for kind, _, default in added), key
