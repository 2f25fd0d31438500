"""A match: the same bots play many games, taking every seat on each deal."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from prismbox.bots.levels import Maker, maker_of
from prismbox.bots.own.failures import BotFailed
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.playtest import Facts
from prismbox.engine.record import Record
from prismbox.engine.state import Result, State
from prismbox.lab.runner import Job, in_order
from prismbox.lab.statistics import Rate, rate_of

MAX_GAMES = 1_000_000

Entrant = str | Maker  # a level, or something that pickles


class Outcome(NamedTuple):
    deal: int
    seating: list[int]  # by seat, the entrant who sat there
    result: Result
    failures: Sequence[Record] = ()
    line: str = ""  # its record, if the match writes them


class Played(NamedTuple):
    state: State
    seen: Facts  # what the record does not hold
    failures: Sequence[Record]


def seated(bots: Sequence[str]) -> dict[str, Sequence[str]]:
    """A record's keys for who sat where."""
    titles = (
        each.rpartition(":")[2] if ":" in each else f"{each.capitalize()} bot" for each in bots
    )
    return {"names": [f"{title} {seat}" for seat, title in enumerate(titles)], "bots": bots}


@dataclass(frozen=True)
class Match:
    """Each game follows from the seed and its number, so it is the same wherever it is played."""

    game: Game
    entrants: Sequence[Entrant]
    games: int
    seed: int
    # Among bots that are all alike, changing seats changes nothing, so each game is a new deal.
    rotates: bool = True
    writes_records: bool = False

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
        for deal, seating, result, *_ in outcomes:
            for seat in self.game.contenders:
                shares[seating[seat]][deal].append(result.share(seat))
        return [rate_of(deals.values()) for deals in shares]

    def outcome(self, number: int) -> Outcome:
        state, _, failures = self.played(number)
        result, deal, seating = state.result, self.deal(number), self.seating(number)
        assert result
        if not self.writes_records:
            return Outcome(deal, seating, result, failures)
        line = state.record() | {
            **seated([str(self.entrants[entrant]) for entrant in seating]),
            "number": number + 1,
            "deal": deal,
            "result": vars(result),
            "failed": [each["failure"]["seat"] for each in failures],
        }
        return Outcome(deal, seating, result, failures, json.dumps(line, separators=(",", ":")))

    def deal(self, number: int) -> int:
        return number // self.game.players if self.rotates else number

    def seating(self, number: int) -> list[int]:
        """Each deal has a new order too, since it can pay to follow a weak player."""
        players = self.game.players
        deal, turn = self.deal(number), number % players
        order = Random(f"{self.seed} order {deal}").sample(range(players), players)
        return order[turn:] + order[:turn]

    def finished(self, number: int) -> State:
        return self.played(number).state

    def played(self, number: int) -> Played:
        """A bot that fails resigns, and the others play on."""
        state = self.game.new(self._seed_for(f"deal {self.deal(number)}"))
        bots = [
            self._maker(self.entrants[entrant])(self.game, self._seed_for(f"bot {number}.{seat}"))
            for seat, entrant in enumerate(self.seating(number))
        ]
        arrivals = Random(self._seed_for(f"arrivals {number}"))
        playtest, failures = self.game.playtest()(self.game), list[Record]()
        while not state.is_over:
            try:
                return Played(state, playtest.play(state, bots, arrivals), failures)
            except BotFailed as failed:
                failures.append(failed.record(state))
                state.resign(failed.seat)
        return Played(state, {}, failures)

    def _maker(self, entrant: Entrant) -> Maker:
        return maker_of(entrant, self.game) if isinstance(entrant, str) else entrant

    def _seed_for(self, name: str) -> int:
        return Random(f"{self.seed} {name}").getrandbits(64)
