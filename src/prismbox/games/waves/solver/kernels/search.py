"""The search, which every thread runs. It is iterative, so that its stack is small.

All threads walk the top of the tree alike, and draw tickets for what lies below it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import (
    Array,
    One,
    Record,
    inlined,
    kernel,
    step,
)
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
from prismbox.games.waves.solver.kernels.dice import gap, log_of_failing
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
from prismbox.games.waves.solver.kernels.guessing import promise
from prismbox.games.waves.solver.kernels.places import SLOTS, bit_count, fetch_add, load, size
from prismbox.games.waves.solver.kernels.roulette import book, survives
from prismbox.games.waves.solver.kernels.tables import GEMS, LABELS, RAYS, TABLES
from prismbox.games.waves.solver.kernels.thinning import TEST_WORK, candidates, thin

Records = NDArray[Any]

SHARED_LEVELS = 2
BRANCH_WORK = 60
GUESS_WORK = 30
# With every answer given, placing a gem saves few tests, and serves only to share them out.
SHARING_WORK = 120_000
MANY_ABSORBED = 3
# Cases nest, and each depth may add one for every place of the gems before it.
MAX_CASES = SLOTS * GEMS * GEMS // 2 + SLOTS
# Each places a gem, or ends a wave.
MAX_LEVELS = GEMS + LABELS

# What the threads share. Each counter has a cache line to itself.
JOB = np.dtype(
    [
        ("waves", WAVES),
        ("chance", np.float64),  # with which each mine is kept
        ("focus", np.float64),  # see `Problem.keep`
        ("breadth", np.float64),  # and `Problem.cost`
        ("floor", np.float64),
        ("is_counting", np.bool_),
        ("seed", np.uint64),
        ("limit", np.int64),  # of work, whose unit takes a nanosecond or two
        ("is_full", np.bool_),
        ("padding", np.int64, 8),
        ("tickets", np.int64, 8),
        ("work", np.int64, 8),
        ("found", np.int64, 8),
        ("counted", np.int64, 8),
        ("expected", np.int64, 8),
        ("spread", np.int64, 8),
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
    """Adds to the job's sums. It stops once all threads' work passes the limit.

    Called again with the same desk and levels, and a higher limit, it goes on from there.
    """
    desk.failing = log_of_failing(job.chance)
    depth, is_new = desk.depth, desk.is_new != 0
    while depth >= 0 or desk.root < len(roots):
        if depth < 0:
            _begin(tables, job.waves, roots[desk.root], levels[0])
            depth, is_new = 0, True
            desk.root += 1
        level = levels[depth]
        if is_new and not _open(tables, job, desk, level, depth, cases, found):
            level.branching, level.label = 0, NONE
        gem, slot = next_branch(tables, level)
        if gem == NONE:
            is_new = level.label != NONE and go_on(tables, job.waves, level, level.label)
            if not is_new:
                depth -= 1
                if job.breadth:
                    book(desk, level)
        elif depth + 1 == SHARED_LEVELS and not _claim(job, desk):
            is_new = False
        else:
            desk.work += BRANCH_WORK * (depth + 1 >= SHARED_LEVELS)
            desk.tried += 1
            below = levels[depth + 1]
            below.reach, below.earlier = level.reach, level.earlier
            below.width = level.width * level.branches
            is_new = descend(tables, job.waves, level, gem, slot, below)
            depth += is_new
        if desk.work - desk.reported > REPORT_WORK and not _report(job, desk):
            break
    desk.depth, desk.is_new = depth, is_new
    _report(job, desk)


@step
def _report(job: Record, desk: Record) -> bool:
    """Adds this thread's sums to the job's, and says whether to go on."""
    work, expected = desk.work - desk.reported, desk.expected
    fetch_add(job.spread, desk.spread)
    desk.reported, desk.expected, desk.spread = desk.work, 0, 0
    work += fetch_add(job.work, work)
    expected += fetch_add(job.expected, expected)
    return max(work, expected) <= job.limit and (job.is_counting or not job.is_full)


@step
def _begin(tables: Record, waves: Record, root: Record, level: Record) -> None:
    copy_box(level, root)
    level.unsettled, level.reach, level.earlier, level.width = waves.answered, 1, 0, 1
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
    if is_own and job.breadth:
        if not survives(desk, level, max(job.breadth / level.width, job.floor), True):
            return False
    elif is_own and job.focus and label != SETTLED:
        desk.work += GUESS_WORK + 14 * bit_count(level.unsettled)
        if not survives(desk, level, job.focus * promise(tables, job.waves, desk, level), False):
            return False
    if job.is_counting:
        if label == SETTLED and bit_count(level.free) <= MAX_FREE:
            if is_own or _claim(job, desk):
                mines = count_box(tables, desk, cases, level)
                fetch_add(job.counted, mines)
                if mines and job.chance and not job.is_full:
                    # Not charged, or the work would depend on when the room ran out.
                    work = desk.work
                    thin(tables, job, desk, level, found)
                    desk.work = work
            return False
    else:
        worth = SHARING_WORK if label == SETTLED else branches * BRANCH_WORK // 2
        if job.chance * candidates(level) * TEST_WORK <= worth * level.reach:
            if is_own or _claim(job, desk):
                thin(tables, job, desk, level, found)
            return False
    if label == SETTLED:
        branch_on_gem(level, tightest(level, level.free))
    elif job.focus and _is_blackbody_due(tables, job.waves, level):
        branch_on_gem(level, tables.blackbody)
    else:
        branch_on_wave(tables, job.waves, level, label)
    if job.breadth:
        level.branches = 1
        for gem in range(GEMS):
            level.branches += size(load(level.untried[gem])) * (level.branching >> gem & 1)
    return True


@inlined
def _is_blackbody_due(tables: Record, waves: Record, level: Record) -> bool:
    """Once it is placed, the guesses know where absorbed waves must go."""
    return bit_count(waves.absorbed) >= MANY_ABSORBED and level.free >> tables.blackbody & 1 != 0


@step
def _claim(job: Record, desk: Record) -> bool:
    """Whether the next part is this thread's. Its dice depend on the part, not on the thread."""
    if desk.ticket < desk.passed:
        desk.ticket = fetch_add(job.tickets, 1)
    desk.passed += 1
    if desk.ticket >= desk.passed:
        return False
    desk.dice, desk.kept = job.seed + (np.uint64(desk.ticket) << np.uint64(36)), 0
    if job.chance:
        desk.skip = gap(desk, desk.failing)
    return True
