"""A match: the same bots play many games, taking every seat on each deal."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from prismbox.bots.levels import maker_of
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game, Player
from prismbox.engine.playtest import Facts
from prismbox.engine.state import Result, State
from prismbox.lab.runner import Job, in_order
from prismbox.lab.statistics import Rate, rate_of

MAX_GAMES = 1_000_000

Entrant = str | Callable[[Any, int | None], Player]  # a level, or a class that pickles


class Outcome(NamedTuple):
    deal: int
    seating: list[int]  # by seat, the entrant who sat there
    result: Result


@dataclass(frozen=True)
class Match:
    """Each game follows from the seed and its number, so it is the same wherever it is played."""

    game: Game
    entrants: Sequence[Entrant]
    games: int
    seed: int
    # Among bots that are all alike, changing seats changes nothing, so each game is a new deal.
    rotates: bool = True

    def __post_init__(self) -> None:
        if len(self.entrants) != self.game.players:
            raise BadInput(f"This game seats {self.game.players}, not {len(self.entrants)}.")
        if not 1 <= self.games <= MAX_GAMES:
            raise BadInput(f"A match is 1 to {MAX_GAMES:,} games, not {self.games}.")
        for entrant in self.entrants:
            self._maker(entrant)

    def play(self, executor: Executor, workers: int = 1) -> Iterator[Outcome]:
        """The outcomes, in order. The executor is left running."""
        for _, _, outcome in in_order(executor, [Job(self.outcome, range(self.games))], workers):
            yield outcome

    def win_rates(self, outcomes: Iterable[Outcome]) -> list[Rate]:
        """By entrant. A shared win is split, and a game in a seat that cannot win is left out."""
        shares: list[dict[int, list[float]]] = [defaultdict(list) for _ in self.entrants]
        for deal, seating, result in outcomes:
            for seat in self.game.contenders:
                shares[seating[seat]][deal].append(result.share(seat))
        return [rate_of(deals.values()) for deals in shares]

    def outcome(self, number: int) -> Outcome:
        result = self.finished(number).result
        assert result
        return Outcome(self.deal(number), self.seating(number), result)

    def deal(self, number: int) -> int:
        return number // self.game.players if self.rotates else number

    def seating(self, number: int) -> list[int]:
        """Each deal has a new order too, since it can pay to follow a weak player."""
        players = self.game.players
        deal, turn = self.deal(number), number % players
        order = Random(f"{self.seed} order {deal}").sample(range(players), players)
        return order[turn:] + order[:turn]

    def finished(self, number: int) -> State:
        return self.played(number)[0]

    def played(self, number: int) -> tuple[State, Facts]:
        state = self.game.new(self._seed_for(f"deal {self.deal(number)}"))
        bots = [
            self._maker(self.entrants[entrant])(self.game, self._seed_for(f"bot {number}.{seat}"))
            for seat, entrant in enumerate(self.seating(number))
        ]
        arrivals = Random(self._seed_for(f"arrivals {number}"))
        return state, self.game.playtest()(self.game).play(state, bots, arrivals)

    def _maker(self, entrant: Entrant) -> Callable[[Any, int | None], Player]:
        return maker_of(entrant, self.game) if isinstance(entrant, str) else entrant

    def _seed_for(self, name: str) -> int:
        return Random(f"{self.seed} {name}").getrandbits(64)
