"""Ways to drive a state that many tests share."""

import pytest

import prismbox
from prismbox.conformance import playthrough

GAMES = ["clues", "elements", "spectrum", "waves"]
all_seen_by = playthrough.all_seen_by


def play(state, *actions):
    """Each action is made by the first seat to act."""
    for action in actions:
        state.apply(state.to_act[0], action)
    return state


def legal(state):
    return state.legal_actions(state.to_act[0])


def refused(state, action, seat=None):
    """The reason that an action is refused."""
    with pytest.raises(prismbox.IllegalAction) as caught:
        state.apply(state.to_act[0] if seat is None else seat, action)
    return str(caught.value)


def events_of(state, kind, seat=None):
    return [event for event in state.events(seat) if event["type"] == kind]


def positions(state, seed=0, level="random"):
    return playthrough.positions(state, seed, prismbox.bot(level, state.game, seed=seed))


def finished(state, seed=0, level="random"):
    return playthrough.finished(state, seed, prismbox.bot(level, state.game, seed=seed))
