"""A table in play. It makes one change at a time, and stores each before anyone hears of it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Protocol

from prismbox.engine.chance import Chance
from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.tables.position import Position
from prismbox.tables.protocols import Clock, Encoder, Json, Store, StoredTable
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.lending import HostLoan
from prismbox.tables.rooms.people import Caller
from prismbox.tables.solo.dailies import deal_seed
from prismbox.tables.solo.origins import check_seats, day_of

MAX_PAGES = 16
MAX_SEAT_CHANGES = 1000
RECENT_KEYS = 64
# A shared device subscribes again at each change of hands, which is no break.
SHORTEST_BREAK = 4.0

# Given a position and the time, returns the next position. Returning the same one changes nothing.
Change = Callable[[Position, float], Position]


@dataclass(frozen=True)
class TableLimits:
    spectators: int = 200  # of one table
    moves: int = 20_000  # at one table
    idle_seconds: int = 600  # before an unused table leaves memory
    tables_in_memory: int = 5_000  # unused ones


class Subscriber(Protocol):
    @property
    def caller(self) -> Caller: ...

    def changed(self) -> None: ...


class Table:
    def __init__(
        self,
        stored: StoredTable,
        store: Store,
        clock: Clock,
        limits: TableLimits,
        encode: Encoder,
        on_change: Callable[["Table"], None],
        pauses_unwatched: bool,
    ) -> None:
        self.info, self.next_table = stored.info, stored.next_table
        # A table whose clock runs stays in memory, so one that is loaded has had an outage.
        self.position = _resumed(stored, clock())
        self.clock = clock
        self.connected: set[str] = set()  # the hashes of the tokens that have a subscription
        self._at_last_table: set[str] = set()  # the same, for the room's table before this
        self.encode = encode
        # The caches of `snapshot.py`.
        self.snapshots: dict[tuple[Caller, int], Json[Any]] = {}
        self.headers: dict[Caller, bytes] = {}
        self.header_inputs: object = None
        self.loan = HostLoan()
        self.notice: str | None = None  # why a bot keeps people waiting
        self.needs_reload = False  # after a write that may or may not have happened
        self._subscribers: list[Subscriber] = []
        self._keys = deque[str](maxlen=RECENT_KEYS)
        self._store = store
        self._lock = asyncio.Lock()
        self._limits = limits
        self._on_change = on_change
        self._pauses_unwatched = pauses_unwatched
        self._watched_at = clock()

    @property
    def is_due(self) -> bool:
        """Whether a bot or a clock has something to do."""
        if self.position.deadline is None and not self.position.roster.bot_seats:
            return False
        if self._is_paused:
            return False
        return (self.position.is_due or bool(self.bots_to_move)) and not self.length_notice

    @property
    def _is_paused(self) -> bool:
        return self._pauses_unwatched and not self._subscribers

    @property
    def stand_ins_wait(self) -> bool:
        """Stand-ins move only for another person's sake. A person who has no turns to come, such
        as a quiz master, counts only while connected."""
        return not self.position.has_human_turns_to_come and not any(
            each.token_hash in self.connected and not each.bot for each in self.position.seated
        )

    @property
    def bots_to_move(self) -> list[Seat]:
        bots = self.position.bots_to_act
        return self.position.seated_bots_to_act if bots and self.stand_ins_wait else bots

    @property
    def length_notice(self) -> str | None:
        """Why play has stopped, if the table has reached its limit of moves."""
        if self.position.version < self._limits.moves or self.position.state.is_over:
            return None
        return Message(
            "A table here takes {most, plural, one {# move} other {# moves}}. "
            "Resign to end this game.",
            most=self._limits.moves,
        )

    @property
    def present(self) -> set[str]:
        """As `connected`. Before play, it adds those who are still at the last game's end."""
        is_waiting = self.position.status == "waiting"
        return self.connected | self._at_last_table if is_waiting else self.connected

    def set_at_last_table(self, connected: set[str]) -> None:
        before, self._at_last_table = self.present, connected
        if self.present != before:
            self.publish()

    def is_host(self, caller: Caller) -> bool:
        """Whether the caller is the room's host, or has the role on loan."""
        borrower = self.loan.borrower
        is_lent = borrower is not None and borrower.token_hash == caller.token_hash
        return is_lent or self.position.roster.is_host(caller.token_hash)

    def check_host(self, caller: Caller, otherwise: Message) -> None:
        if not self.is_host(caller):
            raise Refusal(Code.HOST_ONLY, otherwise)

    def may_fill(self, caller: Caller) -> bool:
        """The host may fill seats, and so may whoever chose this game."""
        roster = self.position.roster
        return roster.maker_seat in roster.seats_of(caller.token_hash) or self.is_host(caller)

    async def change_room(self, change: Change, key: str | None = None) -> None:
        """Changes the people or the turn clock, which only a room's latest table allows. A change
        with the `key` of an earlier one is the same request again, and does nothing."""
        async with self.locked() as position:
            after = position if key in self._keys else change(position, self.clock())
            if after is not position:
                if self.next_table:
                    raise Refusal(
                        Code.TABLE_FULL, Message("This room has gone on to another game.")
                    )
                _check_seat_changes(position, after)
                check_seats(self.info.origin, position, after)
                await self._commit(after)
            if key:
                self._keys.append(key)

    async def move(self, seat: Seat, seq: int, actions: Sequence[str]) -> None:
        """Plays a person's move, and ends any stand-in. A move that is sent again does nothing."""
        async with self.locked() as position:
            expected, now = position.seq_of(seat), self.clock()
            if seq == expected:
                if self.length_notice:
                    raise Refusal(Code.TOO_LONG, self.length_notice)
                if position.seated[seat].stand_in:
                    position = position.with_stand_in(seat, None, now)
                await self._commit(position.with_nobody_idle().after_move(seat, actions, now))
            elif seq > expected or not position.moves_of(seat)[seq].is_same(seat, actions):
                message = f"That move has seq {seq}, but this seat's next is {expected}."
                raise Refusal(Code.STALE_SEQ, message)

    async def bot_move(
        self, seat: Seat, seen: Position, level: str, actions: Sequence[str]
    ) -> None:
        """Plays a bot's move, for its own seat or for a person who is late. The move is dropped if
        the game has gone on since the bot looked, or if a person has taken the seat back."""
        async with self.locked() as position:
            player, now = position.seated[seat], self.clock()
            is_overdue = not player.bot and position.state.timer is None and position.is_late(now)
            if position.version != seen.version or not (player.bot or is_overdue):
                return
            after = position.after_move(seat, actions, now)
            if is_overdue:
                after = after.after_time_out(seat, self._finished_and_away(), now)
                # Otherwise the others would wait out the clock at each of that person's turns.
                if player.token_hash not in self.connected:
                    after = after.with_stand_in(seat, level, now)
            await self._commit(after)

    async def replace_failed_bot(self, seat: Seat, failed: str, level: str) -> None:
        async with self.locked() as position:
            if position.seated[seat].bot == failed:
                await self._commit(position.with_stand_in(seat, level, self.clock()))

    async def resign(self, seat: Seat) -> None:
        async with self.locked() as position:
            if seat not in position.state.resigned:
                await self._commit(position.with_nobody_idle().after_resigning(seat, self.clock()))
            # Past the limit on moves, bots cannot finish the game by themselves.
            while self.length_notice and self.position.roster.bot_seats.issuperset(
                staying := self.position.state.staying
            ):
                await self._commit(self.position.after_resigning(staying[0], self.clock()))

    async def expire(self) -> None:
        """Applies the game's own rule for its timer, if that has run out."""
        async with self.locked() as position:
            if position.is_late(self.clock()):
                await self._commit(position.after_expiry(self._finished_and_away(), self.clock()))

    async def restart_clock(self) -> None:
        async with self.locked() as position:
            await self._commit(position.with_clock_restarted(self.clock()))

    async def reload(self) -> None:
        async with self._lock:
            self.needs_reload = True
            await self._reload()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._check_subscriber_limit(subscriber.caller)
        was_paused = self._is_paused
        if was_paused and self.clock() - self._watched_at > SHORTEST_BREAK:
            self.position = self.position.with_clock_restarted(self.clock())
        self._subscribers.append(subscriber)
        if not self._update_connected():
            (self.publish if was_paused else subscriber.changed)()

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)
        self._watched_at = self.clock()
        self._update_connected()

    def set_notice(self, notice: str | None) -> None:
        if notice != self.notice:
            self.notice = notice
            self.publish()

    def publish(self) -> None:
        self.loan.update(self.position.roster, self.present, self.publish)
        self.snapshots.clear()
        # A subscriber may leave as soon as it hears.
        for subscriber in self._subscribers[:]:
            subscriber.changed()
        self._on_change(self)

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[Position]:
        """Holds every other change back, and yields the current position."""
        async with self._lock:
            if self.needs_reload:
                await self._reload()
            try:
                yield self.position
            except Refusal as refusal:
                # A write that failed may still have reached the disk.
                self.needs_reload = refusal.code is Code.STORE_UNAVAILABLE
                raise
            except asyncio.CancelledError:
                self.needs_reload = True
                raise

    async def _commit(self, position: Position) -> None:
        """Stores the position, and only then makes it current and tells the subscribers."""
        if position == self.position:
            return
        await self._store.save(self.info.id, self.position, position, self.clock())
        self.position, self.notice = position, None
        self.publish()

    async def _reload(self) -> None:
        stored = await self._store.load(self.info.id)
        self.needs_reload = False
        if stored is None:
            raise Refusal(Code.UNKNOWN_TABLE, Message("This table was old, and has been deleted."))
        self.position = _resumed(stored, self.clock())
        self.next_table, self.notice = stored.next_table, None
        self.publish()

    def _finished_and_away(self) -> list[Seat]:
        """The people who have no turns to come, and are not connected."""
        at = self.position
        finished = (seat for seat in at.people_playing if not at.state.has_turns_to_come(seat))
        return [seat for seat in finished if at.seated[seat].token_hash not in self.connected]

    def _update_connected(self) -> bool:
        """Returns whether someone has come or gone. If so, everyone is told."""
        connected = {each.caller.token_hash for each in self._subscribers if each.caller.token_hash}
        if connected == self.connected:
            return False
        self.connected = connected
        self.publish()
        return True

    def _check_subscriber_limit(self, caller: Caller) -> None:
        """Spectators are counted apart, so that they cannot keep a player out."""
        most = MAX_PAGES if caller.token_hash else self._limits.spectators
        if sum(each.caller.token_hash == caller.token_hash for each in self._subscribers) >= most:
            raise Refusal(Code.TOO_MANY, _too_many_subscribers(caller, most))


def _too_many_subscribers(caller: Caller, most: int) -> Message:
    if caller.token_hash:
        return Message("A table takes {most, plural, other {# sockets}} for one token.", most=most)
    return Message(
        "A table takes {most, plural, one {# spectator} other {# spectators}}.", most=most
    )


def _resumed(stored: StoredTable, now: float) -> Position:
    # A replay leaves its later draws to chance, and a daily's follow from its date.
    if day := day_of(stored.info.origin):
        state = stored.position.state
        state.chance = Chance(deal_seed(state.game.id, day))
    return stored.position.with_clock_restarted(now)


def _check_seat_changes(before: Position, after: Position) -> None:
    """Each change is logged, and the log must not grow for ever."""
    if _seat_changes(after) > max(_seat_changes(before), MAX_SEAT_CHANGES):
        message = Message(
            "The seats can change {most, plural, other {# times}} in one game.",
            most=MAX_SEAT_CHANGES,
        )
        raise Refusal(Code.TOO_LONG, message)


def _seat_changes(position: Position) -> int:
    return sum(entry.what not in ("timed_out", "removed", "left") for entry in position.seat_log)
