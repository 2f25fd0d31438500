"""Everyone in a room during one game. It does no I/O, and each change makes a new one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from prismbox.engine.data import Seat
from prismbox.engine.errors import quoted
from prismbox.server.errors import Code, Refusal
from prismbox.server.seating import HUMAN, Caller, Sitter, free_name, hashed, tidy

MAX_PEOPLE = 40
# Asked for in place of a seat, while a shared device changes hands.
NO_SEAT = -1


@dataclass(frozen=True)
class Company:
    sitters: tuple[Sitter, ...]
    guests: tuple[Sitter, ...] = ()  # they have a name and a token, and watch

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

    def named(self, name: str) -> Sitter:
        for person in self.people:
            if person.name == name:
                return person
        raise Refusal(Code.BAD_NAME, f"Nobody in this room is called {quoted(name)}.")

    def seat_of(self, person: Sitter) -> Seat | None:
        return self.sitters.index(person) if person in self.sitters else None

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
        guests = (*(each for each in self.guests if each != guest), *displaced)
        return replace(self, guests=guests).replacing(seat, guest)

    def require_empty_seat(self) -> None:
        if not self.empty_seats:
            raise Refusal(Code.TABLE_FULL, "Every seat is taken. You can still watch.")

    def joined_by(self, name: str, token_hash: str) -> Company:
        """A newcomer takes the first empty seat."""
        self.require_empty_seat()
        seat = self.empty_seats[0]
        company = self.welcoming(name, token_hash, f"Player {seat + 1}")
        return company.seating(company.guests[-1], seat)

    def sitting_down(self, wishes: Iterable[tuple[str | None, Seat | None]]) -> Company:
        """The guests so named take the seats that they wish for, or others, while any is empty."""
        company = self
        for name, wish in wishes:
            guest = next((each for each in company.guests if each.name == name), None)
            if guest and (empty := company.empty_seats):
                company = company.seating(guest, wish if wish in empty else empty[0])
        return company

    def replacing(self, seat: Seat, sitter: Sitter) -> Company:
        return replace(self, sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))

    def without(self, guest: Sitter) -> Company:
        return replace(self, guests=tuple(each for each in self.guests if each != guest))

    def with_names_fixed(self) -> Company:
        """Once play has begun, a bot keeps its number whoever comes or goes."""
        named = zip(self.sitters, self.names, strict=True)
        return replace(self, sitters=tuple(each._replace(name=name) for each, name in named))

    def with_new_token(self, old_hash: str, new_hash: str) -> Company:
        def moved(people: Sequence[Sitter]) -> tuple[Sitter, ...]:
            return tuple(
                each._replace(token_hash=new_hash) if each.token_hash == old_hash else each
                for each in people
            )

        return Company(moved(self.sitters), moved(self.guests))

    def moving_to(self, sitters: Sequence[Sitter]) -> Company:
        """At the next table everyone is a guest, until they sit down."""
        return Company(tuple(sitters), tuple(each._replace(stand_in=None) for each in self.people))
