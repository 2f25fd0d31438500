"""Fills in the lookup tables, given the rays and the cells that each place covers."""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.geometry import CELL_COUNT
from prismbox.games.waves.board.grid import opposite
from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.solver.compiler.declarations import (
    Array,
    OneRecord,
    Record,
    as_int64,
    kernel,
    subroutine,
)
from prismbox.games.waves.solver.kernels.tables import (
    BACK,
    GEMS,
    LABELS,
    MAX_DEPTH,
    MAX_LINES,
    RAYS,
    TABLES,
    UNBLOCKABLE,
    depth_of,
    hit_of,
)
from prismbox.games.waves.solver.kernels.vectors import SLOTS, WORDS, Row, load, lowest_bit, store

_opposite = subroutine(opposite)


# The last two arguments are scratch space, and must be all 0.
@kernel(
    OneRecord(TABLES),
    Array(np.int64, "places"),
    Array(np.uint64, CELL_COUNT, 4, GEMS, WORDS),
    Array(np.uint8, 1 << MAX_LINES),
)
def fill_tables(
    tables: Record,
    places: NDArray[np.int64],
    walled: NDArray[np.uint64],
    is_blockable: NDArray[np.uint8],
) -> None:
    for byte in range(256):
        for bit in range(7, -1, -1):
            if byte >> bit & 1:
                tables.bits_in[byte] = tables.bits_in[byte] << 8 | bit
    for ray in range(RAYS):
        onward = ray
        while onward < RAYS:
            cell, is_level = as_int64(tables.cell[onward]), as_int64(tables.heading[onward]) % 2
            _add(tables.along[ray:], cell + SLOTS // 2 * is_level)
            _add(tables.across[ray:], cell + SLOTS // 2 * (1 - is_level))
            onward = tables.onward[cell, tables.heading[onward]]
        tables.miss[ray] = hit_of(MAX_DEPTH, 0, onward)
    for place in places:
        _add(tables.all_places, place)
        _fill_hits(tables, place)
        for cell in range(CELL_COUNT):
            for side in range(4):
                if tables.solid[place, cell] >> side & 1:
                    _add(tables.covering[cell], place)
                    _add(walled[cell, side], place)
    for place in places:
        _fill_clashes(tables, place, walled)
        _fill_blocked_lines(tables, place, places, is_blockable)
        if tables.colour[place // SLOTS] == ABSORBS:
            _fill_faces(tables, place)


@subroutine
def _add(sets: Row, place: int) -> None:
    sets[place // SLOTS, place % SLOTS // 64] |= np.uint64(1) << np.uint64(place % 64)


@subroutine
def _fill_hits(tables: Record, place: int) -> None:
    for ray in range(RAYS):
        tables.hit[place, ray] = tables.miss[ray]
    for ray in range(RAYS):
        for depth in range(MAX_DEPTH):
            reached = tables.ahead[ray, depth]
            if reached == RAYS:
                break
            cell = tables.cell[reached]
            solid = as_int64(tables.solid[place, cell])
            if not solid:
                continue
            came_in, onward = _opposite(as_int64(tables.heading[ray])), BACK
            _add(tables.meeting[ray], place)
            if solid >> came_in & 1:
                _add(tables.bouncing[ray], place)
            else:
                onward = tables.onward[cell, lowest_bit(~(solid | 1 << came_in))]
            tables.hit[place, ray] = hit_of(depth, as_int64(tables.colour[place // SLOTS]), onward)
            break


@subroutine
def _fill_faces(tables: Record, place: int) -> None:
    tables.blackbody, face = place // SLOTS, 0
    for cell in range(CELL_COUNT):
        for side in range(4 if tables.solid[place, cell] else 0):
            onward = tables.onward[cell, side]
            if onward >= RAYS or not tables.solid[place, tables.cell[onward]]:
                tables.faces[place % SLOTS, face] = onward
                face += 1


@subroutine
def _fill_clashes(tables: Record, place: int, walled: Row) -> None:
    """Marks the places that clash with this one: those in one of its cells, or against a side."""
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


@subroutine
def _fill_blocked_lines(
    tables: Record, place: int, places: NDArray[np.int64], is_blockable: NDArray[np.uint8]
) -> None:
    """Lists a place's lines, and which of them each other place blocks.

    A piece at the edge of the grid cannot be hidden, and gets none.
    """
    lines = 0
    # Lines from different sides come first, since the search for blockers then fails soonest.
    for rank in range(4):
        for side in range(4):
            before = 0
            for turn in range(LABELS):
                label = turn if side >= 2 else LABELS - 1 - turn
                depth = depth_of(tables.hit[place, label])
                if depth == 0:
                    return
                if tables.heading[label] == side and depth < MAX_DEPTH:
                    if before == rank:
                        tables.lines[place, lines] = label
                        lines += 1
                    before += 1
    all_lines = tables.all_lines[place] = (1 << lines) - 1
    for other in places:
        blocked = 0
        for line in range(MAX_LINES):
            label = tables.lines[place, line]
            blocked |= (tables.hit[np.uint64(other), label] < tables.hit[place, label]) << line
        blocked &= all_lines
        clashes = tables.clashing[other // SLOTS, place, other % SLOTS // 64]
        if blocked and not clashes >> np.uint64(other % 64) & np.uint64(1):
            tables.blocked_lines[other, place], is_blockable[blocked] = blocked, 1
    _fill_min_blockers(tables, place, is_blockable)


@subroutine
def _fill_min_blockers(tables: Record, place: int, is_blockable: NDArray[np.uint8]) -> None:
    """Finds the fewest pieces that block each set of the place's lines.

    `is_blockable` marks the sets that one piece can block, and is cleared.
    """
    min_blockers, all_lines = tables.min_blockers[place], as_int64(tables.all_lines[place])
    for wanted in range(1, all_lines + 1):
        min_blockers[wanted] = UNBLOCKABLE
    # The largest sets come first, so that their subsets can be skipped.
    for blocked in range(all_lines, 0, -1):
        if is_blockable[blocked] and min_blockers[blocked] > 1:
            for wanted in range(1, all_lines + 1):
                min_blockers[wanted] = min(
                    min_blockers[wanted], min_blockers[np.uint64(wanted & ~blocked)] + 1
                )
        is_blockable[blocked] = 0
    if min_blockers[all_lines] < UNBLOCKABLE:
        _add(tables.hideable, place)
