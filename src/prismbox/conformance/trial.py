"""Random play at one table, which the checks share."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import Any

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Game, Player
from prismbox.engine.guards import MOST_ACTIONS
from prismbox.engine.state import State

MOMENTS = 5
# Beyond these, a game's first words are its pieces and not its kinds of decision.
MOST_KINDS = 24

Seen = tuple[dict[str, Any], list[Event], list[str]]


class Unkept(AssertionError):
    """A game breaks a promise."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Unkept(complaint)


def require_same(found: object, expected: object, complaint: str) -> None:
    if found != expected:
        raise Unkept(f"{complaint} {_difference(found, expected)}")


def _difference(found: Any, expected: Any, field: str = "") -> str:
    """The innermost part that differs, under the name of the nearest field."""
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
    for _ in range(MOST_ACTIONS + 1):
        yield state
        if state.is_over:
            return
        if state.timer is not None and rng.random() < 0.1:
            state.expire()
        else:
            seat = rng.choice(state.to_act)
            legal = state.legal_actions(seat)
            state.apply(seat, bot.choose(state.perspective(seat)) if bot else rng.choice(legal))
    raise Unkept(f"It has not ended after {MOST_ACTIONS:,} actions.")


def finished(state: State, seed: int = 0, bot: Player | None = None) -> State:
    for _ in positions(state, seed, bot):
        pass
    return state


class Trial:
    """The seed differs by table, so that a game's tables see many deals."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.seed = Random(repr(game)).getrandbits(16)

    @cached_property
    def played(self) -> list[State]:
        """Every position of one game. The checks must not change them."""
        return [state.copy() for state in positions(self.game.new(self.seed), self.seed)]

    @cached_property
    def moments(self) -> list[State]:
        """One for each kind of decision, then the first position, a few between, and the last."""
        played, kinds = self.played, dict[frozenset[str], State]()
        for state in Random(self.seed).sample(played[:-1], len(played) - 1):
            verbs = {action.split(" ")[0] for action in state.legal_actions(state.to_act[0])}
            kinds.setdefault(frozenset(verbs), state)
        spread = [played[at * len(played) // MOMENTS] for at in range(MOMENTS)]
        return [*[*kinds.values()][:MOST_KINDS], *spread, played[-1]]

    @cached_property
    def actions(self) -> list[str]:
        """Those that are legal at one moment or another."""
        moments = self.moments
        return sorted({a for each in moments for s in each.to_act for a in each.legal_actions(s)})

    def onlookers(self, state: State, rng: Random) -> list[Seat | None]:
        """A seat that is to act, and any other viewer."""
        return [*dict.fromkeys([rng.choice(viewers(self.game)), *state.to_act[:1]])]
