"""Samples the mines in a box: each candidate is tested with the same small chance.

The search may also skip whole boxes at random (Russian roulette), and a box's `reach_chance` is the
chance that the search got to it. Candidates there are tested more often, to make up for that. Mines
from one box are then kept or lost together, so the search adds up the variance of the number kept.

Random numbers use plain arithmetic only, so that every processor and browser draws the same.
"""

import numpy as np

from prismbox.games.waves.solver.compiler.declarations import Record, as_int64, inlined, subroutine
from prismbox.games.waves.solver.kernels.boxes import REPORT_WORK, list_slots
from prismbox.games.waves.solver.kernels.branching import is_wrong
from prismbox.games.waves.solver.kernels.tables import ABSENT, GEMS, RAYS, colour_of, onward_of
from prismbox.games.waves.solver.kernels.vectors import SLOTS, fetch_add, load, lowest_bit, size

TEST_WORK = 40
# The variance is summed in fixed point, so that the order in which threads add does not matter.
VARIANCE_UNIT = 1024
MAX_GAP = 2.0**62
LOG_2 = 0.6931471805599453
_ROOT_HALF = 0x3FE6A09E667F3BCD  # the bits of the float that is nearest to the square root of 1/2


@inlined
def candidates(box: Record) -> int:
    """Returns the number of candidates in the box."""
    number, free = 1, box.free
    while free:
        number *= size(load(box.open[lowest_bit(free)]))
        free &= free - 1
    return number


@subroutine
def sample_box(tables: Record, job: Record, thread: Record, level: Record, found: Record) -> None:
    """Appends the sampled mines to `found`. `thread.skip` numbers the next candidate to test."""
    number, log_fail = candidates(level), thread.log_fail
    if level.reach_chance < 1:
        log_fail = log_fail_chance(job.chance / level.reach_chance)
        thread.skip = geometric_gap(thread, log_fail)
    if thread.skip < number:
        free = level.free
        while free:
            gem = lowest_bit(free)
            free &= free - 1
            thread.sizes[gem] = list_slots(tables, thread.slots[gem], load(level.open[gem]))
            thread.work += 20
    while thread.skip < number:
        thread.work += TEST_WORK
        if _pick(tables, thread, level) and _fits(tables, job.waves, thread, level):
            copies = copies_of_mine(thread, level, job.chance)
            first = fetch_add(job.found, copies)
            if first + copies > len(found):
                job.is_full = True
                thread.work += REPORT_WORK
                return
            for row in range(first, first + copies):
                for gem in range(GEMS):
                    found[row, gem] = thread.mine[gem]
        thread.skip += 1 + geometric_gap(thread, log_fail)
    thread.skip = (
        geometric_gap(thread, thread.log_fail) if level.reach_chance < 1 else thread.skip - number
    )


@inlined
def _pick(tables: Record, thread: Record, level: Record) -> bool:
    """Writes candidate number `thread.skip` to `thread.mine`. Returns False if two pieces clash."""
    for gem in range(GEMS):
        thread.mine[gem] = level.slot[gem]
    rank, free, picked = np.uint64(thread.skip), level.free, 0
    while free:
        gem = lowest_bit(free)
        free &= free - 1
        number = np.uint64(thread.sizes[gem])
        slot = thread.mine[gem] = thread.slots[gem, rank % number]
        rank //= number
        clash = np.uint64(0)
        for at in range(picked):
            clash |= tables.clashing[gem, thread.placed[at], slot >> 6]
        if clash >> np.uint64(slot & 63) & np.uint64(1):
            return False
        thread.placed[picked] = gem * SLOTS + slot
        picked += 1
    return True


@inlined
def _fits(tables: Record, waves: Record, thread: Record, level: Record) -> bool:
    """Returns whether the candidate gives the unsettled answers, and has no hidden piece."""
    pieces = 0
    for gem in range(GEMS):
        thread.placed[pieces] = gem * SLOTS + thread.mine[gem]
        pieces += thread.mine[gem] != ABSENT
    unsettled = level.unsettled
    while unsettled:
        label = lowest_bit(unsettled)
        unsettled &= ~(1 << label | 1 << as_int64(waves.other_end[label]))
        ray, mix = as_int64(level.ray[label]), as_int64(level.mix[label])
        while ray < RAYS:
            hit = as_int64(tables.miss[ray])
            for at in range(pieces):
                hit = min(hit, as_int64(tables.hit[thread.placed[at], ray]))
            ray, mix = onward_of(hit), mix | colour_of(hit)
            if is_wrong(waves, label, ray, mix):
                return False
    for at in range(pieces):
        lines = as_int64(tables.all_lines[thread.placed[at]])
        if lines:
            for other in range(pieces):
                lines &= ~as_int64(tables.blocked_lines[thread.placed[other], thread.placed[at]])
            if not lines:
                return False
    return True


@inlined
def survives(thread: Record, level: Record, reach_chance: float, is_forecasting: bool) -> bool:
    """Plays roulette to lower the box's `reach_chance`, and returns False to skip the box."""
    if reach_chance < level.reach_chance:
        if uniform(thread) * level.reach_chance >= reach_chance:
            return False
        if is_forecasting:
            update_forecast(thread, level)
        level.kept_before += (level.reach_chance - reach_chance) * float(thread.kept)
        level.reach_chance = reach_chance
    return True


@inlined
def update_forecast(thread: Record, level: Record) -> None:
    """Scales up the latest work, and adds it to the forecast for a search that skips no box."""
    thread.expected += int(float(thread.work - thread.forecast_up_to) / level.reach_chance)
    thread.forecast_up_to = thread.work


@inlined
def copies_of_mine(thread: Record, level: Record, chance: float) -> int:
    """Returns how many times to keep a mine, and adds its part of the variance.

    That is once, unless its box's `reach_chance` is below the `chance` that every mine is due. The
    variance is the sum, over the boxes that survived roulette, of the reach chance that each lost
    times the square of the mines kept in it. `kept_before` takes out those that were kept before
    each box began.
    """
    reach = level.reach_chance
    copies = int(chance / reach + uniform(thread)) if reach < chance else 1
    together = (1 - reach) * float(thread.kept) - level.kept_before
    variance = float(copies) * (2 * together + float(copies) * (1 - min(reach, chance)))
    thread.variance += int(min(variance, 1e12) * VARIANCE_UNIT)
    thread.kept += copies
    return copies


@inlined
def uniform(thread: Record) -> float:
    """Returns a random number between 0 and 1, by SplitMix64."""
    thread.rng_state += np.uint64(0x9E3779B97F4A7C15)
    bits = (thread.rng_state ^ thread.rng_state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (float(np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(11))) + 0.5) * 2.0**-53


@subroutine
def log_fail_chance(chance: float) -> float:
    """Returns log(1 - chance), or 0 for a trial that cannot fail."""
    if chance >= 1:
        return 0.0
    return _log_of_ratio(-chance / (2 - chance)) if chance < 0.25 else _log(1 - chance)


@subroutine
def geometric_gap(thread: Record, log_fail: float) -> int:
    """Draws the number of failed trials before a success, given their `log_fail_chance`."""
    return int(min(_log(uniform(thread)) / log_fail, MAX_GAP)) if log_fail else 0


@inlined
def _log(number: float) -> float:
    bits = np.float64(number).view(np.int64)
    doublings = bits - _ROOT_HALF >> 52
    near_one = float(np.int64(bits - (doublings << 52)).view(np.float64))
    return float(doublings) * LOG_2 + _log_of_ratio((near_one - 1) / (near_one + 1))


@inlined
def _log_of_ratio(small: float) -> float:
    """Returns the logarithm of (1 + small) / (1 - small), by its series."""
    series = 0.0
    for term in range(9, -1, -1):
        series = series * (small * small) + 2 / (2 * term + 1)
    return series * small
