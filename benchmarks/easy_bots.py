"""One easy bot against three random ones, with its seat rotated. 25% would be even."""

import sys
from math import sqrt

import prismbox


def share(game_id: str, seed: int) -> float:
    game = prismbox.load(game_id, players=4)
    easy = seed % 4
    bots = [
        prismbox.bot("easy" if seat == easy else "random", game, 4 * seed + seat)
        for seat in range(4)
    ]
    state = game.new(seed)
    while not state.is_over:
        seat = state.to_act[0]
        state.apply(seat, bots[seat].choose(state.perspective(seat)))
    return state.result.winners.count(easy) / len(state.result.winners)


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for game_id in ("clues", "elements", "spectrum"):
        rate = sum(share(game_id, seed) for seed in range(games)) / games
        margin = 1.96 * sqrt(rate * (1 - rate) / games)
        print(f"{game_id}: easy wins {rate:.0%} (± {margin:.0%}) of {games} games")
