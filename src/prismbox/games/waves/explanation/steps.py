"""The next step from what a player has, and every step from nothing."""

from collections.abc import Collection, Sequence
from itertools import combinations

from prismbox.engine.messages import sentences
from prismbox.games.waves.board.grid import CELL_NAMES
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.explanation import wording
from prismbox.games.waves.explanation.facts import (
    Empty,
    Fact,
    as_findings,
    cells_in,
    facts_of,
    gems_in,
    new_among,
)
from prismbox.games.waves.explanation.fewest import Proof, simplest_proof
from prismbox.games.waves.explanation.proofs import LISTED, Prover
from prismbox.games.waves.explanation.reasons import in_words
from prismbox.games.waves.explanation.reports import Basis, End, Ending, Explanation, ProvedStep
from prismbox.games.waves.explanation.routes import joined, meeting_cell, stretches_of
from prismbox.games.waves.solver.solver import BUDGET, TINY_SAMPLE, Solver
from prismbox.games.waves.solver.tallies import codes_of

# For judging every fact by all the answers, and for showing one step.
JUDGING_BUDGET, SHOWING_BUDGET = 300_000_000, 100_000_000
# No step of a whole explanation is begun after this much work.
WHOLE_BUDGET = 3 * BUDGET


def next_step(
    pieces: tuple[str, ...], answers: Sequence[Answer], claimed: Collection[Fact] = ()
) -> Explanation:
    """Returns one step, or the end. It builds on those of the claims that the answers prove."""
    explainer = Explainer(pieces, answers, claimed)
    step = explainer.advance()
    return {"steps": [step], "end": None} if step else {"steps": [], "end": explainer.end()}


def all_steps(pieces: tuple[str, ...], answers: Sequence[Answer]) -> Explanation:
    explainer, steps = Explainer(pieces, answers), []
    while explainer.work < WHOLE_BUDGET and (step := explainer.advance()):
        steps.append(step)
    return {"steps": steps, "end": explainer.end()}


class Explainer:
    """Works out what all the answers prove, and then hands that out a step at a time."""

    def __init__(
        self, pieces: tuple[str, ...], answers: Sequence[Answer], claimed: Collection[Fact] = ()
    ) -> None:
        distinct: dict[Answer, Answer] = {}
        for answer in answers:
            distinct.setdefault(answer.either_way, answer)
        self._answers = list(distinct.values())
        self._prover = prover = Prover(pieces, JUDGING_BUDGET)
        self._mines, self._has_all = prover.examples(LISTED, self._answers, ())
        if not len(self._mines) and not self._has_all:
            # An ordered search can get stuck among dead ends that a random one skips.
            solver = Solver(pieces, self._answers)
            self._mines = solver.sample(TINY_SAMPLE, BUDGET / 4)
            if not len(self._mines):
                self._mines, self._has_all = solver.examples(LISTED, BUDGET / 4)
        proved: list[Fact] = []
        self._facts: list[Fact] = []  # those that follow, or may
        if len(self._mines):
            possible = facts_of(prover.piece_set.mine(self._mines[0]), self._answers)
            proved, undecided, _ = prover.judge(
                prover.unbroken(possible, self._mines), self._answers
            )
            self._facts = proved + undecided
        self._claimed = set(claimed)
        self._known = [fact for fact in proved if fact in self._claimed]
        self._twin = self._nearest_twin()
        if self._twin and self._claimed.issuperset(self._twin):
            self._learn([gem for gem in self._twin if gem not in self._known])

    @property
    def work(self) -> float:
        return self._prover.work

    @property
    def _is_solved(self) -> bool:
        return len(gems_in(self._known)) == len(self._prover.pieces)

    def _new(self) -> list[Fact]:
        shown = [fact for fact in self._facts if fact in self._claimed]
        return new_among(self._facts, shown)

    def advance(self) -> ProvedStep | None:
        """Returns the simplest step that is left, and takes what it finds as known."""
        if self._is_solved:
            return None
        if not (new := self._new()):
            return self._choose_twin() if self._twin else None
        proof = simplest_proof(self._prover, self._answers, self._known, new, self._mines)
        if proof is None:
            return None
        self._prover.budget = SHOWING_BUDGET
        claim, basis = proof.claim, self._basis(proof)
        more = self._then_empty(proof, new)
        text = in_words(claim, proof.answers, basis)
        step: ProvedStep = {
            "text": sentences(text, wording.then_empty(cells_in(more))) if more else text,
            "answers": [answer.as_data() for answer in proof.answers],
            "known": as_findings(self._known),
            "found": as_findings(claim.facts),
            "builds_on": list(basis),
            "then_empty": [CELL_NAMES[cell] for cell in cells_in(more)],
            "routes": self._routes(proof.answers, [*self._known, *claim.facts, *more]),
            "is_fewest": proof.is_fewest,
            "is_choice": False,
        }
        self._learn([*claim.facts, *more])
        return step

    def end(self) -> End:
        reason: Ending = "open"
        if not len(self._mines):
            reason = "contradiction" if self._has_all else "unknown"
        elif self._is_solved:
            reason = "solved"
        elif self._new():
            reason = "unknown"
        known = as_findings(self._known)
        return {"reason": reason, "text": wording.ENDINGS[reason], "known": known}

    def _learn(self, facts: Sequence[Fact]) -> None:
        self._known += facts
        self._claimed.update(facts)

    def _basis(self, proof: Proof) -> tuple[Basis, ...]:
        """Returns the kinds of known fact without which the claim was not proved."""
        cells: Sequence[Fact] = [*map(Empty, cells_in(self._known))]
        parts: dict[Basis, Sequence[Fact]] = {"cells": cells, "gems": gems_in(self._known)}
        whole = tuple(name for name, facts in parts.items() if facts)
        for size in range(len(whole)):
            # The gems come first, since the reasons speak of those.
            for basis in combinations(reversed(whole), size):
                known = [fact for name in basis for fact in parts[name]]
                if self._prover.proves(proof.claim.facts, proof.answers, known):
                    return basis
        return whole

    def _then_empty(self, proof: Proof, new: Sequence[Fact]) -> list[Fact]:
        """Returns cells that are not worth a step: those with no room left, or on a known route."""
        known = [*self._known, *proof.claim.facts]
        if len(gems_in(known)) == len(self._prover.pieces):
            return []
        crossed: list[Fact] = []
        if gems_in(proof.claim.facts):
            with_cells = [*known, *map(Empty, cells_in(proof.proved))]
            stretches = (each for one in proof.answers for each in stretches_of(one, with_cells))
            crossed = [Empty(cell) for stretch in stretches for cell in stretch.cells]
        left: list[Fact] = [each for each in new if isinstance(each, Empty) and each not in known]
        others = [each for each in left if each not in crossed]
        no_room = self._prover.judge(others, (), [*known, *crossed]).proved if others else []
        return [each for each in left if each in crossed or each in no_room]

    def _routes(self, answers: Sequence[Answer], known: list[Fact]) -> list[list[list[float]]]:
        routes = []
        for answer in answers:
            stretches = stretches_of(answer, known)
            turn = meeting_cell(stretches)
            if turn and self._prover.rules_out(answers, [*known, Empty(turn)]):
                routes.append(joined(stretches, turn))
            else:
                routes += [each.points for each in stretches if each.cells or len(each.points) > 2]
        return routes

    def _nearest_twin(self) -> Mine:
        """Returns the mine that is most like the claims, if only twins fit."""
        piece_set = self._prover.piece_set
        if not self._has_all or len(self._mines) < 2:
            return ()
        codes = codes_of(piece_set, self._mines)
        twins = map(piece_set.mine, self._mines) if (codes == codes[0]).all() else ()
        return max(twins, key=lambda each: len(self._claimed.intersection(each)), default=())

    def _choose_twin(self) -> ProvedStep:
        known = list(self._known)
        gems = [gem for gem in self._twin if gem not in known]
        self._learn(gems)
        answers, is_fewest = self._leaving_only_twins(known)
        return {
            "text": sentences(wording.premise(answers), wording.choice(gems)),
            "answers": [answer.as_data() for answer in answers],
            "known": as_findings(known),
            "found": as_findings(gems),
            "builds_on": ["cells", "gems"] if gems_in(known) else ["cells"],
            "then_empty": [],
            "routes": self._routes(answers, known),
            "is_fewest": is_fewest,
            "is_choice": True,
        }

    def _leaving_only_twins(self, known: list[Fact]) -> tuple[Sequence[Answer], bool]:
        self._prover.budget = SHOWING_BUDGET
        for size in range(len(self._answers)):
            for answers in combinations(self._answers, size):
                if self._prover.budget <= 0:
                    return self._answers, False
                if self._prover.examples(len(self._mines), answers, known)[1]:
                    return answers, True
        return self._answers, True
