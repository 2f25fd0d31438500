"""The random, easy, medium and expert bots for Waves."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.waves.board.grid import ENTRIES
from prismbox.games.waves.board.mine import Mine, from_data, try_completing
from prismbox.games.waves.board.questions import QUESTIONS, Answer, QuizMaster, action_for
from prismbox.games.waves.sampler import PossibleMines
from prismbox.games.waves.view import WavesView

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

# A mine that someone else began may have no legal completion.
MAX_ATTEMPTS = 5000
MAX_LISTED = 12
# Every completion of a solution may have been tried already.
MAX_COMPLETIONS = 20


class RandomBot(Bot["Waves"]):
    """Chooses at random, but builds by a uniform draw: random steps would favour some mines."""

    def _decide(self, perspective: Perspective) -> str:
        view = cast(WavesView, perspective.view)
        if not view["building"]:
            return self._hunt(view, perspective.legal_actions)
        begun = from_data(view["draft"])
        for _ in range(MAX_ATTEMPTS):
            if mine := try_completing(begun, self.game.pieces, self.rng):
                return mine[len(begun)].action
        return self.rng.choice(perspective.legal_actions)

    def _hunt(self, view: WavesView, legal: list[str]) -> str:
        return self.rng.choice(legal)


class _Hunter(RandomBot):
    """Asks until it is ready, and then submits a mine that fits every answer."""

    def __init__(self, game: Waves, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self._solution: Mine = ()

    def _hunt(self, view: WavesView, legal: list[str]) -> str:
        possible = PossibleMines(self.game, view, self.game.hunted_by(view["to_act"][0]))
        if view["draft"] is not None:
            return self._next_piece(from_data(view["draft"]), possible, legal)
        questions = [action.split()[1] for action in legal if action != "solve"]
        question = self._ask(view, possible, questions) if questions else None
        return action_for(question) if question else "solve"

    @abstractmethod
    def _ask(self, view: WavesView, possible: PossibleMines, questions: list[str]) -> str | None:
        """Returns the question to ask, or None to solve."""

    def _next_piece(self, begun: Mine, possible: PossibleMines, legal: list[str]) -> str:
        if not begun or self._solution[: len(begun)] != begun:
            self._solution = self._completed(begun, possible) or possible.draw(self.rng)
        action = self._solution[len(begun)].action
        return action if action in legal else self.rng.choice(legal)

    def _completed(self, begun: Mine, possible: PossibleMines) -> Mine | None:
        """Returns an untried mine that fits, for a solution that another bot or a person began."""
        from prismbox.games.waves.solver.solver import Solver

        if (
            not begun
            or not (solver := Solver(self.game.pieces, possible.answers, begun)).has_mine()
        ):
            return None
        mines = (solver.draw(self.rng) for _ in range(MAX_COMPLETIONS))
        return next((mine for mine in mines if not possible.was_wrong(mine)), None)

    def _few_left(self, possible: PossibleMines, answers: list[Answer]) -> list[QuizMaster]:
        """Returns the untried mines that give these answers, or none if over MAX_LISTED fit."""
        from prismbox.games.waves.solver.solver import Solver

        mines = Solver(self.game.pieces, answers).listing(MAX_LISTED) or []
        return [QuizMaster(mine) for mine in mines if not possible.was_wrong(mine)]


class EasyBot(_Hunter):
    """Sends waves at random, and is slow to see what they mean.

    Perfect deduction would beat most people even with random questions. So this bot solves only
    when the answers settle the mine without the latest few.
    """

    lag = 6  # how many of the latest answers it ignores
    fewest_answers = 8  # it deduces nothing from fewer

    def _ask(self, view: WavesView, possible: PossibleMines, questions: list[str]) -> str | None:
        earlier = possible.answers[: max(len(possible.answers) - self.lag, 0)]
        if len(earlier) >= self.fewest_answers and (masters := self._few_left(possible, earlier)):
            if _count_distinct(masters) == 1:
                return None
            left = [master for master in masters if master.agrees_with(possible.answers)]
            questions = _distinguishing(questions, left) or questions
        return self._pick(possible, [each for each in questions if each in ENTRIES] or questions)

    def _pick(self, possible: PossibleMines, questions: list[str]) -> str:
        return self.rng.choice(questions)


class MediumBot(EasyBot):
    """Sends the most telling of a few random waves, and is a little slow to deduce."""

    lag = 2
    fewest_answers = 6
    compared = 3
    sample_size = 200  # mines

    def _pick(self, possible: PossibleMines, questions: list[str]) -> str:
        from prismbox.games.waves.solver.deduction import Deduction

        bits = Deduction(self.game.pieces, possible.answers, self.sample_size).bits
        compared = self.rng.sample(questions, min(self.compared, len(questions)))
        return max(compared, key=lambda question: bits[QUESTIONS.index(question)])


class ExpertBot(_Hunter):
    """Asks what will end the hunt soonest, and solves the moment that it is certain."""

    def _ask(self, view: WavesView, possible: PossibleMines, questions: list[str]) -> str | None:
        from prismbox.games.waves.solver.expert import expert_question

        if masters := self._few_left(possible, possible.answers):
            misses = view["players"][view["to_act"][0]]["misses"]
            # Between two mines, a guess is as quick as a question, and tells rivals nothing.
            may_guess = len(self.game.hunters) > 1 and misses + 1 < self.game.tries_each
            if _count_distinct(masters) <= 1 + may_guess:
                return None
        best = expert_question(self.game.pieces, tuple(possible.answers))
        return best or self.rng.choice(questions)


def _distinguishing(questions: list[str], masters: list[QuizMaster]) -> list[str]:
    """Returns the questions that these mines would not all answer alike."""
    return [each for each in questions if len({master.answer(each) for master in masters}) > 1]


def _count_distinct(masters: list[QuizMaster]) -> int:
    """Counts the mines, with twins counting as one."""
    return len({tuple(master.answers()) for master in masters})
