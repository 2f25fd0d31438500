"""Spectrum!, as the engine sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, cast

from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.insight import Insight, Turn
from prismbox.engine.lesson import Lesson
from prismbox.engine.options import Choice, Number, Value
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.board import Placement, collected
from prismbox.games.spectrum.bots import EasyBot, ExpertBot, MediumBot
from prismbox.games.spectrum.components import TILE_SETS, Tile
from prismbox.games.spectrum.hexes import coordinates
from prismbox.games.spectrum.matching import Matching
from prismbox.games.spectrum.refusals import refusal
from prismbox.games.spectrum.rules import SpectrumState
from prismbox.games.spectrum.sampler import SpectrumSampler
from prismbox.games.spectrum.view import SpectrumView, board_of, view_of

if TYPE_CHECKING:
    from prismbox.games.spectrum.text import SpectrumPresenter

TWO_PLAYER_ROUNDS = 3


class Spectrum(Game):
    id = "spectrum"
    title = "Spectrum!"
    blurb = "Join hexes by colour or number, and hide tricks inside them."
    credit = "From the Game Sponge blog, 2013; no author is named."
    bots: ClassVar = {"easy": EasyBot, "medium": MediumBot, "expert": ExpertBot}
    short: ClassVar[Mapping[str, Value]] = {"rounds": 1}

    players = Number(4, 2, 6, "How many play")
    tiles = Choice(
        "The tiles",
        standard="10 to 70 of each colour, and whites worth -100",
        hazards="A 100 and a -100 of each colour, and harmless whites",
    )
    matching = Choice("A coloured tile must match", all="Every neighbour", any="Any one neighbour")
    two_player_modifier = Choice(
        "With two players, the modifier chance goes to",
        mover="The one who placed",
        opponent="Their opponent",
    )
    rounds = Number(0, 0, 12, "Rounds in the match", {0: "One each (two play three)"})

    @property
    def tile_set(self) -> tuple[Tile, ...]:
        return TILE_SETS[self.tiles]

    @cached_property
    def tile_named(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tile_set}

    @cached_property
    def fit(self) -> Matching:
        return Matching(self.tile_set, self.matching)

    @property
    def rounds_to_play(self) -> int:
        return self.rounds or (TWO_PLAYER_ROUNDS if self.players == 2 else self.players)

    def blank(self) -> SpectrumState:
        return SpectrumState(self)

    def view(self, state: SpectrumState, seat: Seat | None) -> SpectrumView:
        return view_of(state, seat)

    def open_view(self, state: SpectrumState) -> SpectrumView:
        return view_of(state, None, is_open=True)

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
        from prismbox.games.spectrum.review import insight

        return insight(turns, seat, names[seat])

    @classmethod
    def lesson(cls) -> Lesson:
        from prismbox.games.spectrum.lesson import LESSON

        return LESSON

    def refusal(self, state: SpectrumState, seat: Seat, action: str) -> str | None:
        return refusal(state, seat, action)

    def previews(self, perspective: Perspective) -> dict[str, list[tuple[int, int]]]:
        """The cells that each placement would collect."""
        board = board_of(cast(SpectrumView, perspective.view), self.tile_named)
        return {
            action: sorted(
                map(coordinates, collected(board, Placement.of(action, self.tile_named)))
            )
            for action in perspective.legal_actions
            if action.startswith("place")
        }

    def sampler(self, perspective: Perspective) -> SpectrumSampler:
        return SpectrumSampler(self, perspective)

    def presenter(self, names: Sequence[str], seat: Seat | None) -> SpectrumPresenter:
        from prismbox.games.spectrum.text import SpectrumPresenter

        return SpectrumPresenter(self, names, seat)
