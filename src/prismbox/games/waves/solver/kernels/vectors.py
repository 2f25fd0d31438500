"""Declares the 256-bit vector type, and the other instructions that Numba lacks.

A vector usually holds a set of one gem's places. LLVM keeps it in one register where the processor
has one so wide, and splits it elsewhere. Only kernels can call these functions, whose code is in
`compiler.instructions`.
"""

# mypy: disable-error-code="empty-body"

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

WORDS = 4
SLOTS = 64 * WORDS
LANES = 4 * WORDS  # the 16-bit numbers in a vector

Row = NDArray[np.uint64]  # a set in memory


class Places(Protocol):
    def __and__(self, other: "Places") -> "Places": ...
    def __or__(self, other: "Places") -> "Places": ...
    def __invert__(self) -> "Places": ...
    def __bool__(self) -> bool: ...


def load(row: NDArray[Any]) -> Places: ...


def store(row: NDArray[Any], places: Places) -> None: ...


def size(places: Places) -> int:
    """Returns the number of places in the set."""


def add_sizes(tally: Places, places: Places) -> Places:
    """Adds the set's size to the tally, lane by lane.

    Summing the lanes only at the end is twice as fast.
    """


def sum_lanes(tally: Places) -> int: ...


def add_matches(tally: Places, one: Places, other: Places) -> Places:
    """Treats the vectors as 32 bytes, and adds 1 to the tally wherever the other two agree."""


def lane_minimum(one: Places, other: Places) -> Places:
    """Treats the vectors as 16-bit numbers, and returns the lesser of each pair."""


def word(places: Places, index: int) -> int: ...


def bit_count(bits: int) -> int: ...


def lowest_bit(bits: int) -> int:
    """Returns the index of the lowest set bit. `bits` must not be 0."""


def fetch_add(counter: NDArray[np.int64], amount: int) -> int:
    """Adds to the first element atomically, and returns its earlier value."""


def write_word(into: NDArray[np.uint8], at: int, bits: int) -> None:
    """Writes eight bytes, starting at index `at`."""
