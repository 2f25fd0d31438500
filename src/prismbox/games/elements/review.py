"""The review: the moves where the expert would choose otherwise, weighed by playing on."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.hooks.insight import (
    MOST_DISAGREEMENTS,
    Disagreement,
    Insight,
    Turn,
    disagreements,
)
from prismbox.engine.messages import Message
from prismbox.games.elements.bots.levels import ExpertBot, leads
from prismbox.games.elements.rules import ElementsState

# A first pass ranks every disagreement, and a second measures the largest in fresh deals. Reusing
# the first pass's deals would report its luckiest estimates.
FIRST_PASS_DEALS = 8
SECOND_PASS_DEALS = 64

FIXED_WORDS = {
    "buy mixed": Message("[a move's name] buy a white with one of each"),
    "negate": Message("[a move's name] discard a black"),
    "only blacks": Message("[a move's name] show a hand of only blacks"),
    "withdraw": Message("[a move's name] withdraw"),
    "block": Message("[a move's name] block"),
    "concede": Message("[a move's name] concede"),
    "end": Message("[a move's name] end the turn"),
}


def insight(turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
    choices = [
        turn
        for turn in turns
        if turn.seat == seat
        and turn.action in (legal := turn.before.legal_actions(seat))
        and len(legal) > 1
    ]
    comparisons = [_Comparison(turn, seat) for turn in choices]
    comparisons = [each for each in comparisons if each.better != each.turn.action]
    comparisons.sort(key=lambda each: -fmean(each.gains(FIRST_PASS_DEALS)))
    found = []
    for each in comparisons[: MOST_DISAGREEMENTS + 1]:
        gains = each.gains(SECOND_PASS_DEALS)
        # A loss that is within its standard error may be chance.
        if fmean(gains) > stdev(gains) / len(gains) ** 0.5:
            state = cast(ElementsState, each.turn.before)
            words = _in_words(each.turn.action, state, names), _in_words(each.better, state, names)
            found.append(Disagreement(each.turn, each.better, fmean(gains), *words))
    return disagreements(found, len(choices), names[seat], decimals=1)


class _Comparison:
    """One move that was played, beside the expert's choice in the same position."""

    def __init__(self, turn: Turn, seat: Seat) -> None:
        self.turn, self._seat = turn, seat
        self._perspective = turn.before.perspective(seat)
        self._expert = ExpertBot(cast(ElementsState, turn.before).game, turn.number)
        self.better = self._expert.choose(self._perspective)

    def gains(self, deals: int) -> list[float]:
        """Returns how much more lead the expert's move gives, in each of so many sampled deals."""
        samples = (self._expert.imagine(self._perspective) for _ in range(deals))
        return [
            self._lead(each, self.better) - self._lead(each, self.turn.action) for each in samples
        ]

    def _lead(self, sample: ElementsState, action: str) -> float:
        state, rng = sample.copy(), Random(0)
        state.apply(self._seat, action)
        while not state.is_over:
            state.apply(state.acting[0], self._expert.rollout(state, state.acting[0], rng))
        return leads(state.scores())[self._seat]


def _in_words(action: str, state: ElementsState, names: Sequence[str]) -> str:
    if action in FIXED_WORDS:
        return FIXED_WORDS[action]
    match action.split():
        case ["buy", card]:
            return Message(
                "[a move's name] buy a white with {price, plural, one {one {card, colour}} "
                "other {{price, spelt} {card, colour}s}}",
                price=state.game.price,
                card=card,
            )
        case ["purge"]:
            return Message(
                "[a move's name] trade {cost, plural, one {one black} "
                "other {{cost, spelt} blacks}}",
                cost=state.game.purge_cost,
            )
        case ["give", rival]:
            return Message(
                "[a move's name] give {who, player, object} a black", who=names[int(rival)]
            )
        case ["attack", rival]:
            return Message("[a move's name] attack {who, player, object}", who=names[int(rival)])
        case [verb, card]:
            return Message(
                "[a move's name] {verb, select, lay {lay {card, colour}} "
                "trump {trump with {card, colour}} counter {counter with {card, colour}} "
                "take {take {card, colour}} other {discard {card, colour}}}",
                verb=verb,
                card=card,
            )
    return action
