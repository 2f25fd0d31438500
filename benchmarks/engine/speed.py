"""The cost of a decision, a copy and a sample in mid-game, beside a plain deep copy.

The peer is `copy.deepcopy` of the same state's attributes, which is what a game with no copy of
its own would pay. Then the cost of a move in the last round of a long match, beside the first.
"""

import copy
import statistics
import time
from collections.abc import Callable
from random import Random

import prismbox
from prismbox.engine.state import State

# Moves to mid-game, and which actions to keep to on the way.
MID_GAME = {"clues": (4, "lift"), "elements": (80, ""), "spectrum": (25, ""), "waves": (6, "wave")}
OPTIONS = {"waves": {"players": 4, "master": "computer"}}
POSITIONS = 20
# The options of a long match, and the attribute that counts its rounds.
LONG = {"clues": ({"games": 12}, "number"), "spectrum": ({"rounds": 12}, "round")}
MATCHES = 100


def microseconds(work: Callable[[], object], seconds: float = 0.05) -> float:
    work()
    start, calls = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        for _ in range(10):
            work()
        calls += 10
    return spent / calls * 1e6


def play(state: State, rng: Random, moves: int, verb: str = "") -> int:
    for made in range(moves):
        if state.is_over:
            return made
        seat = state.to_act[0]
        legal = state.legal_actions(seat)
        state.apply(seat, rng.choice([a for a in legal if a.startswith(verb)] if verb else legal))
    return moves


def costs(game_id: str, seed: int) -> tuple[float, ...]:
    game, rng = prismbox.load(game_id, **OPTIONS.get(game_id, {})), Random(seed)
    state = game.new(seed)
    play(state, rng, *MID_GAME[game_id])
    perspective = state.perspective(0)
    start = time.process_time()
    decisions = play(game.new(seed), rng, 10_000)
    return (
        (time.process_time() - start) / decisions * 1e6,
        microseconds(state.copy),
        microseconds(lambda: perspective.sample(rng)),
        microseconds(lambda: copy.deepcopy(vars(state))),
    )


def served(state: State, rng: Random) -> float:
    """The CPU time of a move as a server makes it: on a copy, and then shown to its seat."""
    seat, start = state.to_act[0], time.process_time()
    heard = state.count_events_seen(seat)
    state.copy()
    state.apply(seat, rng.choice(state.legal_actions(seat)))
    state.view(seat)
    state.events(seat, heard)
    return time.process_time() - start


def early_and_late(game_id: str) -> tuple[float, float]:
    """Median microseconds. Elements has no rounds, so there it is the first and last tenth."""
    options, counter = LONG.get(game_id, ({"reshuffle": True}, "turns"))
    game, early, late = prismbox.load(game_id, **options), [], []
    for seed in range(MATCHES):
        state, rng, moves = game.new(seed), Random(seed), []
        while not state.is_over:
            moves.append((getattr(state, counter), served(state, rng)))
        part = moves[-1][0] // 10
        early += [cost for count, cost in moves if count <= part]
        late += [cost for count, cost in moves if count > moves[-1][0] - part]
    return statistics.median(early) * 1e6, statistics.median(late) * 1e6


if __name__ == "__main__":
    print(f"Medians over {POSITIONS} four-player games, in microseconds of CPU")
    print(f"{'':<10}{'decision':>10}{'copy':>10}{'sample':>10}{'deepcopy / copy':>18}")
    for game_id in MID_GAME:
        rows = [costs(game_id, seed) for seed in range(POSITIONS)]
        decision, own, sample, deep = (
            sorted(each)[POSITIONS // 2] for each in zip(*rows, strict=True)
        )
        print(f"{game_id:<10}{decision:>10.0f}{own:>10.1f}{sample:>10.0f}{deep / own:>17.0f}x")
    print(f"A move early and late, over {MATCHES} long matches")
    for game_id in ("clues", "elements", "spectrum"):
        early, late = early_and_late(game_id)
        print(f"{game_id:<10}{early:>10.0f}{late:>10.0f}{late / early:>9.2f}x")
