"""Fills in the tables, from the rays and the cells that each place covers."""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.geometry import CELL_COUNT
from prismbox.games.waves.grid import opposite
from prismbox.games.waves.solver.compiler.declarations import Array, One, Record, kernel, step, wide
from prismbox.games.waves.solver.kernels.places import SLOTS, WORDS, Row, load, lowest, store
from prismbox.games.waves.solver.kernels.tables import (
    BACK,
    FAR,
    GEMS,
    LABELS,
    MAX_LINES,
    NEVER,
    RAYS,
    TABLES,
    depth_of,
    hit_of,
)

_opposite = step(opposite)


# The last two are scratch space, all 0.
@kernel(
    One(TABLES),
    Array(np.int64, "places"),
    Array(np.uint64, CELL_COUNT, 4, GEMS, WORDS),
    Array(np.uint8, 1 << MAX_LINES),
)
def fill(
    tables: Record,
    places: NDArray[np.int64],
    walled: NDArray[np.uint64],
    is_shaded: NDArray[np.uint8],
) -> None:
    for byte in range(256):
        for bit in range(7, -1, -1):
            if byte >> bit & 1:
                tables.bits_in[byte] = tables.bits_in[byte] << 8 | bit
    for ray in range(RAYS):
        onward = ray
        while onward < RAYS:
            cell, is_level = wide(tables.cell[onward]), wide(tables.heading[onward]) % 2
            _add(tables.along[ray:], cell + SLOTS // 2 * is_level)
            _add(tables.across[ray:], cell + SLOTS // 2 * (1 - is_level))
            onward = tables.onward[cell, tables.heading[onward]]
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
        _fill_shade(tables, place, places, is_shaded)
        if tables.colour[place // SLOTS] == ABSORBS:
            _fill_faces(tables, place)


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
            if solid >> came_in & 1:
                _add(tables.bouncing[ray], place)
            else:
                onward = tables.onward[cell, lowest(~(solid | 1 << came_in))]
            tables.hit[place, ray] = hit_of(depth, wide(tables.colour[place // SLOTS]), onward)
            break


@step
def _fill_faces(tables: Record, place: int) -> None:
    tables.blackbody, face = place // SLOTS, 0
    for cell in range(CELL_COUNT):
        for side in range(4 if tables.solid[place, cell] else 0):
            onward = tables.onward[cell, side]
            if onward >= RAYS or not tables.solid[place, tables.cell[onward]]:
                tables.faces[place % SLOTS, face] = onward
                face += 1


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
def _fill_shade(
    tables: Record, place: int, places: NDArray[np.int64], is_shaded: NDArray[np.uint8]
) -> None:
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
    exposed = tables.exposed[place] = (1 << lines) - 1
    for other in places:
        blocked = 0
        for line in range(MAX_LINES):
            label = tables.lines[place, line]
            blocked |= (tables.hit[np.uint64(other), label] < tables.hit[place, label]) << line
        blocked &= exposed
        clashes = tables.clashing[other // SLOTS, place, other % SLOTS // 64]
        if blocked and not clashes >> np.uint64(other % 64) & np.uint64(1):
            tables.shade[other, place], is_shaded[blocked] = blocked, 1
    _fill_needs(tables, place, is_shaded)


@step
def _fill_needs(tables: Record, place: int, is_shaded: NDArray[np.uint8]) -> None:
    """`is_shaded` marks the sets of lines that one piece can block, and is cleared."""
    needs, exposed = tables.needs[place], wide(tables.exposed[place])
    for wanted in range(1, exposed + 1):
        needs[wanted] = NEVER
    # The largest sets come first, so that their parts are passed over.
    for blocked in range(exposed, 0, -1):
        if is_shaded[blocked] and needs[blocked] > 1:
            for wanted in range(1, exposed + 1):
                needs[wanted] = min(needs[wanted], needs[np.uint64(wanted & ~blocked)] + 1)
        is_shaded[blocked] = 0
    if needs[exposed] < NEVER:
        _add(tables.hideable, place)
