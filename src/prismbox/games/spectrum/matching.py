"""Where a tile may go (rules 8–11), worked out for every tile at once."""

from collections.abc import Iterable, Mapping, Sequence

from prismbox.games.spectrum.components import BLACK, COLOURS, Tile
from prismbox.games.spectrum.hexes import Cell, around

Board = Mapping[Cell, Tile]
Tiles = int  # a set of tiles, as bits


def matches(tile: Tile, neighbour: Tile) -> bool:
    """Whether a tile that is not black may lie beside this one."""
    if not (tile.is_coloured and neighbour.is_coloured):
        return True
    return tile.colour == neighbour.colour or tile.value == neighbour.value


class Matching:
    """A black has a bit for each colour that it might take, and fits while one is left."""

    def __init__(self, tiles: Sequence[Tile], matching: str) -> None:
        black_as = {colour: 1 << at for at, colour in enumerate(COLOURS)}
        self.any_black = any_black = sum(black_as.values())
        others = {tile: 1 << at for at, tile in enumerate(tiles, len(COLOURS))}
        others = {tile: bit for tile, bit in others.items() if tile.colour != BLACK}
        self.bits: dict[str, Tiles] = {tile.name: others.get(tile, any_black) for tile in tiles}
        # By colour or number, the tiles that could join a group of it.
        self.sharing: dict[str | int, Tiles] = dict(black_as.items())
        for tile, bit in others.items():
            for trait in (tile.colour, tile.value) if tile.is_coloured else ():
                self.sharing[trait] = self.sharing.get(trait, 0) | bit

        # Under `any`, a coloured tile is barred only if every neighbour bars it. Its bit is kept
        # upside down until the end, so that one `&` serves both readings.
        coloured = sum(bit for tile, bit in others.items() if tile.is_coloured)
        self._upside_down = coloured if matching == "any" else 0
        self._allowed_by = {
            neighbour.name: self._upside_down
            ^ black_as.get(neighbour.colour, any_black)
            ^ sum(bit for tile, bit in others.items() if matches(tile, neighbour))
            for neighbour in tiles
        }

    def bits_of(self, tiles: Iterable[Tile]) -> Tiles:
        bits = 0
        for tile in tiles:
            bits |= self.bits[tile.name]
        return bits

    def open_cells(self, board: Board) -> dict[Cell, Tiles]:
        """The empty cells that touch a tile, each with the tiles that fit there."""
        cells: dict[Cell, Tiles] = {}
        for cell, tile in board.items():
            allowed = self._allowed_by[tile.name]
            for beside in around(cell):
                cells[beside] = cells.get(beside, allowed) & allowed
        for cell in board:
            cells.pop(cell, None)
        if self._upside_down:
            return {cell: tiles ^ self._upside_down for cell, tiles in cells.items()}
        return cells

    def fitting(self, board: Board) -> list[str]:
        """The name of every tile that could be placed."""
        anywhere = 0
        for tiles in self.open_cells(board).values():
            anywhere |= tiles
        return [name for name, bit in self.bits.items() if bit & anywhere]
