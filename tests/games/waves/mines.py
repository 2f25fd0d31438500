"""Worked examples. In MINE, the gems lie like this:

  1 2 3 4 5 6 7 8 9 10
A Y Y . . . R R R . .
B Y . . . . . . . . .
C . . . W W . . . . .
D . . . W W . . . . W
E . . . . . . . . W W
F . . . . . . . . W W
G . B B . . . . . . W
H B B B B . . . . . .
"""

import pytest

import prismbox
from prismbox.games import waves
from prismbox.games.waves.board.mine import as_data
from prismbox.games.waves.solver.solver import Solver

MINE = {
    "red": [[5, 1], [6, 0], [8, 0], [7, 1]],
    "yellow": [[0, 0], [2, 0], [0, 2]],
    "blue": [[0, 8], [2, 6], [4, 8]],
    "white-triangle": [[10, 3], [8, 5], [10, 7]],
    "white-rhombus": [[4, 2], [5, 3], [4, 4], [3, 3]],
}
MIRRORED = MINE | {"red": [[5, 0], [7, 0], [8, 1], [6, 1]]}
OTHER = MINE | {"white-rhombus": [[6, 4], [7, 5], [6, 6], [5, 5]]}
DIAMOND = {"diamond": [[5, 8], [6, 7], [7, 8]]}
BLACKBODY = {"blackbody": [[0, 4], [2, 4], [2, 5], [0, 5]]}
# Every wave that could reach the rhombus meets another gem first.
HIDDEN = {
    "red": [[2, 5], [2, 7], [3, 4], [3, 6]],
    "yellow": [[3, 6], [3, 8], [5, 8]],
    "blue": [[6, 4], [8, 2], [8, 6]],
    "white-triangle": [[3, 0], [3, 4], [5, 2]],
    "white-rhombus": [[3, 5], [4, 4], [4, 6], [5, 5]],
}
# No question tells these two apart, though red is mirrored.
TWIN = {
    "red": [[4, 2], [4, 4], [5, 1], [5, 3]],
    "yellow": [[8, 1], [8, 3], [10, 3]],
    "blue": [[1, 6], [3, 8], [5, 6]],
    "white-triangle": [[1, 0], [3, 2], [5, 0]],
    "white-rhombus": [[5, 6], [6, 5], [6, 7], [7, 6]],
    "diamond": [[3, 4], [4, 5], [5, 4]],
    "blackbody": [[9, 0], [9, 2], [10, 0], [10, 2]],
}
OTHER_TWIN = TWIN | {"red": [[4, 1], [4, 3], [5, 2], [5, 4]]}
SEVEN_FIT = "N K sky blue\n3 3 grey\nP 8 transparent\n4 4 purple\nG9 yellow\nD5 nothing\n"


def hunt(players=1, starter=None, mine=MINE, **options):
    """A game whose hunt has begun. In a duel, seat 0 hunts MINE and seat 1 hunts OTHER."""
    game = prismbox.load("waves", players=players, **options)
    games = (game.new(seed, mine=[OTHER, mine] if game.is_duel else mine) for seed in range(100))
    return next(state for state in games if starter in (None, state.to_act[0]))


def assert_uniform(mines):
    """Red is on the rim in 55% of legal mines, but in 45% of those built by random steps."""

    def on_rim(some):
        return sum(any(x in (0, 10) or y in (0, 8) for x, y in m["red"]) for m in some) / len(some)

    solver = Solver(tuple(MINE), [])
    by_the_solver = [as_data(solver.piece_set.mine(slots)) for slots in solver.sample(10_000)]
    assert on_rim(mines) == pytest.approx(on_rim(by_the_solver), abs=0.04)


def solve(state, mine):
    seat = state.to_act[0]
    for action in ["solve", *waves.actions(mine)]:
        state.apply(seat, action)
    return state
