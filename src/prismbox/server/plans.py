"""A table as someone asks for it: a game, its seats, and who shares their device."""

from collections.abc import Mapping, Sequence, Set
from itertools import chain, repeat
from typing import NamedTuple

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.registry import find
from prismbox.server.company import NO_SEAT, Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.seating import HUMAN, Sitter, unclaimed


def game_named(game_id: str) -> type[Game]:
    try:
        return find(game_id)
    except BadInput as error:
        raise Refusal(Code.UNKNOWN_GAME, str(error)) from None


def game_for(game_id: str, options: Mapping[str, object], players: int) -> Game:
    declared = game_named(game_id)
    if not declared.players.low <= players <= declared.players.high:
        message = f"{declared.title} has {declared.players.allowed} seats, not {players}."
        raise Refusal(Code.BAD_SEATS, message)
    try:
        game = declared({"players": players, **options})
    except BadInput as error:
        raise Refusal(Code.BAD_OPTION, str(error)) from None
    if game.players != players:
        message = f"Option players is {game.players}, but there are {players} seats."
        raise Refusal(Code.BAD_OPTION, message)
    return game


class Plan(NamedTuple):
    game: Game
    kinds: Sequence[str]
    offered: Sequence[str] = ()  # the host's own bots for this game
    turn_clock: int = 0
    sharers: Sequence[str] = ()  # the names of the others on their device
    sharer_seats: Sequence[Seat] = ()  # where those sit, if not in the first seats for people

    def sitters(self) -> tuple[Sitter, ...]:
        sitters = tuple(unclaimed(kind, self.game, self.offered) for kind in self.kinds)
        if HUMAN not in self.kinds:
            raise Refusal(Code.BAD_SEATS, f"At least one seat must be {HUMAN!r}: it will be yours.")
        if len(self.sharers) >= self.kinds.count(HUMAN):
            raise Refusal(Code.BAD_SEATS, "More people share this device than there are seats.")
        return sitters

    def first_company(self, name: str, token_hash: str) -> Company:
        return self._with_sharers(Company(self.sitters()).joined_by(name, token_hash), token_hash)

    def next_company(self, before: Company, token_hash: str, present: Set[str]) -> Company:
        """The asker and the sharers are seated, and seats are kept for the room's other people."""
        company = before.moving_to(self.sitters())
        company = company.seating(company.sharing(token_hash)[0], company.free_seat())
        company = self._with_sharers(company, token_hash)
        for group in _in_line(before, token_hash, present):
            # Where they do not all fit, the first to come sit down.
            if len(group) > len(company.free_seats):
                break
            for name, seat in group:
                free = company.free_seats
                company = company.keeping(seat if seat in free else free[-1], name)
        return company

    def rematch_company(self, before: Company, token_hash: str) -> Company:
        """Each seat is kept for whoever had it."""
        company = before.moving_to(self.sitters())
        for seat in company.empty_seats:
            company = company.keeping(seat, before.sitters[seat].name)
        return company.sitting_down(token_hash)

    def _with_sharers(self, company: Company, token_hash: str) -> Company:
        """A sharer may be new to the room."""
        for name, wish in zip(self.sharers, chain(self.sharer_seats, repeat(None)), strict=False):
            guests = {each.name: each for each in company.guests if each.token_hash == token_hash}
            if name in guests:
                company = company.seating(guests[name], company.free_seat(wish))
            else:
                company = company.joined_by(name, token_hash, wish)
        return company


def _in_line(before: Company, asker: str, present: Set[str]) -> list[list[tuple[str, Seat]]]:
    """Names and old seats: of the players who are there, the watchers who are, then the players
    who are away. In a waiting room, nobody loses their place by being away."""
    players, watchers, away = groups = [list[tuple[str, Seat]]() for _ in range(3)]
    for person in (each for each in before.people if each.token_hash != asker):
        seat = before.seat_of(person) if person in before.sitters else before.seat_kept_for(person)
        if seat is not None:
            is_there = person.token_hash in present or bool(before.empty_seats)
            (players if is_there else away).append((person.name or "", seat))
        elif person.token_hash in present:
            watchers.append((person.name or "", NO_SEAT))
    return groups
