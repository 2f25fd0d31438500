"""The search's working memory. A box is some gems placed, and the places open to the free ones."""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import Record, inlined
from prismbox.games.waves.solver.kernels.places import (
    HITS,
    SLOTS,
    WORDS,
    Places,
    bit_count,
    load,
    lowest,
    size,
    store,
    word,
    write_word,
)
from prismbox.games.waves.solver.kernels.tables import FACES, GEMS, RAYS, SETS

NONE = -1
# After so much work, a thread adds it to the total, and sees whether to stop.
REPORT_WORK = 20_000

_BOX = [("open", *SETS), ("slot", np.uint8, GEMS), ("free", np.int64)]


def _whole_lines(*fields: tuple[object, ...]) -> np.dtype[np.void]:
    """A record that fills whole cache lines, so that each of an array's is aligned."""
    packed = np.dtype(list(fields), align=True)
    return np.dtype([*fields, ("padding", np.uint8, 64 - packed.itemsize % 64)], align=True)


def _numbers(*names: str) -> list[tuple[object, ...]]:
    return [(name, np.int64) for name in names]


CASE = _whole_lines(*_BOX, *_numbers("target", "lines", "sign", "suspects"))
LEVEL = _whole_lines(
    ("untried", *SETS),  # the branches that are left
    ("hit", np.uint16, RAYS),  # what each ray meets, of the placed gems
    *_BOX,
    # How far the wave from each label has got. Both are padded to whole vectors.
    ("ray", np.uint16, 3 * HITS),
    ("mix", np.uint8, 4 * HITS),
    *_numbers("unsettled", "branching", "label"),  # labels and gems, as bits; the one followed
    # The chance that the search got here; and see `roulette`.
    *[(name, np.float64) for name in ("reach", "earlier", "width", "branches")],
)
# One thread's scratch space and counters.
DESK = _whole_lines(
    ("slots", np.uint8, (GEMS, SLOTS + 64)),
    ("tracks", np.uint64, (FACES, WORDS)),
    ("ways", np.float64, FACES + 1),
    ("sizes", np.int64, GEMS),
    ("placed", np.uint16, GEMS + 1),
    ("mine", np.uint8, GEMS),
    ("dice", np.uint64),
    ("failing", np.float64),  # `log_of_failing` for the job's chance
    *_numbers("work", "tried", "skip", "passed", "ticket"),
    *_numbers("root", "depth", "is_new"),  # where the search stopped
    *_numbers("reported", "booked", "expected", "kept", "spread"),
)

_EACH_BYTE = 0x0101010101010101


@inlined
def list_slots(tables: Record, into: NDArray[np.uint8], places: Places) -> int:
    """Writes them out, and then ABSENT a few times, and says how many they are."""
    return list_part(tables, into, places, places)


@inlined
def list_part(tables: Record, into: NDArray[np.uint8], places: Places, whole: Places) -> int:
    """By bytes, skipping only the words that the whole lacks: other branches are mispredicted."""
    number = 0
    for index in range(WORDS):
        if word(whole, index):
            bits = word(places, index)
            for at in range(8):
                byte = bits >> 8 * at & 255
                write_word(into, number, tables.bits_in[byte] + (64 * index + 8 * at) * _EACH_BYTE)
                number += bit_count(byte)
    write_word(into, number, -1)
    return number


@inlined
def clashes(tables: Record, gem: int, other: int, slot: int) -> Places:
    """The gem's places that clash with the other in that slot."""
    # The masks change nothing, but spare Numba checking for an index from the end.
    return load(tables.clashing[gem & GEMS - 1, (other & GEMS - 1) * SLOTS + (slot & SLOTS - 1)])


@inlined
def in_the_way(tables: Record, gem: int, ray: int, stop: int) -> Places:
    """The gem's places that a ray would meet before it becomes the ray `stop`."""
    return load(tables.meeting[ray, gem]) & ~load(tables.meeting[stop, gem])


@inlined
def copy_box(into: Record, box: Record) -> None:
    for gem in range(GEMS):
        store(into.open[gem], load(box.open[gem]))
    for gem in range(GEMS):
        into.slot[gem] = box.slot[gem]
    into.free = box.free


@inlined
def put(tables: Record, box: Record, gem: int, slot: int, into: Record) -> bool:
    """Writes the box with one more gem placed. False if that leaves another nowhere to go."""
    free = into.free = box.free ^ 1 << gem
    while free:
        other = lowest(free)
        free &= free - 1
        places = load(box.open[other]) & ~clashes(tables, other, gem, slot)
        if not places:
            return False
        store(into.open[other], places)
    for each in range(GEMS):
        into.slot[each] = box.slot[each]
    into.slot[gem] = slot
    return True


@inlined
def tightest(box: Record, gems: int) -> int:
    """Which of these free gems has the fewest places."""
    least = SLOTS * GEMS
    while gems:
        gem = lowest(gems)
        gems &= gems - 1
        least = min(least, size(load(box.open[gem])) * GEMS + gem)
    return least % GEMS
