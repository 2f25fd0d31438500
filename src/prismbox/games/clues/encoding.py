"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import Encoding, Part, Parts
from prismbox.games.clues.components import BRIGHTEST, COVERS, SIZES, smalls
from prismbox.games.clues.rules import (
    BONUSES,
    LAST_ROUND,
    MAX_GAMES,
    SWATCH_LAYERS,
    CluesState,
    guess_actions,
)
from prismbox.games.clues.view import CluesView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues

CHANNELS = 3


class CluesEncoding(Encoding["Clues", CluesView]):
    def __init__(self, game: Clues) -> None:
        super().__init__(game)
        self._colours = smalls(game.dark_blue)
        self._nests = len(self._colours) - COVERS
        self._games = MAX_GAMES if game.target else game.games

    def meanings(self, seat: Seat) -> list[str]:
        lifts = [f"lift {nest + 1} {size}" for nest in range(self._nests) for size in SIZES[:-1]]
        return lifts + guess_actions(self.game.dark_blue)

    def next_to_act(self, state: CluesState) -> Seat:
        """Follows the order of play. Earlier guesses win ties, so seat order would be unfair."""
        return state.waiting[0]

    @property
    def longest(self) -> int:
        return self._games * LAST_ROUND * self.game.players

    def parts(self) -> dict[str, Part]:
        players, colours, nests = self.game.players, len(self._colours), self._nests
        return {
            "covers": Part((COVERS, colours)),
            "nests": Part((nests, len(SIZES), colours)),
            "swatches": Part((nests, len(SWATCH_LAYERS), CHANNELS)),
            "lifted": Part((nests,), len(SIZES) - 1),
            "guess": Part((colours,)),
            "guessed": Part((players,), players),
            "at_cover": Part((players, COVERS)),
            "waiting": Part((players,), players),
            "round": Part((LAST_ROUND,)),
            "dealer": Part((players,)),
            "game": Part((1,), self._games),
            "totals": Part((players,), self._games * (COVERS + max(BONUSES))),
        }

    def fill(self, parts: Parts, view: CluesView, seat: Seat) -> None:
        column = self._colours.index
        for cover, colour in enumerate(view["covers"]):
            if colour:
                parts["covers"][cover, column(colour)] = 1
        for at, nest in enumerate(view["nests"]):
            for size, named in enumerate(nest["colours"]):
                parts["nests"][at, size, column(named)] = 1
            for layer, swatch in enumerate(nest["swatches"]):
                parts["swatches"][at, layer] = [channel / BRIGHTEST for channel in swatch]
            parts["lifted"][at] = nest["lifted"]
        for order, guess in enumerate(view["guesses"], 1):
            parts["guessed"][self.row_of(guess["seat"], seat)] = order
            if guess["seat"] == seat:
                parts["guess"][[*map(column, guess["colours"] or ())]] = 1
        for place in view["places"]:
            if place["seat"] is not None:
                parts["at_cover"][self.row_of(place["seat"], seat), place["cover"]] = 1
        for order, other in enumerate(view["waiting"], 1):
            parts["waiting"][self.row_of(other, seat)] = order
        parts["round"][view["round"] - 1] = 1
        self.mark(parts["dealer"], [view["dealer"]], seat)
        parts["game"][0] = view["number"]
        parts["totals"][:] = [view["totals"][each] for each in self.clockwise(seat)]
