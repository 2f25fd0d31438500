import subprocess
import sys

import pytest

from tests.serving import PATIENCE, Server


@pytest.fixture
def serving(tmp_path, db):
    """A server of the test's own, on each kind of database in turn."""
    with Server(tmp_path, db=db) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def command(tmp_path):
    """Runs prismbox to its end."""

    def run(*arguments):
        words = [sys.executable, "-m", "prismbox", *map(str, arguments)]
        return subprocess.run(
            words, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    return run
