"""A table in play. Changes take turns, and each is stored before anyone hears of it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Protocol

from prismbox.engine.data import Seat
from prismbox.server.errors import Code, Refusal
from prismbox.server.position import Position
from prismbox.server.seating import Sitter, hashed, person, unclaimed
from prismbox.server.store import Store, Stored

Clock = Callable[[], float]


class Watcher(Protocol):
    @property
    def seat(self) -> Seat | None: ...

    def changed(self) -> None: ...


class Table:
    def __init__(self, stored: Stored, store: Store, clock: Clock) -> None:
        self.heading, self.position, self.rematch = stored
        self.clock = clock
        self.watchers: list[Watcher] = []
        self.notice: str | None = None  # why a bot keeps people waiting
        self._store = store
        self._lock = asyncio.Lock()
        self._is_in_doubt = False

    def seat_of(self, token: str | None) -> Seat | None:
        """Without a token, a caller is a spectator."""
        if token is None:
            return None
        seat = self._held_by(token)
        if seat is None:
            raise Refusal(Code.BAD_TOKEN, "That token holds no seat at this table.")
        return seat

    async def join(self, name: str, token: str, preferred: Seat | None = None) -> Seat:
        async with self.turn() as position:
            if (held := self._held_by(token)) is not None:
                return held
            empty = [seat for seat, sitter in enumerate(position.sitters) if sitter.is_empty]
            if not empty:
                raise Refusal(Code.TABLE_FULL, "Every seat is taken. You can still watch.")
            seat = preferred if preferred in empty else empty[0]
            await self._seat(seat, person(name, token, seat, position.sitters))
            return seat

    async def fill(self, asker: Seat, seat: Seat, kind: str) -> None:
        """The host gives an empty seat to a bot, or a bot's seat back to people."""
        if asker != self.heading.host:
            raise Refusal(Code.HOST_ONLY, "Only the player who made this table may fill a seat.")
        async with self.turn() as position:
            if seat not in position.state.all_seats:
                raise Refusal(Code.BAD_SEATS, f"This table has {len(position.sitters)} seats.")
            if position.status != "waiting" or position.sitters[seat].token_hash:
                raise Refusal(Code.SEAT_TAKEN, "That seat has been taken.")
            await self._seat(seat, unclaimed(kind, position.state.game))

    async def move(self, seat: Seat, seq: int, actions: Sequence[str]) -> None:
        async with self.turn() as position:
            made = position.moves_of(seat)
            if seq == len(made):
                await self._move_to(position.playing(seat, actions, self.clock()))
            elif seq > len(made) or not made[seq].is_same(seat, actions):
                message = f"That move has seq {seq}, but this seat's next is {len(made)}."
                raise Refusal(Code.STALE_SEQ, message)

    async def expire(self) -> None:
        async with self.turn() as position:
            if position.deadline is not None and position.deadline <= self.clock():
                await self._move_to(position.expiring(self.clock()))

    def watch(self, watcher: Watcher) -> None:
        is_news = self._is_only(watcher)
        self.watchers.append(watcher)
        if is_news:
            self.publish()
        else:
            watcher.changed()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        if self._is_only(watcher):
            self.publish()

    def announce(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice = notice
            self.publish()

    def publish(self) -> None:
        for watcher in self.watchers:
            watcher.changed()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Position]:
        """Holds every other change back."""
        async with self._lock:
            if self._is_in_doubt and (stored := await self._store.load(self.heading.id)):
                self._is_in_doubt = False
                _, self.position, self.rematch = stored
                self.notice = None
                self.publish()
            try:
                yield self.position
            except Refusal as refusal:
                # A write that failed may still have reached the disk.
                self._is_in_doubt = refusal.code is Code.STORE_UNAVAILABLE
                raise

    def _held_by(self, token: str) -> Seat | None:
        hashes = [sitter.token_hash for sitter in self.position.sitters]
        return hashes.index(digest) if (digest := hashed(token)) in hashes else None

    def _is_only(self, watcher: Watcher) -> bool:
        """Whether its seat is connected through it alone."""
        return watcher.seat is not None and all(each.seat != watcher.seat for each in self.watchers)

    async def _seat(self, seat: Seat, sitter: Sitter) -> None:
        position = self.position.seating(seat, sitter, self.clock())
        await self._adopt(position, self._store.save_seat(self.heading.id, position, seat))

    async def _move_to(self, position: Position) -> None:
        await self._adopt(position, self._store.save_move(self.heading.id, position, self.clock()))

    async def _adopt(self, position: Position, saving: Awaitable[None]) -> None:
        await saving
        self.position = position
        self.notice = None
        self.publish()
