"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import FLOAT, Array, Part, StateEncoding, packed
from prismbox.games.waves.board.geometry import placement_list
from prismbox.games.waves.board.grid import CELLS, DIRECTIONS, ENTRIES
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.components import (
    ABSORBS,
    BLUE,
    HEIGHT,
    MIX_NAMED,
    NOTHING,
    RED,
    WHITE,
    WIDTH,
    YELLOW,
)
from prismbox.games.waves.rules import QUESTION_ACTIONS, Asked, WavesState
from prismbox.games.waves.view import WavesView, known_state

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

LABELS = {label: row for row, label in enumerate(ENTRIES)}
INGREDIENTS = (RED, YELLOW, BLUE, WHITE, ABSORBS)
# The rules allow endless restarts of a mine. The bound on a game's length assumes this many.
RESTARTS = 100
LAYOUTS_KEPT = 64


@cache
def _ingredients_of(colour: str) -> list[bool]:
    return [bool(MIX_NAMED.get(colour, 0) & each) for each in INGREDIENTS]


class Answers(NamedTuple):
    """The answers about one mine, with its rows of an observation."""

    asked: tuple[Asked, ...]
    waves: Array
    exits: Array
    cells: Array
    questions: list[int]  # by seat


class WavesEncoding(StateEncoding["Waves", WavesState]):
    always_has_a_winner = False

    def __init__(self, game: Waves) -> None:
        super().__init__(game)
        self._mines = 2 if game.is_duel else 1
        self._depth = len(DIRECTIONS) + len(game.pieces)
        # A position has nearly the same answers and layouts as the last, so each is read once.
        self._answers = [self._no_answers()] * self._mines
        self._grid = lru_cache(LAYOUTS_KEPT)(self._read_layout)
        self._pieces = [*map(packed, np.eye(len(game.pieces)))]
        self._pack = self.packer("building", "questions", "misses")

    def meanings(self, seat: Seat) -> list[str]:
        places = (each.action for piece in self.game.pieces for each in placement_list(piece))
        return [*QUESTION_ACTIONS.values(), "solve", "restart", *places]

    @property
    def longest(self) -> int:
        game = self.game
        drafts = len(game.builders) + len(game.hunters) * game.tries_each + RESTARTS
        return self._mines * len(QUESTION_ACTIONS) + drafts * (len(game.pieces) + 1)

    def parts(self) -> dict[str, Part]:
        game, mines, labels = self.game, self._mines, len(LABELS)
        grid = (HEIGHT, WIDTH, self._depth)
        return {
            "waves": Part((mines, labels, 1 + len(INGREDIENTS))),
            "exits": Part((mines, labels, labels)),
            "cells": Part((mines, HEIGHT, WIDTH, 2 + len(INGREDIENTS))),
            "draft": Part(grid),
            "next_piece": Part((len(game.pieces),)),
            "own_mine": Part(grid),
            "solutions": Part((game.tries_each, *grid)),
            "building": Part((1,)),
            "starter": Part((game.players,)),
            "questions": Part((game.players,), len(QUESTION_ACTIONS)),
            "misses": Part((game.players,), game.tries_each),
            "solvers": Part((game.players,)),
        }

    def observe(self, state: WavesState, seat: Seat) -> Array:
        game, marks, turned = self.game, self.marks[seat], self.turned[seat]
        mines = [*starmap(self._answers_about, enumerate(state.asked))]
        if game.hunted_by(seat):
            mines.reverse()
        _, waves, exits, cells, questions = zip(*mines, strict=True)
        draft = state.drafts[seat]
        own_mine = state.mines[seat] if seat in game.builders else None
        observation = np.empty(self.size, FLOAT)
        self._pack(
            observation,
            0,
            self.marks[0][seat],
            marks[state.acting],
            b"".join(waves),
            b"".join(exits),
            b"".join(cells),
            self._grid(draft) if draft else b"",
            b"" if draft is None else self._pieces[len(draft)],
            self._grid(own_mine) if own_mine else b"",
            b"".join(map(self._grid, state.solutions[seat])),
            state.is_building,
            marks[state.starter],
            *turned([*map(sum, zip(*questions, strict=True))]),
            *turned(state.misses),
            marks[state.solvers],
        )
        return observation

    def state_from(self, view: WavesView) -> WavesState:
        return known_state(self.game, view)

    def _no_answers(self) -> Answers:
        parts = (self.layout[name] for name in ("waves", "exits", "cells"))
        waves, exits, cells = (np.zeros(part.shape[1:], FLOAT) for part in parts)
        return Answers((), waves, exits, cells, [0] * self.game.players)

    def _answers_about(self, mine: int, asked: tuple[Asked, ...]) -> Answers:
        known = self._answers[mine]
        if known.asked == asked:
            return known
        if known.asked != asked[: len(known.asked)]:
            known = self._no_answers()
        waves, exits, cells = known.waves.copy(), known.exits.copy(), known.cells.copy()
        questions = known.questions.copy()
        for seat, (question, way_out, colour) in asked[len(known.asked) :]:
            questions[seat] += 1
            if question in CELLS:
                x, y = CELLS[question]
                cells[y, x] = [True, colour != NOTHING, *_ingredients_of(colour)]
                continue
            # A wave sent in at this one's exit takes the same route, so both labels are marked.
            way_in = LABELS[question]
            waves[way_in] = [True, *_ingredients_of(colour)]
            if way_out:
                waves[LABELS[way_out]] = waves[way_in]
                exits[way_in, LABELS[way_out]] = exits[LABELS[way_out], way_in] = 1
        known = self._answers[mine] = Answers(asked, waves, exits, cells, questions)
        return known

    def _read_layout(self, layout: Mine) -> bytes:
        grid = np.zeros((HEIGHT, WIDTH, self._depth), FLOAT)
        for placement in layout:
            piece = len(DIRECTIONS) + self.game.pieces.index(placement.piece)
            for (x, y), sides in placement.sides.items():
                for column in (*sides, piece):
                    grid[y, x, column] = 1
        return grid.tobytes()
