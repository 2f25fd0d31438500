"""Waves and Deduction, as the engine sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.chance import Chance, seed_or_secret
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.hooks.insight import Insight, Turn
from prismbox.engine.hooks.lesson import Lesson
from prismbox.engine.messages import Message
from prismbox.engine.options import Choice, Idle, Number, Switch, Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record
from prismbox.engine.state import State
from prismbox.games.waves.api import GivenMine
from prismbox.games.waves.board.mine import as_data, whole_mine
from prismbox.games.waves.bots.ladder import LADDER
from prismbox.games.waves.bots.levels import RandomBot
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.refusals import refusal
from prismbox.games.waves.rules import WavesState
from prismbox.games.waves.sampler import WavesSampler
from prismbox.games.waves.view import WavesFields, view_of

if TYPE_CHECKING:
    from datetime import date

    from prismbox.games.waves.encoding import WavesEncoding
    from prismbox.games.waves.playtest import WavesPlaytest
    from prismbox.games.waves.text.presenter import WavesPresenter


class Waves(Game):
    id = "waves"
    title = Message("Waves and Deduction")
    blurb = Message("Send waves through a hidden mine, and work out where its gems lie.")
    credit = Message("Orapa Mine: design by Junghee Choi and Wanjin Gill, published by Playte.")
    bots: ClassVar = {"random": RandomBot, **LADDER}
    short: ClassVar[Mapping[str, Value]] = {"players": 1}
    alone: ClassVar[Mapping[str, Value]] = {"hints": True}
    later_options = ("hints",)
    has_solver = True

    players = Number(
        2, 1, 5, Message("How many play; two duel, unless the computer is quiz master")
    )
    master = Choice(
        Message("Who builds the mine"),
        player=Message("Players: two duel; with more, the first is quiz master"),
        computer=Message("The computer, so that everyone hunts"),
    )
    tries = Number(
        0,
        0,
        5,
        Message("Wrong solutions that put a hunter out"),
        {0: Message("One in a duel, otherwise two")},
    )
    diamond = Switch(False, Message("Add the diamond, which reflects and adds no colour"))
    blackbody = Switch(False, Message("Add the blackbody, which absorbs waves"))
    hints = Switch(False, Message("Allow hints, worked out from the answers alone"))

    idle_options = (
        Idle(
            "master",
            Message(
                "[why an option has no effect] the computer always builds a lone hunter's mine"
            ),
            when={"players": [1]},
        ),
        Idle("hints", Message("[why an option has no effect] bots take no hints"), bots_only=True),
    )

    @classmethod
    def table_options(cls, players: int | None) -> dict[str, Value]:
        if players is None:
            return {"players": 1}
        # Nobody should sit out as quiz master unasked.
        return {"master": "computer"} if players > 2 else {}

    @classmethod
    def recommended(cls, players: int) -> dict[str, Value]:
        return {"master": "computer"} if players > 1 else {}

    @cached_property
    def pieces(self) -> tuple[str, ...]:
        return pieces_in_play(self.diamond, self.blackbody)

    @property
    def is_duel(self) -> bool:
        return self.players == 2 and self.master == "player"

    @property
    def builders(self) -> tuple[Seat, ...]:
        if self.players == 1 or self.master == "computer":
            return ()
        return (0, 1) if self.is_duel else (0,)

    @property
    def hunters(self) -> range:
        return range(1 if self.builders == (0,) else 0, self.players)

    @property
    def contenders(self) -> range:
        return self.hunters

    def hunted_by(self, hunter: Seat) -> int:
        """Returns the number of the mine that a seat hunts."""
        return 1 - hunter if self.is_duel else 0

    @property
    def tries_each(self) -> int:
        return self.tries or (1 if self.is_duel else 2)

    def new(
        self, seed: int | None = None, mine: GivenMine | Sequence[GivenMine] | None = None
    ) -> State:
        """Starts a game.

        With `mine`, the hunt begins at once; a duel takes seat 0's and seat 1's.
        """
        if mine is None:
            return super().new(seed)
        given = list(mine) if isinstance(mine, list | tuple) else [mine]
        if len(given) != (2 if self.is_duel else 1):
            raise BadInput("A duel starts from a list of two mines, and any other game from one.")
        mines = [whole_mine(each, self.pieces) for each in given]
        state = self.start(Chance(seed_or_secret(seed), {"mine": as_data(mines[0])}))
        for builder in self.builders:
            for placement in mines[builder]:
                state.apply(builder, placement.action)
        return state

    def blank(self) -> WavesState:
        return WavesState(self)

    def view(self, state: WavesState, seat: Seat | None) -> WavesFields:
        return view_of(state, seat)

    def open_view(self, state: WavesState) -> WavesFields:
        return view_of(state, None, is_open=True)

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
        from prismbox.games.waves.review import insight

        return insight(turns, seat, names[seat])

    def record_with_fresh_secrets(
        self, record: Record, perspective: Perspective, rng: Random
    ) -> Record:
        from prismbox.games.waves.redeal import with_fresh_secrets

        return with_fresh_secrets(record, perspective, rng)

    @classmethod
    def lesson(cls) -> Lesson:
        from prismbox.games.waves.lesson import LESSON

        return LESSON

    @classmethod
    def par_of_own_daily(cls, day: date) -> int:
        from prismbox.games.waves.puzzles.daily import par

        return par(day)

    @classmethod
    def playtest(cls) -> type[WavesPlaytest]:
        from prismbox.games.waves.playtest import WavesPlaytest

        return WavesPlaytest

    def encoding(self) -> WavesEncoding:
        from prismbox.games.waves.encoding import WavesEncoding

        return WavesEncoding(self)

    def refusal(self, state: WavesState, seat: Seat, action: str) -> str | None:
        return refusal(state, seat, action)

    @classmethod
    def compile_ahead(cls) -> None:
        from prismbox.games.waves.solver.compiler.process import compile_in_background

        compile_in_background()

    def warm_up(self) -> None:
        from prismbox.games.waves.solver.search.piece_set import piece_set_for

        piece_set_for(self.pieces)

    def sampler(self, perspective: Perspective) -> WavesSampler:
        return WavesSampler(self, perspective)

    def presenter(self, names: Sequence[str], seat: Seat | None) -> WavesPresenter:
        from prismbox.games.waves.text.presenter import WavesPresenter

        return WavesPresenter(self, names, seat)
