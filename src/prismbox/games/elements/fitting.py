"""Finds one choice of the unseen cards that meets every need, by going through them in order."""

from random import Random

from prismbox.games.elements.components import CARDS, COLOURS, Card, no_cards, spread
from prismbox.games.elements.memory import Memory, Need, Unseen
from prismbox.games.elements.repair import Flow, Move


def first_fit(memory: Memory, rng: Random) -> list[list[Card]]:
    """Each deck's unseen cards in order; then for each penalty, its colour and the other three."""
    if len(memory.decks) > 1 or memory.has_penalties:
        return _by_repairs(memory, rng)
    return [_from_one_deck(memory, rng)]


def _from_one_deck(memory: Memory, rng: Random) -> list[Card]:
    """Each need takes its seat's latest draw that is still open, which can never be wrong."""
    (left,) = (deck[:] for deck in memory.decks)
    open_draws: list[list[int]] = [[] for _ in memory.net]
    drawn: dict[int, Card] = {}
    place = 0
    for fact in memory.facts:
        if isinstance(fact, Unseen):
            open_draws[fact.taker].append(place)
            place += 1
        else:
            drawn[open_draws[fact.seat].pop()] = fact.card
            left[fact.card] -= 1
    rest = spread(left)
    rng.shuffle(rest)
    return [drawn[at] if at in drawn else rest.pop() for at in range(len(drawn) + len(rest))]


def _by_repairs(memory: Memory, rng: Random) -> list[list[Card]]:
    """A penalty's colour, or which deck a card came from, may prove wrong later."""
    seats = len(memory.net)
    needed = [no_cards() for _ in range(seats)]
    flow = Flow([*needed, *memory.decks], rng)
    draws: list[list[Move]] = [[] for _ in memory.decks]
    penalties: list[Move] = []
    for fact in memory.facts:
        if isinstance(fact, Need):
            needed[fact.seat][fact.card] += 1
            flow.need(fact.seat, fact.card)
        elif fact.giver is None:
            (card,) = rng.choices(CARDS, flow.spare(seats + fact.deck))
            draws[fact.deck].append(flow.move(seats + fact.deck, fact.taker, card, CARDS))
        else:
            least, spare = needed[fact.giver], flow.spare(fact.giver)
            held = [fact.net[colour] + least[colour] + spare[colour] for colour in COLOURS]
            (card,) = rng.choices(COLOURS, held if any(held) else None)
            penalties.append(flow.move(fact.giver, fact.taker, card, COLOURS))
            # Any colour may have been the one to go, so the giver needs one fewer of each.
            for colour in COLOURS:
                least[colour] -= 1
                flow.spare(fact.giver)[colour] += 1
    piles = []
    for deck, moves in enumerate(draws):
        rest = spread(flow.spare(seats + deck))
        rng.shuffle(rest)
        piles.append([move.card for move in moves] + rest)
    return piles + [sorted(COLOURS, key=move.card.__ne__) for move in penalties]
