"""Each hook stands alone: overriding it with a pass-through changes nothing."""

import runpy
from functools import cache, cached_property
from inspect import isfunction
from itertools import islice
from random import Random

import pytest

from prismbox import Game, State
from prismbox.conformance.playthrough import positions, seen_by_all
from prismbox.engine.registry import find
from prismbox.engine.state import HOOKS
from tests.conformance.slips import Guess
from tests.packages import MUD

GAMES = {
    "mud": (runpy.run_path(str(MUD / "mud.py"))["Mud"], {}),
    "guess": (Guess, {}),  # it picks a "die" again and again
    "clues": (find("clues"), {"players": 3, "simultaneous": True}),
    "elements": (find("elements"), {"players": 3}),
    "spectrum": (find("spectrum"), {"players": 3, "rounds": 1}),
    "waves": (find("waves"), {"players": 3, "master": "computer"}),
}


def methods_of(base):
    return [
        name
        for name, member in vars(base).items()
        if not name.startswith("__")
        and (isfunction(member) or isinstance(member, classmethod | property | cached_property))
    ]


def passing_through(parent, base, name):
    """A subclass of `parent` whose `name` does nothing but call the parent's."""

    def method(self, /, *args, **kwargs):
        return getattr(super(child, self), name)(*args, **kwargs)

    if isinstance(vars(base)[name], classmethod):
        member = classmethod(method)
    elif isfunction(vars(base)[name]):
        member = method
    else:
        member = property(lambda self: getattr(super(child, self), name))
    child = type(parent.__name__, (parent,), {name: member})
    return child


def with_state_passing_through(game, options, name):
    state = passing_through(type(game(options).blank()), State, name)
    return type(game.__name__, (game,), {"blank": lambda self: state(self)})


def transcript(game):
    """All that can be seen of a sample, a few moves, and the resignations that end the game."""
    state = game.new(1)
    opening = state.copy()
    seen = [seen_by_all(state.perspective(0).sample(Random(0)))]
    seen += [seen_by_all(each) for each in islice(positions(state, 2), 1, 16, 3)]
    seen.append([state.why_not(seat, "nonsense") for seat in state.all_seats])
    while not state.is_over:
        state.resign(state.staying[0])
    return [*seen, seen_by_all(opening), seen_by_all(state), state.record(), str(state)]


@cache
def expected(game_id):
    game, options = GAMES[game_id]
    return transcript(game(options))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_pass_through_on_the_game_changes_nothing(game_id):
    game, options = GAMES[game_id]
    assert {"presenter", "sampler", "refusal", "lesson", "box"} < {*methods_of(Game)}
    for name in methods_of(Game):
        assert transcript(passing_through(game, Game, name)(options)) == expected(game_id), name


@pytest.mark.parametrize("game_id", GAMES)
def test_a_pass_through_on_the_state_changes_nothing(game_id):
    game, options = GAMES[game_id]
    for name in sorted(HOOKS):
        overriding = with_state_passing_through(game, options, name)
        assert transcript(overriding(options)) == expected(game_id), name


def test_every_other_method_of_the_state_is_refused_by_name():
    for name in {*methods_of(State)} - HOOKS:
        with pytest.raises(ValueError, match=f"its state uses '{name}'"):
            with_state_passing_through(Guess, {}, name)({}).new(1)
