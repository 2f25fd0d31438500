"""What a game tells the lab: what to measure, and what other ways there are to play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Game, Player
from prismbox.engine.replay import replay
from prismbox.engine.state import State

G = TypeVar("G", bound=Game)
S = TypeVar("S", bound=State)

# By the name of a measure or a trait. None where it does not apply to this game.
Facts = dict[str, float | str | None]
Tactic = Callable[[Player], Player]


class Measure(NamedTuple):
    words: str  # as the subject of a sentence
    unit: str = ""  # none for a share, from 0 to 1
    is_wins: bool = False  # one player's share of the wins, to hold against an even share


class Survey(NamedTuple):
    """Figures that come from sampling, not from play. Each seed gives an independent sample."""

    measure: Measure
    sample: Callable[[Any, int], Mapping[str, float]]


class Playtest(Generic[G, S]):
    """As it stands, it suits any game. The states that it is given are over."""

    study: ClassVar[Path | None] = None
    measures: ClassVar[Mapping[str, Measure]] = {}
    # The kinds that each sorts games into. A finding compares the last with the first.
    traits: ClassVar[Mapping[str, Sequence[str]]] = {}
    surveys: ClassVar[Mapping[str, Survey]] = {}
    tactics: ClassVar[Mapping[str, Tactic]] = {}
    length_unit: ClassVar[str] = "actions"
    margin_unit: ClassVar[str] = "points"
    # What a reader must know of how the bots play and the measures are taken.
    model: ClassVar[Sequence[str]] = ()

    def __init__(self, game: G) -> None:
        self.game = game

    def play(self, state: S, players: Sequence[Player], arrivals: Random) -> Facts:
        """Plays to the end. It gives whatever it saw that the record does not hold."""
        while not state.is_over:
            seat = arrivals.choice(state.to_act)
            state.apply(seat, players[seat].choose(state.perspective(seat)))
        return {}

    def starter(self, state: S) -> Seat:
        """Who had the first turn."""
        seats = (step["seat"] for step in state.record()["actions"])
        return next((seat for seat in seats if seat in self.game.contenders), 0)

    def length(self, state: S) -> float:
        return len(state.record()["actions"])

    def margin(self, state: S) -> float | None:
        result = state.result
        assert result
        scores = sorted(result.scores[seat] for seat in self.game.contenders)
        return scores[-1] - scores[-2] if len(scores) > 1 else None

    def standings(self, state: S) -> Sequence[float] | None:
        """By seat, how things stood midway. Higher is better."""
        return None

    def facts(self, state: S, events: Sequence[Event]) -> Facts:
        """The game's own measures and traits. The events are a spectator's."""
        return {}

    def halfway(self, state: S) -> S:
        record = state.record()
        del record["actions"][len(record["actions"]) // 2 :]
        return cast(S, replay(record, 0))


def share_of(flags: Sequence[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None
