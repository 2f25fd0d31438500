"""What people do in a room, over HTTP."""

from tests.serving import Caller, mover

GUESS = "guess red orange yellow green"


def ok(caller, method, path, **body):
    reply = caller.ask(method, path, json=body or None)
    assert reply.status_code == 200, reply.text
    return reply.json()


def guest_of(caller, name):
    token = ok(caller.spectator(), "POST", "/guests", name=name)["token"]
    return Caller(caller.server, caller.id, token=token)


def going_on(caller, **order):
    table = ok(caller, "POST", "/next" if order else "/rematch", **order)["id"]
    return Caller(caller.server, table, token=caller.token)


def people(caller):
    return {person["name"]: person for person in caller.look()["room"]["people"]}


def guess_out(party):
    while party[0].look()["to_act"]:
        mover(party).play(GUESS)


def shared_device(server, game, seats, sharers, **more):
    order = {"game": game, "seats": seats, "name": "North", "sharers": sharers, **more}
    made = server.http.post("/api/rooms", json=order)
    assert made.status_code == 201, made.text
    return Caller(server, **made.json())


def moved(caller, token, **params):
    """The same person on another device."""
    link = caller.ask("POST", "/handover", params=params, json={"notes": {}}).json()["url"]
    ok(caller.spectator(), "PUT", "/handover", code=link.partition("#seat=")[2], token=token)
    return Caller(caller.server, caller.id, token=token)


def names(caller):
    return [seat["name"] for seat in caller.look()["seats"]]


def peek(host, seat):
    """The host reads an away rival's secrets as a watcher, and gives the seat back."""
    ok(host, "PUT", f"/seats/{seat}/stand-in", on=True)
    guest_of(host, "Watcher")
    ok(host, "PUT", f"/seats/{seat}/person", name="Watcher")
    ok(host, "PUT", f"/seats/{seat}/stand-in", on=True)
    ok(host, "PUT", f"/seats/{seat}/person", name="Guest")
