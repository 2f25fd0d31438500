"""A table at one moment: its game, people and clock. It does no I/O, and is never changed."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.data import Seat
from prismbox.engine.errors import IllegalAction
from prismbox.engine.messages import Message
from prismbox.engine.record import Record
from prismbox.engine.replay import replay
from prismbox.engine.state import State
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN, Participant
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.rooms.seat_log import Change, Entry, changes_of_people, changes_of_seats

Status = Literal["waiting", "playing", "over"]

BAD_BATCH = (
    "Only a move's last action may reveal anything or end the turn. "
    "Send these actions as separate moves."
)

logger = logging.getLogger("prismbox")


def _refusal(state: State, error: Exception) -> Refusal:
    """A game's own error goes only to the log, since its words may tell a secret."""
    if isinstance(error, IllegalAction):
        return Refusal(Code.ILLEGAL_MOVE, str(error))
    logger.error("The game %r failed at a move.", state.game.id, exc_info=error)
    message = Message(
        "{game} has a fault at this move, so it was not played. The server's log has the cause.",
        game=state.game.title,
    )
    return Refusal(Code.BROKEN_GAME, message)


class Move(NamedTuple):
    seats: Sequence[Seat]  # whose `seq` it raises: an expiry counts for all who were to act
    steps: Sequence[dict[str, Any]]  # as in a record's `actions`, with the chance that they caused

    def is_same(self, seat: Seat, actions: Sequence[str]) -> bool:
        made = [(step["seat"], step["action"]) for step in self.steps]
        return made == [(seat, action) for action in actions]


@dataclass(slots=True)
class Position:
    state: State
    roster: Roster
    moves: tuple[Move, ...] = ()
    deadline: float | None = None
    turn_clock: int = 0  # the seconds that a person has for a decision, or 0 for no limit
    seat_log: tuple[Entry, ...] = ()
    # The people who have timed out since any person last acted. If that is all, the clock stops.
    idle: frozenset[Seat] = frozenset()
    seqs: tuple[int, ...] = ()  # each seat's number of moves, or empty until a move counts them
    status: Status = field(init=False)
    to_act: list[Seat] = field(init=False)

    def __post_init__(self) -> None:
        if self.roster.empty_seats:
            self.status, self.to_act = "waiting", []
        else:
            self.status = "over" if self.state.is_over else "playing"
            self.to_act = self.state.to_act

    @staticmethod
    def opening(state: State, roster: Roster, turn_clock: int, now: float) -> Position:
        named = roster if roster.empty_seats else roster.with_names_fixed()
        return Position(state, named, turn_clock=turn_clock)._timed_from(now)

    @staticmethod
    def replayed(
        opening: Record,
        moves: tuple[Move, ...],
        roster: Roster,
        deadline: float | None,
        turn_clock: int,
        seat_log: tuple[Entry, ...],
    ) -> Position:
        """Rebuilds a position from what a store keeps. It raises BadRecord if that is damaged."""
        # The opening of a retry has actions of its own, which are no moves of this table.
        steps = [*opening["actions"], *(step for move in moves for step in move.steps)]
        state = replay({**opening, "actions": steps})
        return Position(state, roster, moves, deadline, turn_clock, seat_log)

    @property
    def seated(self) -> tuple[Participant, ...]:
        return self.roster.seated

    @property
    def version(self) -> int:
        return len(self.moves)

    @property
    def people_to_act(self) -> list[Seat]:
        return [seat for seat in self.to_act if seat not in self.roster.bot_seats]

    @property
    def people_playing(self) -> list[Seat]:
        """The seats of the people who have not resigned, and have no stand-in."""
        return [seat for seat in self.state.staying if seat not in self.roster.bot_seats]

    @property
    def has_human_turns_to_come(self) -> bool:
        """If so, stand-ins will stop at that turn. If not, they would finish alone."""
        return any(map(self.state.has_turns_to_come, self.people_playing))

    @property
    def is_clock_stopped(self) -> bool:
        """Whether the clock has stopped because it ran out on every person."""
        return self.deadline is None and self._time_allowed is not None

    @property
    def bots_to_act(self) -> list[Seat]:
        """Includes stand-ins."""
        return [seat for seat in self.to_act if seat in self.roster.bot_seats]

    @property
    def seated_bots_to_act(self) -> list[Seat]:
        """Leaves out stand-ins for people."""
        return [seat for seat in self.to_act if self.seated[seat].is_bot]

    @property
    def is_due(self) -> bool:
        """Whether play would go on with every page closed."""
        if self.roster.bot_seats.isdisjoint(self.to_act):
            return self.deadline is not None
        return (
            self.deadline is not None
            or bool(self.seated_bots_to_act)
            or self.has_human_turns_to_come
        )

    def is_late(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def moves_of(self, seat: Seat | None) -> list[Move]:
        return [move for move in self.moves if seat in move.seats]

    def seq_of(self, seat: Seat | None) -> int:
        return 0 if seat is None else self._seqs[seat]

    def successor_of(self, person: Participant) -> Participant:
        """Returns what takes the seat of a person who goes. A finished game's result is theirs."""
        if self.status == "over":
            return Participant(DEFAULT_BOT, person.name, id=person.identity)
        return Participant(HUMAN if self.status == "waiting" else DEFAULT_BOT)

    def with_roster(self, roster: Roster, now: float, *, is_leaving: bool = False) -> Position:
        """Every change of people comes through here, so each is logged and revokes old tokens.
        Whoever was to act keeps the time that they had. With `is_leaving`, nobody was removed."""
        if roster == self.roster:
            return self
        roster = roster.with_lost_tokens_revoked(self.roster).with_maker_checked(self.roster)
        if not roster.empty_seats:
            roster = roster.with_names_fixed()
        new = list(changes_of_people(self.roster, roster))
        if self.status == "playing":
            new[:0] = changes_of_seats(self.roster, roster, is_leaving)
        after = replace(self, roster=roster, seat_log=self._log_with(new))
        # Only a person can make these changes, so somebody is there.
        if any(change.what != "stand_in" for change in new):
            after = after.with_nobody_idle()
        return after._timed_since(self, now)

    def with_stand_in(self, seat: Seat, level: str | None, now: float) -> Position:
        participant = self.seated[seat]._replace(stand_in=level)
        return self.with_roster(self.roster.with_seat(seat, participant), now)

    def with_nobody_idle(self) -> Position:
        """A person has acted, so time may run again."""
        return replace(self, idle=frozenset()) if self.idle else self

    def with_clock(self, seconds: int, now: float) -> Position:
        if seconds == self.turn_clock:
            return self.with_nobody_idle()._timed_since(self, now)
        after = replace(self.with_nobody_idle(), turn_clock=seconds)
        return after._timed_from(now) if self.state.timer is None else after._timed_since(self, now)

    def with_clock_restarted(self, now: float) -> Position:
        """After an outage, whoever is to act gets their whole time. A stopped clock stays so."""
        if self.is_clock_stopped:
            return replace(self, idle=frozenset(self.people_playing))
        return self._timed_from(now)

    def after_time_out(self, seat: Seat, gone: Iterable[Seat], now: float) -> Position:
        """Logs that a bot moved for a late seat. The `gone` count as idle too, since they have no
        turns left in which to time out."""
        name = self.seated[seat].name or ""
        log = self._log_with([Change("timed_out", seat, name, name)])
        return replace(self, seat_log=log, idle=self.idle | {seat, *gone})._timed_since(self, now)

    def after_move(self, seat: Seat, actions: Sequence[str], now: float) -> Position:
        state = self._state_to_change()
        for number, action in enumerate(actions, 1):
            # Judged before it is played, or the refusal could tell what was drawn or answered.
            is_followed = number < len(actions) and not state.why_not(seat, action)
            if is_followed and not state.is_private_step(seat, action):
                raise Refusal(Code.BAD_BATCH, BAD_BATCH)
            try:
                state.apply(seat, action)
            except Exception as error:
                raise _refusal(state, error) from None
        return self._timed_after_move(state, seat, now)

    def after_resigning(self, seat: Seat, now: float) -> Position:
        state = self._state_to_change()
        try:
            state.resign(seat)
        except Exception as error:
            raise _refusal(state, error) from None
        return self._timed_after_move(state, seat, now)

    def after_expiry(self, gone: Iterable[Seat], now: float) -> Position:
        state = self._state_to_change()
        state.expire()
        after = self._with_move(state, self.to_act)
        return replace(after, idle=self.idle | {*self.to_act, *gone})._timed_from(now)

    def _log_with(self, changes: Iterable[Change]) -> tuple[Entry, ...]:
        state, has_begun = self.state, self.status != "waiting"
        readers = (*state.all_seats, None)
        heard = [state.count_events_seen(each) if has_begun else 0 for each in readers]
        return (*self.seat_log, *(Entry(*change, heard) for change in changes))

    def _state_to_change(self) -> State:
        if self.status == "waiting":
            raise Refusal(Code.NOT_STARTED, Message("Play starts when every seat is filled."))
        return self.state.copy()

    def _timed_after_move(self, state: State, seat: Seat, now: float) -> Position:
        after = self._with_move(state, [seat])
        still_acting = set(state.to_act) <= set(self.to_act) - {seat}
        return after._timed_since(self, now) if still_acting else after._timed_from(now)

    def _with_move(self, state: State, seats: Sequence[Seat]) -> Position:
        move = Move(seats, state.steps_since(self.state))
        seqs = tuple(seq + (seat in seats) for seat, seq in enumerate(self._seqs))
        moves = (*self.moves, move)
        return Position(
            state,
            self.roster,
            moves,
            self.deadline,
            self.turn_clock,
            self.seat_log,
            self.idle,
            seqs,
        )

    @property
    def _seqs(self) -> tuple[int, ...]:
        return self.seqs or tuple(len(self.moves_of(seat)) for seat in self.state.all_seats)

    @property
    def _time_to_run(self) -> int | None:
        are_all_idle = self.idle and self.idle.issuperset(self.people_playing)
        return None if are_all_idle else self._time_allowed

    @property
    def _time_allowed(self) -> int | None:
        """A game's own timer comes before the turn clock, which needs a second person."""
        if self.status != "playing":
            return None
        if timer := self.state.timer:
            return timer if self.people_playing else None
        if self.turn_clock and self.people_to_act and len(self.people_playing) > 1:
            return self.turn_clock
        return None

    def _timed_from(self, now: float) -> Position:
        """Sets a new deadline."""
        seconds = self._time_to_run
        deadline = None if seconds is None else now + seconds
        return self if deadline == self.deadline else replace(self, deadline=deadline)

    def _timed_since(self, earlier: Position, now: float) -> Position:
        """Keeps the deadline, if the clock ran in the earlier position and still runs."""
        is_running = earlier.deadline is not None and self._time_to_run is not None
        return self if is_running else self._timed_from(now)
