"""The WebSocket route."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.rooms import guest_of, ok
from tests.serving import Caller, mover, until


def connected(caller):
    return [seat["connected"] for seat in caller.look()["seats"]]


def test_every_change_arrives_in_order_with_each_event_once(server):
    caller = server.create("spectrum", ["human", "easy", "easy"], rounds=1)
    with caller.spectator().live() as next_message:
        heard = [next_message()]
        caller.finish()
        while not heard[-1]["result"]:
            heard.append(next_message())
    versions = list(dict.fromkeys(each["version"] for each in heard))
    assert versions == list(range(versions[0], caller.look()["version"] + 1))
    events = [event for each in heard for event in each["events"]]
    assert events == caller.spectator().look()["events"]


def test_a_move_made_before_subscribing_is_caught_up_with(server):
    party = server.party("elements", 2)
    loaded = party[0].look()
    mover(party).play("end")
    with party[0].live(since=len(loaded["events"])) as next_message:
        first = next_message()
    assert first["version"] == 1
    assert loaded["events"] + first["events"] == party[0].look()["events"]


def test_a_seat_is_connected_while_any_of_its_sockets_is_open(server):
    host, guest = server.party("clues", 2)
    with guest.live() as next_message:
        next_message()
        with guest.live() as from_second:
            from_second()
        assert connected(host) == [False, True]
    until(lambda: connected(host) == [False, False])


@pytest.mark.parametrize(
    ("table", "hello", "code", "close"),
    [
        (None, {"token": "wrong"}, "bad_token", 4401),
        (None, {"since": -1}, "bad_request", 4422),
        ("nope", {}, "unknown_table", 4404),
    ],
)
def test_a_bad_first_message_gets_an_error_and_then_a_close(server, table, hello, code, close):
    caller = Caller(server, table or server.create("clues", ["human", "human"]).id)
    with caller.live(**hello) as next_message:
        assert next_message()["error"]["code"] == code
        with pytest.raises(ConnectionClosed) as closed:
            next_message()
    assert closed.value.rcvd.code == close


def test_a_message_past_the_limit_closes_the_socket(server):
    with (
        server.create("clues", ["human", "human"]).live(token="x" * 5000) as next_message,
        pytest.raises(ConnectionClosed, match="1009"),
    ):
        next_message()


def test_the_socket_of_someone_who_gains_or_loses_a_seat_is_closed(server):
    host, guest = server.party("elements", 2)
    # While it is the host's turn, no bot moves.
    if mover([host, guest]) is guest:
        guest.play("end")
    for caller, request, name in [
        (guest, ("POST", "/removals"), "Guest"),
        (guest_of(host, "Late"), ("PUT", "/seats/1/person"), "Late"),
    ]:
        with caller.live() as next_message:
            next_message()
            ok(host, *request, name=name)
            with pytest.raises(ConnectionClosed):
                next_message()
