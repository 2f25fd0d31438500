"""A choice of the unseen cards, kept as a flow between decks and hands so that it can be repaired.

When a need is not met, two kinds of card are exchanged along the shortest cycle of unseen moves
that meets it: an augmenting cycle. It lies among the latest moves, so a repair costs about the same
however long the game has been.

If every short cycle breaks another need, one is taken anyway, and that need is repaired next. Each
repair makes its need dearer to break, so that two needs do not undo each other for ever.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from random import Random

from prismbox.games.elements.components import CARDS, Card, no_cards

# A step of a cycle costs from 0 to 1, at random, and this much more if it breaks a need.
# A low cost has needs undo each other many times before a longer cycle is tried.
BREAK_COST = 100


@dataclass(eq=False, slots=True)
class Move:
    card: Card
    allowed: Sequence[Card]


@dataclass(eq=False, slots=True)
class Span:
    """A hand or a deck, between two of its unseen moves."""

    spare: list[int]  # by card, how many more it holds than it needs
    start: Side | None = None
    end: Side | None = None  # None is the present, where every hand and deck meets
    repairs: list[int] = field(default_factory=no_cards)


@dataclass(eq=False, slots=True)
class Side:
    """The giver's or the taker's part in a move."""

    move: Move
    is_taker: bool
    before: Span
    after: Span
    opposite: Side = field(init=False)


# What has one more (1) or one fewer (-1) of the wanted card, in exchange for the other kind.
Change = tuple[Span | Move, int]
Path = tuple[Change, "Path"] | None


class Flow:
    """Hands and decks are both holders, and are numbered as they are given."""

    def __init__(self, holders: Iterable[Sequence[int]], rng: Random) -> None:
        self._latest = [Span(list(cards)) for cards in holders]
        self._rng = rng

    def spare(self, holder: int) -> list[int]:
        """The cards that it holds now, beyond those that it needs."""
        return self._latest[holder].spare

    def move(self, giver: int, taker: int, card: Card, allowed: Sequence[Card]) -> Move:
        """A later repair may change its card to another of those allowed."""
        move = Move(card, allowed)
        given, taken = self._side(move, giver, -1), self._side(move, taker, 1)
        given.opposite, taken.opposite = taken, given
        return move

    def need(self, holder: int, card: Card) -> None:
        """From now on, it needs one more of the card."""
        self.spare(holder)[card] -= 1
        unmet = [(self._latest[holder], card)]
        while unmet:
            span, wanted = unmet.pop()
            if span.spare[wanted] < 0:
                unmet += self._repair(span, wanted)

    def _side(self, move: Move, holder: int, gain: int) -> Side:
        before = self._latest[holder]
        self._latest[holder] = after = Span(before.spare[:])
        after.spare[move.card] += gain
        before.end = after.start = side = Side(move, gain > 0, before, after)
        return side

    def _repair(self, short: Span, wanted: Card) -> Iterator[tuple[Span, Card]]:
        """Gives the span one more of the card. Yields the needs that are then unmet."""
        short.repairs[wanted] += 1
        other, path = self._cheapest_cycle(short, wanted)
        while path:
            (changed, gain), path = path
            if isinstance(changed, Move):
                changed.card = wanted if gain > 0 else other
            else:
                changed.spare[wanted] += gain
                changed.spare[other] -= gain
                yield from ((changed, card) for card in (wanted, other) if changed.spare[card] < 0)

    def _cheapest_cycle(self, short: Span, wanted: Card) -> tuple[Card, Path]:
        """Dijkstra's search from the span's start round to its end, for each other kind."""
        queue: list[tuple[float, int, Card, Side | None, Path]] = []
        order, random, seen = count(), self._rng.random, set()

        def step(cost: float, other: Card, to: Side | None, change: Change, path: Path) -> None:
            span, gain = change
            if isinstance(span, Span):
                lost = other if gain > 0 else wanted
                cost += random() + (span.spare[lost] <= 0) * BREAK_COST * (1 + span.repairs[lost])
            heappush(queue, (cost, next(order), other, to, (change, path)))

        for other in CARDS:
            if other != wanted:
                step(0, other, short.start, (short, 1), None)
        while True:
            cost, _, other, side, path = heappop(queue)
            if side is short.end:
                return other, path
            if (other, side) in seen:
                continue
            seen.add((other, side))
            for span in [side.before] if side else self._latest:
                if span.start:
                    step(cost, other, span.start, (span, 1), path)
            if side:
                if side.after is not short:
                    step(cost, other, side.after.end, (side.after, -1), path)
                old, new, gain = (other, wanted, 1) if side.is_taker else (wanted, other, -1)
                if side.move.card == old and new in side.move.allowed:
                    step(cost, other, side.opposite, (side.move, gain), path)
