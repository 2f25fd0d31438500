"""A table at one version. It does no I/O, and each change makes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from prismbox.engine.data import Seat
from prismbox.engine.errors import IllegalAction
from prismbox.engine.state import State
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
    sitters: tuple[Sitter, ...]
    moves: tuple[Move, ...] = ()
    deadline: float | None = None

    @property
    def version(self) -> int:
        return len(self.moves)

    @property
    def status(self) -> Status:
        if any(sitter.is_empty for sitter in self.sitters):
            return "waiting"
        return "over" if self.state.is_over else "playing"

    @property
    def to_act(self) -> list[Seat]:
        return self.state.to_act if self.status == "playing" else []

    @property
    def bots_to_act(self) -> list[Seat]:
        return [seat for seat in self.to_act if self.sitters[seat].is_bot]

    @property
    def is_due(self) -> bool:
        """Whether play would go on with every page closed."""
        return bool(self.bots_to_act) or self.deadline is not None

    def moves_of(self, seat: Seat | None) -> list[Move]:
        return [move for move in self.moves if seat in move.seats]

    def seating(self, seat: Seat, sitter: Sitter, now: float) -> Position:
        seated = replace(self, sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))
        return seated._timed_from(now)

    def playing(self, seat: Seat, actions: Sequence[str], now: float) -> Position:
        if self.status == "waiting":
            raise Refusal(Code.NOT_STARTED, "Play starts when every seat is filled.")
        state = self.state.copy()
        for number, action in enumerate(actions, 1):
            # Judged before it is played, or the refusal could tell what was drawn or answered.
            may_lead = state.why_not(seat, action) or state.is_private_step(seat, action)
            if number < len(actions) and not may_lead:
                raise Refusal(Code.BAD_BATCH, BAD_BATCH)
            try:
                state.apply(seat, action)
            except IllegalAction as error:
                raise Refusal(Code.ILLEGAL_MOVE, str(error)) from None
        after = self._leading_to(state, [seat])
        # The others who were to act keep the time that they had.
        still_acting = set(state.to_act) <= set(self.to_act) - {seat}
        return after if still_acting and state.timer is not None else after._timed_from(now)

    def expiring(self, now: float) -> Position:
        state = self.state.copy()
        state.expire()
        return self._leading_to(state, self.to_act)._timed_from(now)

    def _leading_to(self, state: State, seats: Sequence[Seat]) -> Position:
        move = Move(seats, state.steps_since(self.state))
        return replace(self, state=state, moves=(*self.moves, move))

    def _timed_from(self, now: float) -> Position:
        timer = self.state.timer if self.status == "playing" else None
        return replace(self, deadline=None if timer is None else now + timer)
