"""The grid and its gems in text. A cell is four characters wide and two high."""

from collections.abc import Iterable, Mapping, Sequence

from rich.text import Text

from prismbox.games.waves.board.geometry import Placement, shapes
from prismbox.games.waves.board.grid import (
    BOTTOM,
    CELLS,
    EAST,
    LEFT,
    NORTH,
    RIGHT,
    SOUTH,
    TOP,
    WEST,
)
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import ABSORBED, MIXES, NOTHING, PIECES, Point
from prismbox.text.palette import COLOURS, RGB, background, chip, hex_colour
from prismbox.text.presenter import padded

CELL_WIDTH = 4
GRID_WIDTH = 3 + len(TOP) * CELL_WIDTH + 3
SQUARES = ("#181d2a", "#222a3d")
FAINT = "#68728c"
UNLIT: RGB = (24, 29, 42)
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

# In a miniature, a cell is two characters.
SMALL_GLYPHS = {
    frozenset((NORTH, EAST, SOUTH, WEST)): "@@",
    frozenset((NORTH, WEST)): "@◤",
    frozenset((NORTH, EAST)): "◥@",
    frozenset((SOUTH, WEST)): "@◣",
    frozenset((SOUTH, EAST)): "◢@",
}

Odds = Mapping[str, float]  # of each answer that a cell may give
Gems = Mapping[Point, tuple[str, frozenset[int]]]


def colour_of(piece: str) -> str:
    return MIXES[PIECES[piece].colour]


def painted(colour: str, label: str | None = None) -> Text:
    """Returns an answer's colour name, or a label, on that colour."""
    if colour == NOTHING:
        return Text(label or colour)
    return chip("black" if colour == ABSORBED else colour, label or colour)


def answer_row(answer: Answer) -> Text:
    route = f"{answer.question:>2} → {answer.exit or '':<2}" if answer.is_wave else answer.question
    return Text(f"{route:<8}") + painted(answer.colour)


def key_to(mine: Iterable[Placement]) -> list[Text]:
    names = {colour_of(each.piece): each.piece.partition("-")[0] for each in mine}
    return [painted(colour, f"{LETTERS[colour]} {name}") for colour, name in names.items()]


def per_cent(chance: float) -> str:
    """Writes a chance in per cent. Only a certainty is 100, and only an impossibility is 0."""
    if 0 < chance < 0.01:
        return "<1"
    return ">99" if 0.99 < chance < 1 else str(round(100 * chance))


def grid(
    mine: Iterable[Placement],
    answers: Sequence[Answer],
    odds: Mapping[Point, Odds] | None = None,
    is_sampled: bool = False,
) -> list[Text]:
    """Draws the grid, with answered labels coloured, answered cells marked, and others' odds."""
    gems = _gems(mine)
    waves = [answer for answer in answers if answer.is_wave]
    tested = {label: wave.colour for wave in waves for label in (wave.question, wave.exit)}
    marks = {CELLS[each.question]: each.colour for each in answers if not each.is_wave}

    def label(name: str, width: int) -> Text:
        return padded(painted(tested[name], name) if name in tested else name, width)

    def labels(names: Sequence[str]) -> Text:
        return Text.assemble(" " * 4, *(label(name, CELL_WIDTH) for name in names))

    def cell(at: Point, half: int) -> Text:
        if odds and at not in gems and at not in marks and odds[at].get(NOTHING) != 1:
            return _odds_cell(odds[at], is_sampled, half)
        return _cell(gems, at, half, marks.get(at))

    rows = [labels(TOP)]
    for y, (left, right) in enumerate(zip(LEFT, RIGHT, strict=True)):
        upper, lower = (Text().join(cell((x, y), half) for x in range(len(TOP))) for half in (0, 1))
        rows += [
            Text.assemble(" ", label(left, 2), upper, " ", label(right, 2)),
            Text("   ") + lower,
        ]
    return [*rows, labels(BOTTOM)]


def miniature(mine: Iterable[Placement], marks: Mapping[Point, str] | None = None) -> list[Text]:
    gems = _gems(mine)

    def cell(at: Point) -> Text:
        if marks and at in marks:
            return Text.assemble((f"{marks[at]} ", f"#ffffff on {SQUARES[0]}"))
        if at not in gems:
            return Text.assemble(("· ", f"{FAINT} on {SQUARES[0]}"))
        colour, sides = gems[at]
        glyph = SMALL_GLYPHS[sides].replace("@", LETTERS[colour])
        return Text.assemble(
            (glyph, f"{hex_colour(COLOURS.get(colour, BLACKBODY))} on {SQUARES[0]}")
        )

    return [
        Text("  " + " ".join(TOP)),
        *(
            Text.assemble(f"{row} ", *(cell((x, y)) for x in range(len(TOP))))
            for y, row in enumerate(LEFT)
        ),
    ]


def orientations(piece: str) -> list[Text]:
    """Draws the piece's numbered shapes side by side, each in its bounding box."""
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
        solid = f"{hex_colour(rgb)} {square}"
        letter = LETTERS[colour] if has_letter else ""
        return Text.assemble((before, solid), (letter, background(rgb)), (after, solid))
    if half:
        return Text.assemble((" " * CELL_WIDTH, square))
    if mark is None or mark == NOTHING:
        return Text.assemble(
            (" ×  ", f"#ffffff {square}") if mark else (" ·  ", f"{FAINT} {square}")
        )
    return Text.assemble((" ", square), painted(mark, LETTERS[mark].lower()), ("  ", square))


def _odds_cell(odds: Odds, is_sampled: bool, half: int) -> Text:
    """Draws half a cell: the chance of a gem above, and the likeliest colour below."""
    chances = {colour: chance for colour, chance in odds.items() if colour != NOTHING}
    if not chances:
        return Text.assemble((f"{'' if half else '<1':^{CELL_WIDTH}}", background(UNLIT)))
    likeliest = max(chances, key=chances.__getitem__)
    share = 0.6 * chances[likeliest]
    red, green, blue = (
        round(dark + share * (lit - dark))
        for dark, lit in zip(UNLIT, COLOURS.get(likeliest, BLACKBODY), strict=True)
    )
    is_sure = chances[likeliest] == 1 or not (is_sampled or NOTHING in odds)
    chance = "100" if is_sure else per_cent(min(sum(chances.values()), 0.999))
    words = LETTERS[likeliest].lower() if half else chance
    return Text.assemble((f"{words:^{CELL_WIDTH}}", background((red, green, blue))))
