"""Puts a measure's figures and intervals into words."""

from math import isfinite

from prismbox.engine.hooks.playtest import Measure
from prismbox.lab.analysis.estimates import Estimate


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it keeps the capitals of a name further on."""
    return words[:1].upper() + words[1:]


def figure(value: float, measure: Measure) -> str:
    return _number(value, measure) + ("" if measure.unit else "%")


def signed(value: float, measure: Measure) -> str:
    """Formats a change with no unit. That of a share is in percentage points."""
    return ("+" if value > 0 else "") + _number(value, measure)


def amount(value: float, measure: Measure) -> str:
    return f"{figure(value, measure)} {measure.unit}".strip()


def interval(estimate: Estimate, measure: Measure) -> str:
    if not isfinite(estimate.low):
        return "too few games for an interval"
    return f"{figure(estimate.low, measure)} to {figure(estimate.high, measure)}"


def gap(value: float, measure: Measure) -> str:
    return f"{_number(value, measure)} {measure.unit or 'percentage points'}"


def effect(change: Estimate, measure: Measure) -> str:
    """Formats the size of a change whose interval excludes zero."""
    ends = (_number(end, measure) for end in sorted((abs(change.low), abs(change.high))))
    return f"{gap(abs(change.mean), measure)} ({' to '.join(ends)})"


def no_difference(max_distance: float, measure: Measure) -> str:
    if not isfinite(max_distance):
        return "no difference found, with too few games to tell"
    return f"no difference found, within ±{gap(max_distance, measure)}"


def _number(value: float, measure: Measure) -> str:
    """Formats a figure with no more decimals than it deserves."""
    size = abs(value) * (1 if measure.unit else 100)
    places = 0 if size >= 100 or not size else 2 if measure.unit and size < 10 else 1
    # A small figure must not be shown as zero.
    while places < 4 and size and not round(size, places):
        places += 1
    return f"{'−' if value < 0 else ''}{size:,.{places}f}"
