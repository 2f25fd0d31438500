"""Rewrites a record with fresh cards for every draw and penalty that one seat did not see."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from prismbox.engine.data import Event
from prismbox.engine.errors import NoFreshDeal
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record, draws_in
from prismbox.games.elements.components import NAMES, Card, no_cards
from prismbox.games.elements.sampling.constraints import Constraints, HiddenMove, Minimum
from prismbox.games.elements.sampling.sampler import Dealer

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

Piles = list[list[Card]]  # as `first_deal` returns them
Place = tuple[int, int]  # a pile, and a position in it

DECKS = ("deck", "reshuffle")  # the names of their draws
# The search for a deal that meets the maximums: so many deals, and so many swaps in each.
DEALS = 40
SWAPS = 400


def with_fresh_secrets(
    game: Elements, record: Record, perspective: Perspective, rng: Random
) -> Record:
    events, draws = perspective.events, draws_in(record)
    constraints = Constraints(game, events, [None] * game.players)
    piles = _deal(constraints, rng)
    decks = len(constraints.decks)
    for name, cards in zip(DECKS, _with_own_draws(piles[:decks], events), strict=False):
        draws[name][name] = cards

    unseen = (NAMES[pile[0]] for pile in piles[decks:])
    paid = (
        after["card"] if after["type"] == "penalty card" else next(unseen)
        for event, after in pairwise(events)
        if event["type"] == "penalty"
    )
    for name, chance in draws.items():
        if name.startswith("penalty"):
            chance[name] = next(paid)
    return record


def _with_own_draws(piles: Piles, events: Sequence[Event]) -> Iterator[list[str]]:
    """Yields each deck from the top, with the cards that the seat drew put back in their places."""
    decks = ([NAMES[card] for card in pile] for pile in piles)
    deck, drawn = next(decks), 0
    for event in events:
        match event:
            case {"type": "draw", "count": count}:
                drawn += count
            case {"type": "drew", "cards": cards}:
                deck[drawn - len(cards) : drawn - len(cards)] = cards
            case {"type": "reshuffle"}:
                yield deck
                deck, drawn = next(decks), 0
    yield deck


def _deal(constraints: Constraints, rng: Random) -> Piles:
    """The dealer keeps only the minimums, so swaps then mend any maximum that its deal breaks."""
    dealer, places = Dealer(constraints), _places(constraints)
    for _ in range(DEALS):
        piles = dealer.deal_piles(rng)
        broken = _broken(constraints, piles, places)
        for _ in range(SWAPS):
            if not broken:
                return piles
            seat, card = rng.choice(broken)
            suspects = [
                (pile, at)
                for move, (pile, at) in places
                if seat == move.giver or (seat == move.taker and piles[pile][at] == card)
            ]
            pile, here = rng.choice(suspects or [place for _, place in places])
            cards = piles[pile]
            there = rng.randrange(len(cards))
            cards[here], cards[there] = cards[there], cards[here]
            if len(after := _broken(constraints, piles, places)) <= len(broken):
                broken = after
            else:
                cards[here], cards[there] = cards[there], cards[here]
    raise NoFreshDeal


def _places(constraints: Constraints) -> list[tuple[HiddenMove, Place]]:
    """Returns each hidden move, with the place of its card."""
    drawn, penalty = [0] * len(constraints.decks), len(constraints.decks)
    places = []
    for move in (fact for fact in constraints.facts if isinstance(fact, HiddenMove)):
        if move.giver is None:
            places.append((move, (move.deck, drawn[move.deck])))
            drawn[move.deck] += 1
        else:
            places.append((move, (penalty, 0)))
            penalty += 1
    return places


def _broken(
    constraints: Constraints, piles: Piles, places: Sequence[tuple[HiddenMove, Place]]
) -> list[tuple[int, Card]]:
    """Lists a seat and a card for each card by which the deal misses a minimum or a maximum."""
    gained, broken = [no_cards() for _ in constraints.net], []
    cards = (piles[pile][at] for _, (pile, at) in places)
    for number, fact in enumerate(constraints.facts, 1):
        if isinstance(fact, Minimum):
            broken += [fact[:2]] * (gained[fact.seat][fact.card] < fact.at_least)
        else:
            gained[fact.taker][card := next(cards)] += 1
            if fact.giver is not None:
                gained[fact.giver][card] -= 1
        for seat, card, at_most in constraints.maximums.get(number, ()):
            broken += [(seat, card)] * (gained[seat][card] - at_most)
    return broken
