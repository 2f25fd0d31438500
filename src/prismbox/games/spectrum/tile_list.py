"""A designer's own tiles and modifiers."""

import re

from prismbox.engine.component_file import Row
from prismbox.engine.components import Box, Components
from prismbox.engine.errors import BadInput, counted, no_such
from prismbox.games.spectrum.components import (
    MAX_FACTOR,
    MODIFIERS,
    TILE_COLOURS,
    TILE_FACTORS,
    modifiers_in,
    tiles_in,
)

MAX_TILES = 200
MAX_MODIFIERS = 60
# A tile has room for four characters.
MAX_VALUE = 999

_TILE = re.compile(r"([a-z]+) ([-+]?[0-9]{1,9})")
_FACTOR = re.compile(r"(?:x|\*|times) ?([-+]?) ?([0-9]{1,9})")


class TileList(Components):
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
