"""What a game tells the lab: what to measure, and what other ways there are to play."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from prismbox.engine.chance import Chance
from prismbox.engine.data import Event, Seat
from prismbox.engine.record import Record, replay_step
from prismbox.engine.state import State

if TYPE_CHECKING:
    from prismbox.engine.game import Game, Player

G = TypeVar("G", bound="Game")
S = TypeVar("S", bound=State)

# The value of each measure or trait, by name. It is None where it does not apply.
Facts = dict[str, float | str | None]
# For each figure and each piece, the values that one game gave, such as one for each copy.
ByPiece = Mapping[str, Mapping[str, Sequence[float]]]
Tactic = Callable[["Player"], "Player"]  # wraps a bot to make it play another way


class Measure(NamedTuple):
    words: str  # its name, worded as the subject of a sentence
    unit: str = ""  # empty for a share, from 0 to 1
    is_wins: bool = False  # it is one player's share of the wins, to compare with an even share


class Survey(NamedTuple):
    """Figures that come from sampling, not from play. Each seed gives an independent sample."""

    measure: Measure
    sample: Callable[[Any, int], Mapping[str, float]]


class Playtest(Generic[G, S]):
    """The defaults suit any game. Every method but `play` is given a finished one."""

    study: ClassVar[Path | None] = None
    measures: ClassVar[Mapping[str, Measure]] = {}
    # The categories that each trait sorts games into. A finding compares the last with the first.
    traits: ClassVar[Mapping[str, Sequence[str]]] = {}
    piece_measures: ClassVar[Mapping[str, Measure]] = {}
    surveys: ClassVar[Mapping[str, Survey]] = {}
    tactics: ClassVar[Mapping[str, Tactic]] = {}
    length_unit: ClassVar[str] = "actions"
    margin_unit: ClassVar[str] = "points"
    # Paragraphs for the report, on how the bots play and how the measures are taken.
    model: ClassVar[Sequence[str]] = ()

    def __init__(self, game: G) -> None:
        self.game = game

    def play(self, state: S, players: Sequence[Player], arrivals: Random) -> Facts:
        """Plays to the end, and returns any facts that the record does not hold.

        `arrivals` chooses who goes first when several seats may act.
        """
        while not state.is_over:
            seat = arrivals.choice(state.to_act)
            state.apply(seat, players[seat].choose(state.perspective(seat)))
        return {}

    def starter(self, state: S) -> Seat:
        seats = (step["seat"] for step in state.record()["actions"])
        return next((seat for seat in seats if seat in self.game.contenders), 0)

    def length(self, state: S) -> float:
        return len(state.record()["actions"])

    def margin(self, state: S) -> float | None:
        """Returns the best score's lead over the second best."""
        result = state.result
        assert result
        scores = sorted(result.scores[seat] for seat in self.game.contenders)
        return scores[-1] - scores[-2] if len(scores) > 1 else None

    def standings(self, state: S) -> Sequence[float] | None:
        """Returns each seat's standing at halfway, where higher is better."""
        return None

    def facts(self, state: S, events: Sequence[Event]) -> Facts:
        """Returns the game's own measures and traits. The events are a spectator's."""
        return {}

    def by_piece(self, state: S, events: Sequence[Event]) -> ByPiece:
        """Returns the values of `piece_measures`. The events are a spectator's."""
        return {}

    def halfway(self, state: S) -> S:
        record = state.record()
        return cast(S, replayed(self.game, record, len(record["actions"]) // 2))


def replayed(game: Game, record: Record, actions: int | None = None) -> State:
    """Returns the state after so many actions, or all, of a sound record of this game."""
    state = game.start(Chance(None, record["chance"]))
    for step in record["actions"][:actions]:
        replay_step(state, step)
    state.chance = Chance(0)
    return state


def share_of(flags: Sequence[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None
