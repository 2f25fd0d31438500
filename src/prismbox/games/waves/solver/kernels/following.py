"""Follows the answered waves through a box, each from both of its ends.

A wave runs straight until it meets a placed gem or leaves the grid. Either some free gem is first
in its way, or that whole stretch is empty. These are the search's branches, and no mine is in two.
"""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.solver.compiler.declarations import Record, inlined, step, wide
from prismbox.games.waves.solver.kernels.boxes import NONE, copy_box, in_the_way, put
from prismbox.games.waves.solver.kernels.places import (
    HITS,
    SLOTS,
    WORDS,
    Places,
    least,
    load,
    lowest,
    store,
    tallied,
    total,
)
from prismbox.games.waves.solver.kernels.tables import (
    BACK,
    LABELS,
    RAYS,
    colour_of,
    depth_of,
    onward_of,
)

DEAD, SETTLED = -1, -2
# In choosing a wave to follow: an empty stretch counts as many branches, since it places no gem,
# and an absorbed wave's branches count for more, since they rule out little.
PASSING = 40
VAGUENESS = 4

# What the notes say of the wave from each label.
WAVES = np.dtype(
    [
        ("answered", np.int64),  # labels, as bits
        ("absorbed", np.int64),
        ("end", np.uint16, LABELS),  # RAYS plus its exit; BACK if it returns or is absorbed
        ("twin", np.uint8, LABELS),  # the label at its other end
        ("may_meet", np.uint8, LABELS),  # colours
        ("must_meet", np.uint8, LABELS),
    ],
    align=True,
)


@inlined
def is_wrong(waves: Record, label: int, onward: int, mix: int) -> bool:
    """Whether a wave that has got this far contradicts its answer."""
    if mix & ~wide(waves.may_meet[label]):
        return True
    return onward >= RAYS and (onward != waves.end[label] or waves.must_meet[label] & ~mix != 0)


@inlined
def stop_of(tables: Record, level: Record, ray: int) -> int:
    return wide(tables.ahead[ray, depth_of(level.hit[ray])])


@inlined
def _choices(tables: Record, waves: Record, level: Record, label: int, gem: int) -> Places:
    """The places where this free gem could be the next that the wave meets."""
    ray, mix = wide(level.ray[label]), wide(level.mix[label] | tables.colour[gem])
    # It picks rows by arithmetic, since branches on colours would be mispredicted.
    is_barred = mix & ~wide(waves.may_meet[label]) != 0
    must_turn = (waves.end[label] != BACK) | (waves.must_meet[label] & ~mix != 0)
    facing = load(tables.meeting[np.uint64(max(ray, RAYS * is_barred)), gem])
    flat = load(tables.bouncing[np.uint64(max(ray, RAYS * (not must_turn))), gem])
    beyond = load(tables.meeting[stop_of(tables, level, ray), gem])
    return load(level.open[gem]) & facing & ~(flat | beyond)


@step
def go_on(tables: Record, waves: Record, level: Record, label: int) -> bool:
    """Takes the wave to its next placed gem, with nothing in between. False if that cannot be."""
    ray = wide(level.ray[label])
    hit = wide(level.hit[ray])
    onward, mix = onward_of(hit), level.mix[label] | colour_of(hit)
    if is_wrong(waves, label, onward, mix):
        return False
    stop, free = stop_of(tables, level, ray), level.free
    while free:
        gem = lowest(free)
        free &= free - 1
        places = load(level.open[gem]) & ~in_the_way(tables, gem, ray, stop)
        if not places:
            return False
        store(level.open[gem], places)
    level.ray[label], level.mix[label] = onward, mix
    if onward >= RAYS:
        level.unsettled &= ~(1 << label | 1 << wide(waves.twin[label]))
    return True


@step
def settle(tables: Record, waves: Record, level: Record) -> tuple[int, int]:
    """Takes each wave as far as it is forced, and gives the label with the fewest branches, and
    their weight. The label is DEAD if no mine in the box gives the answers, and SETTLED if all do.
    """
    best, fewest = SETTLED, 1 << 30
    waiting = level.unsettled
    while waiting & level.unsettled:
        label = lowest(waiting & level.unsettled)
        tally, free = load(tables.meeting[RAYS, 0]), level.free
        while free:
            tally = tallied(tally, _choices(tables, waves, level, label, lowest(free)))
            free &= free - 1
        branches = total(tally)
        if branches:
            waiting ^= 1 << label
            hit = wide(level.hit[level.ray[label]])
            if not is_wrong(waves, label, onward_of(hit), level.mix[label] | colour_of(hit)):
                branches += PASSING
            if waves.must_meet[label] == ABSORBS:
                branches *= VAGUENESS
            if branches < fewest:
                best, fewest = label, branches
        elif not go_on(tables, waves, level, label):
            return DEAD, 0
    if best != SETTLED and not level.unsettled >> best & 1:
        # Its other end got through meanwhile.
        best = lowest(level.unsettled) if level.unsettled else SETTLED
    return best, fewest


@inlined
def branch_on_wave(tables: Record, waves: Record, level: Record, label: int) -> None:
    free = level.branching = level.free
    level.label = label
    while free:
        gem = lowest(free)
        free &= free - 1
        store(level.untried[gem], _choices(tables, waves, level, label, gem))


@inlined
def branch_on_gem(level: Record, gem: int) -> None:
    level.branching, level.label = 1 << gem, NONE
    store(level.untried[gem], load(level.open[gem]))


@inlined
def next_branch(tables: Record, level: Record) -> tuple[int, int]:
    """A gem and a slot. One serves for all the places that send the wave back from one cell."""
    while level.branching:
        gem = lowest(level.branching)
        for index in range(WORDS):
            bits = level.untried[gem, index]
            if not bits:
                continue
            level.untried[gem, index] = bits & bits - np.uint64(1)
            slot = 64 * index + lowest(bits)
            if level.label != NONE:
                ray = level.ray[level.label]
                hit = tables.hit[gem * SLOTS + slot, ray]
                if onward_of(hit) == BACK:
                    alike = _sending_back(tables, gem, ray, depth_of(hit))
                    store(level.untried[gem], load(level.untried[gem]) & ~alike)
            return gem, slot
        level.branching &= level.branching - 1
    return NONE, NONE


@step
def descend(
    tables: Record, waves: Record, level: Record, gem: int, slot: int, into: Record
) -> bool:
    """Writes the level below, with the gem placed. False if no mine is there."""
    hits, label = tables.hit[gem * SLOTS + slot], level.label
    if label != NONE:
        hit = wide(hits[level.ray[label]])
        if is_wrong(waves, label, onward_of(hit), level.mix[label] | colour_of(hit)):
            return False
        if onward_of(hit) == BACK:
            return _end_at(tables, level, gem, depth_of(hit), into)
    if not put(tables, level, gem, slot, into):
        return False
    _carry_on(level, hits, into)
    return label == NONE or go_on(tables, waves, into, label)


@inlined
def _end_at(tables: Record, level: Record, gem: int, depth: int, into: Record) -> bool:
    """The gem stays free, among the places that send the wave back from the cell so far along."""
    ray = level.ray[level.label]
    copy_box(into, level)
    store(into.open[gem], load(level.open[gem]) & _sending_back(tables, gem, ray, depth))
    others = level.free ^ 1 << gem
    while others:
        other = lowest(others)
        others &= others - 1
        places = load(level.open[other]) & ~_before(tables, other, ray, depth + 1)
        if not places:
            return False
        store(into.open[other], places)
    _carry_on(level, tables.miss, into)
    into.unsettled ^= 1 << level.label
    return True


@inlined
def _sending_back(tables: Record, gem: int, ray: int, depth: int) -> Places:
    there = load(tables.covering[tables.cell[tables.ahead[ray, depth]], gem])
    return there & load(tables.bouncing[ray, gem]) & ~_before(tables, gem, ray, depth)


@inlined
def _before(tables: Record, gem: int, ray: int, depth: int) -> Places:
    """The gem's places that are in any of the ray's first cells."""
    if not depth:
        return load(tables.meeting[RAYS, gem])
    last = tables.ahead[ray, depth - 1]
    return in_the_way(tables, gem, ray, last) | load(tables.covering[tables.cell[last], gem])


@inlined
def _carry_on(level: Record, hits: NDArray[np.uint16], into: Record) -> None:
    into.unsettled = level.unsettled
    if level.unsettled:
        for ray in range(0, RAYS, HITS):
            store(into.hit[ray:], least(load(level.hit[ray:]), load(hits[ray:])))
        for label in range(0, LABELS, HITS):
            store(into.ray[label:], load(level.ray[label:]))
        for label in range(0, LABELS, 2 * HITS):
            store(into.mix[label:], load(level.mix[label:]))
