"""What a tile is worth to the seat to act, in points of lead, by who collects it."""

from __future__ import annotations

from collections.abc import Mapping
from math import exp, fsum, inf, sqrt
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.games.spectrum.components import TILE_FACTORS
from prismbox.games.spectrum.scoring import PASSES, TOTAL_FACTORS
from prismbox.games.spectrum.view import SpectrumView

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# By modifier, how likely a tile is to hold it, in any proportion.
Odds = Mapping[str, float]
# By collector: the seat itself first, and then clockwise.
Stake = list[float]

POINTS_A_TURN = 30
# People collect their own modifiers for a reason. Such a tile is worth this many times its size.
OWN_MODIFIER = 4
# With a round to go, a lead of this many points makes a win e times as likely.
ROUND_SWING = 350
# The least of a round that is ever in doubt, since collected modifiers are hidden.
LEAST_DOUBT = 0.5


class Stakes:
    """The lead is over the average rival."""

    def __init__(self, game: Spectrum, view: SpectrumView, turns_left: int) -> None:
        at = view["seats"].index(view["to_act"][0])
        self._seats = seats = view["seats"][at:] + view["seats"][:at]
        self._weights = [1.0] + [-1 / (len(seats) - 1)] * (len(seats) - 1)
        self._round_totals = [
            self._so_far(game, view, seat) + POINTS_A_TURN * (turns_left - 1) for seat in seats
        ]

    def plain(self, value: int) -> Stake:
        return [value * weight for weight in self._weights]

    def modified(self, value: int, name: str) -> Stake:
        points, more = value * TILE_FACTORS.get(name, 1), TOTAL_FACTORS.get(name, 1) - 1
        owners = [(at + PASSES.get(name, 0)) % len(self._seats) for at in range(len(self._seats))]
        return [
            self._felt((points + more * (self._round_totals[owner] + value)) * self._weights[owner])
            for owner in owners
        ]

    def expected(self, value: int, odds: Odds) -> Stake:
        rows = [[odds[name] * stake for stake in self.modified(value, name)] for name in odds]
        return [fsum(column) / fsum(odds.values()) for column in zip(*rows, strict=True)]

    def _so_far(self, game: Spectrum, view: SpectrumView, seat: Seat) -> float:
        collected = view["players"][seat]["collected"]
        return sum(game.tile_named[each["tile"]].value for each in collected)

    def _felt(self, lead: float) -> float:
        return lead


class MatchStakes(Stakes):
    """Only first place counts: a rival matters as much as its chance of winning, and whoever is
    behind gains by a gamble."""

    def __init__(self, game: Spectrum, view: SpectrumView, turns_left: int) -> None:
        super().__init__(game, view, turns_left)
        rounds_after = game.rounds_to_play - view["round"]
        this_round = max(turns_left / game.stack_for(len(self._seats)), LEAST_DOUBT)
        self._swing = ROUND_SWING * sqrt(max(rounds_after, 0) + this_round)
        standings = [
            -inf if seat in view["resigned"] else total + view["totals"][seat] * (rounds_after >= 0)
            for seat, total in zip(self._seats, self._round_totals, strict=True)
        ]
        # A hopeless seat still plays for its score.
        own, *rivals = (exp(max((each - max(standings)) / self._swing, -4)) for each in standings)
        self._weights = [1.0, *(-rival / fsum(rivals) for rival in rivals)]
        self._chance = own / (own + fsum(rivals))

    def _so_far(self, game: Spectrum, view: SpectrumView, seat: Seat) -> float:
        points = 0
        for each in view["players"][seat]["collected"]:
            value, modifier = game.tile_named[each["tile"]].value, each["modifier"]
            if modifier and modifier["name"]:
                points += value * TILE_FACTORS.get(modifier["name"], modifier["name"] not in PASSES)
            elif modifier:
                points += abs(value) * (OWN_MODIFIER if modifier["placer"] == seat else 0)
            else:
                points += value
        return points

    def _felt(self, lead: float) -> float:
        """The change in the chance of winning, scaled so that a small lead counts as itself."""
        before, factor = self._chance, exp(min(lead / self._swing, 20))
        after = before * factor / (1 - before + before * factor)
        return (after - before) * self._swing / (before * (1 - before))
