import io
import sys
from typing import NamedTuple

import pytest

from yukon_core.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def is_refusal(self, cause):
        """Whether this is exit status 2 with nothing said but one line that names the cause."""
        return (self.status, self.out, self.err.count("\n")) == (2, "", 1) and cause in self.err


@pytest.fixture
def yukon(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(command, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(command.split())
        except SystemExit as leaving:
            status = leaving.code
        return Outcome(status, *capsys.readouterr())

    return run
