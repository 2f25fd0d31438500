"""Two tables that differ only in what a seat may not know look the same to it, byte for byte."""

import json
from random import Random

import pytest

import prismbox
from prismbox.games import waves
from tests.conformance.secrets import with_other_secrets
from tests.games.waves.mines import MINE, OTHER, hunt
from tests.pairs import about_to_draw, pair
from tests.playing import GAMES, positions
from tests.server.rooms import shared_device
from tests.serving import Caller, refusal


def planted(server, state, seat):
    """A caller at a table that is stored in this state, and which the server has yet to read."""
    game = state.game
    options = {name: value for name, value in game.options.items() if name != "players"}
    model = server.party(game.id, game.players, **options)
    table, record = model[0].id[::-1], state.record()
    server.sql(
        "INSERT INTO tables (id, host, bot_seed, opening, is_due, created_at) "
        "VALUES (?, 0, '0', ?, 0, 0)",
        table,
        json.dumps(record | {"actions": []}),
    )
    server.sql(
        "INSERT INTO seats (table_id, seat, kind, name, token_hash) "
        "SELECT ?, seat, kind, name, token_hash FROM seats WHERE table_id = ?",
        table,
        model[0].id,
    )
    server.sql(
        "INSERT INTO moves (table_id, version, seats, steps, made_at) VALUES (?, 1, '[]', ?, 0)",
        table,
        json.dumps(record["actions"]),
    )
    return Caller(server, table, seat, None if seat is None else model[seat].token)


def all_sent_to(caller, tries):
    """Nothing here moves the game on: a legal action is tried only with another after it."""
    replies = [caller.ask("GET"), caller.ask("GET", "/record")]
    for action in tries:
        replies.append(caller.ask("GET", "/why", params={"action": action}))
        replies.append(caller.send(action, "nonsense", seq=0))
    with caller.live() as next_message:
        return [(reply.status_code, reply.content) for reply in replies], next_message()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_other_secrets_change_no_byte_that_a_seat_or_a_spectator_gets(server, game):
    rng, compared = Random(0), 0
    moments = [state.copy() for state in positions(prismbox.load(game).new(1))][:-1]
    moments = moments[:: max(len(moments) // 6, 1)]
    tries = [rng.choice(state.legal_actions(state.to_act[0])) for state in moments]
    for state in moments:
        for seat in (None, state.to_act[0], (state.to_act[0] + 1) % state.game.players):
            if other := with_other_secrets(state, seat, rng):
                one, two = planted(server, state, seat), planted(server, other, seat)
                assert one.look()["view"] == state.view(seat)
                assert all_sent_to(one, tries) == all_sent_to(two, tries)
                compared += 1
    assert compared >= 4
    assert server.errors == ""


@pytest.mark.parametrize("game", GAMES)
def test_the_record_is_refused_to_everyone_until_the_end(server, game):
    caller = pair(server, game)[0]
    for asker in (caller, caller.spectator()):
        assert refusal(asker.ask("GET", "/record"))[:2] == (409, "not_over")


def test_a_batch_cannot_try_a_solution_or_a_question_for_free(server):
    refusals = set()
    for hidden in (MINE, OTHER):
        hunter = planted(server, hunt(mine=hidden), 0)
        for batch in (["solve", *waves.actions(MINE), "wave 1"], ["wave 7", "wave 8"]):
            refusals.add(refusal(hunter.send(*batch)))
        assert hunter.look()["seq"] == 0
    assert [each[:2] for each in refusals] == [(422, "bad_batch")]


def test_a_batch_cannot_look_at_a_draw_and_every_game_refuses_in_the_same_words(seeded):
    refusals = set()
    for game in GAMES * 4:
        caller, draw = about_to_draw(seeded, game)
        before = caller.look()
        offered = before["legal_actions"]
        for then in {draw, *offered[:3], offered[-1], "buy red", "pass"}:
            refusals.add(refusal(caller.send(draw, then, seq=0)))
        assert caller.look() == before
    assert [each[:2] for each in refusals] == [(422, "bad_batch")]


def test_the_database_holds_no_token_and_only_its_owner_may_read_it(server):
    caller = server.create("clues", ["human", "human"])
    assert caller.token not in str(server.sql("SELECT * FROM seats"))
    assert server.database.stat().st_mode & 0o077 == 0


def test_a_shared_token_gives_one_seats_secrets_at_a_time_and_never_a_strangers(server):
    device = shared_device(server, "elements", ["human"] * 3, ["South"])
    device.join()
    for seat, open_hands in [(0, [0]), (1, [1]), (-1, [])]:
        players = device.ask("GET", params={"seat": seat}).json()["view"]["players"]
        assert [at for at, player in enumerate(players) if player["hand"]] == open_hands
    assert refusal(device.ask("GET", params={"seat": 2}))[1] == "bad_token"
