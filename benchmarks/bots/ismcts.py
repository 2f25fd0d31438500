"""Our expert against three of OpenSpiel's own ISMCTS bots. An even share is 25%.

Name games to run only those. All times are this process's CPU time, so other work on the machine
takes nothing from either side. Moves with one legal action are neither timed nor counted.
"""

import sys
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from prismbox.interop.openspiel import bot
from prismbox.lab.analysis.statistics import rate_of

SEED = 2013
PLAYERS = 4
# For returns from 0 to 1.
EXPLORATION = 0.7
# Its first simulation only opens the root, and with no second it has no move to give.
FEWEST = 2


class Run(NamedTuple):
    game_id: str
    times: int  # their time a move, over our expert's
    matches: int  # each on a new deal, with our expert one seat further on
    options: tuple = ()


RUNS = [
    Run("elements", 1, 48),
    Run("spectrum", 1, 40),
    Run("elements", 10, 16),
    Run("spectrum", 40, 16),
    Run("spectrum", 100, 40, (("rounds", 1),)),
]


class TimeUp(Exception):
    pass


class TimedSearch(ismcts.ISMCTSBot):
    """OpenSpiel's search, stopped by the clock. It always finishes the simulation it has begun."""

    def __init__(self, game, rng):
        super().__init__(
            game,
            mcts.RandomRolloutEvaluator(random_state=rng),
            EXPLORATION,
            sys.maxsize,
            random_state=rng,
            # By its default, the most visits, it moves at random until it has tried every action.
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VALUE,
        )
        self.seconds = 0
        self.simulations = []

    def run_search(self, state):
        self._deadline = process_time() + self.seconds
        self.simulations.append(0)
        try:
            return super().run_search(state)
        except TimeUp:
            return self.get_final_policy(state, self._root_node)

    def sample_root_state(self, state):
        if self.simulations[-1] >= FEWEST and process_time() >= self._deadline:
            raise TimeUp
        self.simulations[-1] += 1
        return super().sample_root_state(state)


def play(state, bots, times, before_move):
    while not state.is_terminal():
        action, *others = state.legal_actions()
        if others:
            before_move()
            mover, start = bots[state.current_player()], process_time()
            action = mover.step(state)
            times.setdefault(mover, []).append(process_time() - start)
        state.apply_action(action)
    return state.returns()


def measure(run):
    options = {"players": PLAYERS, "rng_seed": SEED, **dict(run.options)}
    game = pyspiel.load_game(f"prismbox_{run.game_id}", options)
    ours, theirs = bot("expert", game, SEED), TimedSearch(game, np.random.RandomState(SEED))

    # One unscored match among experts gives the first measure of their time.
    times = {}
    play(game.new_initial_state(), [ours] * PLAYERS, times, lambda: None)
    unscored = len(times[ours])

    def set_clock():
        theirs.seconds = run.times * fmean(times[ours])

    shares = []
    for match in range(run.matches):
        seat = match % PLAYERS
        bots = [ours if each == seat else theirs for each in range(PLAYERS)]
        shares.append([play(game.new_initial_state(), bots, times, set_clock)[seat]])

    games, mean, (low, high) = rate_of(shares)
    our_time, their_time = fmean(times[ours][unscored:]), fmean(times[theirs])
    print(
        f"{run.game_id} {dict(run.options) or ''} at {run.times}×: "
        f"{mean:.1%} ({low:.1%} to {high:.1%}) of {games}; "
        f"a move takes ours {our_time * 1000:.1f} ms and theirs {their_time * 1000:.1f} ms, "
        f"with a mean of {fmean(theirs.simulations):.1f} simulations "
        f"and a median of {median(theirs.simulations):.0f}",
        flush=True,
    )


if __name__ == "__main__":
    for each in RUNS:
        if each.game_id in (sys.argv[1:] or [each.game_id]):
            measure(each)
