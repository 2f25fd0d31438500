"""A table at one version. It stores and sends nothing, and each change makes a new one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from prismbox.engine.data import Seat
from prismbox.engine.errors import IllegalAction
from prismbox.engine.state import State
from prismbox.server.company import Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.logs import logger
from prismbox.server.seat_log import Entry, changes
from prismbox.server.seating import Sitter

Status = Literal["waiting", "playing", "over"]

BAD_BATCH = (
    "Only a move's last action may reveal anything or end the turn. "
    "Send these actions as separate moves."
)


def _refusal(state: State, error: Exception) -> Refusal:
    """Another package's game may fail, and in words that tell a secret."""
    if isinstance(error, IllegalAction):
        return Refusal(Code.ILLEGAL_MOVE, str(error))
    if not state.game.is_plain:
        raise error
    logger.error("The game %r failed at a move.", state.game.id, exc_info=error)
    fault = f"{state.game.title} has a fault at this move, so it was not played."
    return Refusal(Code.BROKEN_GAME, f"{fault} The server's log has the cause.")


class Move(NamedTuple):
    seats: Sequence[Seat]  # whose `seq` it counts for: the clock moves for all who were to act
    steps: Sequence[dict[str, Any]]  # as in a record's `actions`, with the chance that they caused

    def is_same(self, seat: Seat, actions: Sequence[str]) -> bool:
        made = [(step["seat"], step["action"]) for step in self.steps]
        return made == [(seat, action) for action in actions]


@dataclass(slots=True)
class Position:
    state: State
    company: Company
    moves: tuple[Move, ...] = ()
    deadline: float | None = None
    turn_clock: int = 0  # the seconds that a person has for a decision, or 0 for no limit
    seat_log: tuple[Entry, ...] = ()
    # The people who have shown no sign since time ran out. With everyone here, it stops.
    idle: frozenset[Seat] = frozenset()
    counted: tuple[int, ...] = ()  # each seat's moves, once a move has counted them
    status: Status = field(init=False)
    to_act: list[Seat] = field(init=False)

    def __post_init__(self) -> None:
        if self.company.empty_seats:
            self.status, self.to_act = "waiting", []
        else:
            self.status = "over" if self.state.is_over else "playing"
            self.to_act = self.state.to_act

    @staticmethod
    def opening(state: State, company: Company, turn_clock: int, now: float) -> Position:
        named = company if company.empty_seats else company.with_names_fixed()
        return Position(state, named, turn_clock=turn_clock)._timed_from(now)

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self.company.sitters

    @property
    def version(self) -> int:
        return len(self.moves)

    @property
    def people_to_act(self) -> list[Seat]:
        return [seat for seat in self.to_act if seat not in self.company.bot_seats]

    @property
    def people_playing(self) -> list[Seat]:
        """Those who have not resigned, and make their own moves."""
        return [seat for seat in self.state.staying if seat not in self.company.bot_seats]

    @property
    def is_awaited(self) -> bool:
        """Whether a person has turns to come. Stand-ins then stop at the next of those, and
        otherwise they would finish the match."""
        return any(map(self.state.has_turns_to_come, self.people_playing))

    @property
    def is_stopped(self) -> bool:
        """Whether time would be running, if it had not run out on every person."""
        return self.deadline is None and self._allowance is not None

    @property
    def bots_to_act(self) -> list[Seat]:
        """Stand-ins too."""
        return [seat for seat in self.to_act if seat in self.company.bot_seats]

    @property
    def own_bots_to_act(self) -> list[Seat]:
        """Those in seats of their own."""
        return [seat for seat in self.to_act if self.sitters[seat].is_bot]

    @property
    def is_due(self) -> bool:
        """Whether play would go on with every page closed."""
        if self.company.bot_seats.isdisjoint(self.to_act):
            return self.deadline is not None
        return self.deadline is not None or bool(self.own_bots_to_act) or self.is_awaited

    def is_late(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def moves_of(self, seat: Seat | None) -> list[Move]:
        return [move for move in self.moves if seat in move.seats]

    def seq_of(self, seat: Seat | None) -> int:
        return 0 if seat is None else self._seqs[seat]

    def among(self, company: Company, now: float) -> Position:
        """The same game with other people. Whoever was to act keeps the time that they had."""
        if company == self.company:
            return self
        company = company.revoking_those_gone_from(self.company)
        if not company.empty_seats:
            company = company.with_names_fixed()
        is_on = self.status == "playing"
        new = tuple(changes(self.sitters, company.sitters, self.state)) if is_on else ()
        after = replace(self, company=company, seat_log=self.seat_log + new)
        # Someone was there to change a seat, unless the clock did it.
        if any(entry.what != "stand_in" for entry in new):
            after = after.attended()
        return after._timed_since(self, now)

    def standing_in(self, seat: Seat, level: str | None, now: float) -> Position:
        sitter = self.sitters[seat]._replace(stand_in=level)
        return self.among(self.company.replacing(seat, sitter), now)

    def attended(self) -> Position:
        """A person has acted, so time may run again."""
        return replace(self, idle=frozenset()) if self.idle else self

    def with_clock(self, seconds: int, now: float) -> Position:
        if seconds == self.turn_clock:
            return self.attended()._timed_since(self, now)
        after = replace(self.attended(), turn_clock=seconds)
        return after._timed_from(now) if self.state.timer is None else after._timed_since(self, now)

    def with_time_afresh(self, now: float) -> Position:
        """Time during which the server could take no move does not count. Stopped time stays so."""
        if self.is_stopped:
            return replace(self, idle=frozenset(self.people_playing))
        return self._timed_from(now)

    def timing_out(self, seat: Seat, gone: Iterable[Seat], now: float) -> Position:
        """The clock has moved for the seat. Those who are `gone` will never time out themselves."""
        sitter = self.sitters[seat]
        log = (*self.seat_log, Entry.of("timed_out", seat, sitter, sitter, self.state))
        return replace(self, seat_log=log, idle=self.idle | {seat, *gone})._timed_since(self, now)

    def playing(self, seat: Seat, actions: Sequence[str], now: float) -> Position:
        state = self._state_to_change()
        for number, action in enumerate(actions, 1):
            # Judged before it is played, or the refusal could tell what was drawn or answered.
            leads = number < len(actions) and not state.why_not(seat, action)
            if leads and not state.is_private_step(seat, action):
                raise Refusal(Code.BAD_BATCH, BAD_BATCH)
            try:
                state.apply(seat, action)
            except Exception as error:
                raise _refusal(state, error) from None
        return self._after_move(state, seat, now)

    def resigning(self, seat: Seat, now: float) -> Position:
        state = self._state_to_change()
        try:
            state.resign(seat)
        except Exception as error:
            raise _refusal(state, error) from None
        return self._after_move(state, seat, now)

    def expiring(self, gone: Iterable[Seat], now: float) -> Position:
        state = self._state_to_change()
        state.expire()
        after = self._leading_to(state, self.to_act)
        return replace(after, idle=self.idle | {*self.to_act, *gone})._timed_from(now)

    def _state_to_change(self) -> State:
        if self.status == "waiting":
            raise Refusal(Code.NOT_STARTED, "Play starts when every seat is filled.")
        return self.state.copy()

    def _after_move(self, state: State, seat: Seat, now: float) -> Position:
        after = self._leading_to(state, [seat])
        still_acting = set(state.to_act) <= set(self.to_act) - {seat}
        return after._timed_since(self, now) if still_acting else after._timed_from(now)

    def _leading_to(self, state: State, seats: Sequence[Seat]) -> Position:
        move = Move(seats, state.steps_since(self.state))
        seqs = tuple(seq + (seat in seats) for seat, seq in enumerate(self._seqs))
        moves = (*self.moves, move)
        return Position(
            state,
            self.company,
            moves,
            self.deadline,
            self.turn_clock,
            self.seat_log,
            self.idle,
            seqs,
        )

    @property
    def _seqs(self) -> tuple[int, ...]:
        return self.counted or tuple(len(self.moves_of(seat)) for seat in self.state.all_seats)

    @property
    def _seconds(self) -> int | None:
        is_deserted = self.idle and self.idle.issuperset(self.people_playing)
        return None if is_deserted else self._allowance

    @property
    def _allowance(self) -> int | None:
        """A game's own timer comes before the turn clock, which runs only for another's sake."""
        if self.status != "playing":
            return None
        if timer := self.state.timer:
            return timer if self.people_playing else None
        if self.turn_clock and self.people_to_act and len(self.people_playing) > 1:
            return self.turn_clock
        return None

    def _timed_from(self, now: float) -> Position:
        seconds = self._seconds
        deadline = None if seconds is None else now + seconds
        return self if deadline == self.deadline else replace(self, deadline=deadline)

    def _timed_since(self, earlier: Position, now: float) -> Position:
        is_running = earlier.deadline is not None and self._seconds is not None
        return self if is_running else self._timed_from(now)
