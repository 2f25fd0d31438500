"""The pyramids, and how much red, green and blue light each colour lets through."""

from functools import cache
from itertools import combinations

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


def smalls(dark_blue: bool) -> tuple[str, ...]:
    return tuple(colour for colour in LIGHT if dark_blue or colour != "blue")


def tints(dark_blue: bool) -> tuple[str, ...]:
    return tuple(colour for colour in smalls(dark_blue) if colour not in UNTINTED)


@cache
def guesses(dark_blue: bool) -> tuple[tuple[str, ...], ...]:
    """Every set of four colours, each in the order of the table above."""
    return tuple(combinations(smalls(dark_blue), COVERS))
