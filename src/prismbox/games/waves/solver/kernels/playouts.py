"""Looks ahead: plays the hunt out on many mines at once, to see which question ends it soonest.

A *heap* is the mines that have given the same replies so far. A plain playout parts each heap by
the question that looks best. A careful one tries the few that look best, each by a plain playout.
"""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import Array, One, Record, kernel, step, wide
from prismbox.games.waves.solver.kernels.places import load, matched, store
from prismbox.games.waves.solver.kernels.tracing import REPLIES, Replies

# A mine is one vector: a byte for its reply to each question that playouts may ask.
Cards = NDArray[np.uint8]
Heaps = NDArray[np.int32]  # stretches of cards, as start and end

COLUMNS = 32
CODES = 256
# A large heap is judged on a few hands of its cards, each so small that a byte can count it.
HAND = 255
MAX_HANDS = 8
# A mine that is alone needs no further question, which is worth this much more than its bits say.
ALONE_BITS = 1.0
_SIZES = np.arange(HAND + 1)
_BITS_LEFT = _SIZES * (np.log2(np.maximum(_SIZES, 1)) + ALONE_BITS * (_SIZES > 1))
# What one more mine adds to a part that has so many, in 256ths of a bit.
BURDEN = (256 * np.diff(_BITS_LEFT)).astype(np.int32)

PAD = np.dtype(
    [
        ("burdens", np.int32, HAND),  # BURDEN
        ("burden", np.int32, COLUMNS),
        ("alike", np.uint8, COLUMNS),
        ("sizes", np.int32, CODES),  # all 0 between uses
        ("given", np.int32, CODES + 1),
        ("shortlist", np.int32, COLUMNS),
        ("favourite", np.int32, (1,)),
    ]
)
_CARDS = Array(np.uint8, "mines", COLUMNS)


@kernel(
    Array(np.uint16, "mines", "questions"),
    Array(np.int64, "columns"),
    Array(np.uint8, "columns", REPLIES),
    _CARDS,
)
def encode(
    replies: Replies, columns: NDArray[np.int64], codes: NDArray[np.uint8], cards: Cards
) -> None:
    for row in range(len(replies)):
        for column in range(len(columns)):
            cards[row, column] = codes[column, replies[row, columns[column]]]


@kernel(int, int, One(PAD), _CARDS, _CARDS, _CARDS, Array(np.int32, 2, "heaps", 2))
def play_carefully(
    first: int,
    width: int,
    pad: Record,
    cards: Cards,
    trial: Cards,
    spare: Cards,
    heaps: Heaps,
) -> int:
    """The questions that all the mines need together."""
    asked = 0
    top = _part(first, pad, cards, spare, wide(0), len(cards), heaps[0], wide(0))
    while top:
        top -= 1
        start, end = wide(heaps[0, top, 0]), wide(heaps[0, top, 1])
        asked += end - start
        listed = _shortlist(pad, cards, start, end, pad.shortlist[:width])
        best, fewest = wide(pad.shortlist[0]), 1 << 62
        for at in range(listed if listed > 1 else 0):
            question = wide(pad.shortlist[at])
            for row in range(start, end):
                store(trial[row - start], load(cards[row]))
            needed = _play(question, pad, trial, spare, end - start, heaps[1])
            if needed < fewest:
                best, fewest = question, needed
        if listed:
            top = _part(best, pad, cards, spare, start, end, heaps[0], top)
    return asked


@step
def _play(first: int, pad: Record, cards: Cards, spare: Cards, mines: int, heaps: Heaps) -> int:
    asked = 0
    top = _part(first, pad, cards, spare, wide(0), mines, heaps, wide(0))
    while top:
        top -= 1
        start, end = wide(heaps[top, 0]), wide(heaps[top, 1])
        asked += end - start
        if _shortlist(pad, cards, start, end, pad.favourite[:]):
            top = _part(wide(pad.favourite[0]), pad, cards, spare, start, end, heaps, top)
    return asked


@step
def _shortlist(pad: Record, cards: Cards, start: int, end: int, into: NDArray[np.int32]) -> int:
    """Lists the questions that leave the least to find, and says how many.

    It lists none if one question parts all the mines, or none parts any.
    """
    if end - start == 2:
        return 0
    useless = _weigh(pad, cards, start, end)
    for listed in range(len(into)):
        least = useless * COLUMNS
        for question in range(COLUMNS):
            least = min(least, wide(pad.burden[question]) * COLUMNS + question)
        if least < COLUMNS or least >= useless * COLUMNS:
            return listed
        into[listed] = least % COLUMNS
        pad.burden[least % COLUMNS] = useless
    return len(into)


@step
def _weigh(pad: Record, cards: Cards, start: int, end: int) -> int:
    """Sets each question's burden, and returns that of one which tells nothing."""
    stride, useless = (end - start + HAND - 1) // HAND, 0
    for question in range(COLUMNS):
        pad.burden[question] = 0
    for first in range(start, start + min(stride, MAX_HANDS)):
        for held in range(1, (end - first + stride - 1) // stride):
            card = load(cards[first + held * stride])
            alike = card & ~card
            for earlier in range(held):
                alike = matched(alike, card, load(cards[np.uint64(first + earlier * stride)]))
            store(pad.alike, alike)
            for question in range(COLUMNS):
                pad.burden[question] += pad.burdens[pad.alike[question]]
            useless += pad.burdens[held]
    return useless


@step
def _part(
    question: int,
    pad: Record,
    cards: Cards,
    spare: Cards,
    start: int,
    end: int,
    heaps: Heaps,
    top: int,
) -> int:
    """Sorts a heap by its replies, and stacks the parts that have more than one mine."""
    kinds = 0
    for row in range(start, end):
        store(spare[row - start], load(cards[row]))
        reply = pad.given[kinds] = cards[row, question]
        kinds += pad.sizes[reply] == 0
        pad.sizes[reply] += 1
    filled = start
    for kind in range(kinds):
        number = pad.sizes[pad.given[kind]]
        pad.sizes[pad.given[kind]] = filled
        heaps[top, 0], heaps[top, 1] = filled, filled + number
        top += number > 1
        filled += number
    for row in range(end - start):
        reply = spare[row, question]
        store(cards[pad.sizes[reply]], load(spare[row]))
        pad.sizes[reply] += 1
    for kind in range(kinds):
        pad.sizes[pad.given[kind]] = 0
    return top
