"""Checks an explanation against the exact solver, with none of the code that found it.

It reads the steps as JSON, and puts each claim to the solver as plain answers and barred places.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from prismbox.games.waves.board.geometry import Placement, placement_list
from prismbox.games.waves.board.grid import CELL_NAMES, CELLS, LINES
from prismbox.games.waves.board.mine import Mine, from_data, is_legal
from prismbox.games.waves.board.questions import Answer, QuizMaster
from prismbox.games.waves.components import ABSORBED, MIX_NAMED, NOTHING, PIECES, Point
from prismbox.games.waves.explanation.reports import Explanation, Findings, ProvedStep
from prismbox.games.waves.solver.solver import Solver

WHITES = {"white-triangle", "white-rhombus"}
SAMPLE = 24
# The words by which a sentence says what it builds on.
MENTIONS = {"cells": ("known to be empty", "known so far"), "gems": ("placed", "known so far")}


class Line(NamedTuple):
    pieces: frozenset[str]  # one of these is in it
    cells: frozenset[Point]

    def has(self, gem: Placement) -> bool:
        return gem.piece in self.pieces and not self.cells.isdisjoint(gem.sides)


Claim = str | Line | Placement  # a string is an empty cell


def claims_in(findings: Findings) -> list[Claim]:
    lines = [
        Line(frozenset(WHITES if gem == "white" else [gem]), frozenset(LINES[label]))
        for gem, labels in findings["lines"].items()
        for label in labels
    ]
    return [*findings["empty"], *lines, *from_data(findings["gems"])]


def holds(claim: Claim, mine: Mine) -> bool:
    if isinstance(claim, str):
        return all(CELLS[claim] not in gem.sides for gem in mine)
    return any(map(claim.has, mine)) if isinstance(claim, Line) else claim in mine


class Given:
    """Some answers, with the empty cells and placed gems among some earlier claims."""

    def __init__(
        self, pieces: tuple[str, ...], answers: Iterable[Answer], known: Sequence[Claim] = ()
    ) -> None:
        empty = [Answer(each, None, NOTHING) for each in known if isinstance(each, str)]
        self._pieces, self._answers = pieces, [*answers, *empty]
        self._placed = tuple(each for each in known if isinstance(each, Placement))

    def _solver(self, barred: Iterable[Placement] = (), denied: Answer | None = None) -> Solver:
        return Solver(self._pieces, self._answers, self._placed, tuple(barred), denied)

    def proves(self, claim: Claim) -> bool:
        if isinstance(claim, str):
            solver = self._solver(denied=Answer(claim, None, NOTHING))
        elif isinstance(claim, Line):
            places = (gem for piece in claim.pieces for gem in placement_list(piece))
            solver = self._solver(filter(claim.has, places))
        else:
            solver = self._solver([claim])
        has_exception = solver.has_mine()
        assert has_exception is not None, f"The solver could not check {claim}."
        return not has_exception

    def some_mines(self) -> list[Mine]:
        """Returns mines that plain Python agrees are legal, and fit."""
        solver = self._solver()
        mines = [solver.piece_set.mine(each) for each in solver.sample(SAMPLE)[: 2 * SAMPLE]]
        assert all(is_legal(each) and QuizMaster(each).agrees_with(self._answers) for each in mines)
        return mines

    def proved_among(self, claims: Iterable[Claim]) -> list[Claim]:
        mines = self.some_mines()
        likely = (claim for claim in claims if all(holds(claim, mine) for mine in mines))
        return [claim for claim in likely if self.proves(claim)]

    def leaves_only_twins_of(self, mine: Mine) -> bool:
        answers = QuizMaster(mine).answers()
        mines = self._solver().listing(100)
        return bool(mines) and all(QuizMaster(each).agrees_with(answers) for each in mines or ())


def news(mine: Mine, answers: Sequence[Answer], known: Sequence[Claim]) -> Iterator[Claim]:
    """Yields all that a step could add. Whatever follows from the answers is true of the mine."""
    placed = {each.piece for each in known if isinstance(each, Placement)}
    yield from (each for each in (*CELLS, *mine) if holds(each, mine) and each not in known)
    for answer in (each for each in answers if each.is_wave):
        mix = -1 if answer.colour == ABSORBED else MIX_NAMED[answer.colour]
        met = {gem.piece for gem in mine if not PIECES[gem.piece].colour & ~mix}
        for label in filter(None, answer[:2]):
            for pieces in (*({piece} for piece in met), *[WHITES] * (met >= WHITES)):
                line = Line(frozenset(pieces), frozenset(LINES[label]))
                is_known = any(
                    isinstance(each, Line) and each.cells == line.cells and each.pieces <= pieces
                    for each in known
                )
                if holds(line, mine) and not is_known and placed.isdisjoint(pieces):
                    yield line


def check(mine: Mine, answers: Sequence[Answer], explanation: Explanation) -> None:
    """Fails unless each step is proved and needs the fewest answers, and the end is true."""
    pieces = tuple(gem.piece for gem in mine)
    known: list[Claim] = []
    for step in explanation["steps"]:
        cited = [Answer(**each) for each in step["answers"]]
        found = claims_in(step["found"])
        assert found, step
        assert set(cited) <= set(answers), step
        assert set(claims_in(step["known"])) == set(known), step
        new = set(news(mine, answers, known))
        fewer = combinations(answers, len(cited) - 1) if cited and step["is_fewest"] else ()
        if step["is_choice"]:
            assert not Given(pieces, answers).proved_among(new), step
            assert Given(pieces, cited, known).leaves_only_twins_of(mine), step
            assert not any(Given(pieces, each, known).leaves_only_twins_of(mine) for each in fewer)
        else:
            assert new.issuperset([*found, *step["then_empty"]]), step
            _check_proof(pieces, cited, known, step)
            assert not any(Given(pieces, each, known).proved_among(new) for each in fewer), step
        known += [*found, *step["then_empty"]]
        for example in Given(pieces, cited, known).some_mines():
            assert all(_is_route(points, example) for points in step["routes"]), step
    end = explanation["end"]
    assert end
    if end["reason"] == "solved":
        solution = tuple(each for each in known if isinstance(each, Placement))
        assert len(solution) == len(mine)
        assert is_legal(solution)
        assert QuizMaster(solution).agrees_with(QuizMaster(mine).answers())
    elif end["reason"] != "unknown":
        assert end["reason"] == "open"
        assert not Given(pieces, answers).proved_among(news(mine, answers, known))


def _check_proof(
    pieces: tuple[str, ...], cited: Sequence[Answer], known: Sequence[Claim], step: ProvedStep
) -> None:
    """It must follow from just what it says that it builds on."""
    kinds = tuple({"cells": str, "gems": Placement}[each] for each in step["builds_on"])
    for part in step["builds_on"]:
        assert any(words in step["text"] for words in MENTIONS[part]), step
    basis = [each for each in known if isinstance(each, kinds)]
    assert all(map(Given(pieces, cited, basis).proves, claims_in(step["found"]))), step
    assert all(map(Given(pieces, cited, known).proves, step["then_empty"])), step


def _is_route(points: list[list[float]], mine: Mine) -> bool:
    """Returns whether the wave from its first point's label begins by crossing these cells."""
    crossed: list[Point] = []
    for (x, y), (to_x, to_y) in pairwise(points):
        length = abs(to_x - x) + abs(to_y - y)
        for far in range(1, int(length) + 1):
            crossed.append(
                (
                    round(x + (to_x - x) * far / length - 0.5),
                    round(y + (to_y - y) * far / length - 0.5),
                )
            )
    start = points[0][0] - 0.5, points[0][1] - 0.5
    [label] = (
        label
        for label, (first, second, *_) in LINES.items()
        if (2 * first[0] - second[0], 2 * first[1] - second[1]) == start
    )
    inside = [cell for cell in crossed if cell in CELL_NAMES]
    return QuizMaster(mine).trace(label)[1][: len(inside)] == inside


def needed_alone(pieces: tuple[str, ...], answers: Sequence[Answer], step: ProvedStep) -> int:
    """Returns the fewest answers that prove what the step finds, with no earlier step."""
    if not step["builds_on"]:
        return len(step["answers"])
    for size in range(len(step["answers"]), len(answers)):
        for some in combinations(answers, size):
            if all(map(Given(pieces, some).proves, reversed(claims_in(step["found"])))):
                return size
    return len(answers)
