"""Rated games, and what a player's history is told of a table."""

import pytest

import prismbox
from prismbox.bots.rating import first_rating, rating_after
from prismbox.engine.registry import find
from prismbox.tables.calls import history, members, play, rooms, seats
from prismbox.tables.solo.places import places_in
from prismbox.tables.solo.rated import rated_options
from tests.playing import GAMES
from tests.tables.fakes import InlineWorkers
from tests.tables.hosting import Page

RATED = {"kind": "rated"}


def order_of(game, level="easy"):
    options = rated_options(find(game))
    kinds = ["human", *[level] * (options["players"] - 1)]
    return {"game": game, "seats": kinds, "options": options, "is_rated": True}


def following(page, function, **arguments):
    return Page(page.tables, page.call(function, **arguments)["id"], 0, page.token)


@pytest.mark.parametrize("game", GAMES)
def test_a_rated_game_stays_so_through_a_restart_and_has_no_hints(tables, game):
    page = tables.open_room(**order_of(game))
    tables.restart()
    seen = page.look()
    assert (seen["origin"], seen["options"].get("hints", False)) == (RATED, False)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"seats": ["human", "human"]}, "bad_seats"),
        ({"seats": ["easy", "human"]}, "bad_seats"),
        ({"seats": ["human", "random"]}, "bad_seats"),
        ({"options": {"hints": True}}, "bad_option"),
    ],
)
def test_no_other_table_is_rated(tables, change, code):
    assert tables.refused(rooms.open_room, **order_of("waves") | change).code == code


@pytest.mark.parametrize("is_rated", [False, True])
def test_a_hosts_bot_stands_for_the_rung_of_its_name_except_in_a_rated_game(
    tables, monkeypatch, is_rated
):
    # The fake workers let every custom bot fail.
    monkeypatch.setattr(InlineWorkers, "custom_bots", lambda *_: ["strong"])
    page = tables.open_room(**order_of("clues", "strong") | {"is_rated": is_rated})
    assert page.finish()["room"]["failed_bots"] == ([] if is_rated else [1, 2, 3])


def test_a_rematch_is_rated_until_a_friend_joins_it(tables):
    page = tables.open_room(**order_of("clues"))
    page.finish()
    page = following(page, rooms.rematch)
    assert page.look()["origin"] == RATED
    page.finish()
    page = following(page, rooms.next_game, **order_of("clues", "medium"))
    assert page.look()["origin"] == RATED
    page.finish()
    friend = Page(tables, page.id, **page.call(rooms.join_as_guest, name="Friend"))
    with friend.live():
        assert following(page, rooms.rematch).look()["origin"] is None


def test_a_friend_in_a_bots_seat_ends_the_rating_and_leaving_is_no_way_out(tables):
    page = tables.open_room(**order_of("elements"))
    page.call(rooms.join_as_guest, name="Friend")
    assert "You can resign it" in page.refused(members.leave_seat).message
    page.call(seats.give_seat, seat=1, name="Friend")
    assert page.look()["origin"] is None
    page.call(play.resign)
    assert page.refused(history.summary).code == "not_over"


def test_a_game_that_is_given_up_is_lost_at_once_and_nobody_can_sit_down_with_its_secrets(tables):
    page = tables.open_room(**order_of("elements", "expert"))
    page.call(rooms.join_as_guest, name="Friend")
    assert page.refused(history.summary).code == "not_over"
    page.call(play.resign)
    made = page.call(history.summary)
    assert (made["places"], made["scores"], made["resigned"]) == ([3, 0, 0, 0], None, [0])
    assert prismbox.replay(made["record"]).resigned == (0,)
    assert page.refused(seats.give_seat, seat=1, name="Friend").code == "bad_seats"


def test_a_summary_has_a_seat_only_for_one_who_played_to_win(tables):
    master, *hunters = tables.party("waves", 3)
    for hunter in hunters:
        hunter.call(play.resign)
    pages = master, hunters[0], master.spectator()
    assert [page.call(history.summary)["seat"] for page in pages] == [None, 1, None]
    shared = tables.open_room(game="clues", seats=["human"] * 2, sharers=["South"])
    shared.call(play.resign)
    assert shared.call(history.summary)["seat"] is None


def test_the_winner_is_first_whatever_the_scores_and_equal_scores_share_a_place():
    state = prismbox.load("clues").new(1)
    state._finish([2], [4, 3, 4, 3])
    assert places_in(state) == [1, 2, 0, 2]


def test_games_rated_in_parts_give_the_rating_of_the_whole(tables):
    opponents = [["easy"] * 3, ["medium"] * 3, ["from a later release"] * 3]
    places = [[0, 1, 2, 3], [3, 0, 0, 0], [0, 1, 2, 3]]
    whole = tables.call(history.rate, game_id="clues", opponents=opponents, places=places)
    first = rating_after(find("clues"), first_rating(find("clues")), opponents[0], places[0])
    assert (whole[0]["value"], whole[0]["deviation"]) == first
    assert whole[0]["value"] > whole[1]["value"] == whole[2]["value"]
    rest = {"opponents": opponents[1:], "places": places[1:], "before": list(first)}
    assert tables.call(history.rate, game_id="clues", **rest) == whole[1:]


@pytest.mark.parametrize(
    "change",
    [
        {"before": [float("nan"), 1]},
        {"before": [1000, 0]},
        {"places": []},
        {"opponents": [["easy", "easy"]]},
        {"game_id": "chess"},
    ],
)
def test_games_that_cannot_be_rated_are_refused(tables, change):
    asked = {"game_id": "waves", "opponents": [["easy"]], "places": [[0, 1]]}
    assert tables.refused(history.rate, **asked | change).code in ("bad_request", "unknown_game")
