"""Every way that a piece can lie on the grid (rule 3)."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from prismbox.games.waves.board.grid import DIRECTIONS, EAST, LINES, SOUTH, STEPS
from prismbox.games.waves.components import HEIGHT, PIECES, WIDTH, Point

Corners = tuple[Point, ...]  # sorted

CORNER = re.compile(r"(-?[0-9]{1,3}),(-?[0-9]{1,3})")

CELL_COUNT = WIDTH * HEIGHT
# A footprint has a bit for each cell, then for each horizontal and each vertical edge of a cell.
HORIZONTAL_EDGES = CELL_COUNT
VERTICAL_EDGES = HORIZONTAL_EDGES + WIDTH * (HEIGHT + 1)


class Shape(NamedTuple):
    """A piece in one orientation, pushed up against the top left corner."""

    corners: Corners
    sides: Mapping[Point, frozenset[int]]  # for each cell that it is in, the sides that it fills
    width: int
    height: int


@dataclass(frozen=True)
class Placement:
    piece: str
    shape: int  # an index into shapes(piece)
    x: int
    y: int

    @cached_property
    def corners(self) -> Corners:
        return tuple((x + self.x, y + self.y) for x, y in shapes(self.piece)[self.shape].corners)

    @cached_property
    def sides(self) -> dict[Point, frozenset[int]]:
        """Returns the filled sides of each cell that it covers: four, or two for half a cell."""
        shape = shapes(self.piece)[self.shape]
        return {(x + self.x, y + self.y): sides for (x, y), sides in shape.sides.items()}

    @cached_property
    def action(self) -> str:
        return f"place {self.piece} {' '.join(f'{x},{y}' for x, y in self.corners)}"

    @cached_property
    def footprint(self) -> int:
        """Returns bits that two pieces share just when they overlap or share a stretch of edge."""
        bits = cell_bits(self.sides)
        for (x, y), sides in self.sides.items():
            for side in sides:
                if STEPS[side][1]:
                    bits |= 1 << (HORIZONTAL_EDGES + (y + (side == SOUTH)) * WIDTH + x)
                else:
                    bits |= 1 << (VERTICAL_EDGES + (x + (side == EAST)) * HEIGHT + y)
        return bits

    @cached_property
    def depths(self) -> dict[str, int]:
        """Returns how many cells each wave aimed at the piece crosses first, the fewest first."""
        depths = {
            label: next(depth for depth, cell in enumerate(line) if cell in self.sides)
            for label, line in LINES.items()
            if not self.sides.keys().isdisjoint(line)
        }
        return dict(sorted(depths.items(), key=lambda item: item[1]))

    @cached_property
    def approaches(self) -> tuple[int, ...]:
        """Returns the cells, as bits, that must be empty for each wave aimed at it to reach it."""
        return tuple(cell_bits(LINES[label][:depth]) for label, depth in self.depths.items())

    def __reduce__(self) -> tuple[type["Placement"], tuple[str, int, int, int]]:
        return Placement, (self.piece, self.shape, self.x, self.y)


def corners_in(action: str) -> Corners:
    return tuple((int(x), int(y)) for x, y in CORNER.findall(action))


def cell_index(x: int, y: int) -> int:
    return y * WIDTH + x


def cell_bits(cells: Iterable[Point]) -> int:
    return sum(1 << cell_index(x, y) for x, y in cells)


def turned(corners: Iterable[Point]) -> list[Point]:
    """Turns the corners a quarter turn clockwise."""
    return _at_origin([(-y, x) for x, y in corners])


def mirrored(corners: Iterable[Point]) -> list[Point]:
    return _at_origin([(-x, y) for x, y in corners])


def _at_origin(corners: Sequence[Point]) -> list[Point]:
    left, top = min(x for x, _ in corners), min(y for _, y in corners)
    return [(x - left, y - top) for x, y in corners]


@cache
def shapes(piece: str) -> tuple[Shape, ...]:
    """Returns the piece's different orientations. Only red's mirror image adds any."""
    found: dict[Corners, Shape] = {}
    for outline in (list(PIECES[piece].corners), mirrored(PIECES[piece].corners)):
        for _ in range(4):
            found.setdefault(tuple(sorted(outline)), _shape(outline))
            outline = turned(outline)
    return tuple(found.values())


def _shape(outline: Sequence[Point]) -> Shape:
    width, height = max(x for x, _ in outline), max(y for _, y in outline)
    sides = {
        (x, y): frozenset(
            side
            for side in DIRECTIONS
            if _is_inside(outline, x + 0.5 + STEPS[side][0] / 4, y + 0.5 + STEPS[side][1] / 4)
        )
        for y in range(height)
        for x in range(width)
    }
    filled = {cell: solid for cell, solid in sides.items() if solid}
    return Shape(tuple(sorted(outline)), filled, width, height)


def _is_inside(outline: Sequence[Point], x: float, y: float) -> bool:
    """Every piece is convex, so a point inside is on the same side of all its edges."""
    edges = zip(outline, (*outline[1:], outline[0]), strict=True)
    return len({(bx - ax) * (y - ay) > (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges}) == 1


def shape_with(piece: str, corners: Sequence[Point]) -> int | None:
    """Returns the index of the orientation that has these corners, wherever they are."""
    wanted = tuple(sorted(_at_origin(corners))) if corners else ()
    return next((at for at, shape in enumerate(shapes(piece)) if shape.corners == wanted), None)


@cache
def placements(piece: str) -> dict[Corners, Placement]:
    """Returns the piece's placements inside the grid, by their corners."""
    every = (
        Placement(piece, index, x, y)
        for index, shape in enumerate(shapes(piece))
        for y in range(HEIGHT - shape.height + 1)
        for x in range(WIDTH - shape.width + 1)
    )
    return {placement.corners: placement for placement in every}


@cache
def placement_list(piece: str) -> tuple[Placement, ...]:
    """Returns the piece's placements, in the order of legal actions and of the solver's slots."""
    return tuple(placements(piece).values())
