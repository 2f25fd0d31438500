"""Waves as arrays of numbers, for PettingZoo. See `docs/researchers/environments.md`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import Array, Encoding, Part, Parts
from prismbox.games.waves.board.geometry import placement_list
from prismbox.games.waves.board.grid import CELLS, DIRECTIONS, ENTRIES
from prismbox.games.waves.board.mine import MineData, from_data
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
from prismbox.games.waves.rules import QUESTION_ACTIONS
from prismbox.games.waves.view import AnswerView, WavesView

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

LABELS = {label: row for row, label in enumerate(ENTRIES)}
INGREDIENTS = (RED, YELLOW, BLUE, WHITE, ABSORBS)
# The rules allow endless restarts of a mine. The bound on a game's length assumes this many.
RESTARTS = 100


def _ingredients_of(colour: str) -> list[bool]:
    return [bool(MIX_NAMED.get(colour, 0) & each) for each in INGREDIENTS]


class WavesEncoding(Encoding["Waves", WavesView]):
    always_has_a_winner = False

    def __init__(self, game: Waves) -> None:
        super().__init__(game)
        self._mines = 2 if game.is_duel else 1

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
        grid = (HEIGHT, WIDTH, len(DIRECTIONS) + len(game.pieces))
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

    def fill(self, parts: Parts, view: WavesView, seat: Seat) -> None:
        for number, mine in enumerate(view["mines"]):
            for answer in mine["answers"]:
                self._fill_answer(parts, int(number != self.game.hunted_by(seat)), answer)
        if (draft := view["draft"]) is not None:
            self._fill_grid(parts["draft"], draft)
            parts["next_piece"][len(draft)] = 1
        if seat in self.game.builders:
            self._fill_grid(parts["own_mine"], view["mines"][seat]["pieces"] or {})
        for grid, solution in zip(parts["solutions"], view["solutions"], strict=False):
            self._fill_grid(grid, solution)
        players = [view["players"][each] for each in self.clockwise(seat)]
        parts["building"][0] = view["building"]
        self.mark(parts["starter"], [view["starter"]], seat)
        parts["questions"][:] = [player["questions"] for player in players]
        parts["misses"][:] = [player["misses"] for player in players]
        self.mark(parts["solvers"], view["solvers"], seat)

    def _fill_answer(self, parts: Parts, mine: int, answer: AnswerView) -> None:
        question, colour = answer["question"], answer["colour"]
        if question in CELLS:
            x, y = CELLS[question]
            parts["cells"][mine, y, x] = [True, colour != NOTHING, *_ingredients_of(colour)]
            return
        # A wave sent in at this one's exit takes the same route, so both labels are marked.
        ends = [LABELS[label] for label in (question, answer["exit"]) if label]
        parts["waves"][mine, ends] = [True, *_ingredients_of(colour)]
        if answer["exit"]:
            parts["exits"][mine, ends, ends[::-1]] = 1

    def _fill_grid(self, grid: Array, mine: MineData) -> None:
        for placement in from_data(mine):
            piece = len(DIRECTIONS) + self.game.pieces.index(placement.piece)
            for (x, y), sides in placement.sides.items():
                grid[y, x, [*sides, piece]] = 1
