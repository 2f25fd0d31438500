"""The tiles and modifiers. The rulebook gives no list, so these are ours (rules 2 and 3)."""

from collections.abc import Iterable
from typing import NamedTuple

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
BLACK = "black"
WHITE = "white"


class Tile(NamedTuple):
    name: str
    colour: str
    value: int
    is_coloured: bool


def _tiles(values: Iterable[int], blacks: Iterable[int], whites: Iterable[int]) -> tuple[Tile, ...]:
    faces = [(colour, value) for colour in COLOURS for value in values]
    faces += [(BLACK, value) for value in blacks] + [(WHITE, value) for value in whites]
    return tuple(
        Tile(f"{colour} {value}", colour, value, colour in COLOURS) for colour, value in faces
    )


TILE_SETS = {
    "standard": _tiles((10, 20, 30, 40, 50, 60, 70), blacks=[0] * 6, whites=[-100] * 4),
    "hazards": _tiles((10, 20, 30, 40, 50, 100, -100), blacks=[0] * 5, whites=[0] * 5),
}

MODIFIERS = {
    "x5": 4,
    "x-5": 4,
    "pass-left": 3,
    "pass-right": 3,
    "double-total": 2,
    "half-total": 2,
}
ALL_MODIFIERS = tuple(name for name, count in MODIFIERS.items() for _ in range(count))

HAND = 3
MODIFIERS_EACH = 3
# By the number of players.
STACK = {2: 8, 3: 8, 4: 8, 5: 6, 6: 6}
