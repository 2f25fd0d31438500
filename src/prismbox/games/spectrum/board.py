"""Where a tile may go (rules 8–12), and what it collects there (13 and 14)."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from prismbox.games.spectrum.components import BLACK, COLOURS, WHITE, Tile
from prismbox.games.spectrum.hexes import Cell, around, cell_name, cell_named, reading_order

Board = Mapping[Cell, Tile]

GROUP = 3


class Placement(NamedTuple):
    tile: Tile
    cell: Cell
    declared: str | None = None  # the blacks' colour, where the player has a real choice

    @property
    def action(self) -> str:
        action = f"place {self.tile.name} at {cell_name(self.cell)}"
        return f"{action} as {self.declared}" if self.declared else action

    def forms_in(self, actions: Iterable[str]) -> list[str]:
        """The actions that put this tile in this cell, whatever they declare."""
        plain = self._replace(declared=None).action
        return [action for action in actions if action.partition(" as ")[0] == plain]

    @staticmethod
    def of(action: str, tiles: Mapping[str, Tile]) -> "Placement":
        _, colour, value, _, cell, *declaration = action.split()
        declared = declaration[-1] if declaration else None
        return Placement(tiles[f"{colour} {value}"], cell_named(cell), declared)


def open_cells(board: Board) -> dict[Cell, list[Tile]]:
    """The empty cells that touch a tile, in reading order, each with the tiles it touches."""
    touching: dict[Cell, list[Tile]] = {}
    for cell, tile in board.items():
        for beside in around(cell):
            if beside not in board:
                touching.setdefault(beside, []).append(tile)
    return {cell: touching[cell] for cell in sorted(touching, key=reading_order)}


def fits(tile: Tile, neighbours: Sequence[Tile], matching: str) -> bool:
    if tile.colour == WHITE:
        return True
    if tile.colour == BLACK:
        return len({other.colour for other in neighbours if other.is_coloured}) <= 1
    matches = [
        not other.is_coloured or other.colour == tile.colour or other.value == tile.value
        for other in neighbours
    ]
    return all(matches) if matching == "all" else any(matches)


def placements(board: Board, tiles: Iterable[Tile], matching: str) -> Iterator[Placement]:
    cells = open_cells(board)
    has_blacks = any(tile.colour == BLACK for tile in board.values())
    for tile in tiles:
        for cell, neighbours in cells.items():
            if fits(tile, neighbours, matching):
                choices = _choices(board, tile, cell) if has_blacks else ()
                for declared in choices or (None,):
                    yield Placement(tile, cell, declared)


def declarable(board: Board, tile: Tile, cell: Cell) -> Sequence[str]:
    """The colours that the blacks may take on this turn."""
    neighbours = [board[beside] for beside in around(cell) if beside in board]
    if tile.colour == BLACK:
        return [other.colour for other in neighbours if other.is_coloured][:1] or COLOURS
    if tile.is_coloured and any(other.colour == BLACK for other in neighbours):
        return [tile.colour]
    return COLOURS


def _choices(board: Board, tile: Tile, cell: Cell) -> list[str]:
    """The first declaration for each different collection, if there are several."""
    colours = declarable(board, tile, cell)
    if tile.colour == WHITE or len(colours) == 1:
        return []
    if tile.is_coloured:
        # To a coloured tile, every colour but its own comes to the same.
        other = next(colour for colour in COLOURS if colour != tile.colour)
        colours = [tile.colour, other]
    by_collection: dict[frozenset[Cell], str] = {}
    for colour in colours:
        by_collection.setdefault(frozenset(collected(board, Placement(tile, cell, colour))), colour)
    return list(by_collection.values()) if len(by_collection) > 1 else []


def collected(board: Board, placement: Placement) -> set[Cell]:
    """The cells that a placement would collect, its own included."""
    tile, cell, declared = placement
    if tile.colour == WHITE:
        return set()
    blacks = declared or declarable(board, tile, cell)[0]
    colour = tile.colour if tile.is_coloured else blacks

    def has_colour(other: Tile) -> bool:
        return colour == (blacks if other.colour == BLACK else other.colour)

    def has_number(other: Tile) -> bool:
        return tile.is_coloured and other.is_coloured and other.value == tile.value

    taken: set[Cell] = set()
    for belongs in (has_colour, has_number):
        group = _spread(board, {cell}, belongs)
        if len(group) >= GROUP:
            taken |= group
    return _spread(board, taken, lambda other: other.colour == WHITE)


def worth(board: Board, placement: Placement) -> int:
    """The face value of what a placement would collect."""
    return sum(board.get(cell, placement.tile).value for cell in collected(board, placement))


def _spread(board: Board, start: set[Cell], belongs: Callable[[Tile], bool]) -> set[Cell]:
    group, edge = set(start), list(start)
    while edge:
        for beside in around(edge.pop()):
            if beside in board and beside not in group and belongs(board[beside]):
                group.add(beside)
                edge.append(beside)
    return group
