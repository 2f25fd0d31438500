"""What people do in a room, and what they see of it."""

from prismbox.tables.calls import rooms, seats
from tests.serving import mover
from tests.tables.hosting import Page

GUESS = "guess red orange yellow green"


def guest_of(page, name):
    return Page(page.tables, page.id, **page.call(rooms.join_as_guest, name=name))


def going_on(page, **order):
    """Returns the page at the room's next table. With no order, that is a rematch."""
    table = page.call(rooms.next_game if order else rooms.rematch, **order)["id"]
    return Page(page.tables, table, token=page.token)


def shared_device(tables, game, seats, sharers, **more):
    return tables.open_room(game=game, seats=seats, name="North", sharers=sharers, **more)


def handover_code(page, **notes):
    return page.call(rooms.offer_handover, notes=notes)["url"].partition("#seat=")[2]


def moved(page, token):
    """Returns the same person's page on another device."""
    page.call(rooms.claim_handover, code=handover_code(page), token=token)
    return Page(page.tables, page.id, token=token)


def rest(page):
    page.call(seats.set_stand_in, seat=page.seat, on=True)


def guess_out(party):
    while party[0].look()["to_act"]:
        mover(party).play(GUESS)


def people(page):
    return {person["name"]: person for person in page.look()["room"]["people"]}


def names(page):
    return [seat["name"] for seat in page.look()["seats"]]


def seat_log(page):
    return [(entry["what"], entry["name"]) for entry in page.look()["seat_log"]]
