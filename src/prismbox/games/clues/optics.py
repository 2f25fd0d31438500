"""The colour of a pyramid seen through others (rule 9)."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import repeat
from math import erfc, prod, sqrt
from random import Random

from prismbox.games.clues.components import LIGHT

THROUGH = 0.63
REFLECTED = 0.07
BRIGHTEST = 255
# No fair draw strays this many standard deviations.
MAX_STRAY = 10


@cache
def true_colour(layers: tuple[str, ...]) -> tuple[float, ...]:
    """The noiseless sRGB colour of a stack, given outermost first."""
    return tuple(
        _encode(THROUGH * prod(channel) + REFLECTED * channel[0])
        for channel in zip(*(LIGHT[layer] for layer in layers), strict=True)
    )


def _encode(linear: float) -> float:
    curved = 12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055
    return BRIGHTEST * float(curved)


def with_noise(colour: Iterable[float], noise: float, rng: Random) -> list[int]:
    return [min(max(round(rng.gauss(value, noise)), 0), BRIGHTEST) for value in colour]


def could_show(layers: tuple[str, ...], noise: float, swatch: object) -> bool:
    colour = true_colour(layers)
    return (
        isinstance(swatch, list)
        and len(swatch) == len(colour)
        and all(type(seen) is int and 0 <= seen <= BRIGHTEST for seen in swatch)
        and all(abs(a - b) <= MAX_STRAY * noise + 0.5 for a, b in zip(swatch, colour, strict=True))
    )


def likelihood(layers: tuple[str, ...], noise: float, swatch: Sequence[int]) -> float:
    """The probability of exactly this swatch, with rounding and clamping allowed for."""
    return prod(map(_channel_likelihood, true_colour(layers), repeat(noise), swatch))


def _channel_likelihood(value: float, noise: float, seen: int) -> float:
    if noise == 0:
        return float(round(value) == seen)
    low = seen - 0.5 - value if seen > 0 else float("-inf")
    high = seen + 0.5 - value if seen < BRIGHTEST else float("inf")
    if high < 0:
        # By symmetry: erfc keeps its precision only in the upper tail.
        low, high = -high, -low
    scale = noise * sqrt(2)
    return (erfc(low / scale) - erfc(high / scale)) / 2
