"""The unbounded grid. A cell is (q, r): q grows to the east, and r to the south-east."""

from functools import cache
from operator import itemgetter

Cell = tuple[int, int]

CENTRE: Cell = (0, 0)
# Counter-clockwise from the east.
DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
HONEYCOMB = (CENTRE, *DIRECTIONS)

reading_order = itemgetter(1, 0)


@cache
def around(cell: Cell) -> tuple[Cell, ...]:
    return tuple((cell[0] + q, cell[1] + r) for q, r in DIRECTIONS)


@cache
def cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def cell_named(name: str) -> Cell:
    q, r = name.split(",")
    return int(q), int(r)
