"""Tells a plain game's own attributes from the engine's, to check, copy and sample them."""

from __future__ import annotations

from copy import deepcopy
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any

from prismbox.engine.chance import Chance
from prismbox.engine.data import plain
from prismbox.engine.errors import listed
from prismbox.engine.guards import fault
from prismbox.engine.trail import Trail

if TYPE_CHECKING:
    from prismbox.engine.game import Game, Sampler
    from prismbox.engine.perspective import Perspective
    from prismbox.engine.state import State

# What `State.__init__` sets, and the types by which to notice that a game has taken a name.
ENGINE: dict[str, type | tuple[type, ...]] = {
    "game": object,
    "acting": object,
    "chance": Chance,
    "resigned": tuple,
    "_ending": (tuple, type(None)),
    "_announced": Trail,
    "_told": list,
    "_history": (Trail, type(None)),
    "_listed": (tuple, list),
    "_listed_for": (int, type(None)),
    "_times_drawn": dict,
    "_actions_played": int,
}
HOOKS = frozenset(
    {"set_up", "_legal", "_play", "_unshare", "_resign", "_expire", "timer", "is_private_step"}
)


def own(state: State) -> dict[str, Any]:
    return {name: value for name, value in vars(state).items() if name not in ENGINE}


def deep_copies(state: State, twin: State) -> dict[str, Any]:
    """A piece that points back at the state comes to point at its twin."""
    return deepcopy(own(state), {id(state): twin, id(state.game): state.game})


def check_names(game: Game, state: State) -> None:
    taken = {*_overridden(type(state)), *(own(state).keys() & _members())}
    taken |= {name for name, kind in ENGINE.items() if not isinstance(vars(state)[name], kind)}
    if state.game is not game:
        taken.add("game")
    if taken:
        names = listed(map(repr, sorted(taken)))
        raise fault(game, f"its state uses {names}, as the engine does. Rename yours.")


def sampler(game: Game, perspective: Perspective) -> Sampler:
    """A field of the view is taken to be the attribute of that name. `imagine` does the rest."""
    kind = type(opening := game.new(0))
    needed = own(opening).keys()
    seen = {
        name: value
        for name, value in perspective.view.items()
        if name not in ENGINE and not hasattr(getattr(kind, name, None), "__get__")
    }

    def sample(rng: Random) -> State:
        state = game.blank()
        vars(state).update(plain(seen))
        game.imagine(state, perspective, rng)
        if missing := needed - vars(state).keys():
            names = listed(map(repr, sorted(missing)))
            raise fault(game, f"bots cannot picture {names}. Set it in `view` or in `imagine`.")
        # It may have been given parts of the view, which the next sample needs unchanged.
        return state.copy()

    return sample


@cache
def _members() -> frozenset[str]:
    from prismbox.engine.state import State

    return frozenset(vars(State).keys() - {"_abc_impl"})


@cache
def _overridden(kind: type) -> list[str]:
    from prismbox.engine.state import State

    return [
        name
        for name in _members() - HOOKS
        if not name.startswith("__") and getattr(kind, name) is not getattr(State, name)
    ] + [name for name in ENGINE.keys() - {"acting"} if hasattr(kind, name)]
