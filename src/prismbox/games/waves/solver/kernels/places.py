"""A set of one gem's places as a 256-bit vector, and the other instructions that Numba lacks.

LLVM keeps such a set in one register where the processor has one so wide, and splits it elsewhere.
The functions here are declarations, for kernels only. `compiler.instructions` has their code.
"""

# mypy: disable-error-code="empty-body"

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

WORDS = 4
SLOTS = 64 * WORDS
HITS = 4 * WORDS  # the 16-bit numbers in a vector

Row = NDArray[np.uint64]  # a set in memory


class Places(Protocol):
    def __and__(self, other: "Places") -> "Places": ...
    def __or__(self, other: "Places") -> "Places": ...
    def __invert__(self) -> "Places": ...
    def __bool__(self) -> bool: ...


def load(row: NDArray[Any]) -> Places: ...


def store(row: NDArray[Any], places: Places) -> None: ...


def size(places: Places) -> int: ...


def tallied(tally: Places, places: Places) -> Places:
    """Adds up sizes lane by lane. Adding across the lanes only at the end is twice as fast."""


def total(tally: Places) -> int: ...


def matched(tally: Places, one: Places, other: Places) -> Places:
    """Takes vectors as 32 bytes, and adds 1 to each of the tally's where the other two agree."""


def least(one: Places, other: Places) -> Places:
    """Takes vectors as 16-bit numbers, and gives the lesser of each pair."""


def word(places: Places, index: int) -> int: ...


def bit_count(bits: int) -> int: ...


def lowest(bits: int) -> int:
    """Of bits that are not all 0."""


def fetch_add(counter: NDArray[np.int64], amount: int) -> int:
    """Adds to the first element, safely among threads, and returns what it was."""


def write_word(into: NDArray[np.uint8], at: int, bits: int) -> None: ...
