"""What the search looks up. A set of one piece's placements is a row of WORDS 64-bit words."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import HEIGHT, PIECES, WIDTH
from prismbox.games.waves.geometry import (
    CELL_COUNT,
    FOOTPRINT_BITS,
    Placement,
    cell_index,
    placement_list,
)
from prismbox.games.waves.grid import CELL_NAMES, DIRECTIONS, ENTRIES, STEPS, exit_label
from prismbox.games.waves.questions import reflected

WORDS = 5
SLOTS = 64 * WORDS
LABELS = len(ENTRIES)
LABEL_INDEX = {label: index for index, label in enumerate(ENTRIES)}
FAR = max(WIDTH, HEIGHT)  # the depth of a piece that a wave is not aimed at
MAX_CELLS = 6
MAX_AIMED = 12

Bits = NDArray[np.uint64]
Small = NDArray[np.int8]


class Tables(NamedTuple):
    """Lists are padded with -1."""

    every: Bits  # [piece]: all its placements
    beside: Bits  # [piece, placement, other piece]: those that neither overlap nor share an edge
    covering: Bits  # [piece, cell]: those that are in the cell
    nearer: Bits  # [piece, label, depth]: those that the wave meets before that depth
    colour: Small  # [piece]
    cells: Small  # [piece, placement]: a list of the cells that it is in
    bounce: Small  # [piece, placement, index in cells, heading]: the wave's next heading
    depth: Small  # [piece, placement, label]
    aimed: Small  # [piece, placement]: a list of the waves aimed at it, the nearest first
    entry: Small  # [label]: its first cell and heading
    onward: Small  # [cell, heading]: the next cell, or CELL_COUNT plus the exit label


def as_bits(members: NDArray[np.bool_]) -> Bits:
    """Turns a last axis of SLOTS booleans into WORDS words."""
    packed = np.packbits(members, axis=-1, bitorder="little")
    return np.ascontiguousarray(packed).view("<u8").astype(np.uint64)


@cache
def tables_for(pieces: tuple[str, ...]) -> Tables:
    shape = (len(pieces), SLOTS)
    exists = np.zeros(shape, dtype=np.bool_)
    footprints = np.zeros((*shape, FOOTPRINT_BITS), dtype=np.bool_)
    cells = np.full((*shape, MAX_CELLS), -1, dtype=np.int8)
    bounce = np.zeros((*shape, MAX_CELLS, len(DIRECTIONS)), dtype=np.int8)
    depth = np.full((*shape, LABELS), FAR, dtype=np.int8)
    aimed = np.full((*shape, MAX_AIMED), -1, dtype=np.int8)
    for piece, name in enumerate(pieces):
        for slot, placement in enumerate(placement_list(name)):
            at = (piece, slot)
            exists[at] = True
            footprints[at] = _unpacked(placement)
            for index, ((x, y), sides) in enumerate(placement.sides.items()):
                cells[at][index] = cell_index(x, y)
                bounce[at][index] = _bounces(sides)
            labels = [LABEL_INDEX[label] for label in placement.depths]
            depth[at][labels] = list(placement.depths.values())
            aimed[at][: len(labels)] = labels

    flat = footprints.reshape(-1, FOOTPRINT_BITS).astype(np.float32)
    apart = (flat @ flat.T == 0).reshape(*shape, *shape)
    by_label = depth.transpose(0, 2, 1)
    return Tables(
        every=as_bits(exists),
        beside=as_bits(apart & exists),
        covering=as_bits(footprints[..., :CELL_COUNT].transpose(0, 2, 1)),
        nearer=as_bits(by_label[:, :, None, :] < np.arange(FAR + 1)[:, None]),
        colour=np.array([PIECES[name].colour for name in pieces], dtype=np.int8),
        cells=cells,
        bounce=bounce,
        depth=depth,
        aimed=aimed,
        entry=np.array([(cell_index(x, y), to) for x, y, to in ENTRIES.values()], dtype=np.int8),
        onward=np.array([_onward(cell) for cell in range(CELL_COUNT)], dtype=np.int8),
    )


def _unpacked(placement: Placement) -> NDArray[np.uint8]:
    raw = placement.footprint.to_bytes(FOOTPRINT_BITS // 8 + 1, "little")
    return np.unpackbits(np.frombuffer(raw, np.uint8), count=FOOTPRINT_BITS, bitorder="little")


@cache
def _bounces(sides: frozenset[int]) -> Sequence[int]:
    return [reflected(heading, sides) for heading in DIRECTIONS]


def _onward(cell: int) -> list[int]:
    y, x = divmod(cell, WIDTH)
    return [
        cell_index(x + dx, y + dy)
        if (x + dx, y + dy) in CELL_NAMES
        else CELL_COUNT + LABEL_INDEX[exit_label(x + dx, y + dy)]
        for dx, dy in STEPS
    ]
