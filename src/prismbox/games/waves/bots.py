"""Bots for Waves."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.waves.grid import ENTRIES
from prismbox.games.waves.mine import Mine, from_data, try_completing
from prismbox.games.waves.questions import QUESTIONS, Answer, QuizMaster, action_for
from prismbox.games.waves.sampler import Suspects
from prismbox.games.waves.view import WavesView

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

# A mine that someone else began may have no legal completion.
MAX_THROWS = 5000
MOST_IN_MIND = 12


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


class _Hunter(RandomBot):
    """Asks until it is ready, and then hands in a mine that fits all that it has heard."""

    def __init__(self, game: Waves, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self._solution: Mine = ()

    def _hunt(self, view: WavesView, legal: list[str]) -> str:
        suspects = Suspects(self.game, view, self.game.hunted_by(view["to_act"][0]))
        if view["draft"] is not None:
            return self._next_piece(from_data(view["draft"]), suspects, legal)
        questions = [action.split()[1] for action in legal if action != "solve"]
        question = self._ask(view, suspects, questions) if questions else None
        return action_for(question) if question else "solve"

    @abstractmethod
    def _ask(self, view: WavesView, suspects: Suspects, questions: list[str]) -> str | None:
        """None to solve."""

    def _next_piece(self, begun: Mine, suspects: Suspects, legal: list[str]) -> str:
        if not begun or self._solution[: len(begun)] != begun:
            self._solution = suspects.draw(self.rng)
        action = self._solution[len(begun)].action
        return action if action in legal else self.rng.choice(legal)

    def _in_mind(self, suspects: Suspects, answers: list[Answer]) -> list[QuizMaster]:
        """The untried mines that give these answers; or none, if too many to hold in mind."""
        from prismbox.games.waves.solver.solver import Solver

        mines = Solver(self.game.pieces, answers).listing(MOST_IN_MIND) or []
        return [QuizMaster(mine) for mine in mines if not suspects.was_wrong(mine)]


class EasyBot(_Hunter):
    """Sends waves at random, and is slow to see what they mean.

    Perfect deduction would beat most people even with random questions. So this bot solves only
    when the answers settle the mine without the latest few.
    """

    lag = 6
    fewest_answers = 8  # that it tries to deduce from

    def _ask(self, view: WavesView, suspects: Suspects, questions: list[str]) -> str | None:
        digested = suspects.heard[: -self.lag]
        if len(digested) >= self.fewest_answers and (masters := self._in_mind(suspects, digested)):
            if _kinds(masters) == 1:
                return None
            left = [master for master in masters if master.agrees_with(suspects.heard)]
            questions = _telling(questions, left) or questions
        return self._pick(suspects, [each for each in questions if each in ENTRIES] or questions)

    def _pick(self, suspects: Suspects, questions: list[str]) -> str:
        return self.rng.choice(questions)


class MediumBot(EasyBot):
    """Thinks of a few waves and sends the most telling. It is a little slow to deduce."""

    lag = 2
    fewest_answers = 6
    ideas = 3
    imagined = 200  # mines

    def _pick(self, suspects: Suspects, questions: list[str]) -> str:
        from prismbox.games.waves.solver.advice import Outlook

        bits = Outlook(self.game.pieces, suspects.heard, self.imagined).bits
        ideas = self.rng.sample(questions, min(self.ideas, len(questions)))
        return max(ideas, key=lambda question: bits[QUESTIONS.index(question)])


class ExpertBot(_Hunter):
    """Asks what will end the hunt soonest, and solves the moment that it is certain."""

    def _ask(self, view: WavesView, suspects: Suspects, questions: list[str]) -> str | None:
        from prismbox.games.waves.solver.expert import shrewdest_question

        if masters := self._in_mind(suspects, suspects.heard):
            misses = view["players"][view["to_act"][0]]["misses"]
            # Between two mines, a guess is as quick as a question, and tells rivals nothing.
            may_guess = len(self.game.hunters) > 1 and misses + 1 < self.game.tries_each
            if _kinds(masters) <= 1 + may_guess:
                return None
        shrewdest = shrewdest_question(self.game.pieces, tuple(suspects.heard))
        return shrewdest or self.rng.choice(questions)


def _telling(questions: list[str], masters: list[QuizMaster]) -> list[str]:
    """The questions that these mines would not all answer alike."""
    return [each for each in questions if len({master.answer(each) for master in masters}) > 1]


def _kinds(masters: list[QuizMaster]) -> int:
    """Twins count as one."""
    return len({tuple(master.answers()) for master in masters})
