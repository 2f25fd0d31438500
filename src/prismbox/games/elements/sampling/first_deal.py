"""Finds one choice of the hidden cards that meets every minimum, for the dealer to start from.

With one deck and no penalties, a greedy pass does it. Otherwise the choice is kept as a flow of
cards between decks and hands. When a minimum is not met, two kinds of card are exchanged along the
shortest cycle of hidden moves that meets it: an augmenting cycle. That cycle lies among the latest
moves, so a repair costs about the same however long the game has been.

If every short cycle breaks another minimum, one is taken anyway, and that minimum is repaired next.
Each repair makes its minimum costlier to break, so that two never undo each other for ever.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from random import Random

from prismbox.games.elements.components import CARDS, Card, cards_in, no_cards
from prismbox.games.elements.sampling.constraints import Constraints, HiddenMove, Minimum

# A step of a cycle costs from 0 to 1, at random, and this much more if it breaks a minimum. With a
# low cost, minimums would undo each other many times before a longer cycle was tried.
BREAK_COST = 100


def first_deal(constraints: Constraints, rng: Random) -> list[list[Card]]:
    """Returns each deck's hidden cards in order, and then a pile for each penalty.

    A penalty's pile holds one of each colour, with the one that was paid first.
    """
    moves = (fact for fact in constraints.facts if isinstance(fact, HiddenMove))
    if len(constraints.decks) > 1 or any(move.giver is not None for move in moves):
        return _deal_with_repairs(constraints, rng)
    return [_deal_greedily(constraints, rng)]


def _deal_greedily(constraints: Constraints, rng: Random) -> list[Card]:
    """Meets each minimum with its seat's latest unassigned draw, which never blocks another."""
    (left,) = (deck[:] for deck in constraints.decks)
    open_draws: list[list[int]] = [[] for _ in constraints.net]
    drawn: dict[int, Card] = {}
    place = 0
    for fact in constraints.facts:
        if isinstance(fact, HiddenMove):
            open_draws[fact.taker].append(place)
            place += 1
        else:
            drawn[open_draws[fact.seat].pop()] = fact.card
            left[fact.card] -= 1
    rest = cards_in(left)
    rng.shuffle(rest)
    return [drawn[at] if at in drawn else rest.pop() for at in range(len(drawn) + len(rest))]


def _deal_with_repairs(constraints: Constraints, rng: Random) -> list[list[Card]]:
    """Picks each card at random, and lets the flow change it if a later minimum needs that."""
    seats, cards, colours = len(constraints.net), constraints.game.cards, constraints.game.colours
    required = [no_cards() for _ in range(seats)]
    flow = Flow([*required, *constraints.decks], cards, rng)
    draws: list[list[Move]] = [[] for _ in constraints.decks]
    penalties: list[Move] = []
    for fact in constraints.facts:
        if isinstance(fact, Minimum):
            required[fact.seat][fact.card] += 1
            flow.require(fact.seat, fact.card)
        elif fact.giver is None:
            (card,) = rng.choices(CARDS, flow.spare(seats + fact.deck))
            draws[fact.deck].append(flow.move(seats + fact.deck, fact.taker, card, cards))
        else:
            least, spare = required[fact.giver], flow.spare(fact.giver)
            held = [fact.net[colour] + least[colour] + spare[colour] for colour in colours]
            (card,) = rng.choices(colours, held if any(held) else None)
            penalties.append(flow.move(fact.giver, fact.taker, card, colours))
            # Any colour may have been the one to go, so the giver needs one fewer of each.
            for colour in colours:
                least[colour] -= 1
                flow.spare(fact.giver)[colour] += 1
    piles = []
    for deck, moves in enumerate(draws):
        rest = cards_in(flow.spare(seats + deck))
        rng.shuffle(rest)
        piles.append([move.card for move in moves] + rest)
    return piles + [sorted(colours, key=move.card.__ne__) for move in penalties]


@dataclass(eq=False, slots=True)
class Move:
    """One hidden move, with the card that is chosen for it so far."""

    card: Card
    allowed: Sequence[Card]


@dataclass(eq=False, slots=True)
class Span:
    """A hand or a deck during the time between two of its hidden moves."""

    spare: list[int]  # by card, how many more it holds than it needs
    start: Side | None = None
    end: Side | None = None  # None if it lasts to the present
    repairs: list[int] = field(default_factory=no_cards)  # by card, how often it was repaired


@dataclass(eq=False, slots=True)
class Side:
    """The giver's or the taker's part in a move."""

    move: Move
    is_taker: bool
    before: Span
    after: Span
    opposite: Side = field(init=False)


# A span or move that gets one more (1) or one fewer (-1) of the wanted card, for the other kind.
Change = tuple[Span | Move, int]
Path = tuple[Change, "Path"] | None  # a linked list


class Flow:
    """Hidden moves between holders, which are the hands and decks, numbered as they are given."""

    def __init__(
        self, holders: Iterable[Sequence[int]], kinds: Sequence[Card], rng: Random
    ) -> None:
        self._latest = [Span(list(cards)) for cards in holders]
        self._kinds = kinds
        self._rng = rng

    def spare(self, holder: int) -> list[int]:
        """Returns the cards that the holder has now, beyond those that it needs."""
        return self._latest[holder].spare

    def move(self, giver: int, taker: int, card: Card, allowed: Sequence[Card]) -> Move:
        """Adds a move. A later repair may change its card to another of those allowed."""
        move = Move(card, allowed)
        given, taken = self._add_side(move, giver, -1), self._add_side(move, taker, 1)
        given.opposite, taken.opposite = taken, given
        return move

    def require(self, holder: int, card: Card) -> None:
        """Makes the holder need one more of the card from now on, and repairs the flow to fit."""
        self.spare(holder)[card] -= 1
        unmet = [(self._latest[holder], card)]
        while unmet:
            span, wanted = unmet.pop()
            if span.spare[wanted] < 0:
                unmet += self._repair(span, wanted)

    def _add_side(self, move: Move, holder: int, gain: int) -> Side:
        before = self._latest[holder]
        self._latest[holder] = after = Span(before.spare[:])
        after.spare[move.card] += gain
        before.end = after.start = side = Side(move, gain > 0, before, after)
        return side

    def _repair(self, lacking: Span, wanted: Card) -> Iterator[tuple[Span, Card]]:
        """Gives the span one more of the card. Yields each span and card that is then short."""
        lacking.repairs[wanted] += 1
        other, path = self._cheapest_cycle(lacking, wanted)
        while path:
            (changed, gain), path = path
            if isinstance(changed, Move):
                changed.card = wanted if gain > 0 else other
            else:
                changed.spare[wanted] += gain
                changed.spare[other] -= gain
                yield from ((changed, card) for card in (wanted, other) if changed.spare[card] < 0)

    def _cheapest_cycle(self, lacking: Span, wanted: Card) -> tuple[Card, Path]:
        """Returns the kind of card to exchange for the wanted one, and the changes to make.

        It is Dijkstra's search from the span's start round to its end, for all kinds at once.
        """
        queue: list[tuple[float, int, Card, Side | None, Path]] = []
        order, random, seen = count(), self._rng.random, set()

        def push(cost: float, other: Card, to: Side | None, change: Change, path: Path) -> None:
            span, gain = change
            if isinstance(span, Span):
                lost = other if gain > 0 else wanted
                cost += random() + (span.spare[lost] <= 0) * BREAK_COST * (1 + span.repairs[lost])
            heappush(queue, (cost, next(order), other, to, (change, path)))

        for other in self._kinds:
            if other != wanted:
                push(0, other, lacking.start, (lacking, 1), None)
        while True:
            cost, _, other, side, path = heappop(queue)
            if side is lacking.end:
                return other, path
            if (other, side) in seen:
                continue
            seen.add((other, side))
            # With no side, the search is at the present, from which it may enter any holder.
            for span in [side.before] if side else self._latest:
                if span.start:
                    push(cost, other, span.start, (span, 1), path)
            if side:
                if side.after is not lacking:
                    push(cost, other, side.after.end, (side.after, -1), path)
                old, new, gain = (other, wanted, 1) if side.is_taker else (wanted, other, -1)
                if side.move.card == old and new in side.move.allowed:
                    push(cost, other, side.opposite, (side.move, gain), path)
