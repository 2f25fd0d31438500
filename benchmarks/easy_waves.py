"""How many turns the easy bot takes to solve a mine alone, the solution included."""

import sys
from statistics import median, quantiles

import prismbox


def turns(seed: int, **options: bool) -> int:
    game = prismbox.load("waves", players=1, **options)
    state, bot = game.new(seed), prismbox.bot("easy", game, seed=seed + 1_000_000)
    while not state.is_over:
        state.apply(0, bot.choose(state.perspective(0)))
    (player,) = state.view(0)["players"]
    if player["misses"]:
        raise SystemExit(f"The bot handed in a wrong solution, with seed {seed}.")
    return int(player["questions"]) + 1


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    for label, extras, count in (
        ("five pieces", False, games),
        ("seven pieces", True, games // 10),
    ):
        taken = [turns(seed, diamond=extras, blackbody=extras) for seed in range(count)]
        low, _, high = quantiles(taken)
        print(
            f"{label}, {count} mines: median {median(taken):g} turns, "
            f"quartiles {low:g} to {high:g}, most {max(taken)}"
        )
