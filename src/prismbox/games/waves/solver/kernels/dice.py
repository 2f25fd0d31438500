"""Chance, by plain arithmetic alone, so that every processor and browser throws the same."""

import numpy as np

from prismbox.games.waves.solver.compiler.declarations import Record, inlined, step

FOREVER = 2.0**62
LOG_2 = 0.6931471805599453
_ROOT_HALF = 0x3FE6A09E667F3BCD  # the bits of the float that is nearest to the square root of 1/2


@inlined
def uniform(desk: Record) -> float:
    """Between 0 and 1, by SplitMix64."""
    desk.dice += np.uint64(0x9E3779B97F4A7C15)
    bits = (desk.dice ^ desk.dice >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (float(np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(11))) + 0.5) * 2.0**-53


@step
def log_of_failing(chance: float) -> float:
    """It is 0 for a throw that cannot fail."""
    if chance >= 1:
        return 0.0
    return _log_of_ratio(-chance / (2 - chance)) if chance < 0.25 else _log(1 - chance)


@step
def gap(desk: Record, failing: float) -> int:
    """How many throws fail before one succeeds, given their `log_of_failing`."""
    return int(min(_log(uniform(desk)) / failing, FOREVER)) if failing else 0


@inlined
def _log(number: float) -> float:
    bits = np.float64(number).view(np.int64)
    doublings = bits - _ROOT_HALF >> 52
    near_one = float(np.int64(bits - (doublings << 52)).view(np.float64))
    return float(doublings) * LOG_2 + _log_of_ratio((near_one - 1) / (near_one + 1))


@inlined
def _log_of_ratio(small: float) -> float:
    """The logarithm of (1 + small) / (1 - small), by its series."""
    series = 0.0
    for term in range(9, -1, -1):
        series = series * (small * small) + 2 / (2 * term + 1)
    return series * small
