"""How often exact inference names all four colours, by noise and round.

Four players each lift at random. The guesser knows what a seat does: the swatches, the named
pieces, and the one, two or three covers that have come to it.
"""

import sys
from random import Random

import prismbox
from prismbox.games.clues.sampler import Posterior

SETTINGS = [(0, True), (8, True), (12, True), (12, False), (24, True)]


def rates(noise: int, dark_blue: bool, deals: int) -> list[float]:
    """The share of deals named in full at the start of each round."""
    game = prismbox.load("clues", noise=noise, dark_blue=dark_blue)
    right = [0, 0, 0]
    for seed in range(deals):
        state, rng = game.new(seed), Random(seed)
        covered = set(state.record()["chance"]["deal 1"]["covers"])
        for round_ in range(3):
            while state.view(None)["round"] <= round_:
                (seat,) = state.to_act
                lifts = [each for each in state.legal_actions(seat) if each.startswith("lift")]
                state.apply(seat, rng.choice(lifts))
            view = state.view(0)
            seen = [colour for colour in view["covers"] if colour]
            odds = Posterior(view["nests"], seen, noise, dark_blue).covers()
            right[round_] += set(max(odds, key=odds.__getitem__)) == covered
    return [count / deals for count in right]


if __name__ == "__main__":
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    print(f"{deals} deals a row: before any lift, start of round 2, start of round 3")
    for noise, dark_blue in SETTINGS:
        label = f"noise {noise}{'' if dark_blue else ', no dark blue'}"
        print(f"{label:<24}", *(f"{rate:7.1%}" for rate in rates(noise, dark_blue, deals)))
