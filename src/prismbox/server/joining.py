"""Coming into a room, sitting down, and changing devices. Each can be asked for twice."""

from prismbox.server.errors import Code, Refusal
from prismbox.server.handover import LAPSED, Handover
from prismbox.server.position import Position
from prismbox.server.seating import Caller


def join(position: Position, name: str, token_hash: str, now: float) -> Position:
    """A newcomer takes the first free seat."""
    company = position.company
    if company.sharing(token_hash):
        return sit(position, token_hash, now)
    company.check_new_token(token_hash)
    return position.among(company.joined_by(name, token_hash), now)


def come_in(position: Position, name: str, token_hash: str, now: float) -> Position:
    company = position.company
    if company.sharing(token_hash):
        return position
    company.check_new_token(token_hash)
    return position.among(company.welcoming(name, token_hash, "Guest"), now)


def sit(position: Position, token_hash: str, now: float) -> Position:
    company = position.company.sitting_down(token_hash)
    if not company.seats_of(token_hash):
        raise company.no_free_seat()
    return position.among(company, now)


def seat_sharer(position: Position, caller: Caller, name: str, now: float) -> Position:
    """One more of the people on the caller's device."""
    company = position.company
    person = company.person_of(caller, name)
    if person in company.sitters:
        return position
    return position.among(company.seating(person, company.free_seat()), now)


def change_device(position: Position, handover: Handover, heir: str, now: float) -> Position:
    """One person moves. Any others on their old device stay there, with their own rights."""
    company = position.company
    person = company.find(handover.name)
    if not person or person.token_hash not in (handover.token_hash, heir):
        raise Refusal(Code.BAD_TOKEN, LAPSED)
    company.check_new_token(heir)
    return position.among(company.with_new_token(person, heir), now)
