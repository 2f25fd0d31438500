"""What many mines reply to every question, and what that says of each question and cell."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBED, ABSORBS, MIXES, NOTHING
from prismbox.games.waves.geometry import CELL_COUNT
from prismbox.games.waves.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.building import Kit, Slots
from prismbox.games.waves.solver.compiling import compiled, wide
from prismbox.games.waves.solver.places import SLOTS
from prismbox.games.waves.solver.tables import ABSENT, GEMS, LABELS, RAYS, colour_of, onward_of
from prismbox.games.waves.solver.threads import cores, in_threads

Replies = NDArray[np.uint16]  # [mine, question], in the order of QUESTIONS

# A wave's reply is 16 times its exit (LABELS if it comes back), plus its colour. A cell's is 0 for
# nothing, or else 1 plus the colour.
SWALLOWED = 16 * (LABELS + 1)
REPLIES = SWALLOWED + 1
FEW = 2_000


def replies_of(kit: Kit, mines: Slots, questions: int = len(QUESTIONS)) -> Replies:
    """To every question, or with `questions` LABELS to the waves alone."""
    replies = np.empty((len(mines), questions), np.uint16)

    def work(part: slice) -> None:
        scratch = np.empty(RAYS, np.uint16), np.empty(LABELS, np.uint32)
        _trace(kit.tables, mines[part], replies[part], *scratch)

    if len(mines) <= FEW:
        work(slice(None))
    else:
        share = len(mines) // cores() + 1
        in_threads(work, [slice(at, at + share) for at in range(0, len(mines), share)])
    return replies


def answer_for(question: int, reply: int) -> Answer:
    name = QUESTIONS[question]
    if question >= LABELS:
        return Answer(name, None, MIXES[reply - 1] if reply else NOTHING)
    if reply == SWALLOWED:
        return Answer(name, None, ABSORBED)
    exit_, mix = divmod(reply, 16)
    return Answer(name, name if exit_ == LABELS else QUESTIONS[exit_], MIXES[mix])


def tally_of(replies: Replies) -> NDArray[np.int64]:
    """[question, reply]: how many of the mines give it."""
    tally = np.zeros((replies.shape[1], REPLIES), np.int64)
    _tally(replies, tally)
    return tally


def bits_of(tally: NDArray[np.int64], is_sample: bool) -> NDArray[np.float64]:
    """Each question's entropy. A sample's falls short, by about Miller and Madow's term."""
    mines = int(tally[0].sum())
    question, reply = np.nonzero(tally)
    shares = tally[question, reply] / mines
    bits = np.bincount(question, shares * np.log2(1 / shares), len(tally)).astype(np.float64)
    if is_sample and mines:
        bits += (np.bincount(question) - 1) / (2 * mines * np.log(2))
    # Equal questions must tie, in whatever order their terms were added.
    return bits.round(9)


@compiled
def _trace(
    holder: NDArray[Any],
    mines: Slots,
    replies: Replies,
    hit: NDArray[np.uint16],
    going: NDArray[np.uint32],
) -> None:
    """All waves go a step at a time, which spares the processor guessing when each will end."""
    tables = holder[0]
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


@compiled
def _tally(replies: Replies, tally: NDArray[np.int64]) -> None:
    for row in range(len(replies)):
        for question in range(replies.shape[1]):
            tally[question, replies[row, question]] += 1
