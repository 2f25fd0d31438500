"""The layout of the search's lookup tables. `fill_tables` fills them in."""

import numpy as np

from prismbox.games.waves.board.geometry import CELL_COUNT
from prismbox.games.waves.board.grid import DIRECTIONS, ENTRIES
from prismbox.games.waves.components import HEIGHT, WIDTH
from prismbox.games.waves.solver.compiler.declarations import inlined
from prismbox.games.waves.solver.kernels.vectors import SLOTS, WORDS

GEMS = 8
PLACES = GEMS * SLOTS
ABSENT = SLOTS - 1  # the slot of a gem that a mine does not have
LABELS = len(ENTRIES)
LABEL_INDEX = {label: index for index, label in enumerate(ENTRIES)}
RAYS = CELL_COUNT * len(DIRECTIONS)
# A ray leads to another ray, to an exit (RAYS plus its label), or BACK the way that it came.
BACK = RAYS + LABELS
MAX_DEPTH = max(WIDTH, HEIGHT)
MAX_LINES = 12  # the most that any piece has
UNBLOCKABLE = GEMS  # in `min_blockers`
FACES = 6  # the sides of cells by which a wave can enter the blackbody

SETS = (np.uint64, (GEMS, WORDS))
TABLES = np.dtype(
    [
        ("all_places", *SETS),
        ("hideable", *SETS),
        # [gem, place]: the gem's places that overlap that one, or share an edge with it
        ("clashing", np.uint64, (GEMS, PLACES, WORDS)),
        ("bits_in", np.int64, 256),  # [byte]: the indices of its set bits, one in each byte
        # [cell, gem]: the places that cover the cell
        ("covering", np.uint64, (CELL_COUNT, GEMS, WORDS)),
        # [ray, gem]: the places in the ray's way, and those that send it back. Row RAYS is empty.
        ("meeting", np.uint64, (RAYS + 1, GEMS, WORDS)),
        ("bouncing", np.uint64, (RAYS + 1, GEMS, WORDS)),
        # [ray]: the cells from it to the edge. Each cell has one bit for horizontal rays and one
        # for vertical ones. `across` swaps the two, so that two rays cross wherever one's `along`
        # meets the other's `across`.
        ("along", np.uint64, (RAYS + 1, WORDS)),
        ("across", np.uint64, (RAYS + 1, WORDS)),
        ("pieces", np.int64),
        ("blackbody", np.int64),  # the blackbody's gem, or GEMS if it is not in play
        ("faces", np.uint16, (SLOTS, FACES)),  # [the blackbody's slot]: the rays that leave it
        ("hit", np.uint16, (PLACES, RAYS)),  # `hit_of`, with that piece alone on the grid
        ("miss", np.uint16, RAYS),  # the same, on an empty grid
        ("ahead", np.uint16, (RAYS, 16)),  # [ray, depth]: the ray so many cells on, or RAYS
        ("cell", np.uint8, RAYS),
        ("heading", np.uint8, RAYS),
        ("onward", np.uint16, (CELL_COUNT, len(DIRECTIONS))),  # [cell, side]: the next ray or exit
        ("solid", np.uint8, (PLACES, CELL_COUNT)),  # the cell's filled sides, as bits
        ("lines", np.uint8, (PLACES, MAX_LINES)),  # [place, k]: the label of its line k
        ("all_lines", np.uint16, PLACES),  # as bits
        ("blocked_lines", np.uint16, (PLACES, PLACES)),  # [blocker, blocked piece]
        ("min_blockers", np.uint8, (PLACES, 1 << MAX_LINES)),  # [place, set of its lines]
        ("colour", np.uint8, GEMS),
    ],
    align=True,
)


@inlined
def hit_of(depth: int, colour: int, onward: int) -> int:
    """Packs what a ray meets into 16 bits. Of several pieces' hits, the smallest is the nearest."""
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
