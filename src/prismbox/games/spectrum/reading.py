"""What the way that a rival placed a modifier says about it.

A plain player puts a helpful modifier in a group that they mean to collect, and leaves a harmful
one lying. How far each rival plays so is learnt from the rounds that have been scored.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from prismbox.engine.data import Event, Seat
from prismbox.games.spectrum.components import ALL_MODIFIERS, MODIFIERS, Tile
from prismbox.games.spectrum.hexes import Cell, cell_at
from prismbox.games.spectrum.stakes import Odds

ROUNDS_REMEMBERED = 4
# The odds, before any round is scored, that a rival plays plainly and not at random.
FIRST_TRUST = 4
LOW = 40

# Of 100 modifiers, how many are of each kind in the order of MODIFIERS, as medium bots place them.
# By the tile's value, and by whether it was left: put where nobody could collect it, or still on
# the board after its placer's next turn. `benchmarks/spectrum_tells.py` counts them.
PLAINLY = {
    ("negative", False): (17, 33, 10, 25, 1, 14),
    ("low", False): (18, 5, 22, 8, 25, 21),
    ("high", False): (27, 26, 24, 10, 11, 2),
    ("negative", True): (48, 3, 2, 4, 1, 42),
    ("low", True): (9, 9, 21, 20, 5, 37),
    ("high", True): (4, 52, 18, 22, 2, 2),
}


def size_of(tile: Tile) -> str:
    return "negative" if tile.value < 0 else "low" if tile.value <= LOW else "high"


def _tell(name: str, tile: Tile, is_left: bool) -> float:
    """How much likelier this modifier is here than it would be by chance."""
    row = PLAINLY[size_of(tile), is_left]
    return row[list(MODIFIERS).index(name)] / sum(row) * len(ALL_MODIFIERS) / MODIFIERS[name]


class Reading:
    def __init__(self, events: Iterable[Event], tiles: Mapping[str, Tile]) -> None:
        self._trust: dict[Seat, float] = {}  # as odds
        self._placed: list[tuple[Seat, Cell, Tile]] = []
        self._left: list[tuple[Seat, Cell, Tile]] = []
        for event in events:
            match event["type"]:
                case "modify":
                    cell = cell_at(*event["cell"])
                    self._placed.append((event["seat"], cell, tiles[event["tile"]]))
                case "place" | "still stuck" | "skip":
                    self._had_turn(event["seat"], event.get("collected", ()))
                case "scored":
                    self._learn([each for tally in event["tallies"] for each in tally["tiles"]])

    def odds(self, placer: Seat, cell: Cell, tile: Tile, is_open: bool, unseen: Odds) -> Odds:
        """`is_open` says whether one more tile would collect this one."""
        is_left = not is_open or (placer, cell, tile) not in self._placed
        trust = self._trust.get(placer, FIRST_TRUST)
        return {
            name: count * (1 + trust * _tell(name, tile, is_left)) for name, count in unseen.items()
        }

    def _had_turn(self, seat: Seat, collected: Iterable[str]) -> None:
        lying = [each for each in self._placed if each[2].name not in collected]
        self._left += [each for each in lying if each[0] == seat]
        self._placed = [each for each in lying if each[0] != seat]

    def _learn(self, scored: list[Event]) -> None:
        for placer, _, tile in self._left:
            names = [each["modifier"] for each in scored if each["tile"] == tile.name]
            # Blacks and whites have twins, so which was whose cannot always be told.
            if len(names := list(filter(None, names))) == 1:
                trust = self._trust.get(placer, FIRST_TRUST)
                self._trust[placer] = trust * _tell(names[0], tile, is_left=True)
        self._placed, self._left = [], []
