"""What a step can prove: that a cell is empty, that a gem is in a line, or a gem's place."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import product

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message
from prismbox.games.waves.board.geometry import Placement
from prismbox.games.waves.board.grid import CELL_NAMES, CELLS, ENTRIES, LEFT, NORTH, SOUTH, TOP
from prismbox.games.waves.board.mine import Mine, as_data, from_data
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import ABSORBED, MIX_NAMED, PIECES, Point
from prismbox.games.waves.explanation.reports import Findings

# Answers often show that a white gem is in a line before they show which.
A_WHITE = "white"
WHITES = ("white-triangle", "white-rhombus")


@dataclass(frozen=True)
class Empty:
    cell: Point


@dataclass(frozen=True)
class InLine:
    gem: str  # a piece, or A_WHITE
    line: str  # a row's label on the left, or a column's at the top

    @property
    def pieces(self) -> tuple[str, ...]:
        return WHITES if self.gem == A_WHITE else (self.gem,)


Fact = Empty | InLine | Placement


def is_in(placement: Placement, line: str) -> bool:
    return any(line in (TOP[x], LEFT[y]) for x, y in placement.sides)


def lines_of(answer: Answer) -> list[str]:
    """Returns the rows and columns along which a wave went in and came out."""
    ends = (ENTRIES[label] for label in (answer.question, answer.exit) if label in ENTRIES)
    lines = (TOP[x] if heading in (NORTH, SOUTH) else LEFT[y] for x, y, heading in ends)
    return list(dict.fromkeys(lines))


def meetable(pieces: Iterable[str], answer: Answer) -> list[str]:
    """Returns the pieces that the wave's colour allows it to have met."""
    if not answer.is_wave:
        return []
    if answer.colour == ABSORBED:
        return list(pieces)
    return [piece for piece in pieces if not PIECES[piece].colour & ~MIX_NAMED[answer.colour]]


def facts_of(mine: Mine, answers: Iterable[Answer]) -> list[Fact]:
    """Returns the facts that are true of this mine.

    A gem's line counts only if a wave that may have met it went in or came out along that line.
    Others are no help in following any wave.
    """
    covered = {cell for gem in mine for cell in gem.sides}
    lines = []
    for answer in answers:
        met = meetable((gem.piece for gem in mine), answer)
        for gem, line in product(mine, lines_of(answer)):
            if gem.piece in met and is_in(gem, line):
                lines += [InLine(gem.piece, line), *[InLine(A_WHITE, line)] * (gem.piece in WHITES)]
    empty = [Empty(cell) for cell in CELL_NAMES if cell not in covered]
    return [*empty, *dict.fromkeys(lines), *mine]


def new_among(facts: Iterable[Fact], shown: Collection[Fact]) -> list[Fact]:
    """Leaves out what has been shown, and the lines that add nothing to it."""
    placed = set(_placed(shown))
    white_lines = {each.line for each in lines_in(shown) if each.gem in WHITES}

    def is_idle(fact: InLine) -> bool:
        is_vaguer = fact.gem == A_WHITE and fact.line in white_lines
        return is_vaguer or not placed.isdisjoint(fact.pieces)

    return [
        each
        for each in facts
        if each not in shown and not (isinstance(each, InLine) and is_idle(each))
    ]


def _placed(facts: Iterable[Fact]) -> list[str]:
    return [gem.piece for gem in gems_in(facts)]


def gems_in(facts: Iterable[Fact]) -> Mine:
    return tuple(each for each in facts if isinstance(each, Placement))


def cells_in(facts: Iterable[Fact]) -> list[Point]:
    return [each.cell for each in facts if isinstance(each, Empty)]


def lines_in(facts: Iterable[Fact]) -> list[InLine]:
    return [each for each in facts if isinstance(each, InLine)]


def as_findings(facts: Collection[Fact]) -> Findings:
    lines: dict[str, list[str]] = {}
    for each in lines_in(facts):
        lines.setdefault(each.gem, []).append(each.line)
    empty = set(cells_in(facts))
    return {
        "empty": [name for cell, name in CELL_NAMES.items() if cell in empty],
        "gems": as_data(gems_in(facts)),
        "lines": lines,
    }


def from_findings(findings: Findings, pieces: Collection[str]) -> list[Fact]:
    """Reads what a player claims, which need not be true."""
    gems = from_data(findings["gems"])
    for gem in (*_placed(gems), *findings["lines"]):
        if gem not in (*pieces, A_WHITE):
            raise BadInput(Message("This game has no gem {given, label}.", given=quoted(gem)))
    lines = [InLine(gem, line) for gem, each in findings["lines"].items() for line in each]
    for each in lines:
        if each.line not in (*LEFT, *TOP):
            raise BadInput(
                Message(
                    "{given, label} is no row (A to H) or column (1 to 10).",
                    given=quoted(each.line),
                )
            )
    for name in findings["empty"]:
        if name not in CELLS:
            raise BadInput(
                Message("{given, label} is no cell. They run from A1 to H10.", given=quoted(name))
            )
    return list(dict.fromkeys([*(Empty(CELLS[name]) for name in findings["empty"]), *lines, *gems]))
