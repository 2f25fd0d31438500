"""A table as someone asks for it: a game, its seats, and who shares their device."""

from collections.abc import Mapping, Sequence, Set
from itertools import chain, repeat
from typing import NamedTuple

from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.engine.state import State
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN, NO_SEAT, Participant, new_seat
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.solo.dailies import deal_seed
from prismbox.tables.solo.origins import Origin, day_of


class Plan(NamedTuple):
    game: Game
    kinds: Sequence[str]
    custom_bots: Sequence[str] = ()  # the host's own bots for this game
    turn_clock: int = 0
    sharers: Sequence[str] = ()  # the names of the others on their device
    sharer_seats: Sequence[Seat] = ()  # where those sit, if not in the first seats for people
    origin: Origin | None = None
    start: State | None = None  # a game under way, in place of a new deal
    study: str | None = None  # as in TableInfo
    variant: str | None = None

    def opening(self) -> State:
        if self.start:
            return self.start
        day = day_of(self.origin)
        return self.game.new(deal_seed(self.game.id, day) if day else None)

    def seats(self) -> tuple[Participant, ...]:
        seats = tuple(new_seat(kind, self.game, self.custom_bots) for kind in self.kinds)
        if HUMAN not in self.kinds:
            raise Refusal(Code.BAD_SEATS, f"At least one seat must be {HUMAN!r}: it will be yours.")
        if len(self.sharers) >= self.kinds.count(HUMAN):
            message = Message("More people share this device than there are seats.")
            raise Refusal(Code.BAD_SEATS, message)
        return seats

    def first_roster(self, name: str, token_hash: str) -> Roster:
        return self._with_sharers(Roster(self.seats()).with_player(name, token_hash), token_hash)

    def next_roster(
        self, before: Roster, state: State, token_hash: str, connected: Set[str]
    ) -> Roster:
        """The asker and the sharers are seated, and seats are kept for the room's other people."""
        roster = before.at_next_table(self.seats(), state)
        roster = roster.with_guest_seated(roster.on_device(token_hash)[0], roster.free_seat())
        roster = self._with_sharers(roster, token_hash)
        for group in _by_priority(before, token_hash, connected):
            # Where they do not all fit, whoever comes first sits down.
            if len(group) > len(roster.free_seats):
                break
            for name, seat in group:
                free = roster.free_seats
                roster = roster.with_seat_kept(seat if seat in free else free[-1], name)
        return roster

    def rematch_roster(
        self, before: Roster, state: State, token_hash: str, guests: Mapping[Seat, str | None]
    ) -> Roster:
        """Each seat is kept for whoever had it, or else for the guest who replaces its bot."""
        roster = before.at_next_table(self.seats(), state)
        for seat in roster.empty_seats:
            roster = roster.with_seat_kept(seat, guests.get(seat, before.seated[seat].name))
        return roster.with_device_seated(token_hash)

    def _with_sharers(self, roster: Roster, token_hash: str) -> Roster:
        """A sharer may be new to the room."""
        for name, preferred in zip(
            self.sharers, chain(self.sharer_seats, repeat(None)), strict=False
        ):
            guests = {each.name: each for each in roster.guests if each.token_hash == token_hash}
            if name in guests:
                roster = roster.with_guest_seated(guests[name], roster.free_seat(preferred))
            else:
                roster = roster.with_player(name, token_hash, preferred)
        return roster


def guests_for_bots(before: Roster, asker: str, connected: Set[str]) -> dict[Seat, str | None]:
    """Returns who takes each bot's seat in a rematch: guests who are there, the asker first."""
    waiting = [
        guest
        for guest in before.guests
        if guest.token_hash in (asker, *connected) and not before.seats_of(guest.token_hash)
    ]
    waiting.sort(key=lambda guest: guest.token_hash != asker)
    bots = [seat for seat, each in enumerate(before.seated) if each.is_bot]
    return {seat: guest.name for seat, guest in zip(bots, waiting, strict=False)}


def _by_priority(before: Roster, asker: str, connected: Set[str]) -> list[list[tuple[str, Seat]]]:
    """Returns names with their old seats, in three groups: connected players, connected guests,
    and players who are away. In a waiting room, nobody loses their place by being away."""
    players, guests, away = groups = [list[tuple[str, Seat]]() for _ in range(3)]
    for person in (each for each in before.people if each.token_hash != asker):
        seat = before.seat_of(person) if person in before.seated else before.seat_kept_for(person)
        if seat is not None:
            is_there = person.token_hash in connected or bool(before.empty_seats)
            (players if is_there else away).append((person.name or "", seat))
        elif person.token_hash in connected:
            guests.append((person.name or "", NO_SEAT))
    return groups
