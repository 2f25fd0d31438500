"""What the way that a rival placed a modifier says about it.

A plain player puts a helpful modifier in a group that they mean to collect, leaves a harmful one
lying, and late in the round takes what chances remain. How far each rival plays so is learnt from
the rounds that have been scored.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from prismbox.engine.data import Event, Seat
from prismbox.games.spectrum.components import MODIFIERS, TILE_FACTORS, Tile
from prismbox.games.spectrum.hexes import Cell, cell_at
from prismbox.games.spectrum.stakes import Odds

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

ROUNDS_REMEMBERED = 4
# The odds, before any round is scored, that a rival plays plainly and not at random.
FIRST_TRUST = 6
LOW_TILE = 40
LAST_TILES = 3

# Of 100 modifiers, how many are of each kind in the order of MODIFIERS, as medium bots place them.
# One is "left" if nobody can collect it, or if it outlasts its placer's next turn.
# `benchmarks/spectrum_tells.py` counts them.
PLAINLY = {
    "high early fresh": (27, 35, 24, 1, 11, 2),
    "high early left": (4, 74, 19, 1, 1, 2),
    "high late fresh": (22, 12, 24, 35, 7, 1),
    "high late left": (7, 19, 15, 57, 1, 1),
    "low early fresh": (13, 5, 20, 1, 30, 32),
    "low early left": (2, 6, 22, 1, 6, 63),
    "low late fresh": (25, 7, 25, 29, 11, 3),
    "low late left": (15, 10, 20, 46, 5, 5),
    "negative early fresh": (16, 37, 11, 21, 1, 15),
    "negative early left": (43, 2, 1, 3, 1, 50),
    "negative late fresh": (42, 9, 10, 36, 2, 1),
    "negative late left": (92, 1, 1, 3, 3, 2),
}


class Put(NamedTuple):
    placer: Seat
    cell: Cell
    tile: Tile
    is_late: bool

    def case(self, is_left: bool) -> str:
        size = (
            "negative" if self.tile.value < 0 else "high" if self.tile.value > LOW_TILE else "low"
        )
        return f"{size} {'late' if self.is_late else 'early'} {'left' if is_left else 'fresh'}"

    def tell(self, name: str, is_left: bool) -> float:
        """How much likelier this modifier is here than it would be by chance."""
        if name not in MODIFIERS:
            name = "x5" if TILE_FACTORS[name] > 0 else "x-5"
        row = dict(zip(MODIFIERS, PLAINLY[self.case(is_left)], strict=True))
        return row[name] / sum(row.values()) * sum(MODIFIERS.values()) / MODIFIERS[name]


class Reading:
    def __init__(self, events: Iterable[Event], game: Spectrum) -> None:
        """The events must begin with a round."""
        self._trust: dict[Seat, float] = {}  # as odds
        self.latest: dict[Cell, Put] = {}
        self._fresh: list[Put] = []
        self._left: list[Put] = []
        held: Counter[Seat] = Counter()
        for event in events:
            match event["type"]:
                case "round":
                    stack = game.stack_for(len(event["seats"]))
                    held = Counter(dict.fromkeys(event["seats"], stack))
                case "modify":
                    seat, cell = event["seat"], cell_at(*event["cell"])
                    put = Put(seat, cell, game.tile_named[event["tile"]], held[seat] <= LAST_TILES)
                    self.latest[cell] = put
                    self._fresh.append(put)
                case "place":
                    held[event["seat"]] -= 1
                    self._had_turn(event["seat"], event["collected"])
                case "scored":
                    self._learn([each for tally in event["tallies"] for each in tally["tiles"]])

    def odds(self, cell: Cell, is_open: bool, unseen: Odds) -> Odds:
        """For a modifier on the board. `is_open` says whether one more tile would collect it."""
        put = self.latest[cell]
        is_left = not is_open or put not in self._fresh
        trust = self._trust.get(put.placer, FIRST_TRUST)
        return {name: unseen[name] * (1 + trust * put.tell(name, is_left)) for name in unseen}

    def _had_turn(self, seat: Seat, collected: Collection[str]) -> None:
        # By name, so a black's or a white's twin may be mistaken for it.
        lying = [put for put in self._fresh if put.tile.name not in collected]
        self._left += [put for put in lying if put.placer == seat]
        self._fresh = [put for put in lying if put.placer != seat]

    def _learn(self, scored: list[Event]) -> None:
        for put in self._left:
            twins = [each["modifier"] for each in scored if each["tile"] == put.tile.name]
            # Blacks and whites have twins, so which was whose cannot always be told.
            if len(names := [*filter(None, twins)]) == 1:
                trust = self._trust.get(put.placer, FIRST_TRUST)
                self._trust[put.placer] = trust * put.tell(names[0], is_left=True)
        self._fresh, self._left = [], []
