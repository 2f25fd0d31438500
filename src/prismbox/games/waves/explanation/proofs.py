"""Decides which facts follow from some answers and earlier facts.

A fact is proved only when an exhaustive search finds no mine that fits and breaks it. Samples serve
only to find such exceptions quickly.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.geometry import Placement, cell_index
from prismbox.games.waves.board.grid import CELL_NAMES
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import NOTHING
from prismbox.games.waves.explanation.facts import A_WHITE, Empty, Fact, InLine, is_in
from prismbox.games.waves.solver.kernels.tables import GEMS
from prismbox.games.waves.solver.kernels.vectors import SLOTS, Row
from prismbox.games.waves.solver.search.piece_set import MineRows, piece_set_for
from prismbox.games.waves.solver.solver import Solver

LISTED = 64
SAMPLE = 128
EXCEPTIONS = 4
FEW_FACTS = 3  # so few are quicker to search for than a sample is to draw
SEARCH_BUDGET, SAMPLE_BUDGET = 20_000_000, 3_000_000
# Python's part of each is charged as work too.
SEARCH_CHARGE, SAMPLE_CHARGE = 150_000, 800_000

Flags = NDArray[np.bool_]


class Verdict(NamedTuple):
    proved: list[Fact]
    undecided: list[Fact]  # the budget found neither a proof nor an exception
    mines: MineRows  # some that fit, with an exception to each of the other facts


class Prover:
    """Proves facts within a budget of work, which it counts down."""

    def __init__(self, pieces: tuple[str, ...], budget: float) -> None:
        self.pieces, self.budget = pieces, budget
        self.piece_set = piece_set_for(pieces)
        self.work = 0

    def charge(self, work: int) -> None:
        self.budget -= work
        self.work += work

    def judge(
        self, facts: Sequence[Fact], answers: Sequence[Answer], known: Iterable[Fact] = ()
    ) -> Verdict:
        """Judges each fact by the answers, and by the known cells and places."""
        within = self._within(known)
        solver = Solver(self.pieces, answers, within=within)
        mines, is_all = solver.examples(LISTED, SAMPLE_BUDGET)
        left = self.unbroken(facts, mines)
        if not is_all and len(left) > FEW_FACTS and self.budget > 0:
            mines = np.concatenate([mines, solver.sample(SAMPLE, SAMPLE_BUDGET)])
            left = self.unbroken(left, mines)
            self.charge(SAMPLE_CHARGE)
        self.charge(solver.work + SEARCH_CHARGE)
        if is_all:
            return Verdict(left, [], mines)
        proved: list[Fact] = []
        undecided: list[Fact] = []
        while left:
            fact, *left = left
            exceptions, is_all = self._exceptions(fact, answers, within)
            if len(exceptions):
                mines = np.concatenate([mines, exceptions])
                left = self.unbroken(left, exceptions)
            else:
                (proved if is_all else undecided).append(fact)
        return Verdict(proved, self.unbroken(undecided, mines), mines)

    def proves(
        self, facts: Sequence[Fact], answers: Sequence[Answer], known: Iterable[Fact]
    ) -> bool:
        within = self._within(known)
        searches = (self._exceptions(fact, answers, within) for fact in facts)
        return all(is_all and not len(exceptions) for exceptions, is_all in searches)

    def rules_out(self, answers: Sequence[Answer], known: Iterable[Fact]) -> bool:
        """Returns whether it is proved that no mine has these answers and facts."""
        mines, is_all = self.examples(1, answers, known)
        return is_all and not len(mines)

    def examples(
        self, most: int, answers: Sequence[Answer], known: Iterable[Fact]
    ) -> tuple[MineRows, bool]:
        return self._search(Solver(self.pieces, answers, within=self._within(known)), most)

    def broken(self, facts: Sequence[Fact], mines: MineRows) -> Flags:
        """Returns, for each fact and each mine, whether the mine breaks it."""
        places = mines + SLOTS * np.arange(GEMS)
        against = np.array([_against(self.pieces, fact) for fact in facts], np.bool_)
        offenders = against.reshape(len(facts), GEMS * SLOTS)[:, places].sum(axis=2)
        # A fact about a white gem is broken only by both.
        needed = [1 + (isinstance(fact, InLine) and fact.gem == A_WHITE) for fact in facts]
        return offenders >= np.array(needed)[:, None]  # type: ignore[no-any-return]

    def unbroken(self, facts: Sequence[Fact], mines: MineRows) -> list[Fact]:
        is_broken = self.broken(facts, mines).any(axis=1)
        return [facts[at] for at in np.flatnonzero(~is_broken).tolist()]

    def _exceptions(
        self, fact: Fact, answers: Sequence[Answer], within: Row
    ) -> tuple[MineRows, bool]:
        if isinstance(fact, Empty):
            denied = Answer(CELL_NAMES[fact.cell], None, NOTHING)
            solver = Solver(self.pieces, answers, denied=denied, within=within)
        else:
            solver = Solver(self.pieces, answers, within=within & _breaking(self.pieces, fact))
        return self._search(solver, EXCEPTIONS)

    def _search(self, solver: Solver, most: int) -> tuple[MineRows, bool]:
        found = solver.examples(most, min(max(self.budget, SEARCH_CHARGE), SEARCH_BUDGET))
        self.charge(solver.work + SEARCH_CHARGE)
        return found

    def _within(self, known: Iterable[Fact]) -> Row:
        """Returns the places that are left. Lines are not used, since a sheet cannot show them."""
        barred = np.zeros((GEMS, SLOTS), np.bool_)
        for fact in known:
            if not isinstance(fact, InLine):
                barred |= _against(self.pieces, fact)
        return _packed(~barred)


@cache
def _against(pieces: tuple[str, ...], fact: Fact) -> Flags:
    """Returns, for each gem and slot, whether a gem there goes against the fact."""
    piece_set = piece_set_for(pieces)
    if isinstance(fact, Empty):
        solid = piece_set.tables[0]["solid"][:, cell_index(*fact.cell)]
        return solid.reshape(GEMS, SLOTS).astype(np.bool_)  # type: ignore[no-any-return]
    flags = np.zeros((GEMS, SLOTS), np.bool_)
    for gem in _gems_of(pieces, fact):
        places = piece_set.gems[gem]
        if isinstance(fact, InLine):
            flags[gem, : len(places)] = [not is_in(each, fact.line) for each in places]
        else:
            flags[gem, : len(places)] = [each != fact for each in places]
    return flags


@cache
def _breaking(pieces: tuple[str, ...], fact: InLine | Placement) -> Row:
    """Returns the places that the gems can have in a mine that breaks the fact."""
    flags, gems = np.ones((GEMS, SLOTS), np.bool_), _gems_of(pieces, fact)
    flags[gems] = _against(pieces, fact)[gems]
    return _packed(flags)


def _gems_of(pieces: tuple[str, ...], fact: InLine | Placement) -> list[int]:
    named = fact.pieces if isinstance(fact, InLine) else (fact.piece,)
    return [gem for piece in named for gem in piece_set_for(pieces).gems_of(piece)]


def _packed(flags: Flags) -> Row:
    return np.packbits(flags, axis=1, bitorder="little").view("<u8")
