"""Draws the covered pyramids as the swatches suggest, and the rivals' guesses uniformly."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.engine.perspective import Perspective
from prismbox.games.clues.components import guesses, smalls
from prismbox.games.clues.inference import Posterior
from prismbox.games.clues.rules import CluesState, Guess, Nest
from prismbox.games.clues.view import CluesView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues


class CluesSampler:
    def __init__(self, game: Clues, perspective: Perspective) -> None:
        self._game = game
        self._view = view = cast(CluesView, perspective.view)
        self._seen = [colour for colour in view["covers"] if colour]
        self._posterior = Posterior(view["nests"], self._seen, game.noise, game.dark_blue)

    def __call__(self, rng: Random) -> CluesState:
        view, dark_blue = self._view, self._game.dark_blue
        state = CluesState(self._game)
        state.totals = tuple(view["totals"])
        state.number = view["number"]
        state.dealer = view["dealer"]
        state.round = view["round"]
        state.waiting = tuple(view["waiting"])
        state.late = view["late"]
        state.rounds_in = tuple(view["rounds_in"])
        state.forfeited = tuple(view["forfeited"])

        nests = self._posterior.draw_nests(rng)
        state.nests = tuple(
            Nest(colours, tuple(tuple(swatch) for swatch in nest["swatches"]), nest["lifted"])
            for colours, nest in zip(nests, view["nests"], strict=True)
        )
        placed = [*self._seen, *(small for _, _, small in nests)]
        unseen = [colour for colour in smalls(dark_blue) if colour not in placed]
        rng.shuffle(unseen)
        state.covers = tuple(colour or unseen.pop() for colour in view["covers"])
        state.guesses = tuple(
            Guess(
                each["seat"], tuple(each["colours"] or rng.choice(guesses(dark_blue))), each["late"]
            )
            for each in view["guesses"]
        )
        return state
