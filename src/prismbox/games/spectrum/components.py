"""The tiles and modifiers. The rulebook gives no list, so these are ours (rules 2 and 3)."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from prismbox.engine.errors import BadInput, quoted, suggestion
from prismbox.engine.messages import Message, sentences
from prismbox.engine.options import Box
from prismbox.formats.components import ComponentsOption, Row, whole_number_in

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
EXTRA_COLOURS = ("pink", "cyan")  # for a designer's own list
BLACK = "black"
WHITE = "white"
TILE_COLOURS = (*COLOURS, *EXTRA_COLOURS, BLACK, WHITE)


class Tile(NamedTuple):
    name: str
    colour: str
    value: int
    is_coloured: bool


def _tile(colour: str, value: int) -> Tile:
    return Tile(f"{colour} {value}", colour, value, colour not in (BLACK, WHITE))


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
# A tile has room for four characters, and so has a modifier.
MAX_VALUE = 999
TILE_SUMMANDS = {f"{points:+}": points for points in range(-MAX_VALUE, MAX_VALUE + 1) if points}

# The size of each player's stack, by the number of players.
STACK = {2: 8, 3: 8, 4: 8, 5: 6, 6: 6}


def tiles_in(box: Box) -> tuple[Tile, ...]:
    faces = [name.split() for name, count in box.items() if " " in name for _ in range(count)]
    return tuple(_tile(colour, int(value)) for colour, value in faces)


def colours_in(tiles: Iterable[Tile]) -> tuple[str, ...]:
    """Returns the colours that a black may take. The rulebook's six always count."""
    listed = {tile.colour for tile in tiles}
    return (*COLOURS, *(colour for colour in EXTRA_COLOURS if colour in listed))


def modified_value(value: int, modifier: str) -> int:
    """Returns what a tile of this value scores with this modifier in it (rule 24)."""
    return value * TILE_FACTORS.get(modifier, 1) + TILE_SUMMANDS.get(modifier, 0)


def modifiers_in(box: Box) -> dict[str, int]:
    return {name: count for name, count in box.items() if " " not in name}


MAX_TILES = 200
MAX_MODIFIERS = 60

_TILE = re.compile(r"([a-z]+) ([-+]?[0-9]{1,9})")
_FACTOR = re.compile(r"(?:x|\*|times) ?([-+]?) ?([0-9]{1,9})")
ADD = "add"
_SIGNS = {ADD: 1, "plus": 1, "+": 1, "subtract": -1, "minus": -1, "-": -1}


def _points_added(row: Row) -> int | None:
    """Reads `+50` and `add 50`, and the plain `50` that a spreadsheet makes of the first."""
    word, _, rest = row.piece.partition(" ")
    sign, rest = (_SIGNS[word], rest) if word in _SIGNS else (1, row.piece)
    points = whole_number_in(rest) if rest else row.value
    if points is None:
        return None
    if row.value and row.value not in (points, sign * points):
        raise BadInput(
            Message(
                "This modifier is given two values, {first, signed} and {second, number}.",
                first=sign * points,
                second=row.value,
            )
        )
    return -abs(points) if sign < 0 else points


class TileList(ComponentsOption):
    columns = ("piece", "value", "count")

    def name_of(self, row: Row) -> str:
        words = row.piece if row.value is None else f"{row.piece} {row.value}"
        if factor := _FACTOR.fullmatch(words):
            name = f"x{int(factor[1] + factor[2])}"
            if name not in TILE_FACTORS:
                raise BadInput(
                    Message(
                        "A tile is multiplied by {low, number} to {high, number}, "
                        "not {name, label}.",
                        low=-MAX_FACTOR,
                        high=MAX_FACTOR,
                        name=name,
                    )
                )
            return name
        if (points := _points_added(row)) is not None:
            if (name := f"{points:+}") not in TILE_SUMMANDS:
                raise BadInput(
                    Message(
                        "A modifier adds or takes away 1 to {high, number}, not {given, label}.",
                        high=MAX_VALUE,
                        given=abs(points),
                    )
                )
            return name
        if (name := re.sub(r"[ _-]+", "-", row.piece)) in MODIFIERS:
            if row.value:
                raise BadInput(
                    Message(
                        "{name, label} has no value, and this one is given {given, label}.",
                        name=name,
                        given=row.value,
                    )
                )
            return name
        tile = _TILE.fullmatch(words)
        if (colour := tile[1] if tile else row.piece) not in TILE_COLOURS:
            unknown = Message("There is no colour or modifier {word, label}.", word=quoted(colour))
            raise BadInput(sentences(unknown, suggestion(colour, (*TILE_COLOURS, *MODIFIERS))))
        if not tile:
            raise BadInput(Message("This {colour, colour} tile has no value.", colour=colour))
        if abs(int(tile[2])) > MAX_VALUE:
            raise BadInput(
                Message(
                    "A tile is worth {low, number} to {high, number}, not {given, label}.",
                    low=-MAX_VALUE,
                    high=MAX_VALUE,
                    given=tile[2],
                )
            )
        return f"{colour} {int(tile[2])}"

    def rank(self, name: str) -> tuple[int, int, int]:
        colour, _, value = name.partition(" ")
        if value:
            return TILE_COLOURS.index(colour), int(value) < 0, abs(int(value))
        if name in TILE_FACTORS:
            return len(TILE_COLOURS), abs(TILE_FACTORS[name]), TILE_FACTORS[name] < 0
        if name in TILE_SUMMANDS:
            return len(TILE_COLOURS) + 1, abs(TILE_SUMMANDS[name]), TILE_SUMMANDS[name] < 0
        return len(TILE_COLOURS) + 2, list(MODIFIERS).index(name), 0

    def cells(self, name: str) -> tuple[str, ...]:
        if name in TILE_SUMMANDS:
            # A spreadsheet would take a cell that starts with a sign for a formula.
            return ADD, str(TILE_SUMMANDS[name])
        piece, _, value = name.partition(" ")
        return piece, value

    def summary(self, box: Box) -> str:
        return Message(
            "{tiles, plural, one {# tile} other {# tiles}} and "
            "{modifiers, plural, one {# modifier} other {# modifiers}}",
            tiles=len(tiles_in(box)),
            modifiers=sum(modifiers_in(box).values()),
        )

    def check_box(self, box: Box) -> None:
        tiles, modifiers = len(tiles_in(box)), sum(modifiers_in(box).values())
        if tiles > MAX_TILES or modifiers > MAX_MODIFIERS:
            raise BadInput(
                Message(
                    "[“It” is a list of pieces] It has {tiles, plural, one {# tile} "
                    "other {# tiles}} and {modifiers, plural, one {# modifier} "
                    "other {# modifiers}}. The limits are "
                    "{most_tiles, plural, one {# tile} other {# tiles}} and "
                    "{most_modifiers, plural, one {# modifier} other {# modifiers}}.",
                    tiles=tiles,
                    modifiers=modifiers,
                    most_tiles=MAX_TILES,
                    most_modifiers=MAX_MODIFIERS,
                )
            )
