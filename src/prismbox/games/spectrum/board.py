"""The placements on offer (rules 8 and 12), and what each collects (13 and 14)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from prismbox.games.spectrum.components import BLACK, COLOURS, WHITE, Tile
from prismbox.games.spectrum.hexes import Cell, around, cell_name, cell_named
from prismbox.games.spectrum.matching import Board, Matching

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
        tile, _, where = action.removeprefix("place ").partition(" at ")
        cell, _, declared = where.partition(" as ")
        return Placement(tiles[tile], cell_named(cell), declared or None)


def placements(board: Board, tiles: Sequence[Tile], matching: Matching) -> list[str]:
    """As actions: tile by tile, with the cells in reading order."""
    fitting = matching.open_cells(board)
    in_hand = matching.bits_of(tiles)
    cells = sorted([cell for cell, fits in fitting.items() if fits & in_hand])
    blacks = [cell for cell, tile in board.items() if tile.colour == BLACK]
    actions = []
    for tile in tiles:
        bit, place = matching.bits[tile.name], f"place {tile.name} at "
        choices = _choices(board, blacks, tile) if blacks else {}
        for cell in cells:
            if fitting[cell] & bit:
                if cell in choices:
                    actions += [Placement(tile, cell, colour).action for colour in choices[cell]]
                else:
                    actions.append(place + cell_name(cell))
    return actions


def touching(board: Board, cell: Cell) -> list[Tile]:
    return [board[beside] for beside in around(cell) if beside in board]


def declarable(board: Board, tile: Tile, cell: Cell) -> Sequence[str]:
    """The colours that the blacks may take on this turn."""
    for beside in around(cell):
        if beside in board:
            other = board[beside]
            if tile.colour == BLACK and other.is_coloured:
                return [other.colour]
            if tile.is_coloured and other.colour == BLACK:
                return [tile.colour]
    return COLOURS


def _choices(board: Board, blacks: Sequence[Cell], tile: Tile) -> dict[Cell, Sequence[str]]:
    """Where declarations would collect different tiles, the first declaration for each."""
    if tile.colour == WHITE:
        return {}
    if tile.colour == BLACK:
        choices = {cell: _different(board, tile, cell) for cell in _beside(board, blacks)}
        return {cell: colours for cell, colours in choices.items() if len(colours) > 1}
    # A coloured tile has a choice if it reaches a black through its own colour, and touches none.
    # Every colour but its own then comes to the same.
    linked = spread(board, blacks, lambda other: other.colour == tile.colour).difference(blacks)
    if not linked:
        return {}
    either = (tile.colour, COLOURS[1] if tile.colour == COLOURS[0] else COLOURS[0])
    return dict.fromkeys(_beside(board, linked) - _beside(board, blacks), either)


def _different(board: Board, black: Tile, cell: Cell) -> Sequence[str]:
    colours = declarable(board, black, cell)
    if len(colours) == 1:
        return colours
    # A colour that the joined blacks do not touch collects what any other such colour would.
    joined = spread(board, [cell], lambda other: other.colour == BLACK)
    near = {other.colour for each in joined for other in touching(board, each)}
    first_absent = next((colour for colour in colours if colour not in near), None)
    return [colour for colour in colours if colour in near or colour == first_absent]


def _beside(board: Board, cells: Iterable[Cell]) -> set[Cell]:
    return {beside for cell in cells for beside in around(cell) if beside not in board}


def collected(board: Board, placement: Placement) -> set[Cell]:
    """The cells that a placement would collect, its own included."""
    tile, cell, declared = placement
    if tile.colour == WHITE:
        return set()
    blacks = declared or declarable(board, tile, cell)[0]
    colour = tile.colour if tile.is_coloured else blacks
    joining = (colour, BLACK) if blacks == colour else (colour,)

    taken = _group(board, cell, lambda other: other.colour in joining)
    if tile.is_coloured:
        taken |= _group(board, cell, lambda other: other.value == tile.value and other.is_coloured)
    return taken and spread(board, taken, lambda other: other.colour == WHITE)


def _group(board: Board, cell: Cell, belongs: Callable[[Tile], bool]) -> set[Cell]:
    group = spread(board, [cell], belongs)
    return group if len(group) >= GROUP else set()


def worth(board: Board, placement: Placement) -> int:
    """The face value of what a placement would collect."""
    return sum(board.get(cell, placement.tile).value for cell in collected(board, placement))


def spread(board: Board, start: Iterable[Cell], belongs: Callable[[Tile], bool]) -> set[Cell]:
    """The start, and every tile that belongs and is connected to it through such tiles."""
    edge = list(start)
    group = set(edge)
    for cell in edge:
        for beside in around(cell):
            if beside in board and beside not in group and belongs(board[beside]):
                group.add(beside)
                edge.append(beside)
    return group
