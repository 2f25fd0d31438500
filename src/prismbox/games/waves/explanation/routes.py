"""Follows a wave as far as its route is known: through empty cells, and off placed gems."""

from collections.abc import Collection
from typing import NamedTuple

from prismbox.games.waves.board.grid import CELL_NAMES, ENTRIES, STEPS, opposite
from prismbox.games.waves.board.questions import Answer, reflected
from prismbox.games.waves.components import ABSORBS, PIECES, Point
from prismbox.games.waves.explanation.facts import Fact, cells_in, gems_in


class Stretch(NamedTuple):
    points: list[list[float]]  # its ends and turns
    cells: list[Point]  # the empty ones that it crosses
    stop: Point | None  # the first cell of which nothing is known; None if the route is whole
    heading: int  # at its end


def stretch_from(label: str, known: Collection[Fact]) -> Stretch:
    empty = set(cells_in(known))
    filled = {cell: gem for gem in gems_in(known) for cell in gem.sides}
    x, y, heading = ENTRIES[label]

    def point(back: float) -> list[float]:
        return [x + 0.5 - back * STEPS[heading][0], y + 0.5 - back * STEPS[heading][1]]

    points = [point(1)]
    cells: list[Point] = []
    while (x, y) in CELL_NAMES:
        if gem := filled.get((x, y)):
            turned = reflected(heading, gem.sides[x, y])
            if turned == opposite(heading) or PIECES[gem.piece].colour == ABSORBS:
                # It ends here, or goes back the way that it came.
                return Stretch([*points, point(0.5)], cells, None, heading)
            points.append(point(0))
            heading = turned
        elif (x, y) in empty:
            cells.append((x, y))
        else:
            return Stretch([*points, point(0.5)], cells, (x, y), heading)
        x, y = x + STEPS[heading][0], y + STEPS[heading][1]
    return Stretch([*points, point(0)], cells, None, heading)


def stretches_of(answer: Answer, known: Collection[Fact]) -> list[Stretch]:
    """Returns the whole route, or else its known part from each end. A cell has none."""
    if not answer.is_wave:
        return []
    first = stretch_from(answer.question, known)
    if first.stop is None or answer.exit is None or answer.exit == answer.question:
        return [first]
    return [first, stretch_from(answer.exit, known)]


def meeting_cell(stretches: list[Stretch]) -> Point | None:
    """Returns the cell where a wave's two stretches meet at a right angle, if they do.

    If a gem is there, it must turn the one into the other: any other way, it would send one back.
    """
    match stretches:
        case [one, other] if one.stop == other.stop and (one.heading + other.heading) % 2:
            return one.stop
    return None


def joined(stretches: list[Stretch], cell: Point) -> list[list[float]]:
    one, other = stretches
    return [*one.points[:-1], [cell[0] + 0.5, cell[1] + 0.5], *other.points[-2::-1]]
