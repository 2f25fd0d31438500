"""Deals the cards that a seat did not see, uniformly among the deals that fit what it did see.

Fixing each card that was shown and dealing the rest freely would be biased towards hands with
several of that card. So this starts from one deal that fits, and swaps cards at random, skipping
any swap that would break a minimum.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import floor
from operator import sub
from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.components import Card, cards_in, from_names, no_cards
from prismbox.games.elements.rules import ElementsState
from prismbox.games.elements.sampling.constraints import Constraints, HiddenMove, Minimum
from prismbox.games.elements.sampling.first_deal import first_deal
from prismbox.games.elements.view import ElementsView, public_state

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


# All of a seat's minimums for one card are packed into one integer, to be checked at once. Each has
# a lane of bits, holding UNMET - 1 less the cards to spare, so its top bit is set just when it is
# unmet.
LANE_BITS = 10
UNMET = 1 << (LANE_BITS - 1)
# How many times the piles are shuffled when there are minimums to keep.
SWEEPS = 8


class Slot(NamedTuple):
    """A position in a pile."""

    seat: Seat  # who gets the card in it
    counts_towards: Sequence[int]  # by card, a 1 in the lane of each later minimum


class Pile(NamedTuple):
    """A deck's hidden cards, or a penalty's colours. The first slots are those of `moves`."""

    moves: list[HiddenMove]
    slots: list[Slot]


class Dealer:
    def __init__(self, constraints: Constraints) -> None:
        self._constraints, colours = constraints, constraints.game.colours
        # The cards still in a deck belong to an extra seat, which has no minimums.
        undrawn = Slot(len(constraints.net), no_cards())
        self._empty_lanes = [no_cards() for _ in range(undrawn.seat + 1)]
        counts_towards = [no_cards() for _ in constraints.net]
        minimums = [no_cards() for _ in constraints.net]  # how many have been given a lane
        decks = [Pile([], []) for _ in constraints.decks]
        penalties = []
        for fact in reversed(constraints.facts):
            if isinstance(fact, Minimum):
                lane = 1 << LANE_BITS * minimums[fact.seat][fact.card]
                minimums[fact.seat][fact.card] += 1
                counts_towards[fact.seat][fact.card] += lane
                self._empty_lanes[fact.seat][fact.card] += (UNMET - 1 + fact.at_least) * lane
            elif fact.giver is None:
                decks[fact.deck].moves.append(fact)
                decks[fact.deck].slots.append(Slot(fact.taker, counts_towards[fact.taker][:]))
            else:
                # A penalty is modelled as giving up one of each colour, and getting the rest back.
                for colour in colours:
                    self._empty_lanes[fact.giver][colour] += counts_towards[fact.giver][colour]
                kept = [Slot(fact.giver, counts_towards[fact.giver][:])] * (len(colours) - 1)
                paid = Slot(fact.taker, counts_towards[fact.taker][:])
                penalties.append(Pile([fact], [paid, *kept]))
        self._piles = [
            Pile(moves[::-1], slots[::-1] + [undrawn] * (sum(deck) - len(slots)))
            for (moves, slots), deck in zip(decks, constraints.decks, strict=True)
        ] + penalties[::-1]
        self._top_bits = UNMET * max(map(max, counts_towards))
        # A swap can seldom change a penalty's colour, so with penalties each deal starts afresh.
        self._start = None if penalties else first_deal(constraints, Random(0))

    def deal_piles(self, rng: Random) -> list[list[Card]]:
        """Returns the hidden cards, in piles as `first_deal` does."""
        piles = [pile[:] for pile in self._start or first_deal(self._constraints, rng)]
        self._shuffle(piles, rng)
        return piles

    def deal(self, rng: Random) -> tuple[list[list[int]], list[Card]]:
        """Returns the hands, and the cards left in the deck."""
        piles = self.deal_piles(rng)
        hands = [net[:] for net in self._constraints.net]
        for (moves, _), cards in zip(self._piles, piles, strict=True):
            for move, card in zip(moves, cards, strict=False):
                hands[move.taker][card] += 1
                if move.giver is not None:
                    hands[move.giver][card] -= 1
        latest = len(self._constraints.decks) - 1
        return hands, piles[latest][len(self._piles[latest].moves) :]

    def _shuffle(self, piles: list[list[Card]], rng: Random) -> None:
        """Runs Fisher–Yates shuffles in place, skipping any swap that would break a minimum."""
        random, top_bits = rng.random, self._top_bits
        lanes = [each[:] for each in self._empty_lanes]
        passes = []
        for (moves, slots), cards in zip(self._piles, piles, strict=True):
            places = [(lanes[seat], counts_towards) for seat, counts_towards in slots]
            for (own, mine), card in zip(places, cards, strict=True):
                own[card] -= mine[card]
            steps = [(here, len(cards) - here, *places[here]) for here in range(len(moves))]
            passes.append((cards, steps, places))
        # `own` and `mine` are one slot's lanes and counts, and `other` and `theirs` the other's.
        for cards, steps, places in passes * (SWEEPS if top_bits else 1):
            for here, remaining, own, mine in steps:
                there = here + floor(random() * remaining)
                old, new = cards[here], cards[there]
                if old == new:
                    continue
                other, theirs = places[there]
                without = own[old] + mine[old]
                if other is own:
                    # Both slots are one seat's, so it still gets the old card, only later.
                    if (without - theirs[old]) & top_bits:
                        continue
                elif without & top_bits or (other[new] + theirs[new]) & top_bits:
                    continue
                cards[here], cards[there], own[old] = new, old, without
                own[new] -= mine[new]
                other[old] -= theirs[old]
                other[new] += theirs[new]


class ElementsSampler:
    def __init__(self, game: Elements, perspective: Perspective) -> None:
        view = cast(ElementsView, perspective.view)
        hands = [player["hand"] for player in view["players"]]
        self._public = public = public_state(game, view)
        seen = [from_names(hand) if hand else None for hand in hands]
        self._dealer = None
        if None in seen:
            self._dealer = Dealer(Constraints(game, perspective.events_from_last("start"), seen))
        else:
            # At the end all hands are open, so only the order of the deck is unknown.
            public.hands = [hand for hand in seen if hand]
            out = map(sum, zip(public.discards, *public.hands, strict=True))
            public.deck = cards_in([*map(sub, game.deck, out)])

    def __call__(self, rng: Random) -> ElementsState:
        state = self._public.copy()
        if self._dealer:
            state.hands, state.deck = self._dealer.deal(rng)
        rng.shuffle(state.deck)
        return state
