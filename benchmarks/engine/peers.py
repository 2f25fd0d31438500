"""Player decisions per CPU-second in random play, beside other Python game engines.

A decision is listing the legal actions and applying a random one. Setting up and chance are timed
too, but not counted. The engines take short turns, so that a slow spell of the machine hits all.
"""

import statistics
import time
from collections.abc import Callable
from itertools import count
from random import Random

import open_spiel.python.games.block_dominoes  # noqa: F401  (registers the game)
import pyspiel
import rlcard
from rlcard.games.uno import Game as Uno

import prismbox

PLAYERS = 4
TURNS = 21
SECONDS = 0.3

PlayGame = Callable[[int, Random], int]


def ours(game_id: str) -> PlayGame:
    game = prismbox.load(game_id, players=PLAYERS)

    def play(seed: int, rng: Random) -> int:
        state, decisions = game.new(seed), 0
        while not state.is_over:
            seat = state.to_act[0]
            state.apply(seat, rng.choice(state.legal_actions(seat)))
            decisions += 1
        return decisions

    return play


def uno_game() -> PlayGame:
    game = Uno(num_players=PLAYERS)
    game.np_random.seed(0)

    def play(seed: int, rng: Random) -> int:
        (state, _), decisions = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return play


def uno_environment() -> PlayGame:
    env = rlcard.make("uno", config={"seed": 0})
    # RLCard ignores a number of players in Uno's config.
    env.game.num_players = PLAYERS

    def play(seed: int, rng: Random) -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(state["raw_legal_actions"]), raw_action=True)
            decisions += 1
        return decisions

    return play


def dominoes() -> PlayGame:
    """It is for two players only."""
    game = pyspiel.load_game("python_block_dominoes")

    def play(seed: int, rng: Random) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return play


def rate(play: PlayGame, turn: int) -> float:
    rng, seeds = Random(turn), count(turn * 10**6)
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play(next(seeds), rng)
    return decisions / spent


if __name__ == "__main__":
    engines = {
        "Elements": ours("elements"),
        "Spectrum": ours("spectrum"),
        "Clues": ours("clues"),
        "RLCard's Uno game": uno_game(),
        "RLCard's Uno environment": uno_environment(),
        "python_block_dominoes": dominoes(),
    }
    turns = [{name: rate(play, turn) for name, play in engines.items()} for turn in range(TURNS)]
    print(f"Decisions per CPU-second: medians of {TURNS} turns")
    for name in engines:
        print(f"{name:<26}{statistics.median(turn[name] for turn in turns):>9,.0f}")
    for name, peer in (
        ("Elements", "RLCard's Uno game"),
        ("Elements", "RLCard's Uno environment"),
        ("Spectrum", "python_block_dominoes"),
        ("Clues", "python_block_dominoes"),
    ):
        low, middle, high = statistics.quantiles(turn[name] / turn[peer] for turn in turns)
        print(f"{name} / {peer}: {middle:.2f}x (quartiles {low:.2f} and {high:.2f})")
