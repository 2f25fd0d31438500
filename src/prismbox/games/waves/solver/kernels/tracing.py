"""Traces many mines' replies to every question."""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.geometry import CELL_COUNT
from prismbox.games.waves.solver.compiler.declarations import Array, One, Record, kernel, wide
from prismbox.games.waves.solver.kernels.places import SLOTS
from prismbox.games.waves.solver.kernels.tables import (
    ABSENT,
    GEMS,
    LABELS,
    RAYS,
    TABLES,
    colour_of,
    onward_of,
)

Replies = NDArray[np.uint16]  # [mine, question], in the order of QUESTIONS

# A wave's reply is 16 times its exit (LABELS if it comes back), plus its colour. A cell's is 0 for
# nothing, or else 1 plus the colour.
SWALLOWED = 16 * (LABELS + 1)
REPLIES = SWALLOWED + 1
CELL_REPLIES = ABSORBS + 2


@kernel(
    One(TABLES),
    Array(np.uint8, "mines", GEMS),
    Array(np.uint16, "mines", "questions"),
    Array(np.uint16, RAYS),
    Array(np.uint32, LABELS),
)
def trace(
    tables: Record,
    mines: NDArray[np.uint8],
    replies: Replies,
    hit: NDArray[np.uint16],
    going: NDArray[np.uint32],
) -> None:
    """All waves go a step at a time, which spares the processor guessing when each will end."""
    for row in range(len(mines)):
        reply = replies[row]
        for ray in range(RAYS):
            hit[ray] = tables.miss[ray]
        for cell in range(LABELS, len(reply)):
            reply[cell] = 0
        for gem in range(GEMS):
            if mines[row, gem] == ABSENT:
                continue
            place = gem * SLOTS + mines[row, gem]
            for ray in range(RAYS):
                hit[ray] = min(hit[ray], tables.hit[place, ray])
            if len(reply) > LABELS:
                found = np.uint16(1 + tables.colour[gem])
                for cell in range(CELL_COUNT):
                    reply[LABELS + cell] |= found if tables.solid[place, cell] else np.uint16(0)
        for label in range(LABELS):
            going[label] = label << 16 | label
        left = LABELS
        while left:
            number, left = left, 0
            for at in range(number):
                wave = wide(going[at])
                met = wide(hit[wave & 511])
                onward, wave = onward_of(met), wave & ~511 | colour_of(met) << 9
                mix = wave >> 9 & 31
                reply[wave >> 16] = SWALLOWED if mix & ABSORBS else 16 * (onward - RAYS) + mix
                going[left & 63] = wave | onward
                left += onward < RAYS


@kernel(Array(np.uint16, "mines", "questions"), Array(np.int64, "questions", REPLIES))
def count_replies(replies: Replies, tally: NDArray[np.int64]) -> None:
    for row in range(len(replies)):
        for question in range(replies.shape[1]):
            tally[question, replies[row, question]] += 1
