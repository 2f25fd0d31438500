"""Spectrum!, as the engine sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.options import Choice, Number, Value
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.bots import EasyBot
from prismbox.games.spectrum.components import TILE_SETS, Tile
from prismbox.games.spectrum.refusals import refusal
from prismbox.games.spectrum.rules import SpectrumState
from prismbox.games.spectrum.sampler import SpectrumSampler
from prismbox.games.spectrum.view import SpectrumView, view_of

if TYPE_CHECKING:
    from prismbox.games.spectrum.text import SpectrumPresenter

TWO_PLAYER_ROUNDS = 3


class Spectrum(Game):
    id = "spectrum"
    title = "Spectrum!"
    blurb = "Join hexes by colour or number, and hide tricks inside them."
    credit = "From the Game Sponge blog, 2013; no author is named."
    bots: ClassVar = {"easy": EasyBot}
    short: ClassVar[Mapping[str, Value]] = {"rounds": 1}

    players = Number(4, 2, 6, "How many play")
    tiles = Choice(
        tuple(TILE_SETS), "The list of tiles; hazards has a 100 and a -100 of each colour"
    )
    matching = Choice(("all", "any"), "Which of its neighbours a coloured tile must match")
    two_player_modifier = Choice(
        ("mover", "opponent"), "Who gets the modifier chance of two players"
    )
    rounds = Number(0, 0, 12, "Rounds in the match; 0 is one a player, or three for two players")

    @property
    def tile_set(self) -> tuple[Tile, ...]:
        return TILE_SETS[self.tiles]

    @cached_property
    def tile_named(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tile_set}

    @property
    def rounds_to_play(self) -> int:
        return self.rounds or (TWO_PLAYER_ROUNDS if self.players == 2 else self.players)

    def blank(self) -> SpectrumState:
        return SpectrumState(self)

    def view(self, state: SpectrumState, seat: Seat | None) -> SpectrumView:
        return view_of(state, seat)

    def refusal(self, state: SpectrumState, seat: Seat, action: str) -> str | None:
        return refusal(state, seat, action)

    def sampler(self, perspective: Perspective) -> SpectrumSampler:
        return SpectrumSampler(self, perspective)

    def presenter(self, names: Sequence[str], seat: Seat | None) -> SpectrumPresenter:
        from prismbox.games.spectrum.text import SpectrumPresenter

        return SpectrumPresenter(self, names, seat)
