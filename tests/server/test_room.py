"""A room: its people, bots that stand in for them, its clock, its tally and its next game."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from prismbox.server.errors import Refusal
from prismbox.server.handover import Handovers
from tests.playing import GAMES
from tests.server.rooms import (
    going_on,
    guess_out,
    guest_of,
    moved,
    names,
    ok,
    people,
    seat_log,
    shared_device,
)
from tests.serving import Caller, mover, refusal, until

NEW_TOKEN = "n" * 32


def test_one_link_leads_through_the_games_and_the_tally_runs(server):
    party = server.party("clues", 2)
    late = guest_of(party[0], "Late")
    order = {"game": "elements", "seats": ["human"] * 3}
    assert refusal(party[0].ask("POST", "/next", json=order))[:2] == (409, "not_over")
    guess_out(party)
    assert refusal(late.ask("POST", "/next", json=order))[:2] == (403, "host_only")
    (first,) = party[0].look()["result"]["winners"]

    second = [going_on(party[1], **order), going_on(late), going_on(party[0])]
    assert [each.look()["seat"] for each in second] == [0, 1, 2]
    assert server.http.get(f"/r/{party[0].id}").headers["location"] == f"/t/{second[0].id}"
    assert [name for name, each in people(second[0]).items() if each["is_host"]] == ["Host"]
    assert refusal(party[0].spectator().ask("POST", "/guests", json={}))[1] == "table_full"
    for caller in (second[0], second[2]):
        ok(caller, "POST", "/resign")
    tally = {
        each["name"]: (each["wins"], each["games"]) for each in second[0].look()["room"]["tally"]
    }
    assert tally == {"Host": (first == 0, 2), "Guest": (first == 1, 2), "Late": (1, 1)}


def test_a_waiting_room_can_change_its_game_and_its_people_follow(server):
    host = server.create("clues", ["human"] * 3)
    guest = host.join()
    order = {"game": "spectrum", "seats": ["human", "human"]}
    assert refusal(guest.ask("POST", "/next", json=order))[1] == "host_only"
    new = going_on(host, **order)
    assert refusal(host.spectator().ask("POST", "/join", json={}))[1] == "table_full"
    assert going_on(guest).id == new.id
    assert (new.look()["game"], new.look()["status"]) == ("spectrum", "playing")


def test_a_guest_sees_only_what_a_spectator_does_until_the_host_seats_them(server):
    host = server.create("elements", ["human", "easy", "easy", "human"])
    player = host.join()
    late = guest_of(host, "Late")
    until(lambda: host.look()["to_act"] in ([0], [3]))
    seen, watched = late.look(), late.spectator().look()
    assert {**seen, "room": None} == {**watched, "room": None}
    assert refusal(late.send("end"))[1] == "bad_token"
    for asker, seat, code in [
        (late, 1, "host_only"),
        (player, 1, "host_only"),
        (host, 3, "seat_taken"),
    ]:
        assert refusal(asker.ask("PUT", f"/seats/{seat}/person", json={"name": "Late"}))[1] == code

    with late.live() as next_message:
        next_message()
        ok(host, "PUT", "/seats/1/person", name="Late")
        with pytest.raises(ConnectionClosed):
            next_message()
    assert late.look()["view"]["players"][1]["hand"]
    assert [seat["name"] for seat in late.look()["seats"]] == ["Host", "Late", "Bot 2", "Guest"]


def test_someone_who_is_removed_hears_nothing_more_and_a_bot_plays_on(server):
    host, guest = server.party("clues", 2)
    assert refusal(guest.ask("POST", "/removals", json={"name": "Host"}))[1] == "host_only"
    assert refusal(host.ask("POST", "/removals", json={"name": "Host"}))[1] == "bad_name"
    with guest.live() as next_message:
        next_message()
        ok(host, "POST", "/removals", name="Guest")
        with pytest.raises(ConnectionClosed):
            next_message()
    assert refusal(guest.ask("GET"))[:2] == (401, "bad_token")
    assert host.finish()["seats"][1] == {"name": "Bot 1", "kind": "easy", "connected": True}


def test_a_watcher_does_not_take_a_players_seat_in_the_rematch(server):
    party = server.party("clues", 2)
    late = guest_of(party[0], "Late")
    guess_out(party)
    assert [going_on(each).look()["seat"] for each in (party[0], late, party[1])] == [0, None, 1]


def test_a_persons_seat_is_given_away_only_while_they_are_away(server):
    host, resting = server.party("elements", 2)
    late = guest_of(host, "Late")
    with resting.live() as next_message:
        next_message()
        ok(resting, "PUT", "/seats/1/stand-in", on=True)
        given = host.ask("PUT", "/seats/1/person", json={"name": "Late"})
        assert refusal(given)[2] == "Guest is connected, so the seat stays theirs."
    until(lambda: not people(host)["Guest"]["connected"])
    ok(host, "PUT", "/seats/1/person", name="Late")
    assert (late.look()["seat"], resting.look()["seat"]) == (1, None)


def test_an_old_token_does_not_lead_back_into_the_room(server):
    party = server.party("clues", 2)
    guess_out(party)
    new = going_on(party[0])
    ok(new, "POST", "/removals", name="Guest")
    assert refusal(party[1].ask("POST", "/rematch"))[1] == "bad_token"
    assert new.look()["status"] == "waiting"


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_stands_in_for_someone_who_is_away_and_gives_the_seat_back(server, game):
    party = server.party(game, 2)
    away = mover(party)
    other, path = party[1 - away.seat], f"/seats/{away.seat}/stand-in"
    with away.live() as next_message:
        next_message()
        assert refusal(other.ask("PUT", path, json={"on": True}))[1] == "seat_taken"
    until(lambda: not other.look()["seats"][away.seat]["connected"])
    assert refusal(guest_of(other, "Late").ask("PUT", path, json={"on": True}))[1] == "host_only"
    ok(other, "PUT", path, on=True)
    until(lambda: away.look()["seq"] and away.seat not in away.look()["to_act"])

    ok(away, "PUT", path, on=False)
    made = away.look()["seq"]
    while away.seat not in (seen := other.look())["to_act"]:
        other.play(seen["legal_actions"][0])
    time.sleep(0.2)
    assert away.look()["seq"] == made
    assert away.play(away.look()["legal_actions"][0])["seq"] == made + 1


def test_the_clock_moves_once_for_someone_present_and_leaves_a_bot_for_someone_away(server):
    party = server.party("clues", 2)
    slow = mover(party)
    absent = party[1 - slow.seat]
    assert refusal(party[1].ask("PUT", "/clock", json={"seconds": 1}))[1] == "host_only"
    with slow.live() as next_message:
        assert next_message()["seconds_left"] is None
        ok(party[0], "PUT", "/clock", seconds=1)
        seen = until(lambda: (seen := next_message())["version"] == 2 and seen)
    first, second = (names(slow)[each.seat] for each in (slow, absent))
    assert seat_log(slow) == [("timed_out", first), ("timed_out", second), ("stand_in", second)]
    assert [each["name"] for each in seen["room"]["people"] if each["has_stand_in"]] == [second]


def test_a_games_own_timer_comes_before_the_turn_clock(server):
    party = server.party("clues", 2, simultaneous=True, timer=120)
    ok(party[0], "PUT", "/clock", seconds=1)
    assert party[0].look()["seconds_left"] > 60
    ok(party[0], "POST", "/resign")


def test_resigning_twice_is_resigning_once_and_the_others_play_on(server):
    party = server.party("clues", 3)
    for _ in range(2):
        ok(party[1], "POST", "/resign")
    assert (party[1].look()["version"], party[1].look()["status"]) == (1, "playing")
    guess_out(party)
    assert 1 not in party[0].look()["result"]["winners"]
    assert {"seat": 1, "action": "resign"} in party[0].ask("GET", "/record").json()["actions"]


def test_a_seat_moves_by_a_code_that_works_for_one_device(server):
    host, guest = server.party("clues", 2)
    before = guest.look()
    link = ok(guest, "POST", "/handover", notes={"draft": "1"})["url"]
    claim = {"code": link.partition("#seat=")[2], "token": NEW_TOKEN}
    assert guest.token not in link
    for _ in range(2):
        assert ok(host.spectator(), "PUT", "/handover", **claim)["notes"] == {"draft": "1"}
    assert Caller(server, host.id, token=NEW_TOKEN).look() | {"seat_log": []} == before
    assert refusal(guest.ask("GET"))[1] == "bad_token"
    thief = host.spectator().ask("PUT", "/handover", json=claim | {"token": "t" * 32})
    assert "This link is used" in refusal(thief)[2]


def test_a_code_lapses_after_ten_minutes_or_when_another_is_made():
    now = [0.0]
    handovers = Handovers(lambda: now[0])
    replaced, lapsing = (handovers.offer("one", "North", {}) for _ in range(2))
    handovers.offer("one", "South", {})
    now[0] = 599
    with pytest.raises(Refusal):
        handovers.claim(replaced, "heir")
    assert handovers.claim(lapsing, "heir").token_hash == "one"
    now[0] = 600
    with pytest.raises(Refusal):
        handovers.claim(lapsing, "heir")


def test_a_shared_token_gives_one_seats_secrets_at_a_time_and_never_a_strangers(server):
    order = {"game": "elements", "seats": ["human"] * 3}
    device = shared_device(server, **order, sharers=["South"])
    device.join()
    for seat, open_hands in [(0, [0]), (1, [1]), (-1, [])]:
        players = device.ask("GET", params={"seat": seat}).json()["view"]["players"]
        assert [at for at, player in enumerate(players) if player["hand"]] == open_hands
    assert refusal(device.ask("GET", params={"seat": 2}))[1] == "bad_token"
    crowded = server.http.post("/api/rooms", json=order | {"sharers": ["a", "b", "c"]})
    assert refusal(crowded)[1] == "bad_seats"


def test_one_of_those_who_share_a_device_moves_alone_and_without_the_hosts_rights(server):
    device = shared_device(server, "elements", ["human"] * 3, ["South", "West"])
    south = moved(device, "s" * 32, seat=1)
    assert [name for name, each in people(south).items() if each["is_here"]] == ["South"]
    assert [name for name, each in people(device).items() if each["is_here"]] == ["North", "West"]
    for caller, seat in [(south, 0), (south, 2), (device, 1)]:
        assert refusal(caller.ask("GET", params={"seat": seat}))[1] == "bad_token"
    assert refusal(south.ask("POST", "/removals", json={"name": "West"}))[1] == "host_only"
    for params, name in [({"seat": -1}, None), ({}, "South")]:
        offer = device.ask("POST", "/handover", params=params, json={"notes": {}, "name": name})
        assert refusal(offer)[2] == "Name one of the people on this device."

    north = moved(device, NEW_TOKEN, seat=0)
    assert refusal(device.ask("PUT", "/clock", json={"seconds": 60}))[1] == "host_only"
    ok(north, "PUT", "/clock", seconds=60)


def test_sharers_sit_where_the_form_put_them(server):
    order = {"seats": ["human"] * 4, "sharers": ["South", ""], "sharer_seats": [2, 3]}
    device = shared_device(server, "elements", **order)
    assert names(device) == ["North", None, "South", "Player 4"]
    order |= {"sharers": ["South"], "sharer_seats": [3]}
    again = [going_on(device, game="clues", **order) for _ in range(2)]
    assert names(again[1]) == ["North", None, None, "South"]


@pytest.mark.parametrize(
    "order", [{}, {"game": "elements", "seats": ["human"] * 2}], ids=["rematch", "another game"]
)
def test_a_seat_that_waits_for_someone_is_theirs_until_it_is_freed(server, order):
    party = server.party("clues", 2)
    guess_out(party)
    host = going_on(party[0], **order)
    for_guest = "The empty seat is kept for Guest. You can still watch."
    assert refusal(host.spectator().ask("POST", "/join", json={})) == (409, "table_full", for_guest)
    late = guest_of(host, "Late")
    assert refusal(late.ask("POST", "/sit"))[2] == for_guest
    assert people(host)["Guest"]["kept_seat"] == 1

    ok(host, "PUT", "/seats/1", kind="human")
    ok(late, "POST", "/sit")
    assert names(host) == ["Host", "Late"]
    assert going_on(party[1]).look()["seat"] is None


def test_changing_a_waiting_table_keeps_its_seats_for_those_who_are_away(server):
    party = server.party("clues", 2)
    guess_out(party)
    host = going_on(party[0])
    late = guest_of(host, "Late")
    with late.live() as next_message:
        next_message()
        host = going_on(host, game="clues", seats=["human"] * 2)
    assert [going_on(each).look()["seat"] for each in (late, party[1])] == [None, 1]


def test_a_sharer_who_was_left_out_can_take_a_free_seat(server):
    device = shared_device(server, "clues", ["human"] * 3, ["South"])
    device = going_on(device, game="clues", seats=["human"] * 3)
    for _ in range(2):
        ok(device, "POST", "/sit-sharer", name="South")
        assert names(device) == ["North", "South", None]


def test_a_seat_is_not_kept_for_someone_who_is_removed(server):
    party = server.party("clues", 2)
    guess_out(party)
    host = going_on(party[0])
    ok(host, "POST", "/removals", name="Guest")
    assert host.join("Late").seat == 1


def test_where_the_rooms_people_do_not_all_fit_the_first_to_come_sit_down(server):
    party = server.party("clues", 3)
    guess_out(party)
    going_on(party[0], game="elements", seats=["human"] * 2)
    assert [going_on(each).look()["seat"] for each in (party[2], party[1])] == [1, None]


def test_a_room_with_its_kept_seats_stand_ins_and_clock_survives_a_kill(own_server):
    party = own_server.party("clues", 3)
    late = guest_of(party[0], "Late")
    guess_out(party)
    ok(party[0], "PUT", "/clock", seconds=300)
    late = Caller(own_server, going_on(party[0]).id, token=late.token)

    def kill():
        before = late.look()
        own_server.kill()
        own_server.start()
        assert late.look() | {"seconds_left": 0} == before | {"seconds_left": 0}

    kill()
    assert [each["kept_seat"] for each in people(late).values()] == [None, 1, 2, None]
    party = [going_on(caller) for caller in party]
    resting = (late.look()["to_act"][0] + 1) % 3
    ok(party[resting], "PUT", f"/seats/{resting}/stand-in", on=True)
    kill()
    assert 200 < late.look()["seconds_left"] <= 300
