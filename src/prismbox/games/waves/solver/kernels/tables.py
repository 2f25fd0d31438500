"""What the search looks up.

A *gem* is a piece with at most 256 places, so that a set of them is one vector. The diamond has
284, so it is two gems, of which a mine has one. A *slot* numbers a gem's places, and a *place* is
`gem * SLOTS + slot`. A *ray* is a wave about to enter a cell; the first rays are the labels.
"""

import numpy as np

from prismbox.games.waves.components import HEIGHT, WIDTH
from prismbox.games.waves.geometry import CELL_COUNT
from prismbox.games.waves.grid import DIRECTIONS, ENTRIES
from prismbox.games.waves.solver.compiler.declarations import inlined
from prismbox.games.waves.solver.kernels.places import SLOTS, WORDS

GEMS = 8
PLACES = GEMS * SLOTS
ABSENT = SLOTS - 1  # the slot of a gem that a mine does not have
LABELS = len(ENTRIES)
LABEL_INDEX = {label: index for index, label in enumerate(ENTRIES)}
RAYS = CELL_COUNT * len(DIRECTIONS)
# Where a ray leads, if not to another: RAYS plus a label, or back the way that it came.
BACK = RAYS + LABELS
FAR = max(WIDTH, HEIGHT)
MAX_LINES = 12  # that are aimed at one piece
NEVER = GEMS
FACES = 6  # the ways into the blackbody

SETS = (np.uint64, (GEMS, WORDS))
TABLES = np.dtype(
    [
        ("every", *SETS),
        ("hideable", *SETS),
        # [gem, place]: the gem's places that overlap that one, or share an edge with it
        ("clashing", np.uint64, (GEMS, PLACES, WORDS)),
        ("bits_in", np.int64, 256),  # [byte]: the numbers of its bits that are set, a byte each
        ("covering", np.uint64, (CELL_COUNT, GEMS, WORDS)),
        # [ray, gem]: the places in its way, and those that send it back. Ray RAYS meets none.
        ("meeting", np.uint64, (RAYS + 1, GEMS, WORDS)),
        ("bouncing", np.uint64, (RAYS + 1, GEMS, WORDS)),
        # [ray]: the cells from it to the edge. A cell has a bit for level rays, and one for upright
        # ones. `across` swaps them, so rays cross where one's `along` meets the other's `across`.
        ("along", np.uint64, (RAYS + 1, WORDS)),
        ("across", np.uint64, (RAYS + 1, WORDS)),
        ("pieces", np.int64),
        ("blackbody", np.int64),  # its gem, if it is in play
        ("faces", np.uint16, (SLOTS, FACES)),  # [the blackbody's slot]: what leaving it leads to
        ("hit", np.uint16, (PLACES, RAYS)),  # see hit_of; with that piece alone on the grid
        ("miss", np.uint16, RAYS),  # the same, on an empty grid
        ("ahead", np.uint16, (RAYS, 16)),  # [ray, depth]: the ray so many cells on, or RAYS
        ("cell", np.uint8, RAYS),
        ("heading", np.uint8, RAYS),
        ("onward", np.uint16, (CELL_COUNT, len(DIRECTIONS))),  # what leaving a cell leads to
        ("solid", np.uint8, (PLACES, CELL_COUNT)),  # the sides that it fills, as bits
        ("lines", np.uint8, (PLACES, MAX_LINES)),  # the labels aimed at it; bit k is lines[k]
        ("exposed", np.uint16, PLACES),  # all its lines
        ("shade", np.uint16, (PLACES, PLACES)),  # [one, other]: the other's lines that one blocks
        ("needs", np.uint8, (PLACES, 1 << MAX_LINES)),  # the fewest pieces that block these lines
        ("colour", np.uint8, GEMS),
    ],
    align=True,
)


@inlined
def hit_of(depth: int, colour: int, onward: int) -> int:
    """What a ray meets, in 16 bits. Of several pieces' hits, the least is the real one."""
    return depth << 12 | (5 if colour == 16 else 4 if colour == 8 else min(colour, 3)) << 9 | onward


@inlined
def depth_of(hit: int) -> int:
    return hit >> 12 & 15


@inlined
def colour_of(hit: int) -> int:
    return 1 << (hit >> 9 & 7) >> 1


@inlined
def onward_of(hit: int) -> int:
    return hit & 511
