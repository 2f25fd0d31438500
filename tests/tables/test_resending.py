"""A reply can always be lost, so every change can be sent twice."""

import pytest

from prismbox.tables.calls import members, play, rooms, seats
from tests.tables.hosting import Page
from tests.tables.people import going_on, guess_out, guest_of, handover_code, moved, names, people

ORDER = {"game": "clues", "seats": ["human", "human"]}
TOKEN, SECOND, THIRD = (letter * 22 for letter in "abc")


def twice(page, function, **arguments):
    """The second call is answered as the first was, and changes nothing."""
    first = page.call(function, **arguments)
    page.tables.wait(1)
    seen = page.look()
    assert page.call(function, **arguments) == first
    assert page.look() == seen


def test_requests_that_cross_make_one_table_and_take_one_seat(tables):
    order = ORDER | {"seats": ["human"] * 3, "token": TOKEN}
    made = tables.at_once(Page(tables).request(rooms.create_table, **order) for _ in range(8))
    host = Page(tables, **made[0])
    joined = tables.at_once(host.request(rooms.join, name="Guest", token=SECOND) for _ in range(8))
    assert (made, joined) == ([made[0]] * 8, [joined[0]] * 8)
    assert names(host) == ["Player 1", "Guest", None]


def test_a_token_opens_no_second_table_but_can_join_one(tables):
    tables.call(rooms.create_table, **ORDER, token=TOKEN)
    for other in ({"game": "elements"}, {"options": {"noise": 3}}):
        refused = tables.refused(rooms.create_table, **ORDER | other, token=TOKEN)
        assert "Make a new token" in refused.message
    assert tables.create(**ORDER).join(token=TOKEN).seat == 1


@pytest.mark.parametrize("enter", [rooms.join, rooms.join_as_guest])
def test_a_removed_token_never_comes_back_to_the_room(tables, enter):
    host = tables.create(**ORDER)
    host.call(enter, name="Guest", token=TOKEN)
    host.call(members.remove_person, name="Guest")
    assert host.refused(enter, name="Guest", token=TOKEN).code == "bad_token"
    if host.look()["status"] == "playing":
        host.call(play.resign)
    host = going_on(host, **ORDER)
    tables.restart()
    assert host.refused(enter, name="Guest", token=TOKEN).code == "bad_token"
    assert list(people(host)) == ["Host"]


def test_a_token_that_was_replaced_gets_its_seat_back_by_no_call(tables):
    old = Page(tables, **tables.call(rooms.create_table, **ORDER, token=TOKEN))
    new = moved(old, SECOND)
    for refused in (
        tables.refused(rooms.create_table, **ORDER, token=TOKEN),
        old.refused(rooms.join, name="Guest", token=TOKEN),
        old.refused(rooms.claim_handover, code=handover_code(new), token=TOKEN),
    ):
        assert refused.code == "bad_token"
    assert (new.look()["seat"], names(new)) == (0, ["Player 1", None])


def test_a_seat_that_was_given_away_is_not_regained_by_joining_again(tables):
    host = tables.create(**ORDER)
    host.join(token=TOKEN)
    host.call(seats.set_stand_in, seat=1, on=True)
    guest_of(host, "Late")
    host.call(seats.give_seat, seat=1, name="Late")
    assert host.refused(rooms.join, name="Guest", token=TOKEN).code == "table_full"
    assert names(host) == ["Host", "Late"]


def test_every_change_to_a_room_can_be_sent_twice(tables):
    order = {"game": "clues", "seats": ["human"] * 4}
    made = [tables.call(rooms.open_room, **order, token=TOKEN) for _ in range(2)]
    assert made[0] == made[1]
    host = Page(tables, **made[0])
    twice(host.spectator(), rooms.join_as_guest, name="Late", token=SECOND)
    late = Page(tables, host.id, token=SECOND)
    twice(late, seats.sit_down)
    twice(host.spectator(), rooms.join, name="Third", token=THIRD)
    twice(late, members.rename, name="Late", new_name="Later")
    twice(late, members.leave_seat)
    twice(late, members.claim_place, place="Third")
    twice(host, members.answer_claim, name="Later", place="Third", is_granted=False)
    twice(late, seats.sit_down)
    twice(host, seats.set_clock, seconds=300)
    twice(host, rooms.next_game, **order)
    twice(late, rooms.rematch)
    assert host.join(token=THIRD).seat == 2


def test_every_change_in_play_can_be_sent_twice(tables):
    host = tables.create("clues", ["human"] * 3)
    party = [host, host.join()]
    late = guest_of(host, "Late")
    twice(host, seats.fill_seat, seat=2, kind="easy")
    resting = 1 - host.look()["to_act"][0]
    twice(host, seats.give_seat, seat=2, name="Late")
    twice(host, seats.set_clock, seconds=300)
    twice(party[resting], seats.set_stand_in, seat=resting, on=True)
    twice(party[resting], seats.set_stand_in, seat=resting, on=False)
    twice(host, members.remove_person, name="Late")
    assert late.refused(play.look).code == "bad_token"
    back = guest_of(host, "Back")
    back.call(members.claim_place, place="Guest")
    twice(host, members.answer_claim, name="Back", place="Guest", is_granted=True)
    twice(host, members.set_host, name="Guest")


def test_a_removal_that_comes_again_spares_a_newcomer_of_that_name(tables):
    host = tables.create("clues", ["human"] * 3)
    for _ in range(2):
        host.join()
        host.call(members.remove_person, name="Guest", key=TOKEN)
    assert names(host) == ["Host", "Guest", None]


def test_a_request_that_comes_again_after_the_game_or_a_restart_still_succeeds(tables):
    host, guest = tables.party("clues", 2)
    claim = {"code": handover_code(guest), "token": TOKEN}
    host.spectator().call(rooms.claim_handover, **claim)
    tables.restart()
    assert host.spectator().call(rooms.claim_handover, **claim)["id"] == host.id
    guess_out([host, Page(tables, host.id, token=TOKEN)])
    host.call(seats.set_stand_in, seat=0, on=False)
