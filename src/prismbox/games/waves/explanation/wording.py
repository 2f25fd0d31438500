"""Names cells, lines and gems, and says what follows from some answers."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from prismbox.engine.messages import listed
from prismbox.games.waves.board.geometry import Placement
from prismbox.games.waves.board.grid import CELL_NAMES, LEFT, LINES, TOP
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import (
    ABSORBED,
    BLUE,
    MIX_NAMED,
    MIXES,
    RED,
    WHITE,
    YELLOW,
    Point,
)
from prismbox.games.waves.explanation.facts import A_WHITE, Fact, cells_in, gems_in, lines_in
from prismbox.games.waves.explanation.reports import Basis, Ending

# A sentence that named more runs of cells would be too long to read.
MAX_RUNS = 4

# By what they build on.
EMPTY: dict[tuple[Basis, ...], str] = {
    (): "That leaves no room for a gem in {cells}.",
    ("cells",): "With the cells known to be empty, that leaves no room for a gem in {cells}.",
    ("gems",): "With the gems placed so far, that leaves no room for another in {cells}.",
    ("cells", "gems"): "With all that is known so far, that leaves no room for a gem in {cells}.",
}
PLACE: dict[tuple[Basis, ...], str] = {
    (): "That leaves one place for {gem}: {cells}.",
    ("cells",): "With the cells known to be empty, that leaves one place for {gem}: {cells}.",
    ("gems",): "With the gems placed so far, that leaves one place for {gem}: {cells}.",
    ("cells", "gems"): "With all that is known so far, that leaves one place for {gem}: {cells}.",
}
LINE: dict[tuple[Basis, ...], str] = {
    (): "That puts part of {gem} in {lines}.",
    ("cells",): "With the cells known to be empty, that puts part of {gem} in {lines}.",
    ("gems",): "With the gems placed so far, that puts part of {gem} in {lines}.",
    ("cells", "gems"): "With all that is known so far, that puts part of {gem} in {lines}.",
}
ENDINGS: dict[Ending, str] = {
    "solved": "Every gem has its place, and that is the solution.",
    "open": "The answers so far empty no more cells, and fix no more gems.",
    "contradiction": "No mine gives all these answers, so at least one is wrong.",
    "unknown": "Whether anything more follows could not be worked out. Another answer will help.",
}


def gem_named(gem: str) -> str:
    if gem == A_WHITE:
        return "a white gem"
    return f"the {gem} gem" if gem in MIX_NAMED else f"the {gem.replace('-', ' ')}"


def line_named(line: str) -> str:
    return f"row {line}" if line in LEFT else f"column {line}"


def runs_of(cells: Iterable[Point]) -> list[str]:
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
            name = "–".join(CELL_NAMES[cell] for cell in (first, *others[-1:]))
            named.append((first[::-1], name))
        left -= set(run)
    return [name for _, name in sorted(named)]


def cells_named(cells: Collection[Point]) -> str:
    runs = runs_of(cells)
    return listed(runs, "or") if len(runs) <= MAX_RUNS else f"any of the {len(cells)} cells shown"


def place_named(gem: Placement) -> str:
    return listed(CELL_NAMES[cell] for cell in gem.sides)


def heard(answer: Answer) -> str:
    question, exit_, colour = answer
    if not answer.is_wave:
        held = {"transparent": "the diamond", ABSORBED: "the blackbody"}.get(colour)
        return f"Cell {question} holds {held}." if held else f"Cell {question} answered {colour}."
    if exit_ is None:
        return f"Wave {question} was absorbed."
    if exit_ == question:
        return f"Wave {question} came back, {colour}."
    return f"Wave {question} came out at {exit_}, {colour}."


def colours_met(colour: str) -> str | None:
    """Says what a wave's colour is made of, if it has one."""
    met = [MIXES[each] for each in (RED, YELLOW, BLUE, WHITE) if each & MIX_NAMED[colour]]
    if len(met) == 4:
        return "So it met all four colours."
    return f"So it met {listed(met)}, and no other colour." if met else None


def premise(answers: Sequence[Answer]) -> str:
    if len(answers) == 1:
        return heard(answers[0])
    if not answers:
        return "Look at the room that is left."
    if all(each.is_wave for each in answers):
        return f"Take waves {listed(each.question for each in answers)} together."
    names = (f"{'wave' if each.is_wave else 'cell'} {each.question}" for each in answers)
    return f"Take {listed(names)} together."


def conclusion(facts: Sequence[Fact], basis: tuple[Basis, ...]) -> str:
    """Says what follows: one gem's place, or else some empty cells, or else one gem's lines."""
    if gems := gems_in(facts):
        return PLACE[basis].format(gem=gem_named(gems[0].piece), cells=place_named(gems[0]))
    if cells := cells_in(facts):
        return EMPTY[basis].format(cells=cells_named(cells))
    lines = lines_in(facts)
    named = listed(line_named(each.line) for each in lines)
    return LINE[basis].format(gem=gem_named(lines[0].gem), lines=named)


def then_empty(cells: Collection[Point]) -> str:
    runs = runs_of(cells)
    if len(runs) > MAX_RUNS:
        return f"Now {len(cells)} more cells must be empty."
    return f"Now no gem can be in {listed(runs, 'or')}."


def choice(gems: Collection[Placement]) -> str:
    named = listed(gem_named(gem.piece) for gem in gems)
    return (
        f"There is more than one way to place {named}, but no question could tell them apart. "
        "Each is right, and this is one."
    )
