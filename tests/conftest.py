import os
import shutil

import pytest
from hypothesis import settings

from builder import packages
from builder.site import build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """Once, before any parallel worker needs the packages."""
    if "PYTEST_XDIST_WORKER" not in os.environ and shutil.which("npm"):
        packages.install()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site, two folders down from where it is served, since it must work under any path."""
    folder = tmp_path_factory.mktemp("host") / "games" / "yukon"
    build(folder)
    return folder
