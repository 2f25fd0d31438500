"""Steps per CPU-second through the adapters, beside the first release and two other games.

A step reads the observation and the legal actions, and plays one at random. Resets are timed too.
The sides run in processes of their own and take short turns, so that a slow spell hits all.
"""

import statistics
import sys
from contextlib import ExitStack

from benchmarks.release import ROOT, Side, release_folder

TURNS = 21
# About a third of a second of each game in the release.
GAMES = {"elements": 40, "clues": 400, "spectrum": 8, "waves": 8}
PEER_GAMES = 100
QUIET = {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
LOOPS = """
import numpy as np, pyspiel
import prismbox.interop.openspiel
from functools import cache
from random import Random
from pettingzoo.classic.connect_four.connect_four import env as connect_four
from prismbox.interop.pettingzoo import env

@cache
def environment(name):
    return env(name) if name != "peer" else connect_four()

@cache
def spiel_game(name):
    if name == "peer":
        return pyspiel.load_game("crazy_eights")
    return pyspiel.load_game(f"prismbox_{name}", {"rng_seed": 1})

def aec(name, first_seed, games, pick):
    table, steps, start = environment(name), 0, time.process_time()
    for seed in range(first_seed, first_seed + games):
        table.reset(seed=seed)
        for agent in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(pick(table, agent, seen["action_mask"]))
                steps += 1
    return steps, time.process_time() - start

def flatnonzero(name, first_seed, games):
    choice = Random(first_seed).choice
    return aec(name, first_seed, games, lambda table, agent, mask: choice(np.flatnonzero(mask)))

def sample(name, first_seed, games):
    for agent in environment(name).possible_agents:
        environment(name).action_space(agent).seed(first_seed)
    draw = lambda table, agent, mask: table.action_space(agent).sample(mask)
    return aec(name, first_seed, games, draw)

def openspiel(name, first_seed, games):
    game, rng, steps, start = spiel_game(name), Random(first_seed), 0, time.process_time()
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.observation_tensor(state.current_player())
                state.apply_action(rng.choice(state.legal_actions()))
                steps += 1
    return steps, time.process_time() - start
"""
TITLES = {
    "flatnonzero": ("PettingZoo, choosing from np.flatnonzero(mask)", "connect_four_v3"),
    "sample": ("PettingZoo, choosing by action_space.sample(mask)", "connect_four_v3"),
    "openspiel": ("OpenSpiel, with observation_tensor", "crazy_eights"),
}


def compare(sides: tuple[Side, Side], loop: str, game_id: str, games: int) -> str:
    turns = []
    for turn in range(TURNS):
        job = f"{loop}({game_id!r}, {turn * games}, {games})"
        (old, old_seconds), (new, seconds) = (side.timed(job)[1] for side in sides)
        assert old == new, "The two played different games."
        peer, peer_seconds = sides[1].timed(f"{loop}('peer', {turn}, {PEER_GAMES})")[1]
        turns.append((old / old_seconds, new / seconds, peer / peer_seconds))
    before, now, peer = map(statistics.median, zip(*turns, strict=True))
    low, middle, high = statistics.quantiles(new / old for old, new, _ in turns)
    return (
        f"  {game_id:<9}{now:>8,.0f}; 0.1.0 {before:>7,.0f}, {middle:.2f}× "
        f"(quartiles {low:.2f} and {high:.2f}); {TITLES[loop][1]} {peer:>7,.0f}, "
        f"{statistics.median(new / peer for _, new, peer in turns):.2f}×"
    )


if __name__ == "__main__":
    with release_folder() as release, ExitStack() as stack:
        sides = Side(release, QUIET, stack), Side(ROOT, QUIET, stack)
        for side in sides:
            side.timed(f"exec({LOOPS!r}, globals())")
        for loop, (title, _) in TITLES.items():
            print(title)
            for game_id in sys.argv[1:] or GAMES:
                print(compare(sides, loop, game_id, GAMES[game_id]), flush=True)
