"""Finds one choice of the unseen cards that meets every need, by going through them in order.

A need is met from an unseen draw, which until then is left open. Only two things are guessed: the
colour of a penalty, and, after a reshuffle, which deck a card came from.
"""

from functools import partial
from random import Random

from prismbox.engine.data import Seat
from prismbox.engine.retrace import Guesses, retrace
from prismbox.games.elements.components import COLOURS, Card, no_cards, spread
from prismbox.games.elements.memory import Memory, Need, Unseen


class Fitting:
    def __init__(self, memory: Memory, guesses: Guesses) -> None:
        self._guesses = guesses
        self.left = [deck[:] for deck in memory.decks]
        self.drawn: list[dict[int, Card]] = [{} for _ in memory.decks]  # by place in the draws
        self.penalties: list[Card] = []
        self._gained = [no_cards() for _ in memory.net]
        self._open: list[list[list[int]]] = [[[] for _ in memory.decks] for _ in memory.net]
        places = [0] * len(memory.decks)
        for step, fact in enumerate(memory.facts):
            if isinstance(fact, Need):
                if self._gained[fact.seat][fact.card] < fact.least:
                    self._identify(step, fact.seat, fact.card)
            elif fact.giver is None:
                self._open[fact.taker][fact.deck].append(places[fact.deck])
                places[fact.deck] += 1
            else:
                self._guess_penalty(step, fact, fact.giver)

    def _identify(self, step: int, seat: Seat, card: Card) -> None:
        self._gained[seat][card] += 1
        open_, left = self._open[seat], self.left
        if decks := [deck for deck, places in enumerate(open_) if places and left[deck][card]]:
            deck = self._guesses.pick(step, decks)
            self.drawn[deck][open_[deck].pop()] = card
            left[deck][card] -= 1
        else:
            self._guesses.fault()

    def _guess_penalty(self, step: int, penalty: Unseen, giver: Seat) -> None:
        gained = self._gained[giver]
        held = [colour for colour in COLOURS if penalty.net[colour] + gained[colour] > 0]
        colour = self._guesses.pick(step, COLOURS if any(self._open[giver]) else held or COLOURS)
        self.penalties.append(colour)
        gained[colour] -= 1
        self._gained[penalty.taker][colour] += 1


def first_fit(memory: Memory, rng: Random) -> list[list[Card]]:
    """Each deck's unseen cards in order; then for each penalty, its colour and the other three."""
    fit = retrace(partial(Fitting, memory), rng)
    piles = []
    for drawn, left in zip(fit.drawn, fit.left, strict=True):
        rest = spread(left)
        rng.shuffle(rest)
        piles.append(
            [drawn[at] if at in drawn else rest.pop() for at in range(len(drawn) + len(rest))]
        )
    return piles + [sorted(COLOURS, key=colour.__ne__) for colour in fit.penalties]
