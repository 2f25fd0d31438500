"""Bots for Waves."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.waves.mine import Mine, from_data, try_completing
from prismbox.games.waves.questions import QuizMaster
from prismbox.games.waves.sampler import Suspects
from prismbox.games.waves.view import WavesView

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

# A mine that someone else began may have no legal completion.
MAX_THROWS = 5000


class RandomBot(Bot["Waves"]):
    """Chooses at random, but builds by a uniform draw: random steps would favour some mines."""

    def _decide(self, perspective: Perspective) -> str:
        view = cast(WavesView, perspective.view)
        if not view["building"]:
            return self._hunt(view, perspective.legal_actions)
        begun = from_data(view["draft"])
        for _ in range(MAX_THROWS):
            if mine := try_completing(begun, self.game.pieces, self.rng):
                return mine[len(begun)].action
        return self.rng.choice(perspective.legal_actions)

    def _hunt(self, view: WavesView, legal: list[str]) -> str:
        return self.rng.choice(legal)


class EasyBot(RandomBot):
    """Sends waves at random, and is slow to see what they mean.

    Perfect deduction would beat most people even with random questions. So this bot solves only
    when the answers settle the mine without the latest few.
    """

    lag = 6
    # It does not try to deduce from fewer answers, nor hold more mines than this in mind.
    fewest_answers = 8
    most_mines = 12

    def __init__(self, game: Waves, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self._solution: Mine = ()

    def _hunt(self, view: WavesView, legal: list[str]) -> str:
        suspects = Suspects(self.game, view, self.game.hunted_by(view["to_act"][0]))
        if view["draft"] is not None:
            return self._next_piece(from_data(view["draft"]), suspects, legal)
        questions = legal[:-1]
        if not questions:
            return "solve"
        digested = suspects.heard[: -self.lag]
        if len(digested) >= self.fewest_answers:
            from prismbox.games.waves.solver.solver import Solver

            if mines := Solver(self.game.pieces, digested).listing(self.most_mines):
                masters = [QuizMaster(mine) for mine in mines if not suspects.was_wrong(mine)]
                if _alike(masters):
                    return "solve"
                left = [master for master in masters if master.agrees_with(suspects.heard)]
                questions = _telling(questions, left) or questions
        waves = [action for action in questions if action.startswith("wave")]
        return self.rng.choice(waves or questions)

    def _next_piece(self, begun: Mine, suspects: Suspects, legal: list[str]) -> str:
        if not begun or self._solution[: len(begun)] != begun:
            self._solution = suspects.draw(self.rng)
        action = self._solution[len(begun)].action
        return action if action in legal else self.rng.choice(legal)


def _telling(questions: list[str], masters: list[QuizMaster]) -> list[str]:
    """The questions that these mines would not all answer alike."""
    return [
        action
        for action in questions
        if len({master.answer(action.split()[1]) for master in masters}) > 1
    ]


def _alike(masters: list[QuizMaster]) -> bool:
    return len({tuple(master.answers()) for master in masters}) == 1
