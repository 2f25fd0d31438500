"""The rules of thumb of the bots for Elements, which use only what the seat can see now."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from prismbox.engine.data import Seat
from prismbox.games.elements.combat import LAYS, TAKES, Combat
from prismbox.games.elements.components import (
    BLACK,
    BLUE,
    CARD_NAMED,
    COLOURS,
    Card,
    from_names,
)
from prismbox.games.elements.rules import ATTACKS, GIFTS, ElementsState
from prismbox.games.elements.view import ElementsView, combat_from_view

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

# One black to counter with, and one to block with if the counter is trumped.
BLACKS_TO_KEEP = 2
# If a rival has a turn to come, this share of their hand goes towards whites. If not, a card counts
# only if it is a black, and so is worth this many whites.
SPENT_SHARE = 0.8
FINAL_CARD_VALUE = -0.4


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
        combat_from_view(view["combat"], game.trumped_by) if view["combat"] else None,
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
    """Returns each seat's score, with colour cards counted as the whites that they might buy."""
    cards, price = [sum(hand) - hand[BLACK] for hand in state.hands], state.game.lowest_price
    return [score + count / price for score, count in zip(state.scores(), cards, strict=True)]


@lru_cache(4096)
def best_purchase(price: int, *colours: int) -> tuple[int, int]:
    """Returns the most whites that these cards buy, and the fewest mixed sets that it takes."""
    whites, fewest = max(
        (mixed + sum((count - mixed) // price for count in colours), -mixed)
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
            _, mixed = self._best_purchase(situation.hand)
            return "buy mixed" if mixed else legal[0]
        if "purge" in legal:
            return "purge"
        if "negate" in legal and (negation := self._negation(situation, legal)):
            return negation
        if discards := [action for action in legal if action.startswith("discard")]:
            return min(discards, key=lambda each: self._card_value(situation, _card_of(each)))
        # Attack the smallest hand, which is the least likely to hold a black.
        targets = [rival for rival in situation.clockwise if ATTACKS[rival] in legal]
        return ATTACKS[min(targets, key=situation.hand_sizes.__getitem__)] if targets else legal[-1]

    def _buys_now(self, situation: Situation) -> bool:
        return True

    def _blacks_to_keep(self, situation: Situation) -> int:
        # Under a hand limit, blacks would crowd out colour cards.
        limit = self.game.hand_limit
        room = max(limit - self.game.lowest_price - 1, 0)
        return min(BLACKS_TO_KEEP, room) if limit else BLACKS_TO_KEEP

    def _negation(self, situation: Situation, legal: Sequence[str]) -> str | None:
        """Returns the action that gives away or discards a black, or None to keep it."""
        # Spending a white costs the point that it saves, so only giving the black away gains.
        is_spent = self.game.negate == "spend"
        has_spare = situation.hand[BLACK] > self._blacks_to_keep(situation)
        if situation.is_last_turn or (has_spare and not is_spent):
            leader = max(situation.clockwise, key=partial(self._estimated_score, situation))
            gift = GIFTS[leader]
            return gift if gift in legal else None if is_spent else "negate"
        return None

    def _combat_move(self, situation: Situation, combat: Combat, legal: Sequence[str]) -> str:
        hand, trumped_by = situation.hand, combat.trumped_by

        def safety(colour: Card) -> tuple[bool, bool, int]:
            can_counter = hand[BLACK] > 0 and hand[trumped_by[trumped_by[colour]]] > 0
            return can_counter, hand[colour] > 1, -hand[colour]

        if not combat.laid:
            return LAYS[max((colour for colour in COLOURS if hand[colour]), key=safety)]
        if combat.winner is not None:
            takeable = [colour for colour in COLOURS if TAKES[colour] in legal]
            return TAKES[max(takeable, key=partial(self._card_value, situation, added=1))]
        return legal[0]

    def _estimated_score(self, situation: Situation, rival: Seat) -> float:
        plays_again = situation.clockwise.index(rival) < situation.draws_left
        per_card = SPENT_SHARE / self.game.lowest_price if plays_again else FINAL_CARD_VALUE
        return situation.whites[rival] + per_card * situation.hand_sizes[rival]

    def _card_value(self, situation: Situation, colour: Card, added: int = 0) -> tuple[int, int]:
        """Ranks a card by the whites that it adds, and then by how many others of it are held.

        `added` is 1 for a card to be gained, and 0 for one that is already in the hand.
        """
        hand = list(situation.hand)
        hand[colour] += added
        with_it = self._best_purchase(hand)[0]
        hand[colour] -= 1
        return with_it - self._best_purchase(hand)[0], hand[colour]

    def _best_purchase(self, hand: Sequence[int]) -> tuple[int, int]:
        price = self.game.price if self.game.whites else self.game.lowest_price
        return best_purchase(price, *[hand[colour] for colour in self.game.colours])


class PatientHeuristics(Heuristics):
    """Saves its purchases and gifts for its last turn.

    A seat with no whites may attack anyone, and few may attack it. A late gift is hard to answer.
    """

    def _buys_now(self, situation: Situation) -> bool:
        # A hand limit forbids hoarding. And the whites can run out after a reshuffle, or with a
        # lower price or more colours than the rulebook's.
        game = self.game
        buys_more = game.price < type(game).price.default or game.colours[-1] != BLUE
        cannot_wait = game.hand_limit > 0 or game.reshuffle or buys_more
        return cannot_wait or situation.is_last_turn or situation.whites[situation.seat] > 0

    def _blacks_to_keep(self, situation: Situation) -> int:
        return super()._blacks_to_keep(situation) if self.game.hand_limit else situation.hand[BLACK]


def _card_of(action: str) -> Card:
    return CARD_NAMED[action.split()[1]]
