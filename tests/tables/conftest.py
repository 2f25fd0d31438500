import logging
from random import Random

import pytest

from tests.tables.hosting import Tables


@pytest.fixture
def tables(monkeypatch, caplog):
    """A new host, with the same deals every time. A test that expects an error clears the log."""
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
    with Tables() as running:
        yield running
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
