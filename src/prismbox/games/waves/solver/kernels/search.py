"""The search, which every thread runs. It is iterative, so that its stack is small.

All threads walk the top of the tree alike, and draw tickets for what lies below it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import Array, One, Record, kernel, step
from prismbox.games.waves.solver.kernels.boxes import (
    CASE,
    DESK,
    LEVEL,
    NONE,
    REPORT_WORK,
    copy_box,
    tightest,
)
from prismbox.games.waves.solver.kernels.counting import MAX_FREE, count_box
from prismbox.games.waves.solver.kernels.dice import gap
from prismbox.games.waves.solver.kernels.following import (
    DEAD,
    SETTLED,
    WAVES,
    branch_on_gem,
    branch_on_wave,
    descend,
    go_on,
    next_branch,
    settle,
)
from prismbox.games.waves.solver.kernels.places import SLOTS, bit_count, fetch_add
from prismbox.games.waves.solver.kernels.tables import GEMS, LABELS, RAYS, TABLES
from prismbox.games.waves.solver.kernels.thinning import TEST_WORK, candidates, thin

Records = NDArray[Any]

COUNTING = 0.0
SHARED_LEVELS = 2
BRANCH_WORK = 60
# With every answer given, placing a gem saves few tests, and serves only to share them out.
SHARING_WORK = 120_000
# Cases nest, and each depth may add one for every place of the gems before it.
MAX_CASES = SLOTS * GEMS * GEMS // 2 + SLOTS
# Each places a gem, or ends a wave.
MAX_LEVELS = GEMS + LABELS

# What the threads share. Each counter has a cache line to itself.
JOB = np.dtype(
    [
        ("waves", WAVES),
        ("chance", np.float64),  # with which each mine is kept, or COUNTING
        ("seed", np.uint64),
        ("limit", np.int64),  # of work, whose unit takes a nanosecond or two
        ("is_full", np.bool_),
        ("padding", np.int64, 8),
        ("tickets", np.int64, 8),
        ("work", np.int64, 8),
        ("found", np.int64, 8),
    ],
    align=True,
)


@kernel(
    One(TABLES),
    One(JOB),
    Array(CASE, "roots"),
    One(DESK),
    Array(LEVEL, MAX_LEVELS),
    Array(CASE, MAX_CASES),
    Array(np.uint8, "room", GEMS),
)
def search(
    tables: Record,
    job: Record,
    roots: Records,
    desk: Record,
    levels: Records,
    cases: Records,
    found: NDArray[np.uint8],
) -> None:
    """Adds to the job's `found`. Gives up once all threads' work passes the limit."""
    desk.ticket = NONE
    for root in roots:
        _begin(tables, job.waves, root, levels[0])
        depth, is_new = 0, True
        while depth >= 0:
            level = levels[depth]
            if is_new and not _open(tables, job, desk, level, depth, cases, found):
                level.branching, level.label = 0, NONE
            gem, slot = next_branch(tables, level)
            if gem == NONE:
                is_new = level.label != NONE and go_on(tables, job.waves, level, level.label)
                depth -= not is_new
            elif depth + 1 == SHARED_LEVELS and not _claim(job, desk):
                is_new = False
            else:
                desk.work += BRANCH_WORK * (depth + 1 >= SHARED_LEVELS)
                desk.tried += 1
                is_new = descend(tables, job.waves, level, gem, slot, levels[depth + 1])
                depth += is_new
            if desk.work > REPORT_WORK:
                if fetch_add(job.work, desk.work) + desk.work > job.limit or job.is_full:
                    return
                desk.work = 0
    fetch_add(job.work, desk.work)


@step
def _begin(tables: Record, waves: Record, root: Record, level: Record) -> None:
    copy_box(level, root)
    level.unsettled = waves.answered
    for ray in range(RAYS):
        level.hit[ray] = tables.miss[ray]
    for label in range(LABELS):
        level.ray[label], level.mix[label] = label, 0


@step
def _open(
    tables: Record,
    job: Record,
    desk: Record,
    level: Record,
    depth: int,
    cases: Records,
    found: NDArray[np.uint8],
) -> bool:
    """Deals with the whole box at once, or else lays out its branches and returns True."""
    is_own = depth >= SHARED_LEVELS
    desk.work += 10 * bit_count(level.unsettled) * is_own
    label, branches = settle(tables, job.waves, level)
    if label == DEAD:
        return False
    if job.chance == COUNTING:
        if label == SETTLED and bit_count(level.free) <= MAX_FREE:
            if is_own or _claim(job, desk):
                fetch_add(job.found, count_box(tables, desk, cases, level))
            return False
    else:
        worth = SHARING_WORK if label == SETTLED else branches * BRANCH_WORK // 2
        if job.chance * candidates(level) * TEST_WORK <= worth:
            if is_own or _claim(job, desk):
                thin(tables, job, desk, level, found)
            return False
    if label == SETTLED:
        branch_on_gem(level, tightest(level, level.free))
    else:
        branch_on_wave(tables, job.waves, level, label)
    return True


@step
def _claim(job: Record, desk: Record) -> bool:
    """Whether the next part is this thread's. Its dice depend on the part, not on the thread."""
    if desk.ticket < desk.passed:
        desk.ticket = fetch_add(job.tickets, 1)
    desk.passed += 1
    if desk.ticket >= desk.passed:
        return False
    if job.chance != COUNTING:
        desk.dice = job.seed + (np.uint64(desk.ticket) << np.uint64(36))
        desk.skip = gap(desk, job.chance)
    return True
