"""Fills in the tables for a set of pieces."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import PIECES
from prismbox.games.waves.geometry import CELL_COUNT, Placement, cell_index, placement_list
from prismbox.games.waves.grid import CELL_NAMES, DIRECTIONS, ENTRIES, STEPS, exit_label, opposite
from prismbox.games.waves.mine import Mine
from prismbox.games.waves.solver.compiling import Record, compiled, step, wide
from prismbox.games.waves.solver.places import SLOTS, WORDS, Row, load, lowest, store
from prismbox.games.waves.solver.tables import (
    ABSENT,
    BACK,
    FAR,
    GEMS,
    LABEL_INDEX,
    LABELS,
    NEVER,
    RAYS,
    TABLES,
    depth_of,
    hit_of,
)

CACHE_LINE = 64

Slots = NDArray[np.uint8]  # a mine is a row, with a slot for each gem


class Kit(NamedTuple):
    """A set of pieces, ready to search."""

    tables: NDArray[Any]  # of one record
    gems: tuple[tuple[Placement, ...], ...]

    def gems_of(self, piece: str) -> list[int]:
        return [gem for gem, places in enumerate(self.gems) if places[0].piece == piece]

    def mine(self, slots: Slots) -> Mine:
        chosen = zip(self.gems, slots.tolist(), strict=False)
        return tuple(places[slot] for places, slot in chosen if slot != ABSENT)

    def slot_of(self, placement: Placement) -> tuple[int, int]:
        gem = next(gem for gem in self.gems_of(placement.piece) if placement in self.gems[gem])
        return gem, self.gems[gem].index(placement)


def records(kind: np.dtype[Any], number: int) -> NDArray[Any]:
    """Zeroed, and aligned so that no set straddles two cache lines."""
    raw = np.zeros(kind.itemsize * number + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + kind.itemsize * number].view(kind)


@cache
def kit_for(pieces: tuple[str, ...]) -> Kit:
    gems: list[tuple[Placement, ...]] = []
    for places in map(placement_list, pieces):
        half = len(places) // 2
        gems += [places] if len(places) <= ABSENT else [places[:half], places[half:]]
    tables = records(TABLES, 1)
    _lay_rays(tables[0])
    solid = tables[0]["solid"]
    for gem, places in enumerate(gems):
        tables[0]["colour"][gem] = PIECES[places[0].piece].colour
        for place, placement in enumerate(places, gem * SLOTS):
            for (x, y), sides in placement.sides.items():
                solid[place, cell_index(x, y)] = _as_bits(sides)
    walled = np.zeros((CELL_COUNT, len(DIRECTIONS), GEMS, WORDS), np.uint64)
    _fill(tables, np.flatnonzero(solid.any(axis=1)), walled)
    return Kit(tables, tuple(gems))


@cache
def _as_bits(sides: frozenset[int]) -> int:
    return sum(1 << side for side in sides)


def _lay_rays(tables: Record) -> None:
    entries = [tuple(entry) for entry in ENTRIES.values()]
    every = [(x, y, heading) for x, y in CELL_NAMES for heading in DIRECTIONS]
    rays = {ray: index for index, ray in enumerate(dict.fromkeys(entries + every))}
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


_opposite = step(opposite)


@compiled
def _fill(holder: NDArray[Any], places: NDArray[np.int64], walled: NDArray[np.uint64]) -> None:
    tables = holder[0]
    for ray in range(RAYS):
        onward = ray
        while onward < RAYS:
            onward = tables.onward[tables.cell[onward], tables.heading[onward]]
        tables.miss[ray] = hit_of(FAR, 0, onward)
    for place in places:
        _add(tables.every, place)
        _fill_hits(tables, place)
        for cell in range(CELL_COUNT):
            for side in range(4):
                if tables.solid[place, cell] >> side & 1:
                    _add(tables.covering[cell], place)
                    _add(walled[cell, side], place)
    for place in places:
        _fill_clashes(tables, place, walled)
        _fill_shade(tables, place, places)


@step
def _add(sets: Row, place: int) -> None:
    sets[place // SLOTS, place % SLOTS // 64] |= np.uint64(1) << np.uint64(place % 64)


@step
def _fill_hits(tables: Record, place: int) -> None:
    for ray in range(RAYS):
        tables.hit[place, ray] = tables.miss[ray]
    for ray in range(RAYS):
        for depth in range(FAR):
            reached = tables.ahead[ray, depth]
            if reached == RAYS:
                break
            cell = tables.cell[reached]
            solid = wide(tables.solid[place, cell])
            if not solid:
                continue
            came_in, onward = _opposite(wide(tables.heading[ray])), BACK
            _add(tables.meeting[ray], place)
            if not solid >> came_in & 1:
                _add(tables.turning[ray], place)
                onward = tables.onward[cell, lowest(~(solid | 1 << came_in))]
            tables.hit[place, ray] = hit_of(depth, wide(tables.colour[place // SLOTS]), onward)
            break


@step
def _fill_clashes(tables: Record, place: int, walled: Row) -> None:
    """Two pieces in one cell overlap, or share its diagonal."""
    for cell in range(CELL_COUNT):
        for side in range(4):
            if tables.solid[place, cell] >> side & 1:
                onward = tables.onward[cell, side]
                for gem in range(GEMS):
                    row = tables.clashing[gem, place]
                    store(row, load(row) | load(tables.covering[cell, gem]))
                    if onward < RAYS:
                        across = walled[tables.cell[onward], _opposite(side), gem]
                        store(row, load(row) | load(across))


@step
def _fill_shade(tables: Record, place: int, places: NDArray[np.int64]) -> None:
    """What it takes to hide a piece there. At the edge of the grid, nothing can."""
    lines = 0
    # One line from each side comes first, as the search for blockers then fails soonest.
    for rank in range(4):
        for side in range(4):
            before = 0
            for turn in range(LABELS):
                label = turn if side >= 2 else LABELS - 1 - turn
                depth = depth_of(tables.hit[place, label])
                if depth == 0:
                    return
                if tables.heading[label] == side and depth < FAR:
                    if before == rank:
                        tables.lines[place, lines] = label
                        lines += 1
                    before += 1
    exposed = (1 << lines) - 1
    needs = tables.needs[place]
    for wanted in range(1, exposed + 1):
        needs[wanted] = NEVER
    for other in places:
        clashes = tables.clashing[other // SLOTS, place, other % SLOTS // 64]
        if clashes >> np.uint64(other % 64) & np.uint64(1):
            continue
        blocked = 0
        for line in range(lines):
            label = tables.lines[place, line]
            blocked |= (tables.hit[other, label] < tables.hit[place, label]) << line
        tables.shade[other, place] = blocked
        if needs[blocked] > 1:
            for wanted in range(1, exposed + 1):
                needs[wanted] = min(needs[wanted], needs[wanted & ~blocked] + 1)
    tables.exposed[place] = exposed
    if needs[exposed] < NEVER:
        _add(tables.hideable, place)
