"""Splits a box into branches, by following the answered waves from both of their ends.

A wave runs straight until it meets a placed gem or leaves the grid. Either some free gem is first
in its way, or that whole stretch is empty. These are the branches, and no mine is in two of them.
"""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.solver.compiler.declarations import Record, as_int64, inlined, subroutine
from prismbox.games.waves.solver.kernels.boxes import NONE, copy_box, in_the_way, place_gem
from prismbox.games.waves.solver.kernels.tables import (
    BACK,
    LABELS,
    RAYS,
    colour_of,
    depth_of,
    onward_of,
)
from prismbox.games.waves.solver.kernels.vectors import (
    LANES,
    SLOTS,
    WORDS,
    Places,
    add_sizes,
    lane_minimum,
    load,
    lowest_bit,
    store,
    sum_lanes,
)

CONTRADICTED, SETTLED = -1, -2
# Weights for choosing the wave to follow. An empty stretch counts as many branches, since it places
# no gem. An absorbed wave's branches count for more, since they rule out little.
EMPTY_STRETCH_WEIGHT = 40
ABSORBED_WEIGHT = 4

# What the answers require of the wave from each label.
WAVES = np.dtype(
    [
        ("answered", np.int64),  # labels, as bits
        ("absorbed", np.int64),
        ("end", np.uint16, LABELS),  # RAYS plus its exit; BACK if it returns or is absorbed
        ("other_end", np.uint8, LABELS),  # a label
        ("may_meet", np.uint8, LABELS),  # colours, as bits
        ("must_meet", np.uint8, LABELS),
    ],
    align=True,
)


@inlined
def is_wrong(waves: Record, label: int, onward: int, mix: int) -> bool:
    """Returns whether a wave that has got this far contradicts its answer."""
    if mix & ~as_int64(waves.may_meet[label]):
        return True
    return onward >= RAYS and (onward != waves.end[label] or waves.must_meet[label] & ~mix != 0)


@inlined
def stop_ray(tables: Record, level: Record, ray: int) -> int:
    """Returns the ray at the cell where this one meets a placed gem, or RAYS if it meets none."""
    return as_int64(tables.ahead[ray, depth_of(level.hit[ray])])


@inlined
def _choices(tables: Record, waves: Record, level: Record, label: int, gem: int) -> Places:
    """Returns the places where this free gem could be the next that the wave meets."""
    ray, mix = as_int64(level.ray[label]), as_int64(level.mix[label] | tables.colour[gem])
    # The empty row RAYS is picked by arithmetic, since branches on colours would be mispredicted.
    is_barred = mix & ~as_int64(waves.may_meet[label]) != 0
    must_turn = (waves.end[label] != BACK) | (waves.must_meet[label] & ~mix != 0)
    facing = load(tables.meeting[np.uint64(max(ray, RAYS * is_barred)), gem])
    flat = load(tables.bouncing[np.uint64(max(ray, RAYS * (not must_turn))), gem])
    beyond = load(tables.meeting[stop_ray(tables, level, ray), gem])
    return load(level.open[gem]) & facing & ~(flat | beyond)


@subroutine
def advance_wave(tables: Record, waves: Record, level: Record, label: int) -> bool:
    """Moves the wave to its next placed gem or exit, and clears the free gems out of its way.

    Returns False if no mine in the box allows that.
    """
    ray = as_int64(level.ray[label])
    hit = as_int64(level.hit[ray])
    onward, mix = onward_of(hit), level.mix[label] | colour_of(hit)
    if is_wrong(waves, label, onward, mix):
        return False
    stop, free = stop_ray(tables, level, ray), level.free
    while free:
        gem = lowest_bit(free)
        free &= free - 1
        places = load(level.open[gem]) & ~in_the_way(tables, gem, ray, stop)
        if not places:
            return False
        store(level.open[gem], places)
    level.ray[label], level.mix[label] = onward, mix
    if onward >= RAYS:
        level.unsettled &= ~(1 << label | 1 << as_int64(waves.other_end[label]))
    return True


@subroutine
def propagate(tables: Record, waves: Record, level: Record) -> tuple[int, int]:
    """Advances each wave while it has no choice.

    Returns the label with the fewest branches, and their weight. The label is CONTRADICTED if no
    mine in the box gives the answers, and SETTLED if all do.
    """
    best, fewest = SETTLED, 1 << 30
    waiting = level.unsettled
    while waiting & level.unsettled:
        label = lowest_bit(waiting & level.unsettled)
        tally, free = load(tables.meeting[RAYS, 0]), level.free
        while free:
            tally = add_sizes(tally, _choices(tables, waves, level, label, lowest_bit(free)))
            free &= free - 1
        branches = sum_lanes(tally)
        if branches:
            waiting ^= 1 << label
            hit = as_int64(level.hit[level.ray[label]])
            if not is_wrong(waves, label, onward_of(hit), level.mix[label] | colour_of(hit)):
                branches += EMPTY_STRETCH_WEIGHT
            if waves.must_meet[label] == ABSORBS:
                branches *= ABSORBED_WEIGHT
            if branches < fewest:
                best, fewest = label, branches
        elif not advance_wave(tables, waves, level, label):
            return CONTRADICTED, 0
    if best != SETTLED and not level.unsettled >> best & 1:
        # The wave has since been settled from its other end.
        best = lowest_bit(level.unsettled) if level.unsettled else SETTLED
    return best, fewest


@inlined
def branch_on_wave(tables: Record, waves: Record, level: Record, label: int) -> None:
    free = level.branching = level.free
    level.label = label
    while free:
        gem = lowest_bit(free)
        free &= free - 1
        store(level.untried[gem], _choices(tables, waves, level, label, gem))


@inlined
def branch_on_gem(level: Record, gem: int) -> None:
    level.branching, level.label = 1 << gem, NONE
    store(level.untried[gem], load(level.open[gem]))


@inlined
def next_branch(tables: Record, level: Record) -> tuple[int, int]:
    """Takes the next untried gem and slot, or NONE.

    One branch stands for all the places that send the wave back from the same cell.
    """
    while level.branching:
        gem = lowest_bit(level.branching)
        for index in range(WORDS):
            bits = level.untried[gem, index]
            if not bits:
                continue
            level.untried[gem, index] = bits & bits - np.uint64(1)
            slot = 64 * index + lowest_bit(bits)
            if level.label != NONE:
                ray = level.ray[level.label]
                hit = tables.hit[gem * SLOTS + slot, ray]
                if onward_of(hit) == BACK:
                    alike = _sending_back(tables, gem, ray, depth_of(hit))
                    store(level.untried[gem], load(level.untried[gem]) & ~alike)
            return gem, slot
        level.branching &= level.branching - 1
    return NONE, NONE


@subroutine
def descend(
    tables: Record, waves: Record, level: Record, gem: int, slot: int, into: Record
) -> bool:
    """Writes the level below, with the gem placed. Returns False if that holds no mine."""
    hits, label = tables.hit[gem * SLOTS + slot], level.label
    if label != NONE:
        hit = as_int64(hits[level.ray[label]])
        if is_wrong(waves, label, onward_of(hit), level.mix[label] | colour_of(hit)):
            return False
        if onward_of(hit) == BACK:
            return _end_at(tables, level, gem, depth_of(hit), into)
    if not place_gem(tables, level, gem, slot, into):
        return False
    _copy_waves(level, hits, into)
    return label == NONE or advance_wave(tables, waves, into, label)


@inlined
def _end_at(tables: Record, level: Record, gem: int, depth: int, into: Record) -> bool:
    """Settles a wave that is sent back after `depth` cells.

    The gem stays free, limited to the places that do so.
    """
    ray = level.ray[level.label]
    copy_box(into, level)
    store(into.open[gem], load(level.open[gem]) & _sending_back(tables, gem, ray, depth))
    others = level.free ^ 1 << gem
    while others:
        other = lowest_bit(others)
        others &= others - 1
        places = load(level.open[other]) & ~_before(tables, other, ray, depth + 1)
        if not places:
            return False
        store(into.open[other], places)
    _copy_waves(level, tables.miss, into)
    into.unsettled ^= 1 << level.label
    return True


@inlined
def _sending_back(tables: Record, gem: int, ray: int, depth: int) -> Places:
    there = load(tables.covering[tables.cell[tables.ahead[ray, depth]], gem])
    return there & load(tables.bouncing[ray, gem]) & ~_before(tables, gem, ray, depth)


@inlined
def _before(tables: Record, gem: int, ray: int, depth: int) -> Places:
    """Returns the gem's places that cover any of the ray's first `depth` cells."""
    if not depth:
        return load(tables.meeting[RAYS, gem])
    last = tables.ahead[ray, depth - 1]
    return in_the_way(tables, gem, ray, last) | load(tables.covering[tables.cell[last], gem])


@inlined
def _copy_waves(level: Record, hits: NDArray[np.uint16], into: Record) -> None:
    """Copies the waves' state to the level below, merging in a newly placed gem's hits."""
    into.unsettled = level.unsettled
    if level.unsettled:
        for ray in range(0, RAYS, LANES):
            store(into.hit[ray:], lane_minimum(load(level.hit[ray:]), load(hits[ray:])))
        for label in range(0, LABELS, LANES):
            store(into.ray[label:], load(level.ray[label:]))
        for label in range(0, LABELS, 2 * LANES):
            store(into.mix[label:], load(level.mix[label:]))
