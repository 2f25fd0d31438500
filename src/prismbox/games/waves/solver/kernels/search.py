"""The depth-first search that every thread runs. It is iterative, to keep its stack small.

All threads walk the top SHARED_LEVELS of the tree alike. Each part below those goes to the one
thread that draws its ticket.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import (
    Array,
    OneRecord,
    Record,
    inlined,
    kernel,
    subroutine,
)
from prismbox.games.waves.solver.kernels.boxes import (
    CASE,
    LEVEL,
    NONE,
    REPORT_WORK,
    THREAD,
    copy_box,
    most_constrained,
)
from prismbox.games.waves.solver.kernels.branching import (
    CONTRADICTED,
    SETTLED,
    WAVES,
    advance_wave,
    branch_on_gem,
    branch_on_wave,
    descend,
    next_branch,
    propagate,
)
from prismbox.games.waves.solver.kernels.counting import MAX_FREE, count_box
from prismbox.games.waves.solver.kernels.guessing import guess_mine_count
from prismbox.games.waves.solver.kernels.sampling import (
    TEST_WORK,
    candidates,
    geometric_gap,
    log_fail_chance,
    sample_box,
    survives,
    update_forecast,
)
from prismbox.games.waves.solver.kernels.tables import GEMS, LABELS, RAYS, TABLES
from prismbox.games.waves.solver.kernels.vectors import SLOTS, bit_count, fetch_add, load, size

Records = NDArray[Any]

SHARED_LEVELS = 2
BRANCH_WORK = 60
GUESS_WORK = 30
# Once all waves are settled, placing a gem saves few tests. It only splits the work among threads.
SHARING_WORK = 120_000
MANY_ABSORBED = 3
# Cases nest, and each depth may add one for every place of the gems before it.
MAX_CASES = SLOTS * GEMS * GEMS // 2 + SLOTS
# Each level places a gem, or settles a wave.
MAX_LEVELS = GEMS + LABELS

# The settings and totals that the threads share. Each total has a cache line to itself.
JOB = np.dtype(
    [
        ("waves", WAVES),
        ("chance", np.float64),  # with which each mine is kept
        ("entry_rate", np.float64),  # see `Problem.keep`
        ("breadth", np.float64),  # for this and the next, see `Problem.cost`
        ("min_share", np.float64),
        ("is_counting", np.bool_),
        ("seed", np.uint64),
        ("limit", np.int64),  # of work
        ("is_full", np.bool_),
        ("padding", np.int64, 8),
        ("tickets", np.int64, 8),
        ("work", np.int64, 8),
        ("found", np.int64, 8),
        ("counted", np.int64, 8),
        ("expected", np.int64, 8),
        ("variance", np.int64, 8),
        ("tried", np.int64, 8),
    ],
    align=True,
)


@kernel(
    OneRecord(TABLES),
    OneRecord(JOB),
    Array(CASE, "boxes"),
    OneRecord(THREAD),
    Array(LEVEL, MAX_LEVELS),
    Array(CASE, MAX_CASES),
    Array(np.uint8, "capacity", GEMS),
)
def search(
    tables: Record,
    job: Record,
    boxes: Records,
    thread: Record,
    levels: Records,
    cases: Records,
    found: NDArray[np.uint8],
) -> None:
    """Searches the starting boxes, adding to the job's totals, until the work passes the limit.

    A later call with the same thread and levels, and a higher limit, continues from there.
    """
    thread.log_fail = log_fail_chance(job.chance)
    depth, is_new = thread.depth, thread.is_new != 0
    while depth >= 0 or thread.next_box < len(boxes):
        if depth < 0:
            _start_level(tables, job.waves, boxes[thread.next_box], levels[0])
            depth, is_new = 0, True
            thread.next_box += 1
        level = levels[depth]
        if is_new and not _expand(tables, job, thread, level, depth, cases, found):
            level.branching, level.label = 0, NONE
        gem, slot = next_branch(tables, level)
        if gem == NONE:
            is_new = level.label != NONE and advance_wave(tables, job.waves, level, level.label)
            if not is_new:
                depth -= 1
                if job.breadth:
                    update_forecast(thread, level)
        elif depth + 1 == SHARED_LEVELS and not _claim_part(job, thread):
            is_new = False
        else:
            thread.work += BRANCH_WORK * (depth + 1 >= SHARED_LEVELS)
            thread.tried += 1
            below = levels[depth + 1]
            below.reach_chance, below.kept_before = level.reach_chance, level.kept_before
            below.width = level.width * level.branches
            is_new = descend(tables, job.waves, level, gem, slot, below)
            depth += is_new
        if thread.work - thread.reported > REPORT_WORK and not _report(job, thread):
            break
    thread.depth, thread.is_new = depth, is_new
    _report(job, thread)


@subroutine
def _report(job: Record, thread: Record) -> bool:
    """Adds this thread's totals to the job's, and returns whether to continue."""
    work, expected = thread.work - thread.reported, thread.expected
    fetch_add(job.variance, thread.variance)
    fetch_add(job.tried, thread.tried)
    thread.reported, thread.expected, thread.variance, thread.tried = thread.work, 0, 0, 0
    work += fetch_add(job.work, work)
    expected += fetch_add(job.expected, expected)
    return max(work, expected) <= job.limit and (job.is_counting or not job.is_full)


@subroutine
def _start_level(tables: Record, waves: Record, box: Record, level: Record) -> None:
    copy_box(level, box)
    level.unsettled, level.reach_chance, level.kept_before, level.width = waves.answered, 1, 0, 1
    for ray in range(RAYS):
        level.hit[ray] = tables.miss[ray]
    for label in range(LABELS):
        level.ray[label], level.mix[label] = label, 0


@subroutine
def _expand(
    tables: Record,
    job: Record,
    thread: Record,
    level: Record,
    depth: int,
    cases: Records,
    found: NDArray[np.uint8],
) -> bool:
    """Lays out the box's branches and returns True, or else counts, samples or skips it all."""
    is_own = depth >= SHARED_LEVELS
    thread.work += 10 * bit_count(level.unsettled) * is_own
    label, branches = propagate(tables, job.waves, level)
    if label == CONTRADICTED:
        return False
    if is_own and job.breadth:
        if not survives(thread, level, max(job.breadth / level.width, job.min_share), True):
            return False
    elif is_own and job.entry_rate and label != SETTLED:
        thread.work += GUESS_WORK + 14 * bit_count(level.unsettled)
        guess = guess_mine_count(tables, job.waves, thread, level)
        if not survives(thread, level, job.entry_rate * guess, False):
            return False
    if job.is_counting:
        if label == SETTLED and bit_count(level.free) <= MAX_FREE:
            if is_own or _claim_part(job, thread):
                mines = count_box(tables, thread, cases, level)
                fetch_add(job.counted, mines)
                if mines and job.chance and not job.is_full:
                    # Counting this as work would make it depend on when `found` filled up.
                    work = thread.work
                    sample_box(tables, job, thread, level, found)
                    thread.work = work
            return False
    else:
        branching_work = SHARING_WORK if label == SETTLED else branches * BRANCH_WORK // 2
        if job.chance * candidates(level) * TEST_WORK <= branching_work * level.reach_chance:
            if is_own or _claim_part(job, thread):
                sample_box(tables, job, thread, level, found)
            return False
    if label == SETTLED:
        branch_on_gem(level, most_constrained(level, level.free))
    elif job.entry_rate and _is_blackbody_due(tables, job.waves, level):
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
    """Returns whether to place the blackbody next, to improve the guesses for absorbed waves."""
    return bit_count(waves.absorbed) >= MANY_ABSORBED and level.free >> tables.blackbody & 1 != 0


@subroutine
def _claim_part(job: Record, thread: Record) -> bool:
    """Returns whether the next part of the tree is this thread's, and if so seeds it.

    The seed comes from the part's number, so that results do not depend on the thread.
    """
    if thread.ticket < thread.parts_seen:
        thread.ticket = fetch_add(job.tickets, 1)
    thread.parts_seen += 1
    if thread.ticket >= thread.parts_seen:
        return False
    thread.rng_state, thread.kept = job.seed + (np.uint64(thread.ticket) << np.uint64(36)), 0
    if job.chance:
        thread.skip = geometric_gap(thread, thread.log_fail)
    return True
