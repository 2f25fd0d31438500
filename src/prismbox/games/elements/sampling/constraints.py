"""Reads a seat's events into constraints on the cards that it did not see."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from prismbox.engine.data import Event, Seat
from prismbox.games.elements.components import (
    BLACK,
    CARD_NAMED,
    Card,
    counts_of,
    from_names,
    no_cards,
)

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


class HiddenMove(NamedTuple):
    """A card that entered a hand unseen: from a deck, or as a penalty between two other seats."""

    taker: Seat
    deck: int = 0  # 1 after a reshuffle
    giver: Seat | None = None  # None for a draw
    net: Sequence[int] = ()  # the giver's entry in `Constraints.net` at the time


class Minimum(NamedTuple):
    """By now, the seat has gained at least so many more of a card unseen than it lost unseen."""

    seat: Seat
    card: Card
    at_least: int


class Maximum(NamedTuple):
    """As a Minimum, but at most. Only the forced moves of a resigned seat tell of one."""

    seat: Seat
    card: Card
    at_most: int


class Constraints:
    """The hidden moves of a game, and the minimums that their cards must meet."""

    def __init__(
        self, game: Elements, events: Iterable[Event], hands: Sequence[Sequence[int] | None]
    ) -> None:
        """`hands` holds each hand that the seat can see now, and None for the others."""
        self.game = game
        self.net = [no_cards() for _ in hands]  # by seat, the cards seen gained less those lost
        self.decks = [list(game.deck)]  # the cards of each deck, less those seen to be drawn
        self.facts: list[HiddenMove | Minimum] = []  # in the order that they happened
        # By how many facts came before. Bots do without, since a resigned seat's hand is idle.
        self.maximums: dict[int, list[Maximum]] = {}
        self._resigned: set[Seat] = set()
        self._implied = [no_cards() for _ in hands]  # what the minimums so far guarantee
        self._laid: list[list[Card]] = []  # by seat, in the latest combat
        self._before_penalty = 0, no_cards()
        for event in events:
            self._read(event)
        for seat, hand in enumerate(hands):
            self._held(seat, hand or ())

    def _read(self, event: Event) -> None:
        match event:
            case {"type": "resigned", "seat": seat}:
                self._resigned.add(seat)
            case {"type": "draw", "seat": seat, "count": count}:
                self.facts += [HiddenMove(seat, len(self.decks) - 1)] * count
            case {"type": "drew", "seat": seat, "cards": names}:
                # This names the cards of the `draw` just before it, so they are not hidden.
                for name in names:
                    self.facts.pop()
                    self.decks[-1][CARD_NAMED[name]] -= 1
                    self.net[seat][CARD_NAMED[name]] += 1
            case {"type": "reshuffle", "cards": counts}:
                self.decks.append(from_names(counts))
            case {"type": "buy", "seat": seat, "paid": kind}:
                self._lose(seat, self.game.prices[kind])
            case {"type": "purge", "seat": seat}:
                self._lose(seat, [BLACK] * self.game.purge_cost)
            case {"type": "negate", "seat": seat, "to": rival}:
                self._lose(seat, [BLACK], rival)
            case {"type": "discard", "seat": seat, "card": name}:
                self._chose(seat, CARD_NAMED[name])
                self._lose(seat, [CARD_NAMED[name]])
            case {"type": "only blacks", "seat": seat, "count": count}:
                self._held(seat, counts_of([BLACK] * count))
            case {"type": "attack"}:
                self._laid = [[] for _ in self.net]
            case {"type": "lay" | "trump", "seat": seat, "card": name}:
                self._chose(seat, CARD_NAMED[name])
                self._lay(seat, CARD_NAMED[name])
            case {"type": "counter", "seat": seat, "card": name}:
                self._lay(seat, BLACK, CARD_NAMED[name])
            case {"type": "block", "seat": seat, "discarded": discarded}:
                self._lay(seat, BLACK)
                self._lose(seat, [BLACK] * discarded)
            case {"type": "take", "seat": seat, "loser": loser, "card": name}:
                self._lose(loser, [CARD_NAMED[name]], seat)
            case {"type": "penalty", "seat": seat, "to": rival}:
                self._before_penalty = len(self.facts), self._implied[seat][:]
                self.facts.append(HiddenMove(rival, giver=seat, net=self.net[seat][:]))
                for colour in self.game.colours:
                    self._implied[seat][colour] -= 1
                self._held(seat, no_cards())
            case {"type": "penalty card", "seat": seat, "to": rival, "card": name}:
                # This names the card of the `penalty` just before it, so that is undone.
                count, self._implied[seat] = self._before_penalty
                del self.facts[count:]
                self._lose(seat, [CARD_NAMED[name]], rival)

    def _held(self, seat: Seat, counts: Sequence[int]) -> None:
        """Notes that the seat held at least these cards, adding any minimums that this implies."""
        implied = self._implied[seat]
        for card, count in enumerate(counts):
            while implied[card] < count - self.net[seat][card]:
                implied[card] += 1
                self.facts.append(Minimum(seat, card, implied[card]))

    def _chose(self, seat: Seat, colour: Card) -> None:
        """A resigned seat plays its last legal action, so it holds none of the later colours."""
        if seat in self._resigned:
            self.maximums.setdefault(len(self.facts), []).extend(
                Maximum(seat, card, -self.net[seat][card])
                for card in self.game.colours
                if card > colour
            )

    def _lay(self, seat: Seat, *cards: Card) -> None:
        self._laid[seat] += cards
        self._held(seat, counts_of(self._laid[seat]))

    def _lose(self, seat: Seat, cards: Sequence[Card], to: Seat | None = None) -> None:
        self._held(seat, counts_of(cards))
        for card in cards:
            self.net[seat][card] -= 1
            if to is not None:
                self.net[to][card] += 1
