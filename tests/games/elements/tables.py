"""Positions laid out by hand. Cards are letters: r, g, y, b, o, p, and k for black."""

import prismbox
from prismbox.engine.chance import Chance
from prismbox.games.elements.components import NAMES, cards_in, counts_of

LETTERS = "rgybopk"


def cards(letters):
    return [LETTERS.index(letter) for letter in letters]


def table(*hands, whites=None, deck="r" * 20, **options):
    """Seat 0 has drawn, and is to act. The top of the deck is its first letter."""
    state = prismbox.load("elements", players=len(hands), **options).blank()
    state.chance = Chance(1)
    state.hands = [counts_of(cards(hand)) for hand in hands]
    state.whites = list(whites or state.whites)
    state.deck = cards(deck)[::-1]
    state.acting = (0,)
    return state


def dealt(*hands, then="", **options):
    """A real game in which seat 0 starts: these five-card hands, then these draws."""
    game = prismbox.load("elements", players=len(hands), **options)
    top = cards("".join(hands) + then)
    rest = cards_in([count - top.count(card) for card, count in enumerate(game.deck)])
    given = {"deck": [NAMES[card] for card in top + rest], "first player": 0}
    return game.start(Chance(1, given))


def hand(state, seat):
    return "".join(LETTERS[card] for card in cards_in(state.hands[seat]))
