"""What a tile is worth to the seat to act, in points of lead, depending on who collects it."""

from __future__ import annotations

from collections.abc import Mapping
from math import exp, fsum, inf, sqrt
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.games.spectrum.components import modified_value
from prismbox.games.spectrum.scoring import PASSES, TOTAL_FACTORS
from prismbox.games.spectrum.view import SpectrumView

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# By modifier, how likely a tile is to hold it, in any proportion.
Weights = Mapping[str, float]
# What the seat gains if each seat collects a tile: itself first, and then clockwise.
Payoff = list[float]

# About what a player scores in a turn.
POINTS_PER_TURN = 30
# A player who collects their own modifier chose to, so it is assumed to multiply by this.
OWN_MODIFIER_FACTOR = 4
# With a round to go, a lead of this many points makes a win e times as likely.
ROUND_SCALE = 350
# At least this share of a round counts as undecided, since collected modifiers are hidden.
MIN_ROUND_LEFT = 0.5


class Payoffs:
    """Values tiles by what they add to the seat's lead over the average rival."""

    def __init__(self, game: Spectrum, view: SpectrumView, turns_left: int) -> None:
        at = view["seats"].index(view["to_act"][0])
        self._seats = seats = view["seats"][at:] + view["seats"][:at]
        self._seat_weights = [1.0] + [-1 / (len(seats) - 1)] * (len(seats) - 1)
        self._round_totals = [
            self._points_so_far(game, view, seat) + POINTS_PER_TURN * (turns_left - 1)
            for seat in seats
        ]

    def of_plain(self, value: int) -> Payoff:
        return [value * weight for weight in self._seat_weights]

    def of_modified(self, value: int, name: str) -> Payoff:
        points, extra = modified_value(value, name), TOTAL_FACTORS.get(name, 1) - 1
        owners = [(at + PASSES.get(name, 0)) % len(self._seats) for at in range(len(self._seats))]
        return [
            self._utility(
                (points + extra * (self._round_totals[owner] + value)) * self._seat_weights[owner]
            )
            for owner in owners
        ]

    def expected(self, value: int, weights: Weights) -> Payoff:
        """Returns the mean payoff of a tile whose modifier is not known for sure."""
        rows = [
            [weights[name] * payoff for payoff in self.of_modified(value, name)] for name in weights
        ]
        return [fsum(column) / fsum(weights.values()) for column in zip(*rows, strict=True)]

    def _points_so_far(self, game: Spectrum, view: SpectrumView, seat: Seat) -> float:
        collected = view["players"][seat]["collected"]
        return sum(game.tile_named[each["tile"]].value for each in collected)

    def _utility(self, lead: float) -> float:
        return lead


class MatchPayoffs(Payoffs):
    """Values tiles by what they add to the seat's chance of winning the match.

    So a rival matters as much as its own chance of winning, and a seat that is behind gains by a
    gamble.
    """

    def __init__(self, game: Spectrum, view: SpectrumView, turns_left: int) -> None:
        super().__init__(game, view, turns_left)
        rounds_after = game.rounds_to_play - view["round"]
        this_round = max(turns_left / game.stack_for(len(self._seats)), MIN_ROUND_LEFT)
        self._scale = ROUND_SCALE * sqrt(max(rounds_after, 0) + this_round)
        standings = [
            -inf if seat in view["resigned"] else total + view["totals"][seat] * (rounds_after >= 0)
            for seat, total in zip(self._seats, self._round_totals, strict=True)
        ]
        # The floor keeps a hopeless seat playing for its score.
        own, *rivals = (exp(max((each - max(standings)) / self._scale, -4)) for each in standings)
        self._seat_weights = [1.0, *(-rival / fsum(rivals) for rival in rivals)]
        self._win_chance = own / (own + fsum(rivals))

    def _points_so_far(self, game: Spectrum, view: SpectrumView, seat: Seat) -> float:
        points = 0
        for each in view["players"][seat]["collected"]:
            value, modifier = game.tile_named[each["tile"]].value, each["modifier"]
            if modifier and modifier["name"]:
                points += modified_value(value, modifier["name"]) * (modifier["name"] not in PASSES)
            elif modifier:
                points += abs(value) * (OWN_MODIFIER_FACTOR if modifier["placer"] == seat else 0)
            else:
                points += value
        return points

    def _utility(self, lead: float) -> float:
        """Returns the change in the chance of winning, scaled so that a small lead is unchanged."""
        before, factor = self._win_chance, exp(min(lead / self._scale, 20))
        after = before * factor / (1 - before + before * factor)
        return (after - before) * self._scale / (before * (1 - before))
