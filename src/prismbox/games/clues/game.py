"""Declares Colorful Clues to the engine: its options, bots, state and view."""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, ClassVar

from prismbox.engine.data import Seat
from prismbox.engine.game import Game, Sampler
from prismbox.engine.hooks.insight import Insight, Turn
from prismbox.engine.hooks.lesson import Lesson
from prismbox.engine.messages import Message
from prismbox.engine.options import Idle, Number, Switch, Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record
from prismbox.games.clues.bots.ladder import LADDER
from prismbox.games.clues.refusals import refusal
from prismbox.games.clues.rules import CluesState
from prismbox.games.clues.view import CluesFields, view_of


class Clues(Game):
    id = "clues"
    title = Message("[a game's title] Colorful Clues")
    blurb = Message("Look through nested pyramids to tell which four colours are missing.")
    credit = Message("Design by Jorge Arroyo, 2007 (CC BY-NC-ND 2.5).")
    bots: ClassVar = LADDER

    players = Number(4, 2, 4, Message("How many play"))
    noise = Number(
        12,
        0,
        64,
        Message("Noise: how far the colours stray"),
        {
            0: Message("Exact, for practice"),
            8: Message("[amount of noise] Easy"),
            12: Message("[amount of noise] Normal"),
            20: Message("[amount of noise] Hard"),
        },
    )
    games = Number(1, 1, 12, Message("Games in the match"))
    target = Number(
        0,
        0,
        100,
        Message("Play to this many points instead"),
        {0: Message("[of points] No target")},
    )
    dark_blue = Switch(True, Message("The dark blue pyramids are in the game"))
    rotating_start = Switch(False, Message("Each round starts one player further on"))
    simultaneous = Switch(False, Message("Everyone acts once a round, in any order"))
    timer = Number(45, 20, 120, Message("Seconds for a simultaneous round"))

    idle_options = (
        Idle("games", Message("the match is played to a target instead"), unless={"target": [0]}),
        Idle(
            "rotating_start",
            Message("nobody starts a simultaneous round"),
            when={"simultaneous": [True]},
        ),
        Idle(
            "timer", Message("only simultaneous rounds are timed"), when={"simultaneous": [False]}
        ),
        Idle("timer", Message("bots play without the clock"), bots_only=True),
    )

    @classmethod
    def party_options(cls, players: int) -> dict[str, Value]:
        # One game for each player evens out the first player's edge.
        return {"games": players}

    @property
    def is_for_points(self) -> bool:
        return self.games > 1 or self.target > 0

    @property
    def caution(self) -> str | None:
        if self.simultaneous:
            return Message(
                "Whoever misses a round's timer may only make a late guess, which cannot win."
            )
        return None

    def blank(self) -> CluesState:
        return CluesState(self)

    def view(self, state: CluesState, seat: Seat | None) -> CluesFields:
        return view_of(state, seat)

    def open_view(self, state: CluesState) -> CluesFields:
        return view_of(state, None, is_open=True)

    @classmethod
    def recommended(cls, players: int) -> dict[str, Value]:
        return {"games": players}

    def refusal(self, state: CluesState, seat: Seat, action: str) -> str | None:
        return refusal(state, action)

    def warm_up(self) -> None:
        import_module("prismbox.games.clues.sampler")

    def sampler(self, perspective: Perspective) -> Sampler:
        from prismbox.games.clues.sampler import CluesSampler

        return CluesSampler(self, perspective)

    # These parts load on first use, so that plain play needs neither NumPy nor Rich.

    def presenter(self, names: Sequence[str], seat: Seat | None) -> Any:
        from prismbox.games.clues.text import CluesPresenter

        return CluesPresenter(self, names, seat)

    def encoding(self) -> Any:
        from prismbox.games.clues.encoding import CluesEncoding

        return CluesEncoding(self)

    def insight(self, turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
        from prismbox.games.clues.review import insight

        return insight(turns, seat, names)

    def record_with_fresh_secrets(
        self, record: Record, perspective: Perspective, rng: Random
    ) -> Record:
        from prismbox.games.clues.redeal import with_fresh_secrets

        return with_fresh_secrets(record, perspective, rng)

    @classmethod
    def lesson(cls) -> Lesson:
        from prismbox.games.clues.lesson import LESSON

        return LESSON

    @classmethod
    def playtest(cls) -> Any:
        from prismbox.games.clues.playtest import CluesPlaytest

        return CluesPlaytest
