"""Searches for the fewest answers that prove a new fact, trying smaller sets first.

Every mine that turns up is kept as a witness: it shows that no set of the answers that it gives can
prove a fact that it breaks. Most sets are then ruled out without a search.
"""

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.board.questions import QUESTIONS, Answer
from prismbox.games.waves.explanation.facts import Fact, cells_in
from prismbox.games.waves.explanation.proofs import Flags, Prover
from prismbox.games.waves.explanation.reasons import Claim, claim_for
from prismbox.games.waves.solver.search.piece_set import MineRows
from prismbox.games.waves.solver.tallies import codes_of

BUDGET = 300_000_000
# Once a set is found, this much more may go on looking for a plainer one of the same size.
CHOOSING_BUDGET = 60_000_000
SHRINKING_BUDGET = 150_000_000
SET_CHARGE = 5_000


class Proof(NamedTuple):
    answers: Sequence[Answer]
    proved: list[Fact]  # all the new facts that they prove
    claim: Claim
    is_fewest: bool


class Witnesses:
    """For each answer, the mines that give it; and for each fact, those that break it, as bits."""

    def __init__(
        self, prover: Prover, answers: Sequence[Answer], facts: Sequence[Fact], fitting: MineRows
    ) -> None:
        self._prover, self._facts = prover, facts
        self._columns = [QUESTIONS.index(answer.question) for answer in answers]
        self._codes = codes_of(prover.piece_set, fitting[:1])[0, self._columns]
        self._giving, self._breaking = [0] * len(answers), [0] * len(facts)
        self._count = 0

    def add(self, mines: MineRows) -> None:
        gives = codes_of(self._prover.piece_set, mines)[:, self._columns] == self._codes
        self._extend(self._giving, gives.T)
        self._extend(self._breaking, self._prover.broken(self._facts, mines))
        self._count += len(mines)

    def _extend(self, sets: list[int], flags: Flags) -> None:
        for at, row in enumerate(np.packbits(flags, axis=1, bitorder="little")):
            sets[at] |= int.from_bytes(row.tobytes(), "little") << self._count

    def unbroken(self, chosen: Sequence[int]) -> list[Fact]:
        """Returns the facts that the answers with these indices may still prove."""
        fitting = reduce(and_, (self._giving[at] for at in chosen), -1)
        pairs = zip(self._facts, self._breaking, strict=True)
        return [fact for fact, breaking in pairs if not breaking & fitting]


def simplest_proof(
    prover: Prover,
    answers: Sequence[Answer],
    known: Collection[Fact],
    facts: Sequence[Fact],
    fitting: MineRows,
) -> Proof | None:
    """Returns a proof of some of the facts, or None if the budget finds none.

    `fitting` holds a mine that gives all the answers.
    """
    witnesses = Witnesses(prover, answers, facts, fitting)
    prover.budget, is_fewest = BUDGET, True
    for size in range(len(answers) + 1):
        proofs: list[Proof] = []
        is_decided = True
        for chosen in combinations(range(len(answers)), size):
            if prover.budget <= 0:
                break
            prover.charge(SET_CHARGE)
            if not (possible := witnesses.unbroken(chosen)):
                continue
            cited = [answers[at] for at in chosen]
            proved, undecided, mines = prover.judge(possible, cited, known)
            witnesses.add(mines)
            is_decided &= not undecided
            if proved:
                claim = claim_for(prover.pieces, cited, known, proved)
                proofs.append(Proof(cited, proved, claim, is_fewest))
                prover.budget = min(prover.budget, CHOOSING_BUDGET)
        if proofs:
            return min(proofs, key=lambda each: (each.claim.idea, -len(cells_in(each.claim.facts))))
        if prover.budget <= 0:
            return _shrunk(prover, answers, known, facts)
        is_fewest &= is_decided
    return None


def _shrunk(
    prover: Prover, answers: Sequence[Answer], known: Collection[Fact], facts: Sequence[Fact]
) -> Proof | None:
    """Starts from all the answers, and drops each that the rest can do without."""
    prover.budget = SHRINKING_BUDGET
    if not (proved := prover.judge(facts, answers, known).proved):
        return None
    for answer in reversed(answers):
        if prover.budget <= 0:
            break
        others = [each for each in answers if each != answer]
        if still := prover.judge(proved, others, known).proved:
            answers, proved = others, still
    return Proof(answers, proved, claim_for(prover.pieces, answers, known, proved), False)
