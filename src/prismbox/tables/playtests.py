"""Blind playtests: each new table gets one of a study's variants, and nobody is told which."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple, Protocol

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN
from prismbox.tables.rooms.plans import Plan

# After this long, a table no longer counts for its variant unless its opener has made a move.
UNUSED_SECONDS = 3600
RATINGS = range(1, 6)  # that a player may give a game
FIXED_OPTIONS = Message("In a playtest, nobody chooses the game or its options.")
NO_PLAYTEST = Message("This playtest has ended. Thank you for taking part.")


class Variant(NamedTuple):
    name: str
    games: Sequence[Game]  # one for each number of players


class BlindStudy(NamedTuple):
    title: str
    variants: Sequence[Variant]

    @property
    def game_id(self) -> str:
        return self.variants[0].games[0].id

    @property
    def most_people(self) -> int:
        return max(game.players for variant in self.variants for game in variant.games)


class PlaytestStore(Protocol):
    """As `Store`, any method may raise a Refusal with STORE_UNAVAILABLE."""

    async def tables_by_variant(self, study: str, opened_since: float) -> Counter[str]:
        """Counts the study's tables that are newer than `opened_since`, or whose opener moved."""

    async def save_feedback(
        self, table_id: str, seat: Seat, rating: int | None, comment: str
    ) -> None:
        """Replaces whatever that seat said before."""


class Playtests:
    """Without a study it opens no table, but still takes the feedback of earlier ones."""

    def __init__(self, store: PlaytestStore, study: BlindStudy | None) -> None:
        self.store, self.study = store, study
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def next_plan(
        self, people: int, now: float, played: str | None = None
    ) -> AsyncIterator[Plan]:
        """Yields the plan of the variant with the fewest tables, and of those if possible not the
        one just `played`. The block makes the table, and the next is chosen only after that."""
        if not (study := self.study):
            raise Refusal(Code.NOT_FOUND, NO_PLAYTEST)
        if people > study.most_people:
            message = Message(
                "A table of this playtest seats {most, number}, not {people}.",
                most=study.most_people,
                people=people,
            )
            raise Refusal(Code.BAD_SEATS, message)
        fitting = {
            name: min(large_enough, key=lambda game: game.players)
            for name, games in study.variants
            if (large_enough := [game for game in games if game.players >= people])
        }
        async with self._lock:
            counts = await self.store.tables_by_variant(study.title, now - UNUSED_SECONDS)
            name = min(fitting, key=lambda at: (counts[at], at == played, secrets.randbits(32)))
            game = fitting[name]
            kinds = [HUMAN] * people + [DEFAULT_BOT] * (game.players - people)
            yield Plan(game, kinds, study=study.title, variant=name)
