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

import prismbox
from prismbox.games import waves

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


def hunt(players=1, starter=None, mine=MINE, **options):
    """A game whose hunt has begun. In a duel, seat 0 hunts MINE and seat 1 hunts OTHER."""
    game = prismbox.load("waves", players=players, **options)
    games = (game.new(seed, mine=[OTHER, mine] if game.is_duel else mine) for seed in range(100))
    return next(state for state in games if starter in (None, state.to_act[0]))


def solve(state, mine):
    seat = state.to_act[0]
    for action in ["solve", *waves.actions(mine)]:
        state.apply(seat, action)
    return state
