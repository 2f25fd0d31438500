"""How often an estimate's 95% interval holds the exact count, with both extra pieces.

The notes are steps of whole games that can still be counted. Smaller budgets force estimates.
"""

from statistics import mean, median, stdev

from benchmarks.waves_games import masters, most_bits
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.solver.advice import SAMPLE
from prismbox.games.waves.solver.solver import Solver

GAMES = 30
SEEDS = 25

if __name__ == "__main__":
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
        covered = mean(each.interval[0] <= count <= each.interval[1] for count, each in estimates)
        ratios = [each.count / count for count, each in estimates]
        error = 1.96 * stdev(ratios) / len(ratios) ** 0.5
        print(
            f"Budget {budget:.0e}: {len(estimates)} estimates, from a median of "
            f"{median(len(each.mines) for _, each in estimates):g} mines; {covered:.1%} covered; "
            f"mean estimate over count {mean(ratios):.3f} ± {error:.3f}"
        )
