"""The mines that fit some answers: how many, which, and uniform draws from them."""

from collections.abc import Iterable
from functools import cached_property
from operator import getitem
from random import Random
from typing import NamedTuple

import numpy as np

from prismbox.engine.errors import BadInput
from prismbox.games.waves.components import ABSORBS, MIX_NAMED, NOTHING
from prismbox.games.waves.geometry import cell_index, placement_list
from prismbox.games.waves.grid import CELLS
from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.search import COLOUR, EXACT, NONE, START, Ints, search
from prismbox.games.waves.solver.tables import LABEL_INDEX, LABELS, tables_for

NO_RANKS = np.zeros(0, np.int64)
NO_LIMIT = 2**62
MIN_TESTS = 4_000
MAX_TESTS = 1_000_000
# A cut is deep enough once its trial run finds this many mines.
ENOUGH_HITS = 4


class Plan(NamedTuple):
    """How to draw: test candidates of this cut at random, and keep those that fit."""

    cut: int
    candidates: int
    tests_per_hit: float
    every: Ints | None = None  # all the mines that fit, where it was as quick to list them


class Solver:
    def __init__(self, pieces: tuple[str, ...], answers: Iterable[Answer]) -> None:
        self._tables = tables_for(pieces)
        self._placements = [placement_list(piece) for piece in pieces]
        self._domains = self._tables.every.copy()
        rows = []
        for answer in dict.fromkeys(answers):
            if answer.is_wave:
                exit_ = LABEL_INDEX[answer.exit] if answer.exit else NONE
                rows.append((LABEL_INDEX[answer.question], exit_, MIX_NAMED[answer.colour]))
                continue
            cell = cell_index(*CELLS[answer.question])
            if answer.colour == NOTHING:
                self._domains &= ~self._tables.covering[:, cell]
            else:
                rows.append((LABELS + cell, NONE, MIX_NAMED[answer.colour]))
        self._answers = np.array(sorted(rows, key=_branching), np.int64).reshape(-1, 3)

    def count(self) -> int:
        return self._search(EXACT)[0]

    def listing(self, most: int) -> list[Mine] | None:
        """Every mine that fits, unless there are more than `most`."""
        if self._search(EXACT, most=most)[0] > most:
            return None
        cut = len(self._placements)
        candidates = self._search(cut)[0]
        mines = []
        for first in range(0, candidates, MAX_TESTS):
            ranks = np.arange(first, min(first + MAX_TESTS, candidates))
            mines += self._as_mines(self._search(cut, ranks)[1])
        return mines

    def draw(self, number: int, rng: Random) -> list[Mine]:
        """Independent draws, in which every mine that fits is equally likely."""
        plan = self._plan
        generator = np.random.default_rng(rng.getrandbits(128))
        if plan.every is not None:
            if not len(plan.every):
                raise BadInput("No mine fits these answers.")
            return self._as_mines(generator.choice(plan.every, number))
        mines: list[Mine] = []
        while wanted := number - len(mines):
            tests = min(round((wanted + 1) * plan.tests_per_hit), MAX_TESTS)
            hits = self._test(plan.cut, plan.candidates, tests, generator)
            # They come in the search's order, so the first few are no fair choice.
            mines += self._as_mines(generator.permutation(hits)[:wanted])
        return mines

    @cached_property
    def _plan(self) -> Plan:
        """A deeper cut costs more steps, and wastes fewer tests. Take the first that will do."""
        generator = np.random.default_rng(0)
        pieces = len(self._placements)
        for cut in range(pieces + 1):
            candidates, _, steps = self._search(cut)
            tests = min(max(steps, MIN_TESTS), MAX_TESTS)
            if candidates <= tests:
                return Plan(cut, candidates, 1, self._search(cut, np.arange(candidates))[1])
            hits = len(self._test(cut, candidates, tests, generator))
            if hits >= ENOUGH_HITS:
                return Plan(cut, candidates, tests / hits)
        if fitting := self.count():
            return Plan(pieces, candidates, candidates / fitting)
        return Plan(pieces, candidates, 1, NO_RANKS)

    def _test(self, cut: int, candidates: int, tests: int, generator: np.random.Generator) -> Ints:
        return self._search(cut, np.sort(generator.integers(candidates, size=tests)))[1]

    def _search(
        self, cut: int, ranks: Ints = NO_RANKS, most: int = NO_LIMIT
    ) -> tuple[int, Ints, int]:
        found = np.empty((len(ranks), len(self._placements)), np.int64)
        total, written, steps = search(
            self._tables, self._answers, self._domains, cut, most, ranks, found
        )
        return total, found[:written], steps

    def _as_mines(self, rows: Ints) -> list[Mine]:
        return [tuple(map(getitem, self._placements, row)) for row in rows.tolist()]


def _branching(row: tuple[int, int, int]) -> int:
    """Answers that fewer pieces can explain are followed first: cells, then waves by colours."""
    if row[START] >= LABELS:
        return -1
    return ABSORBS if row[COLOUR] == ABSORBS else row[COLOUR].bit_count()
