"""The tiles and modifiers. The rulebook gives no list, so these are ours (rules 2 and 3)."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from prismbox.engine.errors import BadInput, counted, no_such
from prismbox.engine.options import Box
from prismbox.formats.components import ComponentsOption, Row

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

# The size of each player's stack, by the number of players.
STACK = {2: 8, 3: 8, 4: 8, 5: 6, 6: 6}


def tiles_in(box: Box) -> tuple[Tile, ...]:
    faces = [name.split() for name, count in box.items() if " " in name for _ in range(count)]
    return tuple(_tile(colour, int(value)) for colour, value in faces)


def modifiers_in(box: Box) -> dict[str, int]:
    return {name: count for name, count in box.items() if " " not in name}


MAX_TILES = 200
MAX_MODIFIERS = 60
# A tile has room for four characters.
MAX_VALUE = 999

_TILE = re.compile(r"([a-z]+) ([-+]?[0-9]{1,9})")
_FACTOR = re.compile(r"(?:x|\*|times) ?([-+]?) ?([0-9]{1,9})")


class TileList(ComponentsOption):
    columns = ("piece", "value", "count")

    def name_of(self, row: Row) -> str:
        words = row.piece if row.value is None else f"{row.piece} {row.value}"
        if factor := _FACTOR.fullmatch(words):
            name = f"x{int(factor[1] + factor[2])}"
            if name not in TILE_FACTORS:
                raise BadInput(
                    f"A tile is multiplied by -{MAX_FACTOR} to {MAX_FACTOR}, not {name}."
                )
            return name
        if (name := re.sub(r"[ _-]+", "-", row.piece)) in MODIFIERS:
            if row.value:
                raise BadInput(f"{name} has no value, and this one is given {row.value}.")
            return name
        tile = _TILE.fullmatch(words)
        if (colour := tile[1] if tile else row.piece) not in TILE_COLOURS:
            raise BadInput(no_such("colour or modifier", colour, (*TILE_COLOURS, *MODIFIERS)))
        if not tile:
            raise BadInput(f"This {colour} tile has no value.")
        if abs(int(tile[2])) > MAX_VALUE:
            raise BadInput(f"A tile is worth -{MAX_VALUE} to {MAX_VALUE}, not {tile[2]}.")
        return f"{colour} {int(tile[2])}"

    def rank(self, name: str) -> tuple[int, int, int]:
        colour, _, value = name.partition(" ")
        if value:
            return TILE_COLOURS.index(colour), int(value) < 0, abs(int(value))
        if name in TILE_FACTORS:
            return len(TILE_COLOURS), abs(TILE_FACTORS[name]), TILE_FACTORS[name] < 0
        return len(TILE_COLOURS) + 1, list(MODIFIERS).index(name), 0

    def cells(self, name: str) -> tuple[str, ...]:
        piece, _, value = name.partition(" ")
        return piece, value

    def summary(self, box: Box) -> str:
        modifiers = sum(modifiers_in(box).values())
        return f"{counted(len(tiles_in(box)), 'tile')} and {counted(modifiers, 'modifier')}"

    def check_box(self, box: Box) -> None:
        if len(tiles_in(box)) > MAX_TILES or sum(modifiers_in(box).values()) > MAX_MODIFIERS:
            raise BadInput(
                f"It has {self.summary(box)}. "
                f"The limits are {MAX_TILES} tiles and {MAX_MODIFIERS} modifiers."
            )
