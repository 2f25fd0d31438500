"""The tiles and modifiers. The rulebook gives no list, so these are ours (rules 2 and 3)."""

from collections.abc import Iterable
from typing import NamedTuple

from prismbox.engine.components import Box

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
BLACK = "black"
WHITE = "white"
TILE_COLOURS = (*COLOURS, BLACK, WHITE)


class Tile(NamedTuple):
    name: str
    colour: str
    value: int
    is_coloured: bool


def _tile(colour: str, value: int) -> Tile:
    return Tile(f"{colour} {value}", colour, value, colour in COLOURS)


def _tiles(values: Iterable[int], blacks: Iterable[int], whites: Iterable[int]) -> tuple[Tile, ...]:
    faces = [(colour, value) for colour in COLOURS for value in values]
    faces += [(BLACK, value) for value in blacks] + [(WHITE, value) for value in whites]
    return tuple(_tile(*face) for face in faces)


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
MAX_FACTOR = 10
TILE_FACTORS = {f"x{factor}": factor for factor in range(-MAX_FACTOR, MAX_FACTOR + 1)}

# By the number of players.
STACK = {2: 8, 3: 8, 4: 8, 5: 6, 6: 6}


def tiles_in(box: Box) -> tuple[Tile, ...]:
    faces = [name.split() for name, count in box.items() if " " in name for _ in range(count)]
    return tuple(_tile(colour, int(value)) for colour, value in faces)


def modifiers_in(box: Box) -> dict[str, int]:
    return {name: count for name, count in box.items() if " " not in name}
