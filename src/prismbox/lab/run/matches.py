"""A match: the same bots play many games, taking every seat on each deal."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from prismbox.bots.custom.failures import BotFailed
from prismbox.bots.levels import BotFactory, bot_factory
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.hooks.playtest import Facts
from prismbox.engine.record import Record
from prismbox.engine.state import Result, State
from prismbox.lab.run.runner import Job, in_order
from prismbox.lab.study.model import MAX_GAMES, Entrant


class Outcome(NamedTuple):
    deal: int
    seating: list[int]  # by seat, the entrant who sat there
    result: Result
    failures: Sequence[Record] = ()
    line: str = ""  # the game's record as a line of JSON, if the match writes records


class Played(NamedTuple):
    state: State
    seen: Facts  # facts noted during play, which the record lacks
    failures: Sequence[Record]


def seat_labels(bots: Sequence[str]) -> dict[str, Sequence[str]]:
    """Returns the `names` and `bots` entries of a record of a game between these bots."""
    titles = (
        each.rpartition(":")[2] if ":" in each else f"{each.capitalize()} bot" for each in bots
    )
    return {"names": [f"{title} {seat}" for seat, title in enumerate(titles)], "bots": bots}


@dataclass(frozen=True)
class Match:
    """A run of games. Each depends only on the seed and its number, so any process can play it."""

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
            self._factory(entrant)

    def play(self, executor: Executor, workers: int = 1) -> Iterator[Outcome]:
        """Yields each game's outcome, in order. It does not shut the executor down."""
        for _, _, outcome in in_order(executor, [Job(self.outcome, range(self.games))], workers):
            yield outcome

    def outcome(self, number: int) -> Outcome:
        state, _, failures = self.played(number)
        result, deal, seating = state.result, self.deal(number), self.seating(number)
        assert result
        if not self.writes_records:
            return Outcome(deal, seating, result, failures)
        line = state.record() | {
            **seat_labels([str(self.entrants[entrant]) for entrant in seating]),
            "number": number + 1,
            "deal": deal,
            "result": vars(result),
            "failed": [each["failure"]["seat"] for each in failures],
        }
        return Outcome(deal, seating, result, failures, json.dumps(line, separators=(",", ":")))

    def deal(self, number: int) -> int:
        return number // self.game.players if self.rotates else number

    def seating(self, number: int) -> list[int]:
        """Returns the entrant in each seat.

        The order is shuffled for each deal, because it can pay to follow a weak player.
        """
        players = self.game.players
        deal, turn = self.deal(number), number % players
        order = Random(f"{self.seed} order {deal}").sample(range(players), players)
        return order[turn:] + order[:turn]

    def played(self, number: int) -> Played:
        """Plays one game to its end. A bot that fails resigns, and the others play on."""
        state = self.game.new(self._seed_for(f"deal {self.deal(number)}"))
        bots = [
            self._factory(self.entrants[entrant])(self.game, self._seed_for(f"bot {number}.{seat}"))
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

    def _factory(self, entrant: Entrant) -> BotFactory:
        return bot_factory(entrant, self.game) if isinstance(entrant, str) else entrant

    def _seed_for(self, name: str) -> int:
        return Random(f"{self.seed} {name}").getrandbits(64)
