"""Names gems, lines and cells, as the arguments of messages."""

from collections.abc import Collection, Iterable
from itertools import groupby

from prismbox.engine.messages import Message
from prismbox.games.waves.board.geometry import Placement
from prismbox.games.waves.board.grid import CELL_NAMES, LEFT, LINES, TOP
from prismbox.games.waves.components import MIX_NAMED, Point

# A sentence that named more runs of cells would be too long to read.
MAX_RUNS = 4


def gem_key(gem: str) -> str:
    """Returns the glossary's key for a piece, or for either white one."""
    return f"{gem} gem" if gem in MIX_NAMED else gem.replace("-", " ")


def gems_named(gems: Iterable[Placement]) -> list[Message]:
    return [
        Message("[one of a list, in the nominative] the {gem, gem}", gem=gem_key(each.piece))
        for each in gems
    ]


def cells_under(gem: Placement) -> list[str]:
    return [CELL_NAMES[cell] for cell in gem.sides]


def line_named(line: str) -> Message:
    if line in LEFT:
        return Message("[a place, after “in”] row {line, label}", line=line)
    return Message("[a place, after “in”] column {line, label}", line=line)


def runs_of(cells: Iterable[Point]) -> list[Message]:
    """Names the cells in few words, as runs along rows and columns, the longest first."""
    every = set(cells)
    runs = [
        (line, list(run))
        for line in (*LEFT, *TOP)
        for is_in, run in groupby(LINES[line], every.__contains__)
        if is_in
    ]
    left, named = set(every), []
    while left:
        line, run = max(runs, key=lambda each: len(left.intersection(each[1])))
        if len(run) == len(LINES[line]):
            named.append((run[0][::-1], line_named(line)))
        else:
            first, *others = (cell for cell in run if cell in left)
            ends = "–".join(CELL_NAMES[cell] for cell in (first, *others[-1:]))
            named.append((first[::-1], Message("{cells, label}", cells=ends)))
        left -= set(run)
    return [name for _, name in sorted(named)]


def empty_cells_named(cells: Collection[Point]) -> list[Message]:
    """Names cells for a sentence that says no gem is in them."""
    runs = runs_of(cells)
    if len(runs) <= MAX_RUNS:
        return runs
    every = Message(
        "[a place, after “no gem is in”] "
        "{count, plural, one {the # cell shown} other {any of the # cells shown}}",
        count=len(cells),
    )
    return [every]
