"""Counts the ways to place up to four free gems so that no two clash.

Only about one pair of places in five clashes, so it is quickest to count by the clashes: by
inclusion and exclusion.
"""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import Record, inlined, step
from prismbox.games.waves.solver.kernels.boxes import clashes, list_part, list_slots, tightest
from prismbox.games.waves.solver.kernels.places import (
    Places,
    bit_count,
    load,
    lowest,
    size,
    tallied,
    total,
)

# Unless the two tightest of four gems have more places than these, placing the first is quicker.
FEW, MANY = 28, 120


@step
def count_apart(tables: Record, desk: Record, box: Record) -> int:
    """The ways in which no two pieces clash, hidden or not."""
    free = bit_count(box.free)
    if free <= 1:
        return size(load(box.open[lowest(box.free)])) if free else 1
    a = tightest(box, box.free)
    b = tightest(box, box.free ^ 1 << a)
    if free == 2:
        in_a = load(box.open[a])
        return _count_pairs(tables, desk, a, in_a, in_a, b, load(box.open[b]))
    c = tightest(box, box.free ^ 1 << a ^ 1 << b)
    in_a, in_b, in_c = load(box.open[a]), load(box.open[b]), load(box.open[c])
    if free == 3:
        return _count_triples(tables, desk, a, in_a, b, in_b, c, in_c)
    d = lowest(box.free ^ 1 << a ^ 1 << b ^ 1 << c)
    if size(in_a) > FEW and size(in_b) > MANY:
        return _count_fours(tables, desk, box, a, b, c, d)
    ways = 0
    for at in range(list_slots(tables, desk.slots[2], in_a)):
        slot = desk.slots[2, at]
        for_b = in_b & ~clashes(tables, b, a, slot)
        for_c = in_c & ~clashes(tables, c, a, slot)
        for_d = load(box.open[d]) & ~clashes(tables, d, a, slot)
        ways += _count_triples(tables, desk, b, for_b, c, for_c, d, for_d)
    return ways


@step
def _count_fours(tables: Record, desk: Record, box: Record, a: int, b: int, c: int, d: int) -> int:
    """Takes every triple of the other gems with every place of `a`, less the clashes with that."""
    in_a, ways = load(box.open[a]), 0
    for turn in range(3):
        in_b, in_c, in_d = load(box.open[b]), load(box.open[c]), load(box.open[d])
        for at in range(list_slots(tables, desk.slots[1], in_b)):
            slot = desk.slots[1, at]
            for_c, for_d = in_c & ~clashes(tables, c, b, slot), in_d & ~clashes(tables, d, b, slot)
            beside = size(in_a) * (turn == 0) - size(in_a & clashes(tables, a, b, slot))
            ways += beside * _count_pairs(tables, desk, c, for_c, in_c, d, for_d)
        # A triple of which two clash with `a` was taken away twice, and one of three thrice.
        for place in range(list_slots(tables, desk.slots[2], in_a)):
            slot = desk.slots[2, place]
            near_b, near_c = in_b & clashes(tables, b, a, slot), in_c & clashes(tables, c, a, slot)
            rest = in_d if turn else in_d & ~clashes(tables, d, a, slot)
            for at in range(list_slots(tables, desk.slots[1], near_b)):
                for_c = near_c & ~clashes(tables, c, b, desk.slots[1, at])
                for_d = rest & ~clashes(tables, d, b, desk.slots[1, at])
                ways += _count_pairs(tables, desk, c, for_c, in_c, d, for_d)
        b, c, d = c, d, b
    return ways


@inlined
def _count_pairs(
    tables: Record, desk: Record, a: int, in_a: Places, whole: Places, b: int, in_b: Places
) -> int:
    number = list_part(tables, desk.slots[0], in_a, whole)
    desk.work += number + 16
    clashing = _tallied_clashes(tables, in_b & ~in_b, a, desk.slots[0], number, b, in_b)
    return number * size(in_b) - total(clashing)


@inlined
def _tallied_clashes(
    tables: Record,
    tally: Places,
    a: int,
    slots: NDArray[np.uint8],
    number: int,
    b: int,
    in_b: Places,
) -> Places:
    """Four at a time, as nothing clashes with the ABSENT slots that end the list."""
    at = 0
    while at < number:
        for next_ in range(4):
            tally = tallied(tally, in_b & clashes(tables, b, a, slots[np.uint64(at + next_)]))
        at += 4
    return tally


@step
def _count_triples(
    tables: Record, desk: Record, a: int, in_a: Places, b: int, in_b: Places, c: int, in_c: Places
) -> int:
    slots, near = desk.slots[0], desk.slots[1]
    size_a, size_b, size_c = size(in_a), size(in_b), size(in_c)
    ways, triangles = 0, in_a & ~in_a
    for at in range(list_slots(tables, slots, in_a)):
        near_b = in_b & clashes(tables, b, a, slots[at])
        near_c = in_c & clashes(tables, c, a, slots[at])
        number = list_part(tables, near, near_b, in_b)
        ways += (size_b - number) * (size_c - size(near_c))
        triangles = _tallied_clashes(tables, triangles, b, near, number, c, near_c)
        desk.work += number + 20
    for at in range(list_slots(tables, slots, in_b)):
        with_a = size(in_a & clashes(tables, a, b, slots[at]))
        ways -= (size_a - with_a) * size(in_c & clashes(tables, c, b, slots[at]))
    for at in range(list_slots(tables, slots, in_c)):
        with_a = size(in_a & clashes(tables, a, c, slots[at]))
        ways += with_a * size(in_b & clashes(tables, b, c, slots[at]))
    desk.work += 3 * (size_b + size_c)
    return ways - total(triangles)
