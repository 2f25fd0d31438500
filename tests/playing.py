"""Ways to drive a state that many tests share."""

from random import Random

import pytest

import prismbox

GAMES = ["clues", "elements", "spectrum", "waves"]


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


def all_seen_by(state, seat):
    return state.view(seat), state.events(seat), state.legal_actions(seat)


def positions(state, seed=0, level="random"):
    """Plays to the end with bots, and yields the state before each move and after the last."""
    rng = Random(seed)
    bot = prismbox.bot(level, state.game, seed=seed)
    while not state.is_over:
        yield state
        if state.timer is not None and rng.random() < 0.1:
            state.expire()
        else:
            seat = rng.choice(state.to_act)
            state.apply(seat, bot.choose(state.perspective(seat)))
    yield state


def finished(state, seed=0, level="random"):
    for moves, _ in enumerate(positions(state, seed, level)):
        assert moves < 20_000, "The game does not end."
    return state
