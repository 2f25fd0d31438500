"""Works out many mines' answers to every question, as numeric codes."""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.geometry import CELL_COUNT
from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.solver.compiler.declarations import (
    Array,
    OneRecord,
    Record,
    as_int64,
    kernel,
)
from prismbox.games.waves.solver.kernels.tables import (
    ABSENT,
    GEMS,
    LABELS,
    RAYS,
    TABLES,
    colour_of,
    onward_of,
)
from prismbox.games.waves.solver.kernels.vectors import SLOTS

AnswerCodes = NDArray[np.uint16]  # [mine, question], in the order of QUESTIONS

# A wave's code is 16 times its exit (LABELS if it comes back), plus its colour. A cell's code is 0
# for nothing, or else 1 plus the colour.
ABSORBED_CODE = 16 * (LABELS + 1)
ANSWER_CODES = ABSORBED_CODE + 1
CELL_CODES = ABSORBS + 2


@kernel(
    OneRecord(TABLES),
    Array(np.uint8, "mines", GEMS),
    Array(np.uint16, "mines", "questions"),
    Array(np.uint16, RAYS),
    Array(np.uint32, LABELS),
)
def trace(
    tables: Record,
    mines: NDArray[np.uint8],
    codes: AnswerCodes,
    hit: NDArray[np.uint16],
    travelling: NDArray[np.uint32],
) -> None:
    """Writes each mine's answers to `codes`.

    All its waves advance together, a step at a time, which avoids a mispredicted branch at the end
    of each.
    """
    for row in range(len(mines)):
        of_mine = codes[row]
        for ray in range(RAYS):
            hit[ray] = tables.miss[ray]
        for cell in range(LABELS, len(of_mine)):
            of_mine[cell] = 0
        for gem in range(GEMS):
            if mines[row, gem] == ABSENT:
                continue
            place = gem * SLOTS + mines[row, gem]
            for ray in range(RAYS):
                hit[ray] = min(hit[ray], tables.hit[place, ray])
            if len(of_mine) > LABELS:
                found = np.uint16(1 + tables.colour[gem])
                for cell in range(CELL_COUNT):
                    of_mine[LABELS + cell] |= found if tables.solid[place, cell] else np.uint16(0)
        for label in range(LABELS):
            travelling[label] = label << 16 | label
        left = LABELS
        while left:
            number, left = left, 0
            for at in range(number):
                wave = as_int64(travelling[at])
                met = as_int64(hit[wave & 511])
                onward, wave = onward_of(met), wave & ~511 | colour_of(met) << 9
                mix = wave >> 9 & 31
                of_mine[wave >> 16] = ABSORBED_CODE if mix & ABSORBS else 16 * (onward - RAYS) + mix
                travelling[left & 63] = wave | onward
                left += onward < RAYS


@kernel(Array(np.uint16, "mines", "questions"), Array(np.int64, "questions", ANSWER_CODES))
def count_codes(codes: AnswerCodes, tally: NDArray[np.int64]) -> None:
    for row in range(len(codes)):
        for question in range(codes.shape[1]):
            tally[question, codes[row, question]] += 1
