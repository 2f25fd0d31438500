"""The pyramids, and the colour of one that is seen through others (rule 9)."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, repeat
from math import erfc, prod, sqrt
from random import Random

# The values are invented, not measured from real pyramids. White is brighter than the table.
LIGHT = {
    "red": (0.85, 0.10, 0.10),
    "orange": (0.92, 0.40, 0.08),
    "yellow": (0.95, 0.85, 0.12),
    "green": (0.12, 0.62, 0.20),
    "cyan": (0.18, 0.72, 0.85),
    "blue": (0.10, 0.20, 0.80),
    "purple": (0.45, 0.14, 0.62),
    "clear": (0.92, 0.92, 0.92),
    "white": (1.3, 1.3, 1.3),
    "black": (0.03, 0.03, 0.03),
}
UNTINTED = ("clear", "white", "black")
SIZES = ("large", "medium", "small")
COVERS = 4
# By the number of players, the place at which each seat sits.
PLACES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}

THROUGH = 0.63
REFLECTED = 0.07
BRIGHTEST = 255
# Real noise never reaches this many standard deviations.
MAX_DEVIATIONS = 10


@cache
def smalls(dark_blue: bool) -> tuple[str, ...]:
    return tuple(colour for colour in LIGHT if dark_blue or colour != "blue")


@cache
def tints(dark_blue: bool) -> tuple[str, ...]:
    return tuple(colour for colour in smalls(dark_blue) if colour not in UNTINTED)


@cache
def guesses(dark_blue: bool) -> tuple[tuple[str, ...], ...]:
    """Returns every set of four colours, each in the order of `LIGHT`."""
    return tuple(combinations(smalls(dark_blue), COVERS))


@cache
def true_colour(layers: tuple[str, ...]) -> tuple[float, ...]:
    """Returns the noiseless sRGB colour of a stack, whose layers are given outermost first."""
    return tuple(
        _to_srgb(THROUGH * prod(channel) + REFLECTED * channel[0])
        for channel in zip(*(LIGHT[layer] for layer in layers), strict=True)
    )


def _to_srgb(linear: float) -> float:
    curved = 12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055
    return BRIGHTEST * float(curved)


def with_noise(colour: Iterable[float], noise: float, rng: Random) -> list[int]:
    swatch = []
    for value in colour:
        seen = round(rng.gauss(value, noise))
        swatch.append(seen if 0 <= seen <= BRIGHTEST else BRIGHTEST * (seen > 0))
    return swatch


def is_possible_swatch(layers: tuple[str, ...], noise: float, swatch: object) -> bool:
    """Says whether data from a record is a swatch that this stack could have shown."""
    colour = true_colour(layers)
    return (
        isinstance(swatch, list)
        and len(swatch) == len(colour)
        and all(type(seen) is int and 0 <= seen <= BRIGHTEST for seen in swatch)
        and all(
            abs(a - b) <= MAX_DEVIATIONS * noise + 0.5 for a, b in zip(swatch, colour, strict=True)
        )
    )


def likelihood(layers: tuple[str, ...], noise: float, swatch: Sequence[int]) -> float:
    """Returns the probability of exactly this swatch, allowing for rounding and clamping."""
    return prod(map(_channel_likelihood, true_colour(layers), repeat(noise), swatch))


def _channel_likelihood(value: float, noise: float, seen: int) -> float:
    if noise == 0:
        return float(round(value) == seen)
    low = seen - 0.5 - value if seen > 0 else float("-inf")
    high = seen + 0.5 - value if seen < BRIGHTEST else float("inf")
    if high < 0:
        # Mirror it, since erfc keeps its precision only in the upper tail.
        low, high = -high, -low
    scale = noise * sqrt(2)
    return (erfc(low / scale) - erfc(high / scale)) / 2
