"""Whether estimates are worth what they claim, and their 95% intervals hold the exact count.

It takes steps of whole games with both extra pieces, where smaller budgets force estimates; and the
notes of `../shared/waves/absorbed.json`, which are heavy in absorbed waves.
"""

import json
from statistics import mean, median, stdev

import numpy as np

from benchmarks.waves.games import REFERENCE, masters, most_bits
from prismbox.games import waves
from prismbox.games.waves.components import NOTHING, pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.solver.deduction import SAMPLE
from prismbox.games.waves.solver.kernels.tables import LABELS
from prismbox.games.waves.solver.solver import Solver, Survey
from prismbox.games.waves.solver.tallies import tally_for

GAMES = 30
SEEDS = 25
ABSORBED_SEEDS = 12
# The most steps for an exact count to check by.
COUNTABLE = 1.5e10


def coverage(label: str, estimates: list[tuple[int, Survey]]) -> None:
    covered = mean(each.interval[0] <= count <= each.interval[1] for count, each in estimates)
    ratios = [each.count / count for count, each in estimates]
    error = 1.96 * stdev(ratios) / len(ratios) ** 0.5
    print(
        f"{label}: {len(estimates)} estimates, worth a median of "
        f"{median(each.worth for _, each in estimates):,.0f} mines; {covered:.1%} covered; "
        f"mean estimate over count {mean(ratios):.3f} ± {error:.3f}"
    )


def game_steps() -> None:
    games = [most_bits(master, extras=True) for master in masters(GAMES, extras=True)]
    solvers = [Solver(pieces_in_play(True, True), game[:n]) for game in games for n in (2, 3, 4)]
    surveys = {solver: solver.survey(1) for solver in solvers}
    counts = {solver: survey.count for solver, survey in surveys.items() if survey.exact}
    for budget in (1e7, 3e7):
        estimates = [
            (count, survey)
            for case, (solver, count) in enumerate(counts.items())
            for seed in range(SEEDS)
            if not (survey := solver.survey(SAMPLE, case * SEEDS + seed, budget)).exact
        ]
        coverage(f"Budget {budget:.0e}", estimates)


def measured_worth(solver: Solver, surveys: list[Survey]) -> float:
    """So many independent mines would give odds that differ as much from run to run."""
    odds = np.array(
        [tally_for(solver.piece_set, each.mines)[LABELS:] / len(each.mines) for each in surveys]
    )
    middle = odds.mean(axis=0)
    return float((middle * (1 - middle)).sum() / odds.var(axis=0, ddof=1).sum())


def absorbed_waves() -> None:
    cases = json.loads((REFERENCE / "absorbed.json").read_text(encoding="utf-8"))
    found, lacking, claimed, measured, estimates, counted = 0, 0, [], [], [], 0
    for case in cases:
        notes, extras = "\n".join(case["notes"]), (case["diamond"], case["blackbody"])
        analysis, truth = waves.analyse(notes, *extras), waves.answers(case["mine"])["cells"]
        found += bool(analysis["mines"])
        lacking += any(truth.get(at, NOTHING) not in odds for at, odds in analysis["odds"].items())
        if analysis["exact"]:
            continue
        pieces = pieces_in_play(*extras)
        solver = Solver(pieces, [note.answer for note in read_notes(notes, pieces)])
        surveys = [solver.survey(SAMPLE, seed) for seed in range(ABSORBED_SEEDS)]
        claimed.append(analysis["sampled"] or 0)
        measured.append(measured_worth(solver, surveys))
        if solver.cost() <= COUNTABLE:
            count, counted = solver.count(), counted + 1
            estimates += [(count, survey) for survey in surveys]
    print(f"Absorbed waves: {found} of {len(cases)} find mines; {lacking} lack a true answer")
    for label, worths in ("claimed", claimed), (f"over {ABSORBED_SEEDS} runs", measured):
        print(f"  Worth {label}: least {min(worths):,.0f}, median {median(worths):,.0f}")
    coverage(f"  Of the {counted} that were counted too", estimates)


if __name__ == "__main__":
    game_steps()
    if REFERENCE.exists():
        absorbed_waves()
