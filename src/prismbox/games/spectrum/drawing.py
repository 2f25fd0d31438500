"""The honeycomb in text. Each hex is two rows high, and alternate rows of hexes are offset."""

from collections.abc import Iterable, Mapping
from itertools import count, product
from string import ascii_lowercase

from rich.text import Text

from prismbox.engine.palette import chip
from prismbox.engine.presenter import ACCENT, WIDTH, padded
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.hexes import Cell, coordinates

HEX_WIDTH = 8
INNER = HEX_WIDTH - 2
# Half-hexes that fit across the screen, and how many of them two parts of a wide board share.
ACROSS = WIDTH // (HEX_WIDTH // 2) - 1
OVERLAP = 2

Hex = tuple[Text, Text]


def lettered(cells: Iterable[Cell]) -> dict[Cell, str]:
    """a, b, c and on to aa, ab, in reading order."""
    letters = ("".join(word) for size in count(1) for word in product(ascii_lowercase, repeat=size))
    return dict(zip(sorted(set(cells)), letters, strict=False))


def tile_hex(tile: Tile, has_modifier: bool, letter: str = "") -> Hex:
    note = "*" if has_modifier else letter
    foot = f"{tile.value:>{INNER - 2}}{note:>2}" if note else str(tile.value)
    return (
        chip(tile.colour, f"/{tile.colour:^{INNER}}\\"),
        chip(tile.colour, f"\\{foot:^{INNER}}/"),
    )


def open_hex(letter: str, is_usable: bool) -> Hex:
    label = (f"{letter:^{INNER}}", f"bold {ACCENT}" if is_usable else "dim")
    return (
        Text.assemble(("/", "dim"), label, ("\\", "dim")),
        Text.assemble((f"\\{'':^{INNER}}/", "dim")),
    )


def drawn(hexes: Mapping[Cell, Hex]) -> list[Text]:
    """A board too wide for the screen comes in parts, from west to east."""
    columns = {cell: 2 * q + r for cell in hexes for q, r in [coordinates(cell)]}
    rows: list[Text] = []
    west = min(columns.values(), default=0)
    while True:
        part = {cell: at - west for cell, at in columns.items() if 0 <= at - west < ACROSS}
        rows += _part(hexes, part)
        if all(at - west < ACROSS for at in columns.values()):
            return rows
        west += ACROSS - OVERLAP
        rows.append(Text("Further east, repeating the edge of the part above:", "dim"))


def _part(hexes: Mapping[Cell, Hex], columns: Mapping[Cell, int]) -> list[Text]:
    rows: list[Text] = []
    levels = {cell: coordinates(cell)[1] for cell in columns}
    for level in range(min(levels.values(), default=0), max(levels.values(), default=-1) + 1):
        for half in (0, 1):
            row = Text()
            for cell in sorted(cell for cell in columns if levels[cell] == level):
                row = padded(row, columns[cell] * HEX_WIDTH // 2) + hexes[cell][half]
            rows.append(row)
    return rows
