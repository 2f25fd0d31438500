"""The grid. In a cell's name `q,r`, q grows to the east, and r to the south-east.

A cell is one number, which is quick to look up and sorts in reading order.
"""

from functools import cache, lru_cache

Cell = int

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
