"""Every name of each release is still there, and takes the arguments that it took."""

from functools import reduce
from importlib import import_module
from itertools import groupby

import pytest

from games import load
from released.interface import parameters
from versions import RELEASES

PINNED = {release: load(f"interface-{release}.json") for release in RELEASES}
MODULES = {
    (release, module): list(keys)
    for release, names in PINNED.items()
    for module, keys in groupby(names, lambda name: name.partition(":")[0])
}


@pytest.mark.parametrize(("release", "module"), MODULES)
def test_a_released_module_has_its_names_and_parameters(release, module):
    for key in MODULES[release, module]:
        value = reduce(getattr, key.partition(":")[2].split("."), import_module(module))
        if (then := PINNED[release][key]) is not None:
            now = parameters(value)
            assert [each for each in now if each in then] == then, key
            positional = [each for each in then if each[0].startswith("POSITIONAL")]
            assert now[: len(positional)] == positional, key
            added = [each for each in now if each not in then]
            assert all(default or kind.startswith("VAR") for kind, _, default in added), key
