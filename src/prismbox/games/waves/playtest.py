"""What the lab measures in Waves and Deduction."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import log2
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Player
from prismbox.engine.hooks.playtest import Facts, Measure, Playtest, Survey, share_of
from prismbox.engine.perspective import Perspective
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.board.questions import QUESTIONS, QuizMaster, action_for, kind_of
from prismbox.games.waves.components import ABSORBED, HEIGHT, WIDTH
from prismbox.games.waves.rules import WavesState

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves


class Opener:
    """A bot that first asks a given question, and then plays as the bot that it wraps."""

    def __init__(self, bot: Player, question: str) -> None:
        self._bot, self._opening = bot, [action_for(question)]

    def choose(self, perspective: Perspective) -> str:
        if self._opening and "solve" in perspective.legal_actions:
            action = self._opening.pop()
            if action in perspective.legal_actions:
                return action
        return self._bot.choose(perspective)


def opening_bits(game: Waves, seed: int) -> dict[str, float]:
    """Returns each opening question's bits, averaged over its mirror images."""
    from prismbox.games.waves.solver.deduction import Deduction

    bits = dict(zip(QUESTIONS, Deduction(game.pieces, (), seed=seed).bits.tolist(), strict=True))
    alike: dict[tuple[int, int, int], list[str]] = defaultdict(list)
    for question in QUESTIONS:
        x, y, *heading = ENTRIES.get(question) or CELLS[question]
        axis = heading[0] % 2 if heading else -1
        alike[min(x, WIDTH - 1 - x), min(y, HEIGHT - 1 - y), axis].append(question)
    return {
        f"{kind_of(each[0])} {', '.join(each[:-1])} or {each[-1]}": fmean(
            bits[question] for question in each
        )
        for each in alike.values()
    }


class WavesPlaytest(Playtest["Waves", WavesState]):
    study = Path(__file__).with_name("study.toml")
    measures: ClassVar = {
        "questions": Measure("the number of questions asked of a mine", "questions"),
        "wrong_solutions": Measure("the share of games with a wrong solution"),
        "absorbed": Measure("the share of waves that are absorbed"),
    }
    traits: ClassVar = {
        "least_met": (
            "mines where 7 or more waves meet each piece",
            "mines where 5 or 6 waves meet some piece",
            "mines where 4 or fewer waves meet some piece",
        ),
        "misses": (
            "mines that 4 or fewer waves miss",
            "mines that 6 waves miss",
            "mines that 8 or more waves miss",
        ),
    }
    surveys: ClassVar = {
        "openings": Survey(Measure("what an opening question tells", "bits"), opening_bits)
    }
    tactics: ClassVar = {
        f"opens with {action_for(each)}": partial(Opener, question=each) for each in QUESTIONS
    }
    length_unit = "turns"
    margin_unit = "bits"
    model = (
        "Mines are drawn uniformly, whoever builds them. Easy and medium bots ask on until the "
        "answers settle the mine without the latest six and two, so they ask more than they need.",
        "A bit halves the mines that fit. In a duel, the leader at halfway has the fewer mines "
        "left, and the margin is the bits that the loser still lacked. Other hunters share their "
        "answers, so they have no leader and no margin.",
        "A mine's kind goes by all 36 of its waves, asked or not.",
    )

    def starter(self, state: WavesState) -> Seat:
        return state.starter

    def length(self, state: WavesState) -> float:
        return sum(map(len, state.asked)) + sum(map(len, state.solutions))

    def margin(self, state: WavesState) -> float | None:
        if not self.game.is_duel:
            return None
        losers = [seat for seat in state.all_seats if seat not in state.solvers]
        lacking = self._bits_left(state, losers)
        return None if lacking is None else max(lacking, default=0)

    def standings(self, state: WavesState) -> list[float] | None:
        if not self.game.is_duel:
            return None
        half = min(map(len, state.asked)) // 2
        lacking = self._bits_left(state, state.all_seats, half)
        return None if lacking is None else [-bits for bits in lacking]

    def facts(self, state: WavesState, events: Sequence[Event]) -> Facts:
        waves = [answer for asked in state.asked for _, answer in asked if answer.is_wave]
        absorbed = share_of([wave.colour == ABSORBED for wave in waves])
        return {
            "questions": fmean(map(len, state.asked)),
            "wrong_solutions": any(state.misses),
            "absorbed": absorbed if self.game.blackbody else None,
            **({} if self.game.is_duel else self._traits(state.mines[0] or ())),
        }

    def _traits(self, mine: Mine) -> Facts:
        master = QuizMaster(mine)
        routes = [master.trace(label)[1] for label in ENTRIES]
        met = [[not piece.sides.keys().isdisjoint(route) for route in routes] for piece in mine]
        least = min(map(sum, met))
        misses = sum(not any(pieces) for pieces in zip(*met, strict=True))
        return {
            "least_met": self.traits["least_met"][0 if least >= 7 else 1 if least >= 5 else 2],
            "misses": self.traits["misses"][0 if misses <= 4 else 1 if misses < 8 else 2],
        }

    def _bits_left(
        self, state: WavesState, hunters: Sequence[Seat], first: int | None = None
    ) -> list[float] | None:
        """Returns the bits that each hunter lacks, or None if the solver cannot work them out."""
        from prismbox.games.waves.solver.solver import Solver

        asked = (state.asked[self.game.hunted_by(hunter)][:first] for hunter in hunters)
        counts = [
            Solver(self.game.pieces, (answer for _, answer in each)).survey(1).count
            for each in asked
        ]
        return [round(log2(count), 3) for count in counts] if all(counts) else None
