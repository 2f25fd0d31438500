"""A table at one version. It does no I/O, and each change makes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from prismbox.engine.data import Seat
from prismbox.engine.errors import IllegalAction
from prismbox.engine.state import State
from prismbox.server.company import Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.seating import Sitter

Status = Literal["waiting", "playing", "over"]

BAD_BATCH = (
    "Only a move's last action may reveal anything or end the turn. "
    "Send these actions as separate moves."
)


class Move(NamedTuple):
    seats: Sequence[Seat]  # whose `seq` it counts for: the clock moves for all who were to act
    steps: Sequence[dict[str, Any]]  # as in a record's `actions`, with the chance that they caused

    def is_same(self, seat: Seat, actions: Sequence[str]) -> bool:
        made = [(step["seat"], step["action"]) for step in self.steps]
        return made == [(seat, action) for action in actions]


@dataclass(frozen=True)
class Position:
    state: State
    company: Company
    moves: tuple[Move, ...] = ()
    deadline: float | None = None
    turn_clock: int = 0  # the seconds that a person has for a decision, or 0 for no limit
    overdue: Seat | None = None  # for whom the turn clock made the latest move; it is not stored
    counted: tuple[int, ...] = ()  # each seat's moves, once a move has counted them

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self.company.sitters

    @property
    def version(self) -> int:
        return len(self.moves)

    @cached_property
    def status(self) -> Status:
        if any(sitter.is_empty for sitter in self.sitters):
            return "waiting"
        return "over" if self.state.is_over else "playing"

    @cached_property
    def to_act(self) -> list[Seat]:
        return self.state.to_act if self.status == "playing" else []

    @property
    def bots_to_act(self) -> list[Seat]:
        return [seat for seat in self.to_act if self.sitters[seat].bot]

    @property
    def people_to_act(self) -> list[Seat]:
        return [seat for seat in self.to_act if not self.sitters[seat].bot]

    @cached_property
    def is_due(self) -> bool:
        """Whether play would go on with every page closed."""
        return bool(self.bots_to_act) or self.deadline is not None

    def is_late(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def moves_of(self, seat: Seat | None) -> list[Move]:
        return [move for move in self.moves if seat in move.seats]

    def seq_of(self, seat: Seat | None) -> int:
        return 0 if seat is None else self._seqs[seat]

    def among(self, company: Company, now: float) -> Position:
        """The same game with other people. Whoever was to act keeps the time that they had."""
        after = replace(self, company=company)
        if after.status != "waiting":
            after = replace(after, company=company.with_names_fixed())
        return after._timed_since(self, now)

    def standing_in(self, seat: Seat, level: str | None, now: float) -> Position:
        sitter = self.sitters[seat]._replace(stand_in=level)
        return self.among(self.company.replacing(seat, sitter), now)

    def with_clock(self, seconds: int, now: float) -> Position:
        after = replace(self, turn_clock=seconds)
        return after._timed_from(now) if self.state.timer is None else after

    def playing(self, seat: Seat, actions: Sequence[str], now: float) -> Position:
        state = self._state_to_change()
        for number, action in enumerate(actions, 1):
            # Judged before it is played, or the refusal could tell what was drawn or answered.
            may_lead = state.why_not(seat, action) or state.is_private_step(seat, action)
            if number < len(actions) and not may_lead:
                raise Refusal(Code.BAD_BATCH, BAD_BATCH)
            try:
                state.apply(seat, action)
            except IllegalAction as error:
                raise Refusal(Code.ILLEGAL_MOVE, str(error)) from None
        return self._after_move(state, seat, now)

    def resigning(self, seat: Seat, now: float) -> Position:
        state = self._state_to_change()
        try:
            state.resign(seat)
        except IllegalAction as error:
            raise Refusal(Code.ILLEGAL_MOVE, str(error)) from None
        return self._after_move(state, seat, now)

    def expiring(self, now: float) -> Position:
        state = self._state_to_change()
        state.expire()
        return self._leading_to(state, self.to_act)._timed_from(now)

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
        return replace(self, state=state, moves=(*self.moves, move), overdue=None, counted=seqs)

    @property
    def _seqs(self) -> tuple[int, ...]:
        return self.counted or tuple(len(self.moves_of(seat)) for seat in self.state.all_seats)

    @property
    def _seconds(self) -> int | None:
        """A game's own timer comes before the turn clock."""
        if self.status != "playing":
            return None
        return self.state.timer or (self.turn_clock if self.people_to_act else 0) or None

    def _timed_from(self, now: float) -> Position:
        seconds = self._seconds
        return replace(self, deadline=None if seconds is None else now + seconds)

    def _timed_since(self, earlier: Position, now: float) -> Position:
        is_running = earlier.deadline is not None and self._seconds is not None
        return self if is_running else self._timed_from(now)
