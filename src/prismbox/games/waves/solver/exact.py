"""An exact count for a caller who waits. A long one is announced, and a very long one refused."""

import logging
from collections.abc import Sequence

from prismbox.engine.errors import BadInput, roughly
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.solver import Solver

LONG_STEPS = 10_000_000_000
ESTIMATE_WORTH = 2_000

logger = logging.getLogger("prismbox")


def exact_count(pieces: tuple[str, ...], heard: Sequence[Answer], max_steps: float | None) -> int:
    solver = Solver(pieces, heard)
    return solver.count(check=lambda: _weigh(solver, max_steps))


def _weigh(solver: Solver, max_steps: float | None) -> None:
    steps = solver.cost()
    if max_steps is not None and steps > max_steps:
        survey = solver.survey(ESTIMATE_WORTH)
        low, high = (roughly(end, 3) for end in survey.interval)
        estimate = (
            "No estimate could be worked out either."
            if survey.is_unknown
            else f"About {roughly(survey.count, 3)} mines fit (95% interval: {low} to {high})."
        )
        raise BadInput(
            f"An exact count would take about {roughly(steps, 1)} steps of work, and max_steps is "
            f"{max_steps:,.0f}. {estimate} To count anyway, pass max_steps=None."
        )
    if steps > LONG_STEPS:
        logger.info("This count takes about %s steps. Ctrl-C stops it.", roughly(steps, 1))
