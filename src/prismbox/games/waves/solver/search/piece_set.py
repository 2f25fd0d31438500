"""The pieces in play, with the lookup tables that the kernels need for them."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.geometry import CELL_COUNT, Placement, cell_index, placement_list
from prismbox.games.waves.board.grid import CELL_NAMES, DIRECTIONS, ENTRIES, STEPS, exit_label
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.components import PIECES
from prismbox.games.waves.solver.compiler.declarations import Record
from prismbox.games.waves.solver.kernels.fill_tables import fill_tables
from prismbox.games.waves.solver.kernels.tables import (
    ABSENT,
    GEMS,
    LABEL_INDEX,
    MAX_LINES,
    RAYS,
    TABLES,
)
from prismbox.games.waves.solver.kernels.vectors import SLOTS, WORDS

CACHE_LINE = 64

MineRows = NDArray[np.uint8]  # a mine is a row, with a slot for each gem


class PieceSet(NamedTuple):
    """Holds the tables, and converts between placements and the kernels' gems and slots."""

    tables: NDArray[Any]  # one TABLES record
    gems: tuple[tuple[Placement, ...], ...]  # each gem's placements, by slot
    slots: dict[Placement, tuple[int, int]]  # each placement's gem and slot

    def gems_of(self, piece: str) -> list[int]:
        return [gem for gem, places in enumerate(self.gems) if places[0].piece == piece]

    def mine(self, slots: MineRows) -> Mine:
        chosen = zip(self.gems, slots.tolist(), strict=False)
        return tuple(places[slot] for places, slot in chosen if slot != ABSENT)


def aligned_records(kind: np.dtype[Any], number: int) -> NDArray[Any]:
    """Returns zeroed records, aligned so that no vector straddles two cache lines."""
    raw = np.zeros(kind.itemsize * number + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + kind.itemsize * number].view(kind)


@cache
def piece_set_for(pieces: tuple[str, ...]) -> PieceSet:
    gems: list[tuple[Placement, ...]] = []
    for places in map(placement_list, pieces):
        half = len(places) // 2
        gems += [places] if len(places) <= ABSENT else [places[:half], places[half:]]
    tables = aligned_records(TABLES, 1)
    _fill_rays(tables[0])
    tables["pieces"], tables["blackbody"] = len(pieces), GEMS
    solid = tables[0]["solid"]
    for gem, places in enumerate(gems):
        tables[0]["colour"][gem] = PIECES[places[0].piece].colour
        for place, placement in enumerate(places, gem * SLOTS):
            for (x, y), sides in placement.sides.items():
                solid[place, cell_index(x, y)] = _as_bits(sides)
    walled = np.zeros((CELL_COUNT, len(DIRECTIONS), GEMS, WORDS), np.uint64)
    used = np.flatnonzero(solid.any(axis=1)).astype(np.int64)
    fill_tables(tables, used, walled, np.zeros(1 << MAX_LINES, np.uint8))
    slots = {
        each: (gem, slot) for gem, places in enumerate(gems) for slot, each in enumerate(places)
    }
    return PieceSet(tables, tuple(gems), slots)


@cache
def _as_bits(sides: frozenset[int]) -> int:
    return sum(1 << side for side in sides)


def _fill_rays(tables: Record) -> None:
    entries = [tuple(entry) for entry in ENTRIES.values()]
    inside = [(x, y, heading) for x, y in CELL_NAMES for heading in DIRECTIONS]
    rays = {ray: index for index, ray in enumerate(dict.fromkeys(entries + inside))}
    for (x, y, heading), ray in rays.items():
        dx, dy = STEPS[heading]
        tables["cell"][ray], tables["heading"][ray] = cell_index(x, y), heading
        tables["ahead"][ray] = [
            rays.get((x + n * dx, y + n * dy, heading), RAYS) for n in range(16)
        ]
        onward = rays.get((x + dx, y + dy, heading))
        if onward is None:
            onward = RAYS + LABEL_INDEX[exit_label(x + dx, y + dy)]
        tables["onward"][cell_index(x, y), heading] = onward
