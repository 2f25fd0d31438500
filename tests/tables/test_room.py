"""A room: its people, bots that stand in for them, its clock, its tally and its next game."""

import pytest

from prismbox.tables.calls import members, play, rooms, seats
from prismbox.tables.refusals import Refusal
from prismbox.tables.rooms.handover import Handovers
from tests.playing import GAMES
from tests.serving import mover
from tests.tables.hosting import Page
from tests.tables.people import (
    going_on,
    guess_out,
    guest_of,
    moved,
    names,
    people,
    rest,
    seat_log,
    shared_device,
)

NEW_TOKEN = "n" * 32


def test_one_link_leads_through_the_games_and_the_tally_runs(tables):
    party = tables.party("clues", 2)
    late = guest_of(party[0], "Late")
    order = {"game": "elements", "seats": ["human"] * 3}
    assert party[0].refused(rooms.next_game, **order).code == "not_over"
    guess_out(party)
    assert late.refused(rooms.next_game, **order).code == "host_only"
    (first,) = party[0].look()["result"]["winners"]

    second = [going_on(party[1], **order), going_on(late), going_on(party[0])]
    assert [each.look()["seat"] for each in second] == [0, 1, 2]
    assert second[0].call(rooms.invite)["url"] == f"/r/{party[0].id}"
    linked = tables.run(tables.core.find(party[0].id))
    assert tables.run(tables.core.latest(linked)).info.id == second[0].id
    assert [name for name, each in people(second[0]).items() if each["is_host"]] == ["Host"]
    assert party[0].refused(rooms.join_as_guest).code == "table_full"
    for page in (second[0], second[2]):
        page.call(play.resign)
    tally = {
        each["name"]: (each["wins"], each["games"]) for each in second[0].look()["room"]["tally"]
    }
    assert tally == {"Host": (first == 0, 2), "Guest": (first == 1, 2), "Late": (1, 1)}


def test_a_waiting_room_can_change_its_game_and_its_people_follow(tables):
    host = tables.create("clues", ["human"] * 3)
    guest = host.join()
    order = {"game": "spectrum", "seats": ["human", "human"]}
    assert guest.refused(rooms.next_game, **order).code == "host_only"
    new = going_on(host, **order)
    assert host.refused(rooms.join).code == "table_full"
    assert going_on(guest).id == new.id
    assert (new.look()["game"], new.look()["status"]) == ("spectrum", "playing")


def test_a_guest_sees_only_what_a_spectator_does_until_the_host_seats_them(tables):
    host = tables.create("elements", ["human", "easy", "easy", "human"])
    player = host.join()
    late = guest_of(host, "Late")
    seen, watched = late.look(), late.spectator().look()
    assert {**seen, "room": None} == {**watched, "room": None}
    assert late.refused(play.move, seq=0, actions=["end"]).code == "bad_token"
    for asker, seat, code in [
        (late, 1, "host_only"),
        (player, 1, "host_only"),
        (host, 3, "seat_taken"),
    ]:
        assert asker.refused(seats.give_seat, seat=seat, name="Late").code == code

    with late.live() as feed:
        host.call(seats.give_seat, seat=1, name="Late")
        assert (feed.is_stale, len(feed.snapshots)) == (True, 1)
    assert late.look()["view"]["players"][1]["hand"]
    assert names(late) == ["Host", "Late", "Bix", "Guest"]


def test_someone_who_is_removed_hears_nothing_more_and_a_bot_plays_on(tables):
    host, guest = tables.party("clues", 2)
    assert guest.refused(members.remove_person, name="Host").code == "host_only"
    assert host.refused(members.remove_person, name="Host").code == "bad_name"
    with guest.live() as feed:
        host.call(members.remove_person, name="Guest")
        assert (feed.is_stale, len(feed.snapshots)) == (True, 1)
    assert guest.refused(play.look).code == "bad_token"
    assert host.finish()["seats"][1] == {"name": "Pip", "kind": "easy", "connected": True}


def test_a_watcher_does_not_take_a_players_seat_in_the_rematch(tables):
    party = tables.party("clues", 2)
    late = guest_of(party[0], "Late")
    guess_out(party)
    assert [going_on(each).look()["seat"] for each in (party[0], late, party[1])] == [0, None, 1]


def test_a_persons_seat_is_given_away_only_while_they_are_away(tables):
    host, resting = tables.party("elements", 2)
    late = guest_of(host, "Late")
    with resting.live():
        rest(resting)
        refused = host.refused(seats.give_seat, seat=1, name="Late")
        assert refused.message == "Guest is connected, so the seat stays theirs."
    assert not people(host)["Guest"]["connected"]
    host.call(seats.give_seat, seat=1, name="Late")
    assert (late.look()["seat"], resting.as_seat(None).look()["seat"]) == (1, None)


def test_an_old_token_does_not_lead_back_into_the_room(tables):
    party = tables.party("clues", 2)
    guess_out(party)
    new = going_on(party[0])
    new.call(members.remove_person, name="Guest")
    assert party[1].refused(rooms.rematch).code == "bad_token"
    assert new.look()["status"] == "waiting"


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_stands_in_for_someone_who_is_away_and_gives_the_seat_back(tables, game):
    party = tables.party(game, 2)
    away = mover(party)
    other, wish = party[1 - away.seat], {"seat": away.seat, "on": True}
    with away.live():
        assert other.refused(seats.set_stand_in, **wish).code == "seat_taken"
    assert not other.look()["seats"][away.seat]["connected"]
    assert guest_of(other, "Late").refused(seats.set_stand_in, **wish).code == "host_only"
    other.call(seats.set_stand_in, **wish)
    tables.until(lambda: away.look()["seq"] and away.seat not in away.look()["to_act"])

    away.call(seats.set_stand_in, seat=away.seat, on=False)
    made = away.look()["seq"]
    while away.seat not in (seen := other.look())["to_act"]:
        other.play(seen["legal_actions"][0])
    tables.wait(60)
    assert away.look()["seq"] == made
    assert away.play(away.look()["legal_actions"][0])["seq"] == made + 1


def test_the_clock_moves_once_for_someone_present_and_leaves_a_bot_for_someone_away(tables):
    party = tables.party("clues", 2)
    slow = mover(party)
    absent = party[1 - slow.seat]
    assert party[1].refused(seats.set_clock, seconds=1).code == "host_only"
    with slow.live() as feed:
        assert feed.latest["seconds_left"] is None
        party[0].call(seats.set_clock, seconds=1)
        tables.until(lambda: feed.latest["version"] == 2)
    first, second = (names(slow)[each.seat] for each in (slow, absent))
    assert seat_log(slow) == [("timed_out", first), ("timed_out", second), ("stand_in", second)]
    everyone = feed.latest["room"]["people"]
    assert [each["name"] for each in everyone if each["has_stand_in"]] == [second]


def test_a_games_own_timer_comes_before_the_turn_clock(tables):
    party = tables.party("clues", 2, simultaneous=True, timer=120)
    party[0].call(seats.set_clock, seconds=1)
    assert party[0].look()["seconds_left"] == 120
    party[0].call(play.resign)


def test_resigning_twice_is_resigning_once_and_the_others_play_on(tables):
    party = tables.party("clues", 3)
    for _ in range(2):
        party[1].call(play.resign)
    assert (party[1].look()["version"], party[1].look()["status"]) == (1, "playing")
    guess_out(party)
    assert 1 not in party[0].look()["result"]["winners"]
    assert {"seat": 1, "action": "resign"} in party[0].call(play.record)["actions"]


def test_a_seat_moves_by_a_code_that_works_for_one_device(tables):
    host, guest = tables.party("clues", 2)
    before = guest.look()
    link = guest.call(rooms.offer_handover, notes={"draft": "1"})["url"]
    code = link.partition("#seat=")[2]
    assert guest.token not in link
    for _ in range(2):
        claimed = host.spectator().call(rooms.claim_handover, code=code, token=NEW_TOKEN)
        assert claimed["notes"] == {"draft": "1"}
    assert Page(tables, host.id, token=NEW_TOKEN).look() | {"seat_log": []} == before
    assert guest.refused(play.look).code == "bad_token"
    thief = host.spectator().refused(rooms.claim_handover, code=code, token="t" * 32)
    assert "This link is used" in thief.message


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


def test_a_shared_token_gives_one_seats_secrets_at_a_time_and_never_a_strangers(tables):
    order = {"game": "elements", "seats": ["human"] * 3}
    device = shared_device(tables, **order, sharers=["South"])
    device.join()
    for seat, open_hands in [(0, [0]), (1, [1]), (-1, [])]:
        players = device.as_seat(seat).look()["view"]["players"]
        assert [at for at, player in enumerate(players) if player["hand"]] == open_hands
    assert device.as_seat(2).refused(play.look).code == "bad_token"
    assert tables.refused(rooms.open_room, **order, sharers=["a", "b", "c"]).code == "bad_seats"


def test_one_of_those_who_share_a_device_moves_alone_and_without_the_hosts_rights(tables):
    device = shared_device(tables, "elements", ["human"] * 3, ["South", "West"]).as_seat(None)
    south = moved(device.as_seat(1), "s" * 32)
    assert [name for name, each in people(south).items() if each["is_here"]] == ["South"]
    assert [name for name, each in people(device).items() if each["is_here"]] == ["North", "West"]
    for page, seat in [(south, 0), (south, 2), (device, 1)]:
        assert page.as_seat(seat).refused(play.look).code == "bad_token"
    assert south.refused(members.remove_person, name="West").code == "host_only"
    for seat, name in [(-1, None), (None, "South")]:
        offer = device.as_seat(seat).refused(rooms.offer_handover, notes={}, name=name)
        assert offer.message == "Name one of the people on this device."

    north = moved(device.as_seat(0), NEW_TOKEN)
    assert device.refused(seats.set_clock, seconds=60).code == "host_only"
    north.call(seats.set_clock, seconds=60)


def test_sharers_sit_where_the_form_put_them(tables):
    order = {"seats": ["human"] * 4, "sharers": ["South", ""], "sharer_seats": [2, 3]}
    device = shared_device(tables, "elements", **order)
    assert names(device) == ["North", None, "South", "Player 4"]
    order |= {"sharers": ["South"], "sharer_seats": [3]}
    again = [going_on(device, game="clues", **order) for _ in range(2)]
    assert names(again[1]) == ["North", None, None, "South"]


@pytest.mark.parametrize(
    "order", [{}, {"game": "elements", "seats": ["human"] * 2}], ids=["rematch", "another game"]
)
def test_a_seat_that_waits_for_someone_is_theirs_until_it_is_freed(tables, order):
    party = tables.party("clues", 2)
    guess_out(party)
    host = going_on(party[0], **order)
    for_guest = "The empty seat is kept for Guest. You can still watch."
    assert host.refused(rooms.join) == ("table_full", for_guest)
    late = guest_of(host, "Late")
    assert late.refused(seats.sit_down).message == for_guest
    assert people(host)["Guest"]["kept_seat"] == 1

    host.call(seats.fill_seat, seat=1, kind="human")
    late.call(seats.sit_down)
    assert names(host) == ["Host", "Late"]
    assert going_on(party[1]).look()["seat"] is None


def test_changing_a_waiting_table_keeps_its_seats_for_those_who_are_away(tables):
    party = tables.party("clues", 2)
    guess_out(party)
    host = going_on(party[0])
    late = guest_of(host, "Late")
    with late.live():
        host = going_on(host, game="clues", seats=["human"] * 2)
    assert [going_on(each).look()["seat"] for each in (late, party[1])] == [None, 1]


def test_a_sharer_who_was_left_out_can_take_a_free_seat(tables):
    device = shared_device(tables, "clues", ["human"] * 3, ["South"])
    device = going_on(device, game="clues", seats=["human"] * 3)
    for _ in range(2):
        device.call(seats.seat_sharer, name="South")
        assert names(device) == ["North", "South", None]


def test_a_seat_is_not_kept_for_someone_who_is_removed(tables):
    party = tables.party("clues", 2)
    guess_out(party)
    host = going_on(party[0])
    host.call(members.remove_person, name="Guest")
    assert host.join("Late").seat == 1


def test_where_the_rooms_people_do_not_all_fit_the_first_to_come_sit_down(tables):
    party = tables.party("clues", 3)
    guess_out(party)
    going_on(party[0], game="elements", seats=["human"] * 2)
    assert [going_on(each).look()["seat"] for each in (party[2], party[1])] == [1, None]
