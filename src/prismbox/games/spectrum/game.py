"""Declares Spectrum! to the engine: its options, bots, state and view."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.hooks.insight import Insight, Turn
from prismbox.engine.hooks.lesson import Lesson
from prismbox.engine.options import Box, Choice, Idle, Number, Value, box_in
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record
from prismbox.games.spectrum.board import HONEYCOMB, Matcher, Placement, collected, coordinates
from prismbox.games.spectrum.bots.ladder import LADDER
from prismbox.games.spectrum.components import (
    MODIFIERS,
    STACK,
    TILE_SETS,
    Tile,
    TileList,
    modifiers_in,
    tiles_in,
)
from prismbox.games.spectrum.refusals import refusal
from prismbox.games.spectrum.rules import SpectrumState
from prismbox.games.spectrum.sampling.sampler import SpectrumSampler
from prismbox.games.spectrum.view import SpectrumFields, SpectrumView, board_of, view_of

TWO_PLAYER_ROUNDS = 3


class Spectrum(Game):
    id = "spectrum"
    title = "Spectrum!"
    blurb = "Join hexes by colour or number, and hide tricks inside them."
    credit = "From the Game Sponge blog, 2013; no author is named."
    bots: ClassVar = LADDER
    short: ClassVar[Mapping[str, Value]] = {"rounds": 1}
    later_options = (
        *("group_size", "modifier_turn"),
        *("stack", "starting_hand", "modifiers_each", "components"),
    )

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
    group_size = Number(3, 2, 6, "Tiles of a colour or number that make a group")
    modifier_turn = Number(
        2, 0, 5, "Turns ahead that the modifier chance goes", {0: "To the one who placed"}
    )
    stack = Number(
        0, 1, 15, "Tiles dealt to each player", {0: "8 (6 at five or six)"}, or_zero=True
    )
    starting_hand = Number(3, 1, 5, "Tiles in a hand")
    modifiers_each = Number(3, 0, 5, "Modifiers dealt to each player")
    components = TileList("Your own tiles and modifiers")

    idle_options = (
        Idle("tiles", "your own list takes the place of the tiles", unless={"components": [""]}),
        Idle("two_player_modifier", "no modifiers are dealt", when={"modifiers_each": [0]}),
        Idle(
            "two_player_modifier",
            "it is for two players, or a round that only two are left in, such as a tie-break",
            unless={"players": [2]},
        ),
        Idle(
            "two_player_modifier",
            "with two players, an odd number of turns ahead is the opponent already",
            when={"modifier_turn": [1, 3, 5]},
        ),
        Idle("modifier_turn", "no modifiers are dealt", when={"modifiers_each": [0]}),
        Idle(
            "modifier_turn",
            "the modifier chance always goes to the opponent",
            when={"players": [2], "two_player_modifier": ["opponent"]},
        ),
    )

    @classmethod
    def recommended(cls, players: int) -> dict[str, Value]:
        # With three rounds, one of two players would start twice.
        return {"rounds": TWO_PLAYER_ROUNDS + 1} if players == 2 else {}

    @cached_property
    def box(self) -> Box:
        if self.components:
            return box_in(self.components)
        return {**Counter(tile.name for tile in TILE_SETS[self.tiles]), **MODIFIERS}

    @cached_property
    def tile_set(self) -> tuple[Tile, ...]:
        return tiles_in(self.box)

    @cached_property
    def modifier_set(self) -> Counter[str]:
        return Counter(modifiers_in(self.box))

    def stack_for(self, seats: int) -> int:
        return self.stack or STACK[seats]

    def check_deal(self) -> None:
        # A bonus round has fewer players, who may get larger stacks.
        for seats in range(self.players, 1, -1):
            stack, tiles = self.stack_for(seats), len(self.tile_set)
            if (needed := seats * stack + len(HONEYCOMB)) > tiles:
                when = "" if seats == self.players else " in a bonus round"
                raise BadInput(
                    f"The tiles cannot be dealt{when}: {seats} players × {stack} + "
                    f"{len(HONEYCOMB)} for the honeycomb = {needed}, and there are {tiles}. "
                    "Add tiles, or lower option stack."
                )
        if (needed := self.players * self.modifiers_each) > self.modifier_set.total():
            raise BadInput(
                f"The modifiers cannot be dealt: {self.players} players × {self.modifiers_each} = "
                f"{needed}, and there are {self.modifier_set.total()}. "
                "Add modifiers, or lower option modifiers_each."
            )
        if self.starting_hand > (stack := self.stack_for(self.players)):
            raise BadInput(
                f"A hand of {self.starting_hand} cannot be drawn from a stack of {stack}. "
                "Raise option stack, or lower option starting_hand."
            )

    @cached_property
    def tile_named(self) -> dict[str, Tile]:
        return {tile.name: tile for tile in self.tile_set}

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.tile_set, self.matching, self.group_size)

    @property
    def rounds_to_play(self) -> int:
        return self.rounds or (TWO_PLAYER_ROUNDS if self.players == 2 else self.players)

    def blank(self) -> SpectrumState:
        return SpectrumState(self)

    def view(self, state: SpectrumState, seat: Seat | None) -> SpectrumFields:
        return view_of(state, seat)

    def open_view(self, state: SpectrumState) -> SpectrumFields:
        return view_of(state, None, is_open=True)

    def refusal(self, state: SpectrumState, seat: Seat, action: str) -> str | None:
        return refusal(state, seat, action)

    def previews(
        self, view: SpectrumView, legal_actions: Sequence[str]
    ) -> dict[str, list[tuple[int, int]]]:
        """Returns the cells that each legal placement would collect."""
        board = board_of(view, self.tile_named)
        placements = {
            action: Placement.of(action, self.tile_named)
            for action in legal_actions
            if action.startswith("place")
        }
        return {
            action: sorted(map(coordinates, collected(board, placement, self.group_size)))
            for action, placement in placements.items()
        }

    def sampler(self, perspective: Perspective) -> SpectrumSampler:
        return SpectrumSampler(self, perspective)

    # These parts load on first use, so that plain play needs neither NumPy nor Rich.

    def presenter(self, names: Sequence[str], seat: Seat | None) -> Any:
        from prismbox.games.spectrum.text import SpectrumPresenter

        return SpectrumPresenter(self, names, seat)

    def encoding(self) -> Any:
        from prismbox.games.spectrum.encoding import SpectrumEncoding

        return SpectrumEncoding(self)

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
        from prismbox.games.spectrum.review import insight

        return insight(turns, seat, names)

    def record_with_fresh_secrets(
        self, record: Record, perspective: Perspective, rng: Random
    ) -> Record:
        from prismbox.games.spectrum.sampling.redeal import with_fresh_secrets

        return with_fresh_secrets(self, record, perspective, rng)

    @classmethod
    def lesson(cls) -> Lesson:
        from prismbox.games.spectrum.lesson import LESSON

        return LESSON

    @classmethod
    def playtest(cls) -> Any:
        from prismbox.games.spectrum.playtest import SpectrumPlaytest

        return SpectrumPlaytest
