import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from builder import cache, packages
from builder.site import build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Once, before any parallel worker starts. The workers inherit the environment."""
    if "PYTEST_XDIST_WORKER" in os.environ:
        return
    folder = tempfile.TemporaryDirectory(prefix="yukon-builds-")
    session.config.add_cleanup(folder.cleanup)
    os.environ[cache.FOLDER] = folder.name
    if shutil.which("npm"):
        packages.install()


def pytest_itemcollected(item):
    if "built_site" in item.fixturenames:
        item.add_marker("slow")


@pytest.fixture(scope="session")
def built_site():
    """The site, two folders down from where it is served, since it must work under any path.

    All workers use the first that is finished, so a test that changes it must copy it.
    """
    host, path = Path(os.environ[cache.FOLDER], "host"), "games/yukon"
    if not host.exists():
        draft = Path(tempfile.mkdtemp(dir=host.parent))
        build(draft / path)
        with suppress(OSError):
            draft.rename(host)
    return host / path
