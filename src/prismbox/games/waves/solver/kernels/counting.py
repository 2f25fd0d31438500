"""Counts the mines in a box whose waves are all settled.

Only about one pair of places in five clashes, and few mines have a hidden piece. So it is quickest
to count every candidate and subtract the illegal ones, by inclusion and exclusion.
"""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import Record, as_int64, inlined, subroutine
from prismbox.games.waves.solver.kernels.boxes import (
    clashes,
    copy_box,
    in_the_way,
    list_slots,
    list_subset,
    most_constrained,
    place_gem,
)
from prismbox.games.waves.solver.kernels.tables import ABSENT, GEMS, depth_of
from prismbox.games.waves.solver.kernels.vectors import (
    SLOTS,
    Places,
    add_sizes,
    bit_count,
    load,
    lowest_bit,
    size,
    store,
    sum_lanes,
)

# The search places gems until at most this many are free, and then counts.
MAX_FREE = 4
ALL_GEMS = (1 << GEMS) - 1

# `_count_fours` pays off only if the two most constrained gems have more places than these.
FEW, MANY = 28, 120


@subroutine
def count_box(tables: Record, thread: Record, cases: Record, level: Record) -> int:
    """Returns the number of legal mines in the box.

    Each case is a box in which some pieces are hidden, and is added or subtracted by its `sign`.
    Its `lines` are those of its `target` place that a free gem has yet to block. `may_hide` holds
    the gems that could be hidden as well.
    """
    # It is copied into a case, so that the subroutines are compiled for only one record type.
    box = cases[len(cases) - 1]
    copy_box(box, level)
    mines = count_without_clashes(tables, thread, box)
    if not mines:
        return 0
    top = _add_hidden(tables, thread, cases, as_int64(0), box, as_int64(ALL_GEMS), as_int64(-1))
    while top:
        case = cases[top - 1]
        if case.lines:
            top = _split_by_blocker(tables, cases, top - 1)
            thread.work += 12
            continue
        top -= 1
        found = count_without_clashes(tables, thread, case)
        if found:
            mines += case.sign * found
            if case.may_hide:
                copy_box(box, case)
                top = _add_hidden(tables, thread, cases, top, box, case.may_hide, -case.sign)
    return mines


@subroutine
def _add_hidden(
    tables: Record, thread: Record, cases: Record, top: int, box: Record, may_hide: int, sign: int
) -> int:
    """Pushes a case for each place that could hide a gem of `may_hide`. Returns the new top."""
    placed = 0
    for gem in range(GEMS):
        thread.placed[placed] = gem * SLOTS + box.slot[gem]
        placed += box.slot[gem] != ABSENT
    for gem in range(GEMS):
        if not may_hide >> gem & 1:
            continue
        is_free = box.free >> gem & 1
        if is_free:
            number = list_slots(
                tables, thread.slots[0], load(box.open[gem]) & load(tables.hideable[gem])
            )
        else:
            thread.slots[0, 0] = box.slot[gem]
            number = int(tables.all_lines[gem * SLOTS + box.slot[gem]] != 0)
        blockers = bit_count(box.free) - is_free
        thread.work += 2 * number
        for at in range(number):
            slot = as_int64(thread.slots[0, at])
            target = gem * SLOTS + slot
            lines = as_int64(tables.all_lines[target])
            for other in range(placed):
                lines &= ~as_int64(tables.blocked_lines[thread.placed[other], target])
            if tables.min_blockers[target, lines] > blockers:
                continue
            case = cases[top]
            if not is_free:
                copy_box(case, box)
            elif not place_gem(tables, box, gem, slot, case):
                continue
            case.target, case.lines, case.sign = target, lines, sign
            case.may_hide = may_hide & (1 << gem) - 1
            top += 1
    return top


@inlined
def _split_by_blocker(tables: Record, cases: Record, top: int) -> int:
    """Replaces a case with one for each gem that could be the first to block its next line."""
    case = cases[top]
    label = tables.lines[case.target, lowest_bit(case.lines)]
    stop = tables.ahead[label, depth_of(tables.hit[case.target, label])]
    case.lines &= case.lines - 1
    free = case.free
    while free:
        gem = lowest_bit(free)
        free &= free - 1
        places, blocking = load(case.open[gem]), in_the_way(tables, gem, label, stop)
        if not places & blocking:
            continue
        top += 1
        if not places & ~blocking:
            break
        rest = cases[top]
        copy_box(rest, case)
        rest.target, rest.lines, rest.sign = case.target, case.lines, case.sign
        rest.may_hide = case.may_hide
        store(case.open[gem], places & blocking)
        store(rest.open[gem], places & ~blocking)
        case = rest
    return top


@subroutine
def count_without_clashes(tables: Record, thread: Record, box: Record) -> int:
    """Counts the candidates in which no two pieces clash, including those with hidden pieces."""
    free = bit_count(box.free)
    if free <= 1:
        return size(load(box.open[lowest_bit(box.free)])) if free else 1
    a = most_constrained(box, box.free)
    b = most_constrained(box, box.free ^ 1 << a)
    if free == 2:
        in_a = load(box.open[a])
        return _count_pairs(tables, thread, a, in_a, in_a, b, load(box.open[b]))
    c = most_constrained(box, box.free ^ 1 << a ^ 1 << b)
    in_a, in_b, in_c = load(box.open[a]), load(box.open[b]), load(box.open[c])
    if free == 3:
        return _count_triples(tables, thread, a, in_a, b, in_b, c, in_c)
    d = lowest_bit(box.free ^ 1 << a ^ 1 << b ^ 1 << c)
    if size(in_a) > FEW and size(in_b) > MANY:
        return _count_fours(tables, thread, box, a, b, c, d)
    ways = 0
    for at in range(list_slots(tables, thread.slots[2], in_a)):
        slot = thread.slots[2, at]
        for_b = in_b & ~clashes(tables, b, a, slot)
        for_c = in_c & ~clashes(tables, c, a, slot)
        for_d = load(box.open[d]) & ~clashes(tables, d, a, slot)
        ways += _count_triples(tables, thread, b, for_b, c, for_c, d, for_d)
    return ways


@subroutine
def _count_fours(
    tables: Record, thread: Record, box: Record, a: int, b: int, c: int, d: int
) -> int:
    """Counts each triple of the other gems with each place of `a`, less those that clash."""
    in_a, ways = load(box.open[a]), 0
    for turn in range(3):
        in_b, in_c, in_d = load(box.open[b]), load(box.open[c]), load(box.open[d])
        for at in range(list_slots(tables, thread.slots[1], in_b)):
            slot = thread.slots[1, at]
            for_c, for_d = in_c & ~clashes(tables, c, b, slot), in_d & ~clashes(tables, d, b, slot)
            beside = size(in_a) * (turn == 0) - size(in_a & clashes(tables, a, b, slot))
            ways += beside * _count_pairs(tables, thread, c, for_c, in_c, d, for_d)
        # A triple was subtracted once for each member that clashes with `a`. This adds back the
        # excess.
        for place in range(list_slots(tables, thread.slots[2], in_a)):
            slot = thread.slots[2, place]
            near_b, near_c = in_b & clashes(tables, b, a, slot), in_c & clashes(tables, c, a, slot)
            rest = in_d if turn else in_d & ~clashes(tables, d, a, slot)
            for at in range(list_slots(tables, thread.slots[1], near_b)):
                for_c = near_c & ~clashes(tables, c, b, thread.slots[1, at])
                for_d = rest & ~clashes(tables, d, b, thread.slots[1, at])
                ways += _count_pairs(tables, thread, c, for_c, in_c, d, for_d)
        b, c, d = c, d, b
    return ways


@inlined
def _count_pairs(
    tables: Record, thread: Record, a: int, in_a: Places, whole: Places, b: int, in_b: Places
) -> int:
    number = list_subset(tables, thread.slots[0], in_a, whole)
    thread.work += number + 16
    clashing = _add_clashes(tables, in_b & ~in_b, a, thread.slots[0], number, b, in_b)
    return number * size(in_b) - sum_lanes(clashing)


@inlined
def _add_clashes(
    tables: Record,
    tally: Places,
    a: int,
    slots: NDArray[np.uint8],
    number: int,
    b: int,
    in_b: Places,
) -> Places:
    """Tallies the clashes of `a`'s slots with `in_b`.

    It takes four slots at a time, which is safe because the ABSENT slots after the list clash with
    nothing.
    """
    at = 0
    while at < number:
        for next_ in range(4):
            tally = add_sizes(tally, in_b & clashes(tables, b, a, slots[np.uint64(at + next_)]))
        at += 4
    return tally


@subroutine
def _count_triples(
    tables: Record, thread: Record, a: int, in_a: Places, b: int, in_b: Places, c: int, in_c: Places
) -> int:
    slots, near = thread.slots[0], thread.slots[1]
    size_a, size_b, size_c = size(in_a), size(in_b), size(in_c)
    ways, triangles = 0, in_a & ~in_a
    for at in range(list_slots(tables, slots, in_a)):
        near_b = in_b & clashes(tables, b, a, slots[at])
        near_c = in_c & clashes(tables, c, a, slots[at])
        number = list_subset(tables, near, near_b, in_b)
        ways += (size_b - number) * (size_c - size(near_c))
        triangles = _add_clashes(tables, triangles, b, near, number, c, near_c)
        thread.work += number + 20
    for at in range(list_slots(tables, slots, in_b)):
        with_a = size(in_a & clashes(tables, a, b, slots[at]))
        ways -= (size_a - with_a) * size(in_c & clashes(tables, c, b, slots[at]))
    for at in range(list_slots(tables, slots, in_c)):
        with_a = size(in_a & clashes(tables, a, c, slots[at]))
        ways += with_a * size(in_b & clashes(tables, b, c, slots[at]))
    thread.work += 3 * (size_b + size_c)
    return ways - sum_lanes(triangles)
