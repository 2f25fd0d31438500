"""The dailies that are played at a table."""

import inspect
import json
from hashlib import sha256

import pytest

import prismbox
from prismbox.tables.calls import CALLS, dailies, history, members, rooms, seats
from prismbox.tables.solo.dailies import TABLE_GAMES, daily_decision, daily_game, deal_seed
from tests.tables.hosting import Page, Tables

DAY = "2025-03-14"
TOKEN = "t" * 22
# The options, the seats and the deal. People compare results by date, so these never change.
PINNED = {
    ("clues", "2025-03-14"): ({}, "311145f17105d3da"),
    ("clues", "2026-01-01"): ({}, "d7a29df7e08d3b88"),
    ("elements", "2025-03-14"): ({"closing_turns": True}, "8b1a553c30a9f1e0"),
    ("elements", "2026-01-01"): ({"closing_turns": True}, "9069352dcd5d4ce6"),
    ("spectrum", "2025-03-14"): ({"rounds": 1}, "c60cc964f992c2ac"),
    ("spectrum", "2026-01-01"): ({"rounds": 1}, "30d6a43eb1ea912c"),
}


def opened(tables, game, day=DAY, **more):
    return Page(tables, **tables.call(dailies.open_daily, game_id=game, day=day, **more))


def opening_of(page):
    return json.loads(page.tables.store.rows[page.id].opening)


def digest(data):
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def dealt(page):
    """Options that a later release adds are left out, as their defaults play as before."""
    opening, seen = opening_of(page), page.look()
    game = prismbox.load(opening["game"])
    changed = {
        name: value for name, value in opening["options"].items() if value != game.options[name]
    }
    return (
        changed,
        seen["seat"],
        [each["kind"] for each in seen["seats"]],
        digest(opening["chance"]),
    )


@pytest.mark.parametrize(("game", "day"), PINNED)
def test_a_dates_deal_never_changes(tables, game, day):
    options, deal = PINNED[game, day]
    assert dealt(opened(tables, game, day)) == (
        options,
        0,
        ["human", "easy", "medium", "easy"],
        deal,
    )


def test_a_dates_later_draws_never_change():
    """Clues draws each swatch as it is first seen."""
    state = daily_game("clues").new(deal_seed("clues", DAY))
    while not state.is_over:
        seat = state.to_act[0]
        state.apply(
            seat, min(state.legal_actions(seat), key=lambda each: ("lift" not in each, each))
        )
    assert digest(state.record()["actions"]) == "d659d17747ac8d23"


def play_as(level, page, after_each=lambda: None):
    while not page.turn()["result"]:
        state = page.tables.run(page.tables.core.find(page.id)).position.state
        page.play(daily_decision(level, DAY, state.perspective(0)).action)
        after_each()
    return page.call(history.summary)


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_the_same_moves_get_the_same_game_on_any_host_and_across_restarts(tables, game):
    steady = play_as("easy", opened(tables, game))
    with Tables() as other:
        assert play_as("easy", opened(other, game), other.restart) == steady
    assert steady["origin"] == {"kind": "daily", "day": DAY}
    assert prismbox.replay(steady["record"]).result.scores == steady["scores"]


@pytest.mark.parametrize(
    "game", ["clues", pytest.param("elements", marks=pytest.mark.slow), "spectrum"]
)
def test_whoever_makes_the_experts_moves_is_level_with_par(tables, game):
    made = play_as("expert", opened(tables, game))
    expected = {"score": made["scores"][0], "place": made["places"][0]}
    assert tables.call(dailies.daily_par, game_id=game, day=DAY) == {"par": expected}


def test_a_token_gets_its_first_table_again_and_no_other_days(tables):
    first = opened(tables, "clues", token=TOKEN)
    first.finish()
    tables.restart()
    assert opened(tables, "clues", token=TOKEN).id == first.id
    refused = tables.refused(dailies.open_daily, game_id="clues", day="2025-03-15", token=TOKEN)
    assert refused.code == "bad_request"


def test_a_daily_seats_one_person_who_makes_every_move(tables):
    page = opened(tables, "elements", name="Host")
    assert page.spectator().refused(rooms.join, name="Friend").code == "table_full"
    page.call(rooms.join_as_guest, name="Friend")
    assert "seats one person" in page.refused(seats.give_seat, seat=1, name="Friend").message
    for refused in (
        page.refused(seats.set_stand_in, seat=0, on=True),
        page.refused(members.leave_seat),
        page.refused(members.leave_room),
    ):
        assert "No bot can play for you" in refused.message
    page.call(members.rename, new_name="Zoë")


def test_its_rematch_is_an_ordinary_game(tables):
    page = opened(tables, "clues")
    page.finish()
    again = Page(tables, page.call(rooms.rematch)["id"], 0, page.token)
    assert again.look()["origin"] is None
    assert opening_of(again)["chance"] != opening_of(page)["chance"]


def test_no_call_takes_a_seed():
    names = {name for each in CALLS.values() for name in inspect.signature(each).parameters}
    assert [name for name in names if "seed" in name] == []


@pytest.mark.parametrize(
    ("call", "game", "day", "code"),
    [
        (dailies.open_daily, "waves", DAY, "unknown_game"),
        (dailies.open_daily, "clues", "2999-01-01", "bad_request"),
        (dailies.open_daily, "clues", "yesterday", "bad_request"),
        (dailies.daily_par, "chess", DAY, "unknown_game"),
        (dailies.daily_par, "clues", "2999-01-01", "bad_request"),
    ],
)
def test_a_daily_that_does_not_exist_is_refused(tables, call, game, day, code):
    assert tables.refused(call, game_id=game, day=day).code == code
