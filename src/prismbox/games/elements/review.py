"""The moves at which the expert would choose otherwise, weighed by playing the game out."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.insight import MOST_DISAGREEMENTS, Disagreement, Insight, Turn, disagreements
from prismbox.games.elements.expert import ExpertBot, leads
from prismbox.games.elements.rules import ElementsState

# Deals for a first look at every disagreement, and fresh ones for the largest. Reusing the first
# would report the luckiest estimates.
GLANCE = 8
SECOND_LOOK = 64


def insight(turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
    choices = [
        turn
        for turn in turns
        if turn.seat == seat
        and turn.action in (legal := turn.before.legal_actions(seat))
        and len(legal) > 1
    ]
    disputes = [_Dispute(turn, seat) for turn in choices]
    disputes = [each for each in disputes if each.better != each.turn.action]
    disputes.sort(key=lambda each: -fmean(each.gains(GLANCE)))
    found = []
    for each in disputes[: MOST_DISAGREEMENTS + 1]:
        gains = each.gains(SECOND_LOOK)
        # A loss within its standard error is no finding.
        if fmean(gains) > stdev(gains) / len(gains) ** 0.5:
            words = _in_words(each.turn.action, names), _in_words(each.better, names)
            found.append(Disagreement(each.turn, each.better, fmean(gains), *words))
    return disagreements(found, len(choices), names[seat], decimals=1)


class _Dispute:
    def __init__(self, turn: Turn, seat: Seat) -> None:
        self.turn, self._seat = turn, seat
        self._perspective = turn.before.perspective(seat)
        self._expert = ExpertBot(cast(ElementsState, turn.before).game, turn.number)
        self.better = self._expert.choose(self._perspective)

    def gains(self, deals: int) -> list[float]:
        """Of the expert's move over the one played, in deals that fit what the seat knew."""
        worlds = (self._expert.imagine(self._perspective) for _ in range(deals))
        return [
            self._lead(each, self.better) - self._lead(each, self.turn.action) for each in worlds
        ]

    def _lead(self, world: ElementsState, action: str) -> float:
        state, rng = world.copy(), Random(0)
        state.apply(self._seat, action)
        while not state.is_over:
            state.apply(state.acting[0], self._expert.rollout(state, state.acting[0], rng))
        return leads(state.scores())[self._seat]


def _in_words(action: str, names: Sequence[str]) -> str:
    match action.split():
        case ["buy", "mixed"]:
            return "buy a white with one of each"
        case ["buy", colour]:
            return f"buy a white with four {colour}s"
        case ["give", rival]:
            return f"give {names[int(rival)]} a black"
        case ["attack", rival]:
            return f"attack {names[int(rival)]}"
        case ["trump" | "counter" as verb, colour]:
            return f"{verb} with {colour}"
    plain = {"purge": "trade four blacks", "negate": "discard a black", "end": "end the turn"}
    return plain.get(action, action)
