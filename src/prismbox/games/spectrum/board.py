"""The grid, where a tile may go (rules 8–12), and what it collects (13 and 14).

In a cell's name `q,r`, q grows to the east, and r to the south-east. A cell is stored as one
number, which is quick to look up and sorts in reading order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from prismbox.games.spectrum.components import BLACK, COLOURS, WHITE, Tile, colours_in

Cell = int
Board = Mapping[Cell, Tile]
Declarations = Mapping[Cell, Sequence[str]]  # where the blacks' colour is a choice, its options
TileBits = int  # a set of tiles, with one bit for each kind

# Where the blacks' colour is a choice, a black, a coloured tile and one more are joined.
JOINED_BY_A_CHOICE = 3
# Far wider than a round's tiles can reach. It is odd so that rows do not collide in a dict.
ROW = 2057


def cell_at(q: int, r: int) -> Cell:
    return r * ROW + q


@lru_cache(4096)
def coordinates(cell: Cell) -> tuple[int, int]:
    r = (cell + ROW // 2) // ROW
    return cell - r * ROW, r


CENTRE = cell_at(0, 0)
# Counter-clockwise from the east.
DIRECTIONS = tuple(cell_at(*step) for step in ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)))
HONEYCOMB = (CENTRE, *DIRECTIONS)


@cache
def around(cell: Cell) -> tuple[Cell, ...]:
    return tuple(cell + step for step in DIRECTIONS)


@cache
def cell_name(cell: Cell) -> str:
    return "{},{}".format(*coordinates(cell))


@lru_cache(1024)
def cell_named(name: str) -> Cell:
    q, r = name.split(",")
    return cell_at(int(q), int(r))


def matches(tile: Tile, neighbour: Tile) -> bool:
    """Says whether a tile that is not black may lie beside this neighbour."""
    if not (tile.is_coloured and neighbour.is_coloured):
        return True
    return tile.colour == neighbour.colour or tile.value == neighbour.value


class Matcher:
    """Works out where tiles fit, with sets of tiles as bits.

    A black has a bit for each colour that it might take, and fits wherever one of them is left.
    """

    def __init__(self, tiles: Sequence[Tile], matching: str, group_size: int) -> None:
        self.colours, self.group_size = colours_in(tiles), group_size
        black_as = {colour: 1 << at for at, colour in enumerate(self.colours)}
        self.any_black = any_black = sum(black_as.values())
        others = {tile: 1 << at for at, tile in enumerate(tiles, len(self.colours))}
        others = {tile: bit for tile, bit in others.items() if tile.colour != BLACK}
        self.bits: dict[str, TileBits] = {tile.name: others.get(tile, any_black) for tile in tiles}
        # By colour or number, the tiles that could join a group of it.
        self.by_trait: dict[str | int, TileBits] = dict(black_as.items())
        for tile, bit in others.items():
            for trait in (tile.colour, tile.value) if tile.is_coloured else ():
                self.by_trait[trait] = self.by_trait.get(trait, 0) | bit

        # Under `any`, a coloured tile is barred only if every neighbour bars it. Its bit stays
        # inverted until the end, so that the same `&` serves both `all` and `any`.
        coloured = sum(bit for tile, bit in others.items() if tile.is_coloured)
        self._inverted = coloured if matching == "any" else 0
        self._allowed_by = {
            neighbour.name: self._inverted
            ^ black_as.get(neighbour.colour, any_black)
            ^ sum(bit for tile, bit in others.items() if matches(tile, neighbour))
            for neighbour in tiles
        }

    def bits_of(self, tiles: Iterable[Tile]) -> TileBits:
        bits = 0
        for tile in tiles:
            bits |= self.bits[tile.name]
        return bits

    def open_cells(self, board: Board) -> dict[Cell, TileBits]:
        """Returns the empty cells that touch a tile, each with the tiles that fit there."""
        cells: dict[Cell, TileBits] = {}
        for cell, tile in board.items():
            allowed = self._allowed_by[tile.name]
            for beside in around(cell):
                if beside in cells:
                    cells[beside] &= allowed
                elif beside not in board:
                    cells[beside] = allowed
        if self._inverted:
            return {cell: tiles ^ self._inverted for cell, tiles in cells.items()}
        return cells

    def fitting(self, board: Board) -> list[str]:
        """Returns the name of every tile that could be placed somewhere."""
        anywhere = 0
        for tiles in self.open_cells(board).values():
            anywhere |= tiles
        return [name for name, bit in self.bits.items() if bit & anywhere]


class Placement(NamedTuple):
    tile: Tile
    cell: Cell
    declared: str | None = None  # the blacks' colour, where the player has a real choice

    @property
    def action(self) -> str:
        action = f"place {self.tile.name} at {cell_name(self.cell)}"
        return f"{action} as {self.declared}" if self.declared else action

    def variants_in(self, actions: Iterable[str]) -> list[str]:
        """Returns those of the actions that put this tile in this cell, whatever they declare."""
        plain = self._replace(declared=None).action
        return [action for action in actions if action.partition(" as ")[0] == plain]

    @staticmethod
    def of(action: str, tiles: Mapping[str, Tile]) -> "Placement":
        tile, _, where = action.removeprefix("place ").partition(" at ")
        cell, _, declared = where.partition(" as ")
        return Placement(tiles[tile], cell_named(cell), declared or None)


def placements(board: Board, tiles: Sequence[Tile], matcher: Matcher) -> list[str]:
    """Returns the legal placements as actions: tile by tile, with the cells in reading order."""
    actions = []
    for tile, cells, declarations in places_for(board, tiles, matcher):
        place = f"place {tile.name} at "
        for cell in sorted(cells):
            if cell in declarations:
                actions += [Placement(tile, cell, colour).action for colour in declarations[cell]]
            else:
                actions.append(place + cell_name(cell))
    return actions


def places_for(
    board: Board, tiles: Sequence[Tile], matcher: Matcher
) -> list[tuple[Tile, list[Cell], Declarations]]:
    """Returns each tile that fits somewhere, with its cells, and the choices in some of them."""
    open_cells = matcher.open_cells(board).items()
    blacks, by_a_black = [], []
    for cell, tile in board.items():
        if tile.colour == BLACK:
            blacks.append(cell)
            for beside in around(cell):
                if beside in board:
                    by_a_black.append(board[beside].colour)
    places = []
    for tile in tiles:
        bit, cells = matcher.bits[tile.name], []
        for cell, fits in open_cells:
            if fits & bit:
                cells.append(cell)
        if cells:
            may_choose = tile.colour in by_a_black or (blacks and tile.colour == BLACK)
            choices = _real_choices(board, blacks, tile, cells, matcher) if may_choose else {}
            places.append((tile, cells, choices))
    return places


def _real_choices(
    board: Board, blacks: Sequence[Cell], tile: Tile, cells: Sequence[Cell], matcher: Matcher
) -> Declarations:
    """Keeps one colour for each outcome, since a group that is joined may be too small."""
    choices = _declarations(board, blacks, tile, matcher.colours)
    if matcher.group_size > JOINED_BY_A_CHOICE:
        for cell in choices.keys() & cells:
            outcomes: dict[frozenset[Cell], str] = {}
            for colour in choices.pop(cell):
                taken = collected(board, Placement(tile, cell, colour), matcher.group_size)
                outcomes.setdefault(frozenset(taken), colour)
            if len(outcomes) > 1:
                choices[cell] = [*outcomes.values()]
    return choices


def touching(board: Board, cell: Cell) -> list[Tile]:
    return [board[beside] for beside in around(cell) if beside in board]


def forced_colour(board: Board, tile: Tile, cell: Cell) -> str | None:
    """Returns the colour that the blacks take if this tile is placed here, or None if any."""
    for beside in around(cell):
        if beside in board:
            other = board[beside]
            if tile.colour == BLACK and other.is_coloured:
                return other.colour
            if tile.is_coloured and other.colour == BLACK:
                return tile.colour
    return None


def _declarations(
    board: Board, blacks: Sequence[Cell], tile: Tile, colours: Sequence[str]
) -> dict[Cell, Sequence[str]]:
    """Returns the cells where the blacks' colour matters, with one colour for each group joined."""
    if tile.colour == WHITE:
        return {}
    if tile.colour == BLACK:
        declarations = {
            cell: _black_declarations(board, tile, cell, colours)
            for cell in _empty_beside(board, blacks)
        }
        return {cell: choice for cell, choice in declarations.items() if len(choice) > 1}
    # A coloured tile has a choice if it reaches a black through its own colour, and touches none.
    # All the other colours then collect the same, so one of them stands for the rest.
    linked = connected(board, blacks, lambda other: other.colour == tile.colour).difference(blacks)
    if not linked:
        return {}
    either = (tile.colour, COLOURS[1] if tile.colour == COLOURS[0] else COLOURS[0])
    return dict.fromkeys(_empty_beside(board, linked) - _empty_beside(board, blacks), either)


def _black_declarations(
    board: Board, black: Tile, cell: Cell, colours: Sequence[str]
) -> Sequence[str]:
    if forced := forced_colour(board, black, cell):
        return [forced]
    # The colours that the joined blacks do not touch all collect the same, so one is enough.
    joined = connected(board, [cell], lambda other: other.colour == BLACK)
    near = {other.colour for each in joined for other in touching(board, each)}
    first_absent = next((colour for colour in colours if colour not in near), None)
    return [colour for colour in colours if colour in near or colour == first_absent]


def _empty_beside(board: Board, cells: Iterable[Cell]) -> set[Cell]:
    return {beside for cell in cells for beside in around(cell) if beside not in board}


def collected(board: Board, placement: Placement, group_size: int) -> set[Cell]:
    """Returns the cells that a placement would collect, its own included."""
    tile, cell, declared = placement
    if tile.colour == WHITE:
        return set()
    blacks = declared or forced_colour(board, tile, cell) or COLOURS[0]
    colour = tile.colour if tile.is_coloured else blacks
    joining = (colour, BLACK) if blacks == colour else (colour,)

    by_colour = connected(board, [cell], lambda other: other.colour in joining)
    taken = by_colour if len(by_colour) >= group_size else set()
    if tile.is_coloured:
        value = tile.value
        by_number = connected(
            board, [cell], lambda other: other.value == value and other.is_coloured
        )
        if len(by_number) >= group_size:
            taken |= by_number
    return taken and connected(board, taken, lambda other: other.colour == WHITE)


def collected_value(board: Board, placement: Placement, group_size: int) -> int:
    """Returns the face value of what a placement would collect."""
    cells = collected(board, placement, group_size)
    return sum(board.get(cell, placement.tile).value for cell in cells)


def connected(board: Board, start: Iterable[Cell], belongs: Callable[[Tile], bool]) -> set[Cell]:
    """Returns `start`, and every cell that it reaches through tiles for which `belongs` is true."""
    edge = list(start)
    group = set(edge)
    for cell in edge:
        for beside in around(cell):
            if beside in board and beside not in group and belongs(board[beside]):
                group.add(beside)
                edge.append(beside)
    return group
