"""Everyone in a room during one game. It does no I/O, and is never changed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from prismbox.engine.data import Seat
from prismbox.engine.errors import quoted
from prismbox.engine.messages import Message, sentences
from prismbox.engine.state import State
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import (
    HUMAN,
    NO_SEAT,
    Caller,
    Participant,
    checked_name,
    free_bot_name,
    free_name,
    free_player_name,
    hashed,
    new_person,
)
from prismbox.tables.rooms.tally import Standing, summed, with_game

MAX_PEOPLE = 40
MAX_REVOKED = 1000


@dataclass(frozen=True)
class Roster:
    seated: tuple[Participant, ...]
    guests: tuple[Participant, ...] = ()  # they have a name and a token, and watch
    revoked: frozenset[str] = frozenset()  # the hashes of tokens that the room takes no more
    tally: tuple[Standing, ...] = ()  # of the room's earlier games
    maker_seat: Seat = NO_SEAT  # of whoever chose this game, who need not be the host

    @cached_property
    def people(self) -> list[Participant]:
        return [each for each in (*self.seated, *self.guests) if each.token_hash]

    @cached_property
    def names(self) -> list[str | None]:
        """Each seat's name. A bot that has none gets the first free one of its level."""
        names = self.names_in_use
        for seat, each in enumerate(self.seated):
            if each.is_bot and not each.name:
                names[seat] = free_bot_name(each.kind, names)
        return names[: len(self.seated)]

    @property
    def names_in_use(self) -> list[str | None]:
        """Until play begins, a bot gives way to a person who wants its name."""
        return [each.name for each in (*self.seated, *self.guests)]

    @cached_property
    def host(self) -> Participant | None:
        return next((each for each in self.people if each.is_host), None)

    @cached_property
    def empty_seats(self) -> list[Seat]:
        return [seat for seat, participant in enumerate(self.seated) if participant.is_empty]

    @property
    def free_seats(self) -> list[Seat]:
        """The empty seats that are kept for nobody."""
        return [seat for seat in self.empty_seats if not self.seated[seat].kept_for]

    @cached_property
    def bot_seats(self) -> frozenset[Seat]:
        """The seats that a bot plays, as its own or as a stand-in."""
        return frozenset(seat for seat, participant in enumerate(self.seated) if participant.bot)

    def on_device(self, token_hash: str | None) -> list[Participant]:
        """Returns the people who share this token."""
        return [each for each in self.people if each.token_hash == token_hash]

    def seats_of(self, token_hash: str | None) -> list[Seat]:
        return [
            seat
            for seat, participant in enumerate(self.seated)
            if token_hash and participant.token_hash == token_hash
        ]

    def is_host(self, token_hash: str | None) -> bool:
        return any(each.is_host for each in self.on_device(token_hash))

    def caller(self, token: str | None, seat: Seat | None = None) -> Caller:
        """Checks a token. `seat` picks among a shared device's seats, or else it is the first."""
        if token is None:
            return Caller()
        token_hash = hashed(token)
        held = self.seats_of(token_hash)
        if not self.on_device(token_hash) or seat not in (None, NO_SEAT, *held):
            raise Refusal(Code.BAD_TOKEN, Message("That token holds no seat at this table."))
        if seat == NO_SEAT or not held:
            return Caller(None, token_hash)
        return Caller(held[0] if seat is None else seat, token_hash)

    def find(self, name: str) -> Participant | None:
        return next((person for person in self.people if person.name == name), None)

    def known_as(self, identity: str) -> Participant | None:
        return next((person for person in self.people if person.identity == identity), None)

    def named(self, name: str) -> Participant:
        if person := self.find(name):
            return person
        message = Message("Nobody in this room is called {name, label}.", name=quoted(name))
        raise Refusal(Code.BAD_NAME, message)

    def person_of(self, caller: Caller, name: str | None = None) -> Participant:
        """Returns the named person on the caller's device, or else the one who is calling."""
        here = self.on_device(caller.token_hash)
        if name is not None:
            here = [each for each in here if each.name == name]
        elif caller.seat is not None:
            here = [self.seated[caller.seat]]
        if len(here) != 1:
            raise Refusal(Code.BAD_NAME, Message("Name one of the people on this device."))
        return here[0]

    def seat_of(self, person: Participant) -> Seat | None:
        return self.seated.index(person) if person in self.seated else None

    def seat_kept_for(self, person: Participant) -> Seat | None:
        kept = (seat for seat in self.empty_seats if self.seated[seat].kept_for == person.name)
        return next(kept, None)

    def tally_after(self, state: State) -> tuple[Standing, ...]:
        """Adds the game, if it is over. A shared win counts for each winner."""
        if (result := state.result) is None:
            return self.tally
        played = ((self.seated[seat], seat in result.winners) for seat in state.game.contenders)
        return with_game(self.tally, played)

    def check_member(self, token_hash: str) -> None:
        if not self.on_device(token_hash):
            raise Refusal(Code.BAD_TOKEN, Message("You are no longer in this room."))

    def check_new_token(self, token_hash: str) -> None:
        if token_hash in self.revoked:
            message = Message("That token was removed from this room, or replaced.")
            raise Refusal(Code.BAD_TOKEN, message)
        if len(self.revoked) >= MAX_REVOKED:
            message = Message(
                "{most, plural, other {# devices have left this room, so it takes no more.}}",
                most=MAX_REVOKED,
            )
            raise Refusal(Code.TABLE_FULL, message)

    def no_free_seat(self) -> Refusal:
        if names := [self.seated[seat].kept_for or "" for seat in self.empty_seats]:
            cause = Message(
                "{count, plural, one {The empty seat is kept for {who, name}.} "
                "other {The empty seats are kept for {who, name}.}}",
                count=len(names),
                who=names,
            )
        else:
            cause = Message("Every seat is taken.")
        return _table_full(cause)

    def with_guest(self, name: str, token_hash: str, default_name: str) -> Roster:
        """Adds a newcomer as the last guest. The first person in a room is its host."""
        if len(self.people) >= MAX_PEOPLE:
            cause = Message("A room holds {most, plural, other {# people}}.", most=MAX_PEOPLE)
            raise _table_full(cause)
        name = free_name(checked_name(name) or default_name, self.names_in_use)
        guest = new_person(name, token_hash, is_host=not self.people)
        return replace(self, guests=(*self.guests, guest))

    def with_guest_seated(self, guest: Participant, seat: Seat) -> Roster:
        """A person who sat there becomes a guest."""
        displaced = [
            each._replace(stand_in=None) for each in self.people if self.seat_of(each) == seat
        ]
        roster = self.without_guest(guest)
        return replace(roster, guests=(*roster.guests, *displaced)).with_seat(seat, guest)

    def with_player(self, name: str, token_hash: str, preferred: Seat | None = None) -> Roster:
        """Adds a newcomer in their preferred seat if that is free, or else the first free one."""
        seat = self.free_seat(preferred)
        roster = self.with_guest(name, token_hash, free_player_name(seat, self.names_in_use))
        return roster.with_guest_seated(roster.guests[-1], seat)

    def free_seat(self, preferred: Seat | None = None) -> Seat:
        if not (free := self.free_seats):
            raise self.no_free_seat()
        return preferred if preferred is not None and preferred in free else free[0]

    def with_device_seated(self, token_hash: str) -> Roster:
        """Unless a device has a seat, its people take those kept for them, or else free ones."""
        if self.seats_of(token_hash):
            return self
        guests, roster = self.on_device(token_hash), self
        kept = [(each, seat) for each in guests if (seat := self.seat_kept_for(each)) is not None]
        for guest, seat in kept or zip(guests, self.free_seats, strict=False):
            roster = roster.with_guest_seated(guest, seat)
        return roster

    def with_seat_kept(self, seat: Seat, name: str | None) -> Roster:
        return self.with_seat(seat, Participant(HUMAN, kept_for=name))

    def with_seat(self, seat: Seat, participant: Participant) -> Roster:
        return replace(self, seated=(*self.seated[:seat], participant, *self.seated[seat + 1 :]))

    def without_guest(self, guest: Participant) -> Roster:
        seat = self.seat_kept_for(guest)
        roster = self if seat is None else self.with_seat_kept(seat, None)
        return replace(roster, guests=tuple(each for each in self.guests if each != guest))

    def with_lost_tokens_revoked(self, before: Roster) -> Roster:
        """Revokes each token that the earlier roster had and this one lacks."""
        staying = {each.token_hash for each in self.people}
        gone = {each.token_hash or "" for each in before.people if each.token_hash not in staying}
        return replace(self, revoked=self.revoked | gone) if gone else self

    def with_maker(self, token_hash: str) -> Roster:
        return replace(self, maker_seat=next(iter(self.seats_of(token_hash)), NO_SEAT))

    def with_maker_checked(self, before: Roster) -> Roster:
        """Whoever takes the seat after them does not get their rights."""
        seat = self.maker_seat
        if seat == NO_SEAT or self.seated[seat].identity == before.seated[seat].identity:
            return self
        return replace(self, maker_seat=NO_SEAT)

    def with_names_fixed(self) -> Roster:
        """Once play has begun, a bot keeps its name whoever comes or goes."""
        named = zip(self.seated, self.names, strict=True)
        return replace(self, seated=tuple(each._replace(name=name) for each, name in named))

    def with_new_token(self, person: Participant, token_hash: str) -> Roster:
        return self._with_changed(person, person._replace(token_hash=token_hash))

    def with_claim(self, claimant: Participant, place: str | None) -> Roster:
        return self._with_changed(claimant, claimant._replace(claims=place))

    def with_host(self, host: Participant) -> Roster:
        return self._with_each(lambda each: each._replace(is_host=each == host))

    def with_name(self, person: Participant, name: str) -> Roster:
        if name == person.name:
            return self
        return self._with_identity(person, person._replace(name=name, id=person.identity))

    def with_person_unseated(self, person: Participant, successor: Participant) -> Roster:
        """They become a guest, with no seat kept for them."""
        if (seat := self.seat_of(person)) is not None:
            roster = replace(self, guests=(*self.guests, person._replace(stand_in=None)))
            return roster.with_seat(seat, successor)
        kept = self.seat_kept_for(person)
        return self if kept is None else self.with_seat_kept(kept, None)

    def without(self, person: Participant, successor: Participant) -> Roster:
        """`successor` takes their seat, if they have one."""
        seat = self.seat_of(person)
        roster = self.without_guest(person) if seat is None else self.with_seat(seat, successor)
        return roster._with_each(
            lambda each: each._replace(claims=None) if each.claims == person.name else each
        )

    def with_claim_granted(
        self, claimant: Participant, owner: Participant, successor: Participant
    ) -> Roster:
        """The two become one person: the owner, on the claimant's device.

        A claimant who has a seat stays in it, and is not shown the secrets of the owner's, which
        `successor` takes.
        """
        is_host = owner.is_host or claimant.is_host
        merged = owner._replace(
            token_hash=claimant.token_hash, stand_in=None, is_host=is_host, claims=None
        )
        has_place = owner in self.seated or self.seat_kept_for(owner) is not None
        if claimant in self.seated or not has_place:
            roster = self.without(owner, successor)
        else:
            roster = self._with_changed(owner, merged).without(claimant, successor)
        roster = roster._with_identity(claimant, merged)
        # Anyone else who claimed this place has had their answer.
        roster = roster._with_each(
            lambda each: each._replace(claims=None) if each.claims == owner.name else each
        )
        kept = roster.seat_kept_for(merged)
        return roster if kept is None else roster.with_guest_seated(merged, kept)

    def at_next_table(self, seated: Sequence[Participant], state: State) -> Roster:
        """At the next table everyone is a guest, until they sit down."""
        guests = tuple(each._replace(stand_in=None) for each in self.people)
        return Roster(tuple(seated), guests, self.revoked, self.tally_after(state))

    def _with_identity(self, old: Participant, new: Participant) -> Roster:
        """All that was the old person's, or that named them, goes to the new."""

        def renamed(name: str | None) -> str | None:
            return new.name if name == old.name else name

        def changed(each: Participant) -> Participant:
            if each.has_left and each.identity == old.identity:
                return each._replace(name=new.name, id=new.identity)
            return each._replace(kept_for=renamed(each.kept_for), claims=renamed(each.claims))

        roster = self._with_changed(old, new)._with_each(changed)
        tally = (
            each._replace(identity=new.identity, name=new.name or "")
            if each.identity == old.identity
            else each
            for each in self.tally
        )
        return replace(roster, tally=summed(tally))

    def _with_changed(self, old: Participant, new: Participant) -> Roster:
        return self._with_each(
            lambda each: new if each.token_hash and each.identity == old.identity else each
        )

    def _with_each(self, changed: Callable[[Participant], Participant]) -> Roster:
        seated, guests = tuple(map(changed, self.seated)), tuple(map(changed, self.guests))
        return replace(self, seated=seated, guests=guests)


def _table_full(cause: Message) -> Refusal:
    return Refusal(Code.TABLE_FULL, sentences(cause, Message("You can still watch.")))
