"""Figures in words, to no more places than they deserve."""

from math import isfinite

from prismbox.engine.playtest import Measure
from prismbox.lab.estimates import Estimate


def figure(value: float, measure: Measure) -> str:
    return _number(value, measure) + ("" if measure.unit else "%")


def amount(value: float, measure: Measure) -> str:
    return f"{figure(value, measure)} {measure.unit}".strip()


def interval(estimate: Estimate, measure: Measure) -> str:
    if not isfinite(estimate.low):
        return "too few games for an interval"
    return f"{figure(estimate.low, measure)} to {figure(estimate.high, measure)}"


def gap(value: float, measure: Measure) -> str:
    return f"{_number(value, measure)} {measure.unit or 'percentage points'}"


def effect(change: Estimate, measure: Measure) -> str:
    """The size of a change that is clearly up or clearly down."""
    ends = (_number(end, measure) for end in sorted((abs(change.low), abs(change.high))))
    return f"{gap(abs(change.mean), measure)} ({' to '.join(ends)})"


def no_difference(reach: float, measure: Measure) -> str:
    if not isfinite(reach):
        return "no difference found, with too few games to tell"
    return f"no difference found, within ±{gap(reach, measure)}"


def _number(value: float, measure: Measure) -> str:
    size = abs(value) * (1 if measure.unit else 100)
    places = 0 if size >= 100 or not size else 2 if measure.unit and size < 10 else 1
    # A small figure must not pass for none.
    while places < 4 and size and not round(size, places):
        places += 1
    return f"{'−' if value < 0 else ''}{size:,.{places}f}"
