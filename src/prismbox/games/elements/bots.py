"""The bots for Elements, and their rules of thumb, which use only what the seat can see now."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

from prismbox.bots.base import Bot
from prismbox.bots.search import SearchBot
from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.combat import LAYS, TAKES, Combat
from prismbox.games.elements.components import (
    BLACK,
    CARD_NAMED,
    COLOURS,
    TRUMPED_BY,
    Card,
    from_names,
)
from prismbox.games.elements.rules import ATTACKS, GIFTS, PRICE, PURGE_DRAW, ElementsState
from prismbox.games.elements.view import ElementsView, combat_from_view

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

# One black to counter with, and one to block with if the counter is trumped.
BLACKS_TO_KEEP = 2
# What a card in a rival's hand is worth, in whites. If the rival has a turn to come, it may help to
# buy one. If not, it counts only if it is a black.
CARD_VALUE = 0.2
FINAL_CARD_VALUE = -0.4

EASY_ATTACK_CHANCE = 0.3

# The endgame begins this many draws before the last round of turns: enough for two purges.
ENDGAME_DRAWS = 2 * PURGE_DRAW
# Before the endgame a decision settles one card at most, so the simulations are divided by this.
EARLY_DIVISOR = 4
# What a point of lead is worth, where a win is worth 1.
POINT_VALUE = 0.02
# With `withdraw_penalty` a sample is slow to draw, so a decision reuses this many deals.
MAX_DEALS = 8


class Situation(NamedTuple):
    """What the seat to act can see, in a form that is quicker to read than a view."""

    seat: Seat
    hand: Sequence[int]
    whites: Sequence[int]
    hand_sizes: Sequence[int]
    clockwise: Sequence[Seat]  # the rivals
    draws_left: int  # with the discards, if they are to make a second deck
    combat: Combat | None

    @property
    def is_last_turn(self) -> bool:
        """Whether the deck runs out before the seat's next turn, even if nobody purges."""
        return self.draws_left <= len(self.clockwise)


def situation_from_view(game: Elements, view: ElementsView) -> Situation:
    seat, players = view["to_act"][0], view["players"]
    others = [(seat + step) % game.players for step in range(1, game.players)]
    second_deck = game.reshuffle and not view["reshuffled"]
    return Situation(
        seat,
        from_names(players[seat]["hand"] or {}),
        [player["whites"] for player in players],
        [player["hand_size"] for player in players],
        tuple(rival for rival in others if rival not in view["resigned"]),
        view["deck_size"] + (sum(view["discards"].values()) if second_deck else 0),
        combat_from_view(view["combat"]) if view["combat"] else None,
    )


def situation_from_state(state: ElementsState, seat: Seat) -> Situation:
    """Reads the same from a state, since in a simulation a view would cost more than the move."""
    return Situation(
        seat,
        state.hands[seat],
        state.whites,
        [*map(sum, state.hands)],
        state.clockwise[seat],
        draws_left(state),
        state.combat,
    )


def draws_left(state: ElementsState) -> int:
    second_deck = state.game.reshuffle and not state.reshuffled
    return len(state.deck) + (sum(state.discards) if second_deck else 0)


def scores_with_cards(state: ElementsState) -> list[float]:
    """Returns each seat's score, with every four colour cards counted as a white."""
    cards = [sum(hand) - hand[BLACK] for hand in state.hands]
    return [score + count / PRICE for score, count in zip(state.scores(), cards, strict=True)]


@lru_cache(4096)
def best_purchase(*colours: int) -> tuple[int, int]:
    """Returns the most whites that these cards buy, and the fewest mixed sets that it takes."""
    whites, fewest = max(
        (mixed + sum((count - mixed) // PRICE for count in colours), -mixed)
        for mixed in range(min(colours) + 1)
    )
    return whites, -fewest


class Heuristics:
    """Buys at once, keeps two blacks, gives the rest to the leader, and always attacks."""

    def __init__(self, game: Elements) -> None:
        self.game = game

    def choose(self, situation: Situation, legal: Sequence[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        if situation.combat:
            return self._combat_move(situation, situation.combat, legal)
        if legal[0].startswith("buy") and self._buys_now(situation):
            _, mixed = best_purchase(*situation.hand[:BLACK])
            return "buy mixed" if mixed else legal[0]
        if "purge" in legal:
            return "purge"
        if "negate" in legal and (negation := self._negation(situation, legal)):
            return negation
        if discards := [action for action in legal if action.startswith("discard")]:
            return min(discards, key=lambda each: _card_value(situation, _card_of(each)))
        # Attack the smallest hand, which is the least likely to hold a black.
        targets = [rival for rival in situation.clockwise if ATTACKS[rival] in legal]
        return ATTACKS[min(targets, key=situation.hand_sizes.__getitem__)] if targets else legal[-1]

    def _buys_now(self, situation: Situation) -> bool:
        return True

    def _blacks_to_keep(self, situation: Situation) -> int:
        # Under a hand limit, blacks would crowd out colour cards.
        limit = self.game.hand_limit
        return min(BLACKS_TO_KEEP, max(limit - 5, 0)) if limit else BLACKS_TO_KEEP

    def _negation(self, situation: Situation, legal: Sequence[str]) -> str | None:
        """Returns the action that gives away or discards a black, or None to keep it."""
        # Spending a white costs the point that it saves, so only giving the black away gains.
        is_spent = self.game.negate == "spend"
        has_spare = situation.hand[BLACK] > self._blacks_to_keep(situation)
        if situation.is_last_turn or (has_spare and not is_spent):
            leader = max(situation.clockwise, key=lambda rival: _estimated_score(situation, rival))
            gift = GIFTS[leader]
            return gift if gift in legal else None if is_spent else "negate"
        return None

    def _combat_move(self, situation: Situation, combat: Combat, legal: Sequence[str]) -> str:
        hand = situation.hand

        def safety(colour: Card) -> tuple[bool, bool, int]:
            can_counter = hand[BLACK] > 0 and hand[TRUMPED_BY[TRUMPED_BY[colour]]] > 0
            return can_counter, hand[colour] > 1, -hand[colour]

        if not combat.laid:
            return LAYS[max((colour for colour in COLOURS if hand[colour]), key=safety)]
        if combat.winner is not None:
            takeable = [colour for colour in COLOURS if TAKES[colour] in legal]
            return TAKES[max(takeable, key=lambda colour: _card_value(situation, colour, added=1))]
        return legal[0]


class PatientHeuristics(Heuristics):
    """Saves its purchases and gifts for its last turn.

    A seat with no whites may attack anyone, and few may attack it. A late gift is hard to answer.
    """

    def _buys_now(self, situation: Situation) -> bool:
        # A hand limit forbids hoarding, and after a reshuffle the whites can run out.
        cannot_wait = self.game.hand_limit > 0 or self.game.reshuffle
        return cannot_wait or situation.is_last_turn or situation.whites[situation.seat] > 0

    def _blacks_to_keep(self, situation: Situation) -> int:
        return super()._blacks_to_keep(situation) if self.game.hand_limit else situation.hand[BLACK]


def _card_of(action: str) -> Card:
    return CARD_NAMED[action.split()[1]]


def _estimated_score(situation: Situation, rival: Seat) -> float:
    plays_again = situation.clockwise.index(rival) < situation.draws_left
    per_card = CARD_VALUE if plays_again else FINAL_CARD_VALUE
    return situation.whites[rival] + per_card * situation.hand_sizes[rival]


def _card_value(situation: Situation, colour: Card, added: int = 0) -> tuple[int, int]:
    """Ranks a card by the whites that it adds, and then by how many others of it are held.

    `added` is 1 for a card to be gained, and 0 for one that is already in the hand.
    """
    counts = list(situation.hand[:BLACK])
    counts[colour] += added
    with_it = best_purchase(*counts)[0]
    counts[colour] -= 1
    return with_it - best_purchase(*counts)[0], counts[colour]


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
        for verb in (*verbs, "trump", "counter", "block", "take", "lay", "discard"):
            actions = [each for each in perspective.legal_actions if each.split()[0] == verb]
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
    def _decide(self, perspective: Perspective) -> str:
        situation = situation_from_view(self.game, cast(ElementsView, perspective.view))
        return Heuristics(self.game).choose(situation, perspective.legal_actions)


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
        self._endgame_draws = game.players + ENDGAME_DRAWS  # in draws left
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
