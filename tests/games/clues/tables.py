"""A known deal, on which seat 0 starts."""

import prismbox
from prismbox.engine.chance import Chance

DEAL = {
    "covers": ["red", "green", "clear", "black"],
    "nests": [
        ["red", "orange", "white"],
        ["orange", "yellow", "orange"],
        ["yellow", "green", "yellow"],
        ["green", "cyan", "cyan"],
        ["cyan", "blue", "blue"],
        ["blue", "purple", "purple"],
    ],
}
# Guesses, by how many of their colours are right.
GUESS = {
    4: "guess red green clear black",
    3: "guess red green clear white",
    2: "guess red orange green white",
    0: "guess orange yellow cyan blue",
}


def table(players=4, seed=1, **options):
    given = {"first dealer": players - 1} | {f"deal {number}": DEAL for number in range(1, 51)}
    return prismbox.load("clues", players=players, **options).start(Chance(seed, given))


def lift(state, times=1):
    """Whoever is first to act lifts from the first nest that allows it."""
    for _ in range(times):
        seat = state.to_act[0]
        state.apply(seat, state.legal_actions(seat)[0])
    return state


def guess(state, *right):
    for count in right:
        state.apply(state.to_act[0], GUESS[count])
    return state
