"""The grid and its gems in text. A cell is four characters wide and two high."""

from collections.abc import Iterable, Mapping, Sequence

from rich.text import Text

from prismbox.engine.palette import COLOURS, RGB, chip, fill, ink
from prismbox.engine.presenter import padded
from prismbox.games.waves.components import ABSORBED, MIXES, NOTHING, PIECES, Point
from prismbox.games.waves.geometry import Placement, shapes
from prismbox.games.waves.grid import BOTTOM, CELLS, EAST, LEFT, NORTH, RIGHT, SOUTH, TOP, WEST
from prismbox.games.waves.questions import Answer

CELL_WIDTH = 4
GRID_WIDTH = 3 + len(TOP) * CELL_WIDTH + 3
SQUARES = ("#181d2a", "#222a3d")
BLACKBODY: RGB = (96, 96, 108)

# A letter names each gem's colour, for those who cannot see it. The @ shows where it goes.
LETTERS = {"red": "R", "yellow": "Y", "blue": "B", "white": "W", "transparent": "D", ABSORBED: "K"}
GLYPHS = {
    frozenset((NORTH, EAST, SOUTH, WEST)): ("█@██", "████"),
    frozenset((NORTH, WEST)): ("█@█▀", "█▀  "),
    frozenset((NORTH, EAST)): ("▀█@█", "  ▀█"),
    frozenset((SOUTH, WEST)): ("█▄  ", "█@█▄"),
    frozenset((SOUTH, EAST)): ("  ▄█", "▄█@█"),
}

Gems = Mapping[Point, tuple[str, frozenset[int]]]


def colour_of(piece: str) -> str:
    return MIXES[PIECES[piece].colour]


def painted(colour: str, label: str | None = None) -> Text:
    """Any answer's colour, in words."""
    if colour == NOTHING:
        return Text(label or colour)
    return chip("black" if colour == ABSORBED else colour, label or colour)


def grid(mine: Iterable[Placement], answers: Sequence[Answer]) -> list[Text]:
    """Answered labels take their wave's colour, and answered cells a mark."""
    gems = _gems(mine)
    waves = [answer for answer in answers if answer.is_wave]
    tested = {label: wave.colour for wave in waves for label in (wave.question, wave.exit)}
    marks = {CELLS[each.question]: each.colour for each in answers if not each.is_wave}

    def label(name: str, width: int) -> Text:
        return padded(painted(tested[name], name) if name in tested else name, width)

    def labels(names: Sequence[str]) -> Text:
        return Text.assemble(" " * 4, *(label(name, CELL_WIDTH) for name in names))

    rows = [labels(TOP)]
    for y, (left, right) in enumerate(zip(LEFT, RIGHT, strict=True)):
        upper, lower = (
            Text().join(_cell(gems, (x, y), half, marks.get((x, y))) for x in range(len(TOP)))
            for half in (0, 1)
        )
        rows += [
            Text.assemble(" ", label(left, 2), upper, " ", label(right, 2)),
            Text("   ") + lower,
        ]
    return [*rows, labels(BOTTOM)]


def orientations(piece: str) -> list[Text]:
    """Each way that a piece can lie, numbered, in the box whose top left cell places it."""
    every = shapes(piece)
    rows = [Text() for _ in range(1 + 2 * max(shape.height for shape in every))]
    for index, shape in enumerate(every):
        gems = _gems([Placement(piece, index, 0, 0)])
        column = [Text(f"shape {index + 1}")] + [
            Text().join(_cell(gems, (x, y), half, None) for x in range(shape.width))
            for y in range(shape.height)
            for half in (0, 1)
        ]
        width = max(shape.width, 2) * CELL_WIDTH + 3
        for at, row in enumerate(rows):
            row.append(padded(column[at] if at < len(column) else "", width))
    return rows


def _gems(mine: Iterable[Placement]) -> Gems:
    return {
        cell: (colour_of(placement.piece), sides)
        for placement in mine
        for cell, sides in placement.sides.items()
    }


def _cell(gems: Gems, cell: Point, half: int, mark: str | None) -> Text:
    square = f"on {SQUARES[sum(cell) % 2]}"
    if cell in gems:
        colour, sides = gems[cell]
        rgb = COLOURS.get(colour, BLACKBODY)
        before, has_letter, after = GLYPHS[sides][half].partition("@")
        solid = f"{ink(rgb)} {square}"
        letter = LETTERS[colour] if has_letter else ""
        return Text.assemble((before, solid), (letter, fill(rgb)), (after, solid))
    if half:
        return Text.assemble((" " * CELL_WIDTH, square))
    if mark is None or mark == NOTHING:
        return Text.assemble(
            (" ×  ", f"#ffffff {square}") if mark else (" ·  ", f"#68728c {square}")
        )
    return Text.assemble((" ", square), painted(mark, LETTERS[mark].lower()), ("  ", square))
