"""Draws each hidden mine uniformly from those that fit all that the seat has heard."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.engine.perspective import Perspective
from prismbox.games.waves.board.mine import Mine, from_data, random_mine
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.rules import WavesState
from prismbox.games.waves.view import WavesView, answers_in, known_state

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves
    from prismbox.games.waves.solver.solver import Solver


class PossibleMines:
    """The mines that a hidden mine may be, as far as one seat knows."""

    def __init__(self, game: Waves, view: WavesView, number: int) -> None:
        self._pieces = game.pieces
        self.answers = answers_in(view["mines"][number]["answers"])
        seat = view["seat"]
        own = view["solutions"] if seat is not None and game.hunted_by(seat) == number else []
        self._wrong = [QuizMaster(from_data(solution)).answers() for solution in own]
        if own and seat in view["solvers"]:
            # Its last solution was right, so it knows every answer.
            self.answers = self._wrong.pop()
        self._solver: Solver | None = None

    def draw(self, rng: Random) -> Mine:
        while True:
            mine = self._draw_fitting(rng)
            if not self.was_wrong(mine):
                return mine

    def was_wrong(self, mine: Mine) -> bool:
        """Returns whether the seat has already tried this mine, or a twin of it."""
        return any(QuizMaster(mine).agrees_with(answers) for answers in self._wrong)

    def _draw_fitting(self, rng: Random) -> Mine:
        if not self.answers:
            return random_mine(self._pieces, rng)
        if self._solver is None:
            from prismbox.games.waves.solver.solver import Solver

            self._solver = Solver(self._pieces, self.answers)
        return self._solver.draw(rng)


class WavesSampler:
    """Samples a whole state. A rival's unfinished turn is private, so there it has not begun."""

    def __init__(self, game: Waves, perspective: Perspective) -> None:
        view = cast(WavesView, perspective.view)
        self._known = known_state(game, view)
        self._hidden = {
            number: PossibleMines(game, view, number)
            for number, mine in enumerate(view["mines"])
            if mine["built"] and not mine["pieces"]
        }

    def __call__(self, rng: Random) -> WavesState:
        state = self._known.copy()
        for number, possible in self._hidden.items():
            state.mines[number] = possible.draw(rng)
        return state
