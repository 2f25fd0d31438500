"""A table in play. Changes take turns, and each is stored before anyone hears of it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Protocol

from prismbox.engine.data import Seat
from prismbox.server.errors import Code, Refusal
from prismbox.server.limits import Limits
from prismbox.server.position import Position
from prismbox.server.seating import Caller
from prismbox.server.snapshot import Written
from prismbox.server.store.tables import Store, Stored

MAX_PAGES = 16
MAX_SEAT_CHANGES = 1000
RECENT_REMOVALS = 64

Clock = Callable[[], float]
# From a position and the time to the next position.
Change = Callable[[Position, float], Position]


class Watcher(Protocol):
    @property
    def caller(self) -> Caller: ...

    def changed(self) -> None: ...


class Table:
    def __init__(
        self,
        stored: Stored,
        store: Store,
        clock: Clock,
        limits: Limits,
        wake: Callable[["Table"], None],
    ) -> None:
        """`wake` hears of every change, and sees to the bots and the clock."""
        self.heading, self.sequel = stored.heading, stored.sequel
        # A table whose clock runs stays in memory, so one that is read back has had an outage.
        self.position = stored.position.with_time_afresh(clock())
        self.clock = clock
        self.watchers: list[Watcher] = []
        self.present: set[str] = set()  # the hashes of the tokens that have a socket open
        self.written = Written()
        self.removals = deque[str](maxlen=RECENT_REMOVALS)  # their keys, which the page makes
        self.notice: str | None = None  # why a bot keeps people waiting
        self._store = store
        self._lock = asyncio.Lock()
        self._limits = limits
        self._wake = wake
        self.is_in_doubt = False

    @property
    def is_due(self) -> bool:
        return (self.position.is_due or bool(self.bots_to_move)) and not self.length_notice

    @property
    def stand_ins_wait(self) -> bool:
        """They move only for another person's sake. One who has no turns to come, such as a quiz
        master, has to be there."""
        return not self.position.is_awaited and not any(
            sitter.token_hash in self.present and not sitter.bot for sitter in self.position.sitters
        )

    @property
    def bots_to_move(self) -> list[Seat]:
        bots = self.position.bots_to_act
        return self.position.own_bots_to_act if bots and self.stand_ins_wait else bots

    @property
    def _gone(self) -> list[Seat]:
        """The people who have no turns to come, and have left."""
        at = self.position
        finished = (seat for seat in at.people_playing if not at.state.has_turns_to_come(seat))
        return [seat for seat in finished if at.sitters[seat].token_hash not in self.present]

    @property
    def length_notice(self) -> str | None:
        """Why play has stopped, if it has gone on for too long."""
        if self.position.version < self._limits.moves or self.position.state.is_over:
            return None
        return f"A table here takes {self._limits.moves:,} moves. Resign to end this game."

    def may_fill(self, caller: Caller) -> bool:
        """The host may, and so may whoever chose this game, since the host may have gone."""
        company = self.position.company
        is_maker = self.heading.host in company.seats_of(caller.token_hash)
        return is_maker or company.is_host(caller.token_hash)

    async def rearrange(self, change: Change) -> None:
        """A change of people or of the clock. Only a room's latest table takes one."""
        async with self.turn() as position:
            after = change(position, self.clock())
            if after is position:
                return
            if self.sequel:
                raise Refusal(Code.TABLE_FULL, "This room has gone on to another game.")
            _check_seat_changes(position, after)
            await self._adopt(after)

    async def move(self, seat: Seat, seq: int, actions: Sequence[str]) -> None:
        """A person who moves has their seat back from any bot."""
        async with self.turn() as position:
            due, now = position.seq_of(seat), self.clock()
            if seq == due:
                if self.length_notice:
                    raise Refusal(Code.TOO_LONG, self.length_notice)
                if position.sitters[seat].stand_in:
                    position = position.standing_in(seat, None, now)
                await self._adopt(position.attended().playing(seat, actions, now))
            elif seq > due or not position.moves_of(seat)[seq].is_same(seat, actions):
                message = f"That move has seq {seq}, but this seat's next is {due}."
                raise Refusal(Code.STALE_SEQ, message)

    async def move_for(
        self, seat: Seat, seen: Position, level: str, actions: Sequence[str]
    ) -> None:
        """A bot's move, for its own seat or for a person who is late. It is dropped if the game has
        gone on since the bot looked, or if the seat is a person's again."""
        async with self.turn() as position:
            sitter, now = position.sitters[seat], self.clock()
            is_overdue = not sitter.bot and position.state.timer is None and position.is_late(now)
            if position.version != seen.version or not (sitter.bot or is_overdue):
                return
            after = position.playing(seat, actions, now)
            if is_overdue:
                after = after.timing_out(seat, self._gone, now)
                # Otherwise the others would wait out the clock at each of that person's turns.
                if sitter.token_hash not in self.present:
                    after = after.standing_in(seat, level, now)
            await self._adopt(after)

    async def stand_in_for_bot(self, seat: Seat, failed: str, level: str) -> None:
        async with self.turn() as position:
            if position.sitters[seat].bot == failed:
                await self._adopt(position.standing_in(seat, level, self.clock()))

    async def resign(self, seat: Seat) -> None:
        async with self.turn() as position:
            if seat not in position.state.resigned:
                await self._adopt(position.attended().resigning(seat, self.clock()))
            # Past the limit on moves, bots cannot finish the game by themselves.
            while self.length_notice and self.position.company.bot_seats.issuperset(
                staying := self.position.state.staying
            ):
                await self._adopt(self.position.resigning(staying[0], self.clock()))

    async def expire(self) -> None:
        async with self.turn() as position:
            if position.is_late(self.clock()):
                await self._adopt(position.expiring(self._gone, self.clock()))

    async def restart_clock(self) -> None:
        async with self.turn() as position:
            await self._adopt(position.with_time_afresh(self.clock()))

    def watch(self, watcher: Watcher) -> None:
        self._check_room_for(watcher.caller)
        self.watchers.append(watcher)
        if not self._call_the_roll():
            watcher.changed()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._call_the_roll()

    def announce(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice = notice
            self.publish()

    def publish(self) -> None:
        self.written.fresh.clear()
        for watcher in self.watchers:
            watcher.changed()
        self._wake(self)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Position]:
        """Holds every other change back."""
        async with self._lock:
            if self.is_in_doubt:
                stored = await self._store.load(self.heading.id)
                self.is_in_doubt = False
                if stored is None:
                    raise Refusal(Code.UNKNOWN_TABLE, "This table was old, and has been deleted.")
                self.position = stored.position.with_time_afresh(self.clock())
                self.sequel = stored.sequel
                self.notice = None
                self.publish()
            try:
                yield self.position
            except Refusal as refusal:
                # A write that failed may still have reached the disk.
                self.is_in_doubt = refusal.code is Code.STORE_UNAVAILABLE
                raise
            except asyncio.CancelledError:
                self.is_in_doubt = True
                raise

    def _call_the_roll(self) -> bool:
        """Whether someone has come or gone. If so, everyone is told."""
        before = self.present
        self.present = {hashed for each in self.watchers if (hashed := each.caller.token_hash)}
        if self.present != before:
            self.publish()
        return self.present != before

    def _check_room_for(self, caller: Caller) -> None:
        """Spectators are counted apart, so that they cannot keep a player out."""
        most = MAX_PAGES if caller.token_hash else self._limits.spectators
        if sum(each.caller.token_hash == caller.token_hash for each in self.watchers) >= most:
            who = "sockets for one token" if caller.token_hash else "spectators"
            raise Refusal(Code.TOO_MANY, f"A table takes {most:,} {who}.")

    async def _adopt(self, position: Position) -> None:
        if position == self.position:
            return
        await self._store.save(self.heading.id, self.position, position, self.clock())
        self.position = position
        self.notice = None
        self.publish()


def _check_seat_changes(before: Position, after: Position) -> None:
    """Each is logged, and the log must not grow for ever."""
    if _seat_changes(after) > max(_seat_changes(before), MAX_SEAT_CHANGES):
        message = f"The seats can change {MAX_SEAT_CHANGES:,} times in one game."
        raise Refusal(Code.TOO_LONG, message)


def _seat_changes(position: Position) -> int:
    return sum(entry.what not in ("timed_out", "removed") for entry in position.seat_log)
