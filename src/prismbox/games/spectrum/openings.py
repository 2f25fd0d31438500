"""The groups on a board that one more tile would collect, found for every tile at once.

For bots, so a little rough: a tile that joins a colour and a number at once is counted for each.
"""

from collections import defaultdict

from prismbox.games.spectrum.board import GROUP, spread
from prismbox.games.spectrum.components import BLACK, COLOURS, WHITE
from prismbox.games.spectrum.hexes import Cell, around
from prismbox.games.spectrum.matching import Board, Matching, Tiles

Group = frozenset[Cell]


def openings(board: Board, matching: Matching) -> dict[Group, Tiles]:
    """Each group, with the tiles that would collect it."""
    alike: dict[str | int, list[Cell]] = defaultdict(list)
    for cell, tile in board.items():
        alike[tile.colour].append(cell)
        if tile.is_coloured:
            alike[tile.value].append(cell)
    whites = alike.pop(WHITE, [])
    if blacks := alike.pop(BLACK, []):
        for colour in COLOURS:
            alike[colour] += blacks

    by_whites = {beside for cell in whites for beside in around(cell)}
    fitting = matching.open_cells(board)
    found: dict[Group, Tiles] = {}
    for trait, cells in alike.items():
        if len(cells) >= GROUP - 1:
            for cell, group in _joined(cells).items():
                if tiles := fitting.get(cell, 0) & matching.sharing[trait]:
                    if cell in by_whites or not by_whites.isdisjoint(group):
                        group = _with_whites(board, group, cell)
                    found[group] = found.get(group, 0) | tiles
    return found


def _joined(cells: list[Cell]) -> dict[Cell, Group]:
    """The places where another of these would make a group, each with those that it would join."""
    joined: dict[Cell, Group] = {}
    left = cells[:]
    while left:
        cluster = [left.pop()]
        for cell in cluster:
            for beside in around(cell):
                if beside in left:
                    left.remove(beside)
                    cluster.append(beside)
        members = frozenset(cluster)
        for cell in cluster:
            for beside in around(cell):
                joined[beside] = joined[beside] | members if beside in joined else members
    return {cell: group for cell, group in joined.items() if len(group) >= GROUP - 1}


def _with_whites(board: Board, group: Group, cell: Cell) -> Group:
    return frozenset(spread(board, [cell, *group], lambda tile: tile.colour == WHITE) - {cell})
