"""The easy, medium and expert bots for Elements."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.bots.search import SearchBot
from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.bots.heuristics import (
    Heuristics,
    PatientHeuristics,
    Situation,
    draws_left,
    scores_with_cards,
    situation_from_state,
    situation_from_view,
)
from prismbox.games.elements.rules import ElementsState
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

EASY_ATTACK_CHANCE = 0.3

# The endgame begins early enough for this many purges before the last round of turns.
ENDGAME_PURGES = 2
# Before the endgame a decision settles one card at most, so the simulations are divided by this.
EARLY_DIVISOR = 4
# What a point of lead is worth, where a win is worth 1.
POINT_VALUE = 0.02
# With `withdraw_penalty` a sample is slow to draw, so a decision reuses this many deals.
MAX_DEALS = 8


class EasyBot(Bot["Elements"]):
    """Buys whites and discards blacks as soon as it can, and attacks now and then.

    It remembers no card, and never gives a black away.
    """

    def _decide(self, perspective: Perspective) -> str:
        verbs = ["buy", "purge"]
        # A white that is spent on discarding a black gains nothing.
        if self.game.negate == "once":
            verbs.append("negate")
        if self.rng.random() < EASY_ATTACK_CHANCE:
            verbs.append("attack")
        noticed = self._noticed(perspective)
        for verb in (*verbs, "trump", "counter", "block", "take", "lay", "discard"):
            actions = [each for each in noticed if each.split()[0] == verb]
            if actions and verb in ("take", "lay", "discard"):
                return self._choose_colour(perspective, actions, keep=verb == "take")
            if actions:
                return self.rng.choice(actions)
        return perspective.legal_actions[-1]

    def _choose_colour(self, perspective: Perspective, actions: list[str], *, keep: bool) -> str:
        """Picks the colour that it holds most of if it will keep the card, or else least of."""
        hand = perspective.view["players"][perspective.seat]["hand"]
        self.rng.shuffle(actions)
        return (max if keep else min)(actions, key=lambda action: hand[action.split()[1]])


class MediumBot(Bot["Elements"]):
    heuristics = Heuristics

    def _decide(self, perspective: Perspective) -> str:
        situation = situation_from_view(self.game, cast(ElementsView, perspective.view))
        return self.heuristics(self.game).choose(situation, self._noticed(perspective))


class ExpertBot(SearchBot["Elements", ElementsState]):
    """Searches over deals that fit every card it has seen, starting from patient heuristics.

    Before the endgame it looks only to the end of the turn, to choose whom to attack and how to
    fight. In the endgame it plays games out, to choose when to buy and purge, and when and to whom
    to give its blacks.
    """

    simulations = 160
    patience = 24
    exploration = 0.3

    def __init__(self, game: Elements, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self._own_heuristics, self._rival_heuristics = PatientHeuristics(game), Heuristics(game)
        self._endgame_draws = game.players + ENDGAME_PURGES * game.purge_draw  # in draws left
        self._seat: Seat | None = None
        self._deals: list[ElementsState] = []

    def allowance(self, perspective: Perspective) -> float:
        return 0.5 if self._is_endgame(perspective) else 0.15

    def _decide(self, perspective: Perspective) -> str:
        self._seat, self._deals = perspective.seat, []
        choices = self._choices(self._situation(perspective), perspective.legal_actions)
        return choices[0] if len(choices) == 1 else super()._decide(perspective)

    def budget(self, perspective: Perspective) -> int:
        return self.simulations // (1 if self._is_endgame(perspective) else EARLY_DIVISOR)

    def imagine(self, perspective: Perspective) -> ElementsState:
        if self.game.withdraw_penalty and len(self._deals) == MAX_DEALS:
            deal = self.rng.choice(self._deals).copy()
            self.rng.shuffle(deal.deck)
            return deal
        self._deals.append(super().imagine(perspective))
        return self._deals[-1]

    def candidates(self, state: ElementsState, seat: Seat) -> list[str]:
        return self._choices(situation_from_state(state, seat), state.legal_actions(seat))

    def rollout(self, state: ElementsState, seat: Seat, rng: Random) -> str:
        legal = state.legal_actions(seat)
        if len(legal) == 1:
            return legal[0]
        return self._heuristics(seat).choose(situation_from_state(state, seat), legal)

    def is_horizon(self, state: ElementsState, start: ElementsState) -> bool:
        return state.turns > start.turns and draws_left(start) >= self._endgame_draws

    def evaluate(self, state: ElementsState) -> list[float]:
        if result := state.result:
            lead = leads(state.scores())
            return [result.share(seat) + POINT_VALUE * lead[seat] for seat in state.all_seats]
        return leads(scores_with_cards(state))

    def _heuristics(self, seat: Seat) -> Heuristics:
        return self._own_heuristics if seat == self._seat else self._rival_heuristics

    def _situation(self, perspective: Perspective) -> Situation:
        return situation_from_view(self.game, cast(ElementsView, perspective.view))

    def _is_endgame(self, perspective: Perspective) -> bool:
        return self._situation(perspective).draws_left < self._endgame_draws

    def _choices(self, situation: Situation, legal: Sequence[str]) -> list[str]:
        """Lists the heuristics' move, and then any that a search could show to be better."""
        usual = self._heuristics(situation.seat).choose(situation, legal)
        verb = usual.partition(" ")[0]
        is_endgame = situation.draws_left < self._endgame_draws
        if verb in ("buy", "discard") or (verb == "take" and not is_endgame):
            return [usual]
        if is_endgame or situation.combat:
            buys = [action for action in legal if action.startswith("buy")]
            others = [action for action in legal if action not in buys]
            # Of the ways to buy, only the heuristics' own is tried.
            others += [self._rival_heuristics.choose(situation, legal)] if buys else []
        elif verb == "attack":
            others = [action for action in legal if action.startswith(("attack", "end"))]
        else:
            return [usual]
        return list(dict.fromkeys([usual, *others]))


def leads(points: Sequence[float]) -> list[float]:
    """Returns each seat's lead over the average of the others."""
    total, rivals = sum(points), len(points) - 1
    return [own - (total - own) / rivals for own in points]
