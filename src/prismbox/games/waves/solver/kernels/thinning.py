"""Tests each candidate in a box with the same small chance, and keeps those that are mines and fit.

A candidate is any way to take one open place for each free gem.
"""

import numpy as np

from prismbox.games.waves.solver.compiler.declarations import Record, inlined, step, wide
from prismbox.games.waves.solver.kernels.boxes import REPORT_WORK, list_slots
from prismbox.games.waves.solver.kernels.dice import gap, log_of_failing
from prismbox.games.waves.solver.kernels.following import is_wrong
from prismbox.games.waves.solver.kernels.places import SLOTS, fetch_add, load, lowest, size
from prismbox.games.waves.solver.kernels.roulette import copies_of_mine
from prismbox.games.waves.solver.kernels.tables import ABSENT, GEMS, RAYS, colour_of, onward_of

TEST_WORK = 40


@inlined
def candidates(box: Record) -> int:
    number, free = 1, box.free
    while free:
        number *= size(load(box.open[lowest(free)]))
        free &= free - 1
    return number


@step
def thin(tables: Record, job: Record, desk: Record, level: Record, found: Record) -> None:
    number, failing = candidates(level), desk.failing
    if level.reach < 1:
        failing = log_of_failing(job.chance / level.reach)
        desk.skip = gap(desk, failing)
    if desk.skip < number:
        free = level.free
        while free:
            gem = lowest(free)
            free &= free - 1
            desk.sizes[gem] = list_slots(tables, desk.slots[gem], load(level.open[gem]))
            desk.work += 20
    while desk.skip < number:
        desk.work += TEST_WORK
        if _pick(tables, desk, level) and _fits(tables, job.waves, desk, level):
            copies = copies_of_mine(desk, level, job.chance)
            first = fetch_add(job.found, copies)
            if first + copies > len(found):
                job.is_full = True
                desk.work += REPORT_WORK
                return
            for row in range(first, first + copies):
                for gem in range(GEMS):
                    found[row, gem] = desk.mine[gem]
        desk.skip += 1 + gap(desk, failing)
    desk.skip = gap(desk, desk.failing) if level.reach < 1 else desk.skip - number


@inlined
def _pick(tables: Record, desk: Record, level: Record) -> bool:
    """Writes out the candidate that is due, unless two of its pieces clash."""
    for gem in range(GEMS):
        desk.mine[gem] = level.slot[gem]
    rank, free, picked = np.uint64(desk.skip), level.free, 0
    while free:
        gem = lowest(free)
        free &= free - 1
        number = np.uint64(desk.sizes[gem])
        slot = desk.mine[gem] = desk.slots[gem, rank % number]
        rank //= number
        clash = np.uint64(0)
        for at in range(picked):
            clash |= tables.clashing[gem, desk.placed[at], slot >> 6]
        if clash >> np.uint64(slot & 63) & np.uint64(1):
            return False
        desk.placed[picked] = gem * SLOTS + slot
        picked += 1
    return True


@inlined
def _fits(tables: Record, waves: Record, desk: Record, level: Record) -> bool:
    """Whether the candidate gives the answers that are left, and has no hidden piece."""
    pieces = 0
    for gem in range(GEMS):
        desk.placed[pieces] = gem * SLOTS + desk.mine[gem]
        pieces += desk.mine[gem] != ABSENT
    unsettled = level.unsettled
    while unsettled:
        label = lowest(unsettled)
        unsettled &= ~(1 << label | 1 << wide(waves.twin[label]))
        ray, mix = wide(level.ray[label]), wide(level.mix[label])
        while ray < RAYS:
            hit = wide(tables.miss[ray])
            for at in range(pieces):
                hit = min(hit, wide(tables.hit[desk.placed[at], ray]))
            ray, mix = onward_of(hit), mix | colour_of(hit)
            if is_wrong(waves, label, ray, mix):
                return False
    for at in range(pieces):
        lines = wide(tables.exposed[desk.placed[at]])
        if lines:
            for other in range(pieces):
                lines &= ~wide(tables.shade[desk.placed[other], desk.placed[at]])
            if not lines:
                return False
    return True
