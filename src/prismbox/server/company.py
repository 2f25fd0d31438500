"""Everyone in a room during one game. It does no I/O, and each change makes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from prismbox.engine.data import Seat
from prismbox.engine.errors import listed, quoted
from prismbox.server.errors import Code, Refusal
from prismbox.server.seating import HUMAN, Caller, Sitter, free_name, hashed, isolated, tidy

MAX_PEOPLE = 40
MAX_REVOKED = 1000
# Asked for in place of a seat, while a shared device changes hands.
NO_SEAT = -1


@dataclass(frozen=True)
class Company:
    sitters: tuple[Sitter, ...]
    guests: tuple[Sitter, ...] = ()  # they have a name and a token, and watch
    revoked: frozenset[str] = frozenset()  # the hashes of tokens that the room takes no more

    @cached_property
    def people(self) -> list[Sitter]:
        return [each for each in (*self.sitters, *self.guests) if each.token_hash]

    @cached_property
    def names(self) -> list[str | None]:
        """By seat."""
        taken = {each.name.casefold() for each in (*self.sitters, *self.guests) if each.name}
        free = (f"Bot {number}" for number in count(1) if f"bot {number}" not in taken)
        return [each.name or (next(free) if each.is_bot else None) for each in self.sitters]

    @cached_property
    def empty_seats(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.is_empty]

    @property
    def free_seats(self) -> list[Seat]:
        """The empty ones that anybody may take."""
        return [seat for seat in self.empty_seats if not self.sitters[seat].kept_for]

    @cached_property
    def bot_seats(self) -> frozenset[Seat]:
        """Those that a bot plays, as its own or for someone."""
        return frozenset(seat for seat, sitter in enumerate(self.sitters) if sitter.bot)

    def sharing(self, token_hash: str | None) -> list[Sitter]:
        """The people on one device."""
        return [each for each in self.people if each.token_hash == token_hash]

    def seats_of(self, token_hash: str | None) -> list[Seat]:
        return [
            seat
            for seat, sitter in enumerate(self.sitters)
            if token_hash and sitter.token_hash == token_hash
        ]

    def is_host(self, token_hash: str | None) -> bool:
        return any(each.is_host for each in self.sharing(token_hash))

    def caller(self, token: str | None, seat: Seat | None = None) -> Caller:
        """Without a token, a caller is a spectator. A shared one has its first seat unless told."""
        if token is None:
            return Caller()
        token_hash = hashed(token)
        held = self.seats_of(token_hash)
        if not self.sharing(token_hash) or seat not in (None, NO_SEAT, *held):
            raise Refusal(Code.BAD_TOKEN, "That token holds no seat at this table.")
        if seat == NO_SEAT or not held:
            return Caller(None, token_hash)
        return Caller(held[0] if seat is None else seat, token_hash)

    def find(self, name: str) -> Sitter | None:
        return next((person for person in self.people if person.name == name), None)

    def named(self, name: str) -> Sitter:
        if person := self.find(name):
            return person
        raise Refusal(Code.BAD_NAME, f"Nobody in this room is called {quoted(name)}.")

    def person_of(self, caller: Caller, name: str | None = None) -> Sitter:
        """Of those on the caller's device: the one so named, or else the one who is calling."""
        here = self.sharing(caller.token_hash)
        if name is not None:
            here = [each for each in here if each.name == name]
        elif caller.seat is not None:
            here = [self.sitters[caller.seat]]
        if len(here) != 1:
            raise Refusal(Code.BAD_NAME, "Name one of the people on this device.")
        return here[0]

    def seat_of(self, person: Sitter) -> Seat | None:
        return self.sitters.index(person) if person in self.sitters else None

    def seat_kept_for(self, person: Sitter) -> Seat | None:
        kept = (seat for seat in self.empty_seats if self.sitters[seat].kept_for == person.name)
        return next(kept, None)

    def check_new_token(self, token_hash: str) -> None:
        if token_hash in self.revoked:
            raise Refusal(Code.BAD_TOKEN, "That token was removed from this room, or replaced.")
        if len(self.revoked) >= MAX_REVOKED:
            message = f"{MAX_REVOKED:,} devices have left this room, so it takes no more."
            raise Refusal(Code.TABLE_FULL, message)

    def no_free_seat(self) -> Refusal:
        if names := [self.sitters[seat].kept_for or "" for seat in self.empty_seats]:
            seats = "seats are" if len(names) > 1 else "seat is"
            cause = f"The empty {seats} kept for {listed(map(isolated, names), 'and')}."
        else:
            cause = "Every seat is taken."
        return Refusal(Code.TABLE_FULL, f"{cause} You can still watch.")

    def welcoming(self, name: str, token_hash: str, otherwise: str) -> Company:
        """The newcomer is the last of the guests. The first to come is the host."""
        if len(self.people) >= MAX_PEOPLE:
            message = f"A room holds {MAX_PEOPLE} people. You can still watch."
            raise Refusal(Code.TABLE_FULL, message)
        others = [*self.names, *(guest.name for guest in self.guests)]
        name = free_name(tidy(name) or otherwise, others)
        guest = Sitter(HUMAN, name, token_hash, is_host=not self.people)
        return replace(self, guests=(*self.guests, guest))

    def seating(self, guest: Sitter, seat: Seat) -> Company:
        """A person who sat there becomes a guest."""
        displaced = [
            each._replace(stand_in=None) for each in self.people if self.seat_of(each) == seat
        ]
        company = self.without(guest)
        return replace(company, guests=(*company.guests, *displaced)).replacing(seat, guest)

    def joined_by(self, name: str, token_hash: str, wish: Seat | None = None) -> Company:
        """A newcomer takes the free seat that they wish for, or else the first."""
        seat = self.free_seat(wish)
        company = self.welcoming(name, token_hash, f"Player {seat + 1}")
        return company.seating(company.guests[-1], seat)

    def free_seat(self, wish: Seat | None = None) -> Seat:
        if not (free := self.free_seats):
            raise self.no_free_seat()
        return wish if wish is not None and wish in free else free[0]

    def sitting_down(self, token_hash: str) -> Company:
        """Unless a device has a seat, its people take those kept for them, or else free ones."""
        if self.seats_of(token_hash):
            return self
        guests, company = self.sharing(token_hash), self
        kept = [(each, seat) for each in guests if (seat := self.seat_kept_for(each)) is not None]
        for guest, seat in kept or zip(guests, self.free_seats, strict=False):
            company = company.seating(guest, seat)
        return company

    def keeping(self, seat: Seat, name: str | None) -> Company:
        return self.replacing(seat, Sitter(HUMAN, kept_for=name))

    def replacing(self, seat: Seat, sitter: Sitter) -> Company:
        return replace(self, sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))

    def without(self, guest: Sitter) -> Company:
        seat = self.seat_kept_for(guest)
        company = self if seat is None else self.keeping(seat, None)
        return replace(company, guests=tuple(each for each in self.guests if each != guest))

    def revoking_those_gone_from(self, before: Company) -> Company:
        staying = {each.token_hash for each in self.people}
        gone = {each.token_hash or "" for each in before.people if each.token_hash not in staying}
        return replace(self, revoked=self.revoked | gone) if gone else self

    def with_names_fixed(self) -> Company:
        """Once play has begun, a bot keeps its number whoever comes or goes."""
        named = zip(self.sitters, self.names, strict=True)
        return replace(self, sitters=tuple(each._replace(name=name) for each, name in named))

    def with_new_token(self, person: Sitter, token_hash: str) -> Company:
        def moved(people: Sequence[Sitter]) -> tuple[Sitter, ...]:
            return tuple(
                each._replace(token_hash=token_hash) if each == person else each for each in people
            )

        return replace(self, sitters=moved(self.sitters), guests=moved(self.guests))

    def moving_to(self, sitters: Sequence[Sitter]) -> Company:
        """At the next table everyone is a guest, until they sit down."""
        guests = tuple(each._replace(stand_in=None) for each in self.people)
        return Company(tuple(sitters), guests, self.revoked)
