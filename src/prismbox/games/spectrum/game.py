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
from prismbox.engine.messages import Message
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
NO_MODIFIERS = Message("[why an option has no effect] no modifiers are dealt")


class Spectrum(Game):
    id = "spectrum"
    title = Message("[a game's title] Spectrum!")
    blurb = Message("Join hexes by colour or number, and hide tricks inside them.")
    credit = Message("From the Game Sponge blog, 2013; no author is named.")
    bots: ClassVar = LADDER
    short: ClassVar[Mapping[str, Value]] = {"rounds": 1}
    later_options = (
        *("group_size", "modifier_turn"),
        *("stack", "starting_hand", "modifiers_each", "components"),
    )

    players = Number(4, 2, 6, Message("How many play"))
    tiles = Choice(
        Message("[an option: which set is used] The tiles"),
        standard=Message("10 to 70 of each colour, and whites worth -100"),
        hazards=Message("A 100 and a -100 of each colour, and harmless whites"),
    )
    matching = Choice(
        Message("[an option; its value follows] A coloured tile must match"),
        all=Message("[what a tile must match] Every neighbour"),
        any=Message("[what a tile must match] Any one neighbour"),
    )
    two_player_modifier = Choice(
        Message("[an option; its value follows] With two players, the modifier chance goes to"),
        mover=Message("[who gets the modifier chance] The one who placed"),
        opponent=Message("[who gets the modifier chance] Their opponent"),
    )
    rounds = Number(
        0,
        0,
        12,
        Message("Rounds in the match"),
        {0: Message("[a round for each player] One each (two play three)")},
    )
    group_size = Number(3, 2, 6, Message("Tiles of a colour or number that make a group"))
    modifier_turn = Number(
        2,
        0,
        5,
        Message("Turns ahead that the modifier chance goes"),
        {0: Message("[where the modifier chance goes] To the one who placed")},
    )
    stack = Number(
        0,
        1,
        15,
        Message("Tiles dealt to each player"),
        {0: Message("[8 tiles, or 6 with five or six players] 8 (6 at five or six)")},
        or_zero=True,
    )
    starting_hand = Number(3, 1, 5, Message("Tiles in a hand"))
    modifiers_each = Number(3, 0, 5, Message("Modifiers dealt to each player"))
    components = TileList(Message("Your own tiles and modifiers"))

    idle_options = (
        Idle(
            "tiles",
            Message("[why an option has no effect] your own list takes the place of the tiles"),
            unless={"components": [""]},
        ),
        Idle("two_player_modifier", NO_MODIFIERS, when={"modifiers_each": [0]}),
        Idle(
            "two_player_modifier",
            Message(
                "[why an option has no effect] it is for two players, or a round that only two are "
                "left in, such as a tie-break"
            ),
            unless={"players": [2]},
        ),
        Idle(
            "two_player_modifier",
            Message(
                "[why an option has no effect] with two players, an odd number of turns ahead is "
                "the opponent already"
            ),
            when={"modifier_turn": [1, 3, 5]},
        ),
        Idle("modifier_turn", NO_MODIFIERS, when={"modifiers_each": [0]}),
        Idle(
            "modifier_turn",
            Message(
                "[why an option has no effect] the modifier chance always goes to the opponent"
            ),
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

    def turns_to_chance(self, seats: int) -> int:
        """Returns how many turns ahead of a placement its modifier chance goes."""
        is_opponents = seats == 2 and self.two_player_modifier == "opponent"
        return 1 if is_opponents else self.modifier_turn % seats

    def check_deal(self) -> None:
        # A bonus round has fewer players, who may get larger stacks.
        for seats in range(self.players, 1, -1):
            stack, tiles = self.stack_for(seats), len(self.tile_set)
            if (needed := seats * stack + len(HONEYCOMB)) > tiles:
                raise BadInput(
                    Message(
                        "The tiles cannot be dealt{is_bonus, select, true { in a bonus round} "
                        "other {}}: {players, plural, one {# player} other {# players}} × "
                        "{stack, number} + {board, number} for the honeycomb = {needed, number}, "
                        "and there are {tiles, number}. Add tiles, or lower option "
                        "{option, label}.",
                        option="stack",
                        is_bonus=seats < self.players,
                        players=seats,
                        stack=stack,
                        board=len(HONEYCOMB),
                        needed=needed,
                        tiles=tiles,
                    )
                )
        if (needed := self.players * self.modifiers_each) > self.modifier_set.total():
            raise BadInput(
                Message(
                    "The modifiers cannot be dealt: {players, plural, one {# player} "
                    "other {# players}} × {each, number} = {needed, number}, and there are "
                    "{modifiers, number}. Add modifiers, or lower option {option, label}.",
                    option="modifiers_each",
                    players=self.players,
                    each=self.modifiers_each,
                    needed=needed,
                    modifiers=self.modifier_set.total(),
                )
            )
        if self.starting_hand > (stack := self.stack_for(self.players)):
            raise BadInput(
                Message(
                    "A hand of {hand, number} cannot be drawn from a stack of {stack, number}. "
                    "Raise option {higher, label}, or lower option {lower, label}.",
                    higher="stack",
                    lower="starting_hand",
                    hand=self.starting_hand,
                    stack=stack,
                )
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
