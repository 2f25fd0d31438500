"""One random game, which the checks share, and the helpers that they use."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import Any

from prismbox.engine.checks.wrapper import MAX_MATCH_ACTIONS
from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Game, Player
from prismbox.engine.state import State

MOMENTS = 5  # evenly spread through the game
# A decision's kind is its actions' first words. Those may be piece names, so the kinds are capped.
MAX_KINDS = 24

Seen = tuple[dict[str, Any], list[Event], list[str]]


class BrokenPromise(AssertionError):
    """A game has failed a check."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise BrokenPromise(complaint)


def require_same(found: object, expected: object, complaint: str) -> None:
    if found != expected:
        raise BrokenPromise(f"{complaint} {_difference(found, expected)}")


def _difference(found: Any, expected: Any, field: str = "") -> str:
    """Describes the innermost part that differs, under the name of the nearest field."""
    if isinstance(found, dict) and isinstance(expected, dict):
        for key in {**expected, **found}:
            if found.get(key) != expected.get(key):
                return _difference(found.get(key), expected.get(key), f"In {key!r}, ")
    elif isinstance(found, list | tuple) and isinstance(expected, list | tuple):
        for one, other in zip(found, expected, strict=False):
            if one != other and isinstance(one, dict | list | tuple):
                return _difference(one, other, field)
    return f"{field or 'There, '}{found!r:.90} should be {expected!r:.90}."


def all_seen_by(state: State, seat: Seat | None) -> Seen:
    return state.view(seat), state.events(seat), state.legal_actions(seat)


def viewers(game: Game) -> list[Seat | None]:
    return [None, *range(game.players)]


def seen_by_all(state: State) -> list[Seen]:
    return [all_seen_by(state, seat) for seat in viewers(state.game)]


def positions(state: State, seed: int = 0, bot: Player | None = None) -> Iterator[State]:
    """Plays to the end, by the bot or at random, and yields each position."""
    rng = Random(seed)
    for _ in range(MAX_MATCH_ACTIONS + 1):
        yield state
        if state.is_over:
            return
        if state.timer is not None and rng.random() < 0.1:
            state.expire()
        else:
            seat = rng.choice(state.to_act)
            legal = state.legal_actions(seat)
            state.apply(seat, bot.choose(state.perspective(seat)) if bot else rng.choice(legal))
    raise BrokenPromise(f"It has not ended after {MAX_MATCH_ACTIONS:,} actions.")


def finished(state: State, seed: int = 0, bot: Player | None = None) -> State:
    for _ in positions(state, seed, bot):
        pass
    return state


class Playthrough:
    """One random game. Its seed depends on the options, so that the checks see many deals."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.seed = Random(repr(game)).getrandbits(16)

    @cached_property
    def played(self) -> list[State]:
        """Every position of one game. The checks must not change them."""
        return [state.copy() for state in positions(self.game.new(self.seed), self.seed)]

    @cached_property
    def moments(self) -> list[State]:
        """The positions to check: one for each kind of decision, a few spread out, and the last."""
        played, kinds = self.played, dict[frozenset[str], State]()
        for state in Random(self.seed).sample(played[:-1], len(played) - 1):
            verbs = {action.split(" ")[0] for action in state.legal_actions(state.to_act[0])}
            kinds.setdefault(frozenset(verbs), state)
        spread = [played[at * len(played) // MOMENTS] for at in range(MOMENTS)]
        return [*[*kinds.values()][:MAX_KINDS], *spread, played[-1]]

    @cached_property
    def actions(self) -> list[str]:
        """The actions that are legal at any of the `moments`."""
        moments = self.moments
        return sorted({a for each in moments for s in each.to_act for a in each.legal_actions(s)})

    def some_viewers(self, state: State, rng: Random) -> list[Seat | None]:
        """Returns a random viewer, and a seat that is to act."""
        return [*dict.fromkeys([rng.choice(viewers(self.game)), *state.to_act[:1]])]
