"""What a tile does to one seat's lead over the average of its rivals, by who collects it."""

from __future__ import annotations

from collections.abc import Mapping
from math import fsum
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.games.spectrum.scoring import PASSES, TILE_FACTORS, TOTAL_FACTORS
from prismbox.games.spectrum.view import SpectrumView

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# By modifier, how likely a tile is to hold it.
Odds = Mapping[str, float]
# By collector: the seat itself first, and then clockwise.
Stake = list[float]

# About what a turn earns.
POINTS_A_TURN = 30


class Stakes:
    def __init__(self, game: Spectrum, view: SpectrumView, seat: Seat, turns_left: int) -> None:
        at = view["seats"].index(seat)
        self._seats = view["seats"][at:] + view["seats"][:at]
        self._weights = [1.0] + [-1 / (len(self._seats) - 1)] * (len(self._seats) - 1)
        self._totals = [
            sum(game.tile_named[each["tile"]].value for each in view["players"][owner]["collected"])
            + POINTS_A_TURN * (turns_left - 1)
            for owner in self._seats
        ]

    def plain(self, value: int) -> Stake:
        return [value * weight for weight in self._weights]

    def modified(self, value: int, name: str) -> Stake:
        points, more = value * TILE_FACTORS.get(name, 1), TOTAL_FACTORS.get(name, 1) - 1
        return [
            (points + more * (total + value))
            * self._weights[(collector + PASSES.get(name, 0)) % len(self._seats)]
            for collector, total in enumerate(self._totals)
        ]

    def expected(self, value: int, odds: Odds) -> Stake:
        each = [
            [share * stake for stake in self.modified(value, name)] for name, share in odds.items()
        ]
        return [fsum(column) / fsum(odds.values()) for column in zip(*each, strict=True)]
