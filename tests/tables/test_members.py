"""People who leave, change their name or their phone, and a host who is away."""

import pytest

from prismbox.tables.calls import members, play, rooms, seats
from tests.tables.hosting import Page
from tests.tables.people import (
    going_on,
    guess_out,
    guest_of,
    handover_code,
    names,
    people,
    seat_log,
    shared_device,
)

KEY = "k" * 22


def tally(page):
    rows = page.look()["room"]["tally"]
    return sorted((each["name"], each["games"], each["wins"], each["has_left"]) for each in rows)


def won_by_tia(tables):
    """Returns the pages of the host and of Tia, at the end of a game."""
    host = tables.create("clues", ["human"] * 2)
    tia = host.join("Tia")
    host.call(play.resign)
    return host, tia


def acting_host(page):
    return page.look()["room"]["acting_host"]


def grant(host, name="Tia 2", place="Tia"):
    host.call(members.answer_claim, name=name, place=place, is_granted=True)


def test_a_guest_leaves_a_waiting_seat_and_it_is_free_again(tables):
    host = tables.create("clues", ["human"] * 3)
    tia = host.join("Tia").as_seat(None)
    tia.call(members.leave_seat)
    assert (names(host), people(tia)["Tia"]["seat"]) == (["Host", None, None], None)
    assert host.join("Uma").seat == 1
    tia.call(seats.sit_down)
    assert host.look()["status"] == "playing"


def test_a_seat_that_is_left_in_play_goes_to_a_bot_and_its_secrets_with_it(tables):
    host, guest = tables.party("elements", 2)
    with host.live():
        guest.call(members.leave_seat)
    assert (names(host), seat_log(host)) == (["Host", "Pip"], [("left", "Pip")])
    assert guest.as_seat(None).look()["view"] == host.spectator().look()["view"]
    assert host.finish()["status"] == "over"


def test_leaving_the_room_revokes_the_token_and_frees_a_seat_at_its_next_table(tables):
    host, tia = won_by_tia(tables)
    host = going_on(host)
    for _ in range(2):
        tia.call(members.leave_room)
        tables.restart()
    assert list(people(host)) == ["Host"]
    assert Page(tables, host.id, token=tia.token).refused(play.look).code == "bad_token"
    assert host.join("Uma").seat == 1


def test_only_someone_in_the_room_can_leave_it_and_never_the_last(tables):
    host = tables.create("clues", ["human"] * 2)
    assert host.spectator().refused(members.leave_room).code == "bad_token"
    assert "Nobody else" in host.refused(members.leave_room).message


def test_one_of_those_who_share_a_device_leaves_alone(tables):
    device = shared_device(tables, "clues", ["human"] * 3, ["South", "West"])
    device.call(members.leave_room, name="South")
    assert names(device) == ["North", "Pip", "West"]


def test_a_host_who_leaves_is_followed_by_a_connected_player(tables):
    host, _, third = tables.party("clues", 3)
    with third.live():
        host.call(members.leave_room)
    assert [name for name, each in people(third).items() if each["is_host"]] == ["Guest 2"]
    assert seat_log(third) == [("left", "Pip"), ("host", "Guest 2")]


@pytest.mark.parametrize("goes_on_first", [False, True])
def test_a_newcomer_does_not_get_the_wins_of_someone_who_had_that_name(tables, goes_on_first):
    host, tia = won_by_tia(tables)
    order = {"game": "clues", "seats": ["human"] * 2}
    if goes_on_first:
        going_on(host, **order)
    tia.call(members.leave_room)
    host = going_on(host, **order)
    host.join("Tia").call(play.resign)
    assert tally(host) == [("Host", 2, 1, False), ("Tia", 1, 0, False), ("Tia", 1, 1, True)]


def test_the_tally_a_kept_seat_and_a_handover_follow_a_new_name(tables):
    host, tia = won_by_tia(tables)
    host = going_on(host)
    tia = Page(tables, host.id, token=tia.token)
    code = handover_code(tia)
    tia.call(members.rename, new_name=" Tess ")
    host.call(members.rename, new_name="Tia")
    host.call(rooms.claim_handover, code=code, token=KEY)
    tables.restart()
    assert people(host)["Tess"]["kept_seat"] == 1
    Page(tables, host.id, token=KEY).call(seats.sit_down)
    host.call(play.resign)
    assert tally(host) == [("Tess", 2, 2, False), ("Tia", 2, 0, False)]


def test_a_new_name_in_play_is_logged_as_that(tables):
    host, guest = tables.party("clues", 2)
    guest.call(members.rename, new_name="GUEST")
    (entry,) = host.look()["seat_log"]
    assert (entry["what"], entry["name_before"], entry["name"]) == ("renamed", "Guest", "GUEST")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("host", "already called host"),
        ("Pip", "already called Pip"),
        ("you", "calls every player"),
        (" ", "at least one letter"),
        ("x" * 41, "40"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_its_cause(tables, name, cause):
    guest = tables.create("clues", ["human", "human", "easy"]).join()
    assert cause in guest.refused(members.rename, new_name=name).message


def test_nobody_renames_or_unseats_another(tables):
    host = tables.create("clues", ["human"] * 3)
    guest = host.join()
    assert host.refused(members.rename, name="Guest", new_name="Fool").code == "bad_name"
    assert guest.refused(members.leave_seat, name="Host").code == "host_only"
    with guest.live():
        assert host.refused(members.leave_seat, name="Guest").code == "seat_taken"
    host.join()
    assert host.refused(members.leave_seat, name="Guest").code == "seat_taken"


def test_the_host_hands_the_role_on(tables):
    host, guest = tables.party("clues", 2)
    assert guest.refused(members.set_host, name="Guest").code == "host_only"
    host.call(members.set_host, name="Guest")
    tables.restart()
    assert host.refused(seats.set_clock, seconds=30).code == "host_only"
    guest.call(seats.set_clock, seconds=30)
    assert seat_log(host) == [("host", "Guest")]


def test_after_30_seconds_the_role_is_lent_and_it_returns_with_its_owner(tables):
    host = tables.create("clues", ["human"] * 4)
    guest, watcher = host.join(), guest_of(host, "Watcher")
    with watcher.live(), guest.live() as feed:
        with host.live():
            tables.wait(100)
        tables.wait(29)
        assert guest.refused(seats.fill_seat, seat=2, kind="easy").code == "host_only"
        tables.wait(2)
        assert feed.latest["room"]["acting_host"] == "Guest"
        assert feed.latest["room"]["may_fill"]
        guest.call(seats.fill_seat, seat=2, kind="easy")
        with host.live():
            assert feed.latest["room"]["acting_host"] is None
            assert guest.refused(seats.fill_seat, seat=3, kind="easy").code == "host_only"
        tables.wait(29)
        assert acting_host(guest) is None


def test_whoever_borrows_the_role_can_start_without_its_owner_but_cannot_keep_it(tables):
    guest = tables.create("clues", ["human"] * 3).join()
    with guest.live():
        tables.wait(31)
        assert guest.refused(members.set_host, name="Guest").code == "host_only"
        assert guest.refused(members.remove_person, name="Host").code == "bad_name"
        guest.call(members.leave_seat, name="Host")
        for seat in (0, 2):
            guest.call(seats.fill_seat, seat=seat, kind="easy")
        guest.finish()
    assert people(guest)["Host"]["is_host"]
    guest = going_on(guest)
    with guest.live():
        assert acting_host(guest) == "Guest"


def test_the_role_is_lent_only_to_a_connected_player(tables):
    _, second, third = tables.party("clues", 3)
    with guest_of(second, "Watcher").live():
        tables.wait(31)
        assert acting_host(second) is None
        with third.live():
            with second.live():
                assert acting_host(second) == "Guest"
            assert acting_host(second) == "Guest 2"


def test_a_friend_on_another_phone_gets_her_seat_back_once_the_host_confirms(tables):
    host = tables.create("elements", ["human"] * 2)
    old = host.join("Tia")
    hand = old.look()["view"]
    host.call(seats.set_stand_in, seat=1, on=True)
    new = guest_of(host, "Tia")
    new.call(members.claim_place, place="Tia")
    tables.restart()
    assert (people(host)["Tia 2"]["claims"], new.look()["seat"]) == ("Tia", None)
    refused = new.refused(members.answer_claim, name="Tia 2", place="Tia", is_granted=True)
    assert refused.code == "host_only"
    grant(host)
    tables.restart()
    assert (new.look()["seat"], new.look()["view"]["players"][1]) == (1, hand["players"][1])
    assert list(people(host)) == ["Host", "Tia"]
    assert not people(host)["Tia"]["has_stand_in"]
    for reader in (host, new, host.spectator()):
        assert seat_log(reader) == [("stand_in", "Tia"), ("claimed", "Tia")]
    assert old.refused(play.look).code == "bad_token"
    assert old.refused(rooms.join_as_guest, token=old.token).code == "bad_token"


def test_only_a_place_whose_owner_is_away_can_be_claimed(tables):
    host, tia = won_by_tia(tables)
    host = going_on(host)
    new = guest_of(host, "Tia")
    for page in (tia, Page(tables, host.id, token=tia.token)):
        with page.live():
            assert new.refused(members.claim_place, place="Tia").code == "seat_taken"
    new.call(members.claim_place, place="Tia")
    with tia.live():
        refused = host.refused(members.answer_claim, name="Tia 2", place="Tia", is_granted=True)
    assert "Tia is connected" in refused.message
    assert new.refused(members.claim_place, place="Tia 2").code == "bad_name"
    grant(host)
    assert (names(new), new.look()["status"]) == (["Host", "Tia"], "playing")
    assert seat_log(host) == [("claimed", "Tia")]


def test_a_claim_joins_a_tally_that_was_split(tables):
    host, _ = won_by_tia(tables)
    with host.live():
        host = going_on(host, game="clues", seats=["human"] * 2)
    host.call(seats.fill_seat, seat=1, kind="human")
    new = host.join("Tia")
    host.call(play.resign)
    assert [row[:3] for row in tally(host)] == [("Host", 2, 0), ("Tia", 1, 1), ("Tia 2", 1, 1)]
    new.call(members.claim_place, place="Tia")
    grant(host)
    for page in (host, going_on(host)):
        tables.restart()
        assert tally(page) == [("Host", 2, 0, False), ("Tia", 2, 2, False)]


def test_a_claimant_who_has_a_seat_never_sees_a_second(tables):
    host = tables.create("clues", ["human"] * 3)
    old, new = host.join("Tia"), host.join("Tia")
    new.call(members.claim_place, place="Tia")
    grant(host)
    assert (names(new), new.look()["seat"]) == (["Host", "Pip", "Tia"], 2)
    assert ("claimed", "Tia") in seat_log(host)
    assert old.refused(play.look).code == "bad_token"


def test_a_borrower_confirms_the_hosts_new_phone_but_not_their_own_claim(tables):
    old, guest = tables.party("clues", 2)
    new = guest_of(guest, "Host")
    with guest.live():
        tables.wait(31)
        for claimant in (guest, new):
            claimant.call(members.claim_place, place="Host")
        refused = guest.refused(members.answer_claim, name="Guest", place="Host", is_granted=True)
        assert refused.code == "host_only"
        grant(guest, "Host 2", "Host")
    assert [(each["is_host"], each["claims"]) for each in people(new).values()] == [
        (True, None),
        (False, None),
    ]
    assert (new.look()["seat"], old.refused(play.look).code) == (0, "bad_token")


def test_a_claim_that_was_refused_does_not_come_back_with_a_second_sending(tables):
    host, _ = tables.party("clues", 2)
    new = guest_of(host, "Tia")
    new.call(members.claim_place, place="Guest", key=KEY)
    host.call(members.answer_claim, name="Tia", place="Guest", is_granted=False)
    new.call(members.claim_place, place="Guest", key=KEY)
    grant(host, "Tia", "Guest")
    assert (people(host)["Tia"]["claims"], new.look()["seat"]) == (None, None)


def test_a_claim_does_not_pass_to_a_newcomer_of_the_same_name(tables):
    host = tables.create("clues", ["human"] * 3)
    old, new = host.join("Tia"), guest_of(host, "Tia")
    new.call(members.claim_place, place="Tia")
    old.call(members.leave_room)
    host.join("Tia")
    grant(host)
    assert new.look()["seat"] is None


def test_bots_of_different_levels_have_different_names_and_rows(tables):
    host = tables.create("clues", ["human", "easy", "easy"], name="Bix")
    assert names(host) == ["Bix", "Pip", "Momo"]
    host.finish()
    host = going_on(host, game="clues", seats=["human", "medium"])
    host.call(play.resign)
    assert [row[:2] for row in tally(host)] == [("Bix", 2), ("Juno", 1), ("Momo", 1), ("Pip", 1)]


def test_a_finished_game_has_no_seat_to_leave(tables):
    party = tables.party("clues", 2)
    guess_out(party)
    assert "The game is over" in party[1].refused(members.leave_seat).message


def test_the_last_connected_player_cannot_leave_a_game_with_no_host(tables):
    _, guest = tables.party("clues", 2)
    with guest.live():
        assert "Resign" in guest.refused(members.leave_seat).message


def test_a_rematch_has_a_seat_for_whoever_left_theirs_or_came_late(tables):
    host = tables.create("clues", ["human", "human", "easy", "easy"])
    guest, late = host.join().as_seat(None), guest_of(host, "Late")
    guest_of(host, "Gone")
    with host.live():
        guest.call(members.leave_seat)
    host.call(members.leave_seat)
    host = host.as_seat(None)
    tables.until(lambda: host.look()["result"])
    with guest.live(), late.live():
        host = going_on(host)
    seated = [(each["seat"], each["kept_seat"]) for each in people(host).values()]
    assert list(people(host)) == ["Host", "Late", "Gone", "Guest"]
    assert seated == [(0, None), (None, 1), (None, None), (None, 2)]


@pytest.mark.parametrize("goes_on_first", [False, True])
def test_a_game_in_which_both_names_sat_counts_once_with_its_win(tables, goes_on_first):
    host = tables.create("clues", ["human"] * 3)
    host.join("Tia")
    new = host.join("Tia")
    for loser in (host, new):
        loser.call(play.resign)
    if goes_on_first:
        host, new = going_on(host), going_on(new)
    new.call(members.claim_place, place="Tia")
    grant(host)
    new.call(members.rename, new_name="Tess")
    assert tally(host) == [("Host", 1, 0, False), ("Tess", 1, 1, False)]


def test_someone_at_the_last_games_end_is_not_away_from_the_next_waiting_room(tables):
    host, tia = won_by_tia(tables)
    with host.live(), going_on(tia).live() as feed:
        tables.wait(60)
        assert feed.latest["room"]["acting_host"] is None
        assert people(feed.page)["Host"]["connected"]
    with Page(tables, feed.page.id, token=tia.token).live() as feed:
        tables.wait(31)
        assert feed.latest["room"]["acting_host"] == "Tia"


def test_a_host_is_followed_by_someone_who_is_still_at_the_last_games_end(tables):
    party = tables.party("clues", 3)
    guess_out(party)
    with party[2].live():
        latest = going_on(party[0])
        latest.call(members.leave_room)
    assert people(latest.spectator())["Guest 2"]["is_host"]


def test_a_newcomer_does_not_get_the_rights_of_whoever_chose_the_game_from_that_seat(tables):
    host = tables.create("clues", ["human"] * 3)
    host.call(members.leave_seat)
    stranger = host.join()
    tables.restart()
    assert (stranger.seat, stranger.look()["room"]["may_fill"]) == (0, False)


def test_someone_who_leaves_after_the_game_is_not_shown_as_a_bot(tables):
    host, tia = won_by_tia(tables)
    tia.call(members.leave_room)
    assert host.look()["seats"][1] == {"name": "Tia", "kind": "human", "connected": False}


def test_leaving_a_seat_twice_does_not_lose_one_that_was_given_back(tables):
    host, guest = tables.party("clues", 2)
    guest = guest.as_seat(None)
    with host.live():
        guest.call(members.leave_seat, key=KEY)
        host.call(seats.give_seat, seat=1, name="Guest")
        guest.call(members.leave_seat, key=KEY)
    assert names(host) == ["Host", "Guest"]
