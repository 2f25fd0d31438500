"""The expert at Elements: patient habits, and a search in worlds that fit every card it saw."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.search import SearchBot
from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.components import BLACK
from prismbox.games.elements.habits import Habits, PatientHabits
from prismbox.games.elements.rules import PRICE, PURGE_DRAW, ElementsState
from prismbox.games.elements.sight import Sight, draws_left, sight_in_state, sight_in_view
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

# The ending begins this many draws before a last turn could: enough for two purges.
ENDING = 2 * PURGE_DRAW
# Before it, a decision settles one card at most, and gets this part of the simulations.
EARLY_PART = 4
# What a point of lead is worth beside a win.
POINT = 0.02
# Hands are slow to deal around unseen penalties, so then it makes do with this many deals.
FEW_DEALS = 8


class ExpertBot(SearchBot["Elements", ElementsState]):
    """Early on, it looks to the end of the turn, to pick its fights. In the ending it plays games
    out, to choose when to buy and purge, and when and to whom to give its blacks."""

    simulations = 160
    patience = 24
    exploration = 0.3

    def __init__(self, game: Elements, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self._own, self._rivals = PatientHabits(game), Habits(game)
        self._ending = game.players + ENDING  # in draws left
        self._seat: Seat | None = None
        self._deals: list[ElementsState] = []

    def allowance(self, perspective: Perspective) -> float:
        return 0.5 if self._is_ending(perspective) else 0.15

    def _decide(self, perspective: Perspective) -> str:
        self._seat, self._deals = perspective.seat, []
        choices = self._choices(self._sight(perspective), perspective.legal_actions)
        return choices[0] if len(choices) == 1 else super()._decide(perspective)

    def budget(self, perspective: Perspective) -> int:
        return self.simulations // (1 if self._is_ending(perspective) else EARLY_PART)

    def imagine(self, perspective: Perspective) -> ElementsState:
        if self.game.withdraw_penalty and len(self._deals) == FEW_DEALS:
            world = self.rng.choice(self._deals).copy()
            self.rng.shuffle(world.deck)
            return world
        self._deals.append(super().imagine(perspective))
        return self._deals[-1]

    def candidates(self, state: ElementsState, seat: Seat) -> list[str]:
        return self._choices(sight_in_state(state, seat), state.legal_actions(seat))

    def rollout(self, state: ElementsState, seat: Seat, rng: Random) -> str:
        legal = state.legal_actions(seat)
        if len(legal) == 1:
            return legal[0]
        return self._habits(seat).choose(sight_in_state(state, seat), legal)

    def is_horizon(self, state: ElementsState, start: ElementsState) -> bool:
        return state.turns > start.turns and draws_left(start) >= self._ending

    def evaluate(self, state: ElementsState) -> list[float]:
        points: Sequence[float] = state.scores()
        if result := state.result:
            return [result.share(seat) + POINT * own for seat, own in enumerate(leads(points))]
        cards = [sum(hand) - hand[BLACK] for hand in state.hands]
        return leads([own + count / PRICE for own, count in zip(points, cards, strict=True)])

    def _habits(self, seat: Seat) -> Habits:
        return self._own if seat == self._seat else self._rivals

    def _sight(self, perspective: Perspective) -> Sight:
        return sight_in_view(self.game, cast(ElementsView, perspective.view))

    def _is_ending(self, perspective: Perspective) -> bool:
        return self._sight(perspective).draws_left < self._ending

    def _choices(self, sight: Sight, legal: Sequence[str]) -> list[str]:
        """The habit first, and then whatever a search could show to be better."""
        habit = self._habits(sight.seat).choose(sight, legal)
        verb = habit.partition(" ")[0]
        is_ending = sight.draws_left < self._ending
        if verb in ("buy", "discard") or (verb == "take" and not is_ending):
            others = []
        elif is_ending or sight.combat:
            buys = [action for action in legal if action.startswith("buy")]
            others = [action for action in legal if action not in buys]
            # One way to buy is enough to try.
            others += [self._rivals.choose(sight, legal)] if buys else []
        elif verb == "attack":
            others = [action for action in legal if action.startswith(("attack", "end"))]
        else:
            others = []
        return list(dict.fromkeys([habit, *others]))


def leads(points: Sequence[float]) -> list[float]:
    """Each seat's, over the average of the others."""
    total, rivals = sum(points), len(points) - 1
    return [own - (total - own) / rivals for own in points]
