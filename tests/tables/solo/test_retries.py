"""Trying again from a move of a review."""

import json

import pytest

import prismbox
from prismbox.engine.replay import turns_of
from prismbox.tables.calls import play, retries, reviews, rooms, seats
from prismbox.tables.solo.origins import is_given_up
from tests.games.waves.mines import hunt
from tests.playing import all_seen_by, finished
from tests.playing import play as play_on
from tests.tables.hosting import Page

TOKEN = "t" * 22
OPTIONS = {"clues": {"games": 2}, "elements": {}, "spectrum": {"players": 2, "rounds": 2}}


def request(state, move, **more):
    """For whoever made that move."""
    turn = turns_of(state.record())[1][move - 1]
    file = json.dumps(state.record() | more).encode()
    return {"game_id": state.game.id, "seat": turn.seat, "move": move, "file": file}


def try_again(tables, asked, token=TOKEN):
    return Page(tables, **Page(tables, token=token).call(retries.try_again, **asked))


@pytest.fixture(scope="module")
def clues():
    return finished(prismbox.load("clues").new(1))


@pytest.mark.parametrize("game", OPTIONS)
def test_a_retry_opens_as_the_seat_saw_it_outlasts_restarts_and_has_a_record(tables, game):
    state = finished(prismbox.load(game, **OPTIONS[game]).new(3))
    turn = turns_of(state.record())[1][-3]
    page = try_again(tables, request(state, turn.number))
    seen = page.look()
    known = seen["view"], seen["events"], seen["legal_actions"]
    assert list(known) == json.loads(json.dumps(all_seen_by(turn.before, turn.seat)))
    assert (seen["seq"], seen["version"], seen["seat_log"]) == (0, 0, [])
    assert seen["origin"] == {"kind": "retry", "move": turn.number, "events": len(seen["events"])}
    assert page.refused(play.record).code == "not_over"

    tables.restart()
    assert page.look() == seen
    page.play(seen["legal_actions"][0])
    seen = page.turn()
    tables.restart()
    assert page.look() == seen
    page.call(play.move, seq=0, actions=known[2][:1])  # the first move, sent again
    assert page.look()["seq"] == 1

    result, record = page.finish()["result"], page.call(play.record)
    assert record.keys() == state.record().keys()
    assert prismbox.replay(record).view(None)["result"] == result
    positions = tables.call(reviews.review, file=json.dumps(record).encode())["positions"]
    assert len(positions) > turn.number


def test_each_try_has_secrets_of_its_own(tables):
    state = play_on(hunt(), "cell A1", "wave 3")
    mines = [state.record()["chance"]["mine"]]
    for token in ("a" * 22, "b" * 22):
        page = try_again(tables, request(state, 2), token)
        page.call(play.resign)
        mines.append(page.call(play.record)["chance"]["mine"])
    assert len({str(mine) for mine in mines}) == 3


def test_bots_keep_their_levels_and_the_other_seats_get_the_one_asked_for(tables, clues):
    asked = request(clues, 1)
    bots = ["expert", "gone", "human"]
    bots.insert(asked["seat"], "random")
    page = try_again(tables, request(clues, 1, bots=bots) | {"level": "medium", "name": "Ann"})
    seated = page.look()["seats"]
    assert seated.pop(page.seat) == {"name": "Ann", "kind": "human", "connected": False}
    assert [each["kind"] for each in seated] == ["expert", "medium", "medium"]


def test_sent_twice_or_after_a_restart_it_makes_one_table(tables, clues):
    asking = Page(tables, token=TOKEN)
    replies = tables.at_once([asking.request(retries.try_again, **request(clues, 2)) for _ in "ab"])
    tables.restart()
    assert replies == [asking.call(retries.try_again, **request(clues, 2))] * 2
    assert len(tables.store.rows) == 1
    assert "new token" in asking.refused(retries.try_again, **request(clues, 3)).message


def test_it_stays_solo_and_its_rematch_is_an_ordinary_game(tables, clues):
    page = try_again(tables, request(clues, 2))
    page.spectator().call(rooms.join_as_guest, name="Friend")
    refused = page.refused(seats.give_seat, seat=(page.seat + 1) % 4, name="Friend")
    assert "seats one person" in refused.message
    page.finish()
    page.id = page.call(rooms.rematch)["id"]
    assert page.look()["origin"] is None


def test_a_rival_who_had_resigned_does_not_give_the_retry_up(tables):
    state = prismbox.load("clues").new(1)
    state.resign(state.to_act[0])
    page = try_again(tables, request(finished(state), 2))
    table = tables.run(tables.core.find(page.id))
    assert not is_given_up(table.info.origin, table.position)
    page.call(play.resign)
    assert is_given_up(table.info.origin, table.position)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda asked: {"move": 0}, "it has no move 0"),
        (lambda asked: {"move": 99}, "it has no move 99"),
        (lambda asked: {"seat": (asked["seat"] + 1) % 4}, "Move 1 is not one that seat"),
        (lambda asked: {"seat": 7}, "Seat 7 did not play clues"),
        (lambda asked: {"game_id": "elements"}, "did not play elements"),
        (lambda asked: {"file": b"{"}, "cut short or damaged"),
        (lambda asked: {"level": "best"}, "not 'best'"),
        (lambda asked: {"level": "human"}, "seats one person"),
        (lambda asked: {"token": "short"}, "22 to 256"),
    ],
)
def test_a_bad_request_is_told_why_and_makes_no_table(tables, clues, change, cause):
    asked = request(clues, 1)
    asked |= change(asked)
    asking = Page(tables, token=asked.pop("token", TOKEN))
    assert cause in asking.refused(retries.try_again, **asked).message
    assert not tables.store.rows
