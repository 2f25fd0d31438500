"""Infers what a rival's modifier is likely to be, from where and when it was put.

An honest player puts a helpful modifier in a group that they mean to collect, leaves a harmful one
on the board, and late in the round uses whatever chances remain. How far to trust that each rival
plays so is learnt from the rounds that have been scored.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, NamedTuple

from prismbox.engine.data import Event, Seat
from prismbox.games.spectrum.board import Cell, cell_at
from prismbox.games.spectrum.bots.payoffs import Weights
from prismbox.games.spectrum.components import MODIFIERS, TILE_FACTORS, TILE_SUMMANDS, Tile
from prismbox.games.spectrum.scoring import ScoredTile

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

ROUNDS_REMEMBERED = 4
# The odds, before any round is scored, that a rival plays honestly and not at random.
PRIOR_TRUST = 6
LOW_TILE = 40
# It is late in the round for a player who has no more tiles than this.
LAST_TILES = 3

# In each case, the percentage of modifiers of each kind, in the order of MODIFIERS, as medium bots
# put them. One is "left" if nobody can collect it, or if it outlasts its placer's next turn, and
# otherwise "fresh". `benchmarks/bots/spectrum_tells.py` prints this table.
HONEST_PLAY = {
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


class PutModifier(NamedTuple):
    """What everyone saw when a modifier was put in a tile."""

    placer: Seat
    cell: Cell
    tile: Tile
    is_late: bool

    def case(self, is_left: bool) -> str:
        """Returns its key in `HONEST_PLAY`."""
        size = (
            "negative" if self.tile.value < 0 else "high" if self.tile.value > LOW_TILE else "low"
        )
        return f"{size} {'late' if self.is_late else 'early'} {'left' if is_left else 'fresh'}"

    def likelihood_ratio(self, name: str, is_left: bool) -> float:
        """Returns how much likelier this modifier is under honest play than under random play."""
        if name in TILE_SUMMANDS:
            # It is like x5 if it adds to what the tile does already, for better or worse.
            name = "x5" if (TILE_SUMMANDS[name] < 0) == (self.tile.value < 0) else "x-5"
        elif name not in MODIFIERS:
            name = "x5" if TILE_FACTORS[name] > 0 else "x-5"
        row = dict(zip(MODIFIERS, HONEST_PLAY[self.case(is_left)], strict=True))
        return row[name] / sum(row.values()) * sum(MODIFIERS.values()) / MODIFIERS[name]


class ModifierOdds:
    def __init__(self, events: Iterable[Event], game: Spectrum) -> None:
        """Reads the events, which must begin with a `round` event."""
        self._trust: dict[Seat, float] = {}  # the odds that each rival plays honestly
        self.latest: dict[Cell, PutModifier] = {}  # the last one put in each cell
        self._fresh: list[PutModifier] = []  # their placers have not placed a tile since
        self._left: list[PutModifier] = []  # they outlasted their placers' next placements
        held: Counter[Seat] = Counter()
        for event in events:
            match event["type"]:
                case "round":
                    stack = game.stack_for(len(event["seats"]))
                    held = Counter(dict.fromkeys(event["seats"], stack))
                case "modify":
                    seat, cell = event["seat"], cell_at(*event["cell"])
                    tile = game.tile_named[event["tile"]]
                    put = PutModifier(seat, cell, tile, held[seat] <= LAST_TILES)
                    self.latest[cell] = put
                    self._fresh.append(put)
                case "place":
                    held[event["seat"]] -= 1
                    self._note_turn(event["seat"], event["collected"])
                case "scored":
                    self._learn([each for tally in event["tallies"] for each in tally["tiles"]])

    def odds(self, cell: Cell, is_collectable: bool, unseen: Weights) -> Weights:
        """Reweights `unseen`, the modifiers not yet seen, for the one in this cell."""
        put = self.latest[cell]
        is_left = not is_collectable or put not in self._fresh
        trust = self._trust.get(put.placer, PRIOR_TRUST)
        return {
            name: unseen[name] * (1 + trust * put.likelihood_ratio(name, is_left))
            for name in unseen
        }

    def _note_turn(self, seat: Seat, collected: Collection[str]) -> None:
        # Tiles are compared by name, so another black or white may be mistaken for this one.
        on_board = [put for put in self._fresh if put.tile.name not in collected]
        self._left += [put for put in on_board if put.placer == seat]
        self._fresh = [put for put in on_board if put.placer != seat]

    def _learn(self, scored: list[ScoredTile]) -> None:
        """Updates the trust in each rival, from the modifiers that scoring turned over."""
        for put in self._left:
            same_name = [each["modifier"] for each in scored if each["tile"] == put.tile.name]
            # Skip it if several tiles of its name held modifiers, as they cannot be told apart.
            if len(names := [*filter(None, same_name)]) == 1:
                trust = self._trust.get(put.placer, PRIOR_TRUST)
                self._trust[put.placer] = trust * put.likelihood_ratio(names[0], is_left=True)
        self._fresh, self._left = [], []
