"""Counts the mines in a box: every way to take one of each free gem's open places.

Few mines have a hidden piece, so they are counted with the rest and then taken away.
"""

from prismbox.games.waves.solver.compiler.declarations import Record, inlined, step, wide
from prismbox.games.waves.solver.kernels.apart import count_apart
from prismbox.games.waves.solver.kernels.boxes import (
    copy_box,
    in_the_way,
    list_slots,
    put,
)
from prismbox.games.waves.solver.kernels.places import (
    SLOTS,
    bit_count,
    load,
    lowest,
    store,
)
from prismbox.games.waves.solver.kernels.tables import ABSENT, GEMS, depth_of

# The search places gems until so few are free. `desk.work` is about the nanoseconds spent.
MAX_FREE = 4
ALL_GEMS = (1 << GEMS) - 1


@step
def count_box(tables: Record, desk: Record, cases: Record, level: Record) -> int:
    """By inclusion and exclusion: each case is a box in which some pieces are hidden.

    A case's `lines` are those of its `target` that a free gem has yet to block, and its `suspects`
    are the gems that may be hidden besides.
    """
    # As a case, so that the steps below are compiled for one kind of record.
    box = cases[len(cases) - 1]
    copy_box(box, level)
    mines = count_apart(tables, desk, box)
    if not mines:
        return 0
    top = _add_hidden(tables, desk, cases, wide(0), box, wide(ALL_GEMS), wide(-1))
    while top:
        case = cases[top - 1]
        if case.lines:
            top = _split_by_blocker(tables, cases, top - 1)
            desk.work += 12
            continue
        top -= 1
        found = count_apart(tables, desk, case)
        if found:
            mines += case.sign * found
            if case.suspects:
                copy_box(box, case)
                top = _add_hidden(tables, desk, cases, top, box, case.suspects, -case.sign)
    return mines


@step
def _add_hidden(
    tables: Record, desk: Record, cases: Record, top: int, box: Record, suspects: int, sign: int
) -> int:
    """Adds a case for each place where a suspect could be hidden."""
    placed = 0
    for gem in range(GEMS):
        desk.placed[placed] = gem * SLOTS + box.slot[gem]
        placed += box.slot[gem] != ABSENT
    for gem in range(GEMS):
        if not suspects >> gem & 1:
            continue
        is_free = box.free >> gem & 1
        if is_free:
            number = list_slots(
                tables, desk.slots[0], load(box.open[gem]) & load(tables.hideable[gem])
            )
        else:
            desk.slots[0, 0] = box.slot[gem]
            number = int(tables.exposed[gem * SLOTS + box.slot[gem]] != 0)
        blockers = bit_count(box.free) - is_free
        desk.work += 2 * number
        for at in range(number):
            slot = wide(desk.slots[0, at])
            target = gem * SLOTS + slot
            lines = wide(tables.exposed[target])
            for other in range(placed):
                lines &= ~wide(tables.shade[desk.placed[other], target])
            if tables.needs[target, lines] > blockers:
                continue
            case = cases[top]
            if not is_free:
                copy_box(case, box)
            elif not put(tables, box, gem, slot, case):
                continue
            case.target, case.lines, case.sign = target, lines, sign
            case.suspects = suspects & (1 << gem) - 1
            top += 1
    return top


@inlined
def _split_by_blocker(tables: Record, cases: Record, top: int) -> int:
    """Replaces a case by one for each gem that could be the first to block its next line."""
    case = cases[top]
    label = tables.lines[case.target, lowest(case.lines)]
    stop = tables.ahead[label, depth_of(tables.hit[case.target, label])]
    case.lines &= case.lines - 1
    free = case.free
    while free:
        gem = lowest(free)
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
        rest.suspects = case.suspects
        store(case.open[gem], places & blocking)
        store(rest.open[gem], places & ~blocking)
        case = rest
    return top
