"""Helps a test that takes the fixture `edition`, and so runs against both."""

import pytest

# For a test that shares such a fixture, but is about the server or its replies.
served_only = pytest.mark.parametrize("edition", ["served"], indirect=True)


def facing_a_bot(edition, game, is_wanted=lambda seen: True):
    """The caller at a table of two, once it is their turn."""
    callers = (edition.create(game, ["human", "easy"]) for _ in range(100))
    return next(caller for caller in callers if is_wanted(caller.turn()))
