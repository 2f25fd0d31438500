"""Who may do what to the people at a table. Each function gives the position that follows.

A request can come twice, so one for what is already so changes nothing.
"""

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.data import Seat
from prismbox.server.errors import Code, Refusal
from prismbox.server.offers import Offers
from prismbox.server.position import Position
from prismbox.server.seating import HUMAN, Caller, Sitter, unclaimed
from prismbox.server.table import Table


def fill(
    table: Table, asker: Caller, seat: Seat, kind: str, offers: Offers, now: float
) -> Position:
    """An empty seat goes to a bot. A bot's seat, or a kept one, is freed for anybody."""
    position = table.position
    if not table.may_fill(asker):
        raise Refusal(Code.HOST_ONLY, "Only the player who made this table may fill a seat.")
    before = _sitter_at(position, seat)
    if before.kind == kind and not before.kept_for:
        return position
    if before.token_hash or position.status != "waiting":
        raise Refusal(Code.SEAT_TAKEN, "That seat has been taken.")
    game = position.state.game
    sitter = unclaimed(kind, game, offers.names_for(game))
    return position.among(position.company.replacing(seat, sitter), now)


def give_seat(table: Table, asker: Caller, name: str, seat: Seat, now: float) -> Position:
    """A guest takes over from a bot, and so sees its secrets. That is why the host decides."""
    position = table.position
    _check_host(position, asker, "give a seat away")
    company = position.company
    guest = company.named(name)
    if company.seat_of(guest) == seat:
        return position
    if guest not in company.guests:
        raise Refusal(Code.SEAT_TAKEN, f"{name} has a seat already.")
    if position.status == "over" or not _sitter_at(position, seat).bot:
        raise Refusal(Code.SEAT_TAKEN, "Only a seat that a bot is playing can be given away.")
    if position.sitters[seat].token_hash in table.present:
        raise _still_theirs(position.sitters[seat])
    return position.among(company.seating(guest, seat), now)


def remove(position: Position, asker: Caller, name: str, now: float) -> Position:
    """Their token stops working. Once play has begun, a bot has their seat."""
    _check_host(position, asker, "remove someone")
    company = position.company
    if not (person := company.find(name)):
        return position
    if person.is_host:
        raise Refusal(Code.BAD_NAME, "The host cannot be removed.")
    seat = company.seat_of(person)
    if seat is None:
        return position.among(company.without(person), now)
    heir = Sitter(HUMAN if position.status == "waiting" else DEFAULT_BOT)
    if position.status == "over":
        # The result stays theirs.
        heir = heir._replace(name=person.name)
    return position.among(company.replacing(seat, heir), now)


def stand_in(table: Table, asker: Caller, seat: Seat, is_wanted: bool, now: float) -> Position:
    """People decide for their own seats. Any player may call a bot for one who is away."""
    position = table.position
    sitter = _sitter_at(position, seat)
    if not sitter.is_bot and bool(sitter.stand_in) == is_wanted:
        return position
    if position.status != "playing" or sitter.is_bot:
        raise Refusal(Code.BAD_SEATS, "A bot stands in only for a person, while a game is on.")
    if sitter.token_hash != asker.token_hash:
        company = position.company
        if not (company.seats_of(asker.token_hash) or company.is_host(asker.token_hash)):
            raise Refusal(Code.HOST_ONLY, "Only a player or the host may do that.")
        if is_wanted and sitter.token_hash in table.present:
            raise _still_theirs(sitter)
    return position.standing_in(seat, DEFAULT_BOT if is_wanted else None, now)


def set_clock(position: Position, asker: Caller, seconds: int, now: float) -> Position:
    """Any player may start it again as it is, once it has stopped."""
    if not (seconds == position.turn_clock and position.company.seats_of(asker.token_hash)):
        _check_host(position, asker, "set the turn clock")
    return position.with_clock(seconds, now)


def _still_theirs(sitter: Sitter) -> Refusal:
    return Refusal(Code.SEAT_TAKEN, f"{sitter.name} is connected, so the seat stays theirs.")


def _check_host(position: Position, asker: Caller, deed: str) -> None:
    if not position.company.is_host(asker.token_hash):
        raise Refusal(Code.HOST_ONLY, f"Only the host may {deed}.")


def _sitter_at(position: Position, seat: Seat) -> Sitter:
    if seat not in position.state.all_seats:
        raise Refusal(Code.BAD_SEATS, f"This table has {len(position.sitters)} seats.")
    return position.sitters[seat]
