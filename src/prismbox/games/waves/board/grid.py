"""Labels, cells and directions (rules 1 and 2)."""

from typing import NamedTuple

from prismbox.games.waves.components import HEIGHT, WIDTH, Point

NORTH, EAST, SOUTH, WEST = DIRECTIONS = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

TOP = tuple(str(number) for number in range(1, WIDTH + 1))
RIGHT = tuple(str(number) for number in range(WIDTH + 1, WIDTH + HEIGHT + 1))
LEFT = tuple("ABCDEFGH")
BOTTOM = tuple("IJKLMNOPQR")


class Entry(NamedTuple):
    """The first cell of a wave, and where it is heading."""

    x: int
    y: int
    heading: int


ENTRIES = {
    **{label: Entry(x, 0, SOUTH) for x, label in enumerate(TOP)},
    **{label: Entry(WIDTH - 1, y, WEST) for y, label in enumerate(RIGHT)},
    **{label: Entry(0, y, EAST) for y, label in enumerate(LEFT)},
    **{label: Entry(x, HEIGHT - 1, NORTH) for x, label in enumerate(BOTTOM)},
}
CELLS = {f"{row}{column}": (x, y) for y, row in enumerate(LEFT) for x, column in enumerate(TOP)}
CELL_NAMES = {cell: name for name, cell in CELLS.items()}


def opposite(direction: int) -> int:
    return (direction + 2) % 4


def exit_label(x: int, y: int) -> str:
    """Returns the label at this position, which is just outside the grid."""
    if y < 0:
        return TOP[x]
    if y >= HEIGHT:
        return BOTTOM[x]
    return LEFT[y] if x < 0 else RIGHT[y]


def _line(entry: Entry) -> tuple[Point, ...]:
    dx, dy = STEPS[entry.heading]
    return tuple((entry.x + dx * n, entry.y + dy * n) for n in range(WIDTH if dx else HEIGHT))


# The cells that each wave crosses if nothing is in its way.
LINES = {label: _line(entry) for label, entry in ENTRIES.items()}
