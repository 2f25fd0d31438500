"""The search's working memory, and the basic operations on a box."""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import Record, inlined
from prismbox.games.waves.solver.kernels.tables import FACES, GEMS, RAYS, SETS
from prismbox.games.waves.solver.kernels.vectors import (
    LANES,
    SLOTS,
    WORDS,
    Places,
    bit_count,
    load,
    lowest_bit,
    size,
    store,
    word,
    write_word,
)

NONE = -1
# A thread reports its totals, and checks whether to stop, after this much work.
REPORT_WORK = 20_000

_BOX = [("open", *SETS), ("slot", np.uint8, GEMS), ("free", np.int64)]


def _cache_aligned(*fields: tuple[object, ...]) -> np.dtype[np.void]:
    """Returns a record type padded to whole cache lines, so that an array of it stays aligned."""
    packed = np.dtype(list(fields), align=True)
    return np.dtype([*fields, ("padding", np.uint8, 64 - packed.itemsize % 64)], align=True)


def _int_fields(*names: str) -> list[tuple[object, ...]]:
    return [(name, np.int64) for name in names]


# A box in the inclusion and exclusion of `counting.count_box`. The starting boxes use it too.
CASE = _cache_aligned(*_BOX, *_int_fields("target", "lines", "sign", "may_hide"))
# A node of the search tree: a box, and the state of the waves in it.
LEVEL = _cache_aligned(
    ("untried", *SETS),  # the branches that are left
    ("hit", np.uint16, RAYS),  # which placed gem each ray meets; see `hit_of`
    *_BOX,
    # For each label, its wave's current ray and colour. Both are padded to whole vectors.
    ("ray", np.uint16, 3 * LANES),
    ("mix", np.uint8, 4 * LANES),
    # The unsettled labels and the gems with branches left, as bits; and the wave being followed.
    *_int_fields("unsettled", "branching", "label"),
    # For the first two, see `sampling`. `width` estimates the number of boxes at this depth.
    *[(name, np.float64) for name in ("reach_chance", "kept_before", "width", "branches")],
)
# One thread's scratch space and counters.
THREAD = _cache_aligned(
    ("slots", np.uint8, (GEMS, SLOTS + 64)),
    ("tracks", np.uint64, (FACES, WORDS)),
    ("ways", np.float64, FACES + 1),
    ("sizes", np.int64, GEMS),
    ("placed", np.uint16, GEMS + 1),
    ("mine", np.uint8, GEMS),
    ("rng_state", np.uint64),
    ("log_fail", np.float64),  # `log_fail_chance` of the job's chance
    *_int_fields("work", "tried", "skip", "parts_seen", "ticket"),
    *_int_fields("next_box", "depth", "is_new"),  # where the search stopped
    *_int_fields("reported", "forecast_up_to", "expected", "kept", "variance"),
)

_EACH_BYTE = 0x0101010101010101


@inlined
def list_slots(tables: Record, into: NDArray[np.uint8], places: Places) -> int:
    """Writes the set's slots, followed by a few ABSENT, and returns how many there are."""
    return list_subset(tables, into, places, places)


@inlined
def list_subset(tables: Record, into: NDArray[np.uint8], places: Places, whole: Places) -> int:
    """Does the same for a subset of `whole`.

    It skips only the words that are empty in `whole`, because a branch on the subset would be
    mispredicted.
    """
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
    """Returns the gem's places that clash with the `other` gem in that slot."""
    # The masks change no value, but let Numba drop its check for negative indices.
    return load(tables.clashing[gem & GEMS - 1, (other & GEMS - 1) * SLOTS + (slot & SLOTS - 1)])


@inlined
def in_the_way(tables: Record, gem: int, ray: int, stop: int) -> Places:
    """Returns the gem's places that a ray would meet before it becomes the ray `stop`."""
    return load(tables.meeting[ray, gem]) & ~load(tables.meeting[stop, gem])


@inlined
def copy_box(into: Record, box: Record) -> None:
    for gem in range(GEMS):
        store(into.open[gem], load(box.open[gem]))
    for gem in range(GEMS):
        into.slot[gem] = box.slot[gem]
    into.free = box.free


@inlined
def place_gem(tables: Record, box: Record, gem: int, slot: int, into: Record) -> bool:
    """Writes the box with one more gem placed. Returns False if another gem then has no place."""
    free = into.free = box.free ^ 1 << gem
    while free:
        other = lowest_bit(free)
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
def most_constrained(box: Record, gems: int) -> int:
    """Returns whichever of these free gems has the fewest open places."""
    fewest = SLOTS * GEMS
    while gems:
        gem = lowest_bit(gems)
        gems &= gems - 1
        fewest = min(fewest, size(load(box.open[gem])) * GEMS + gem)
    return fewest % GEMS
