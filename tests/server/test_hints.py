"""The private route of Waves' hints."""

from prismbox.games import waves
from tests.games.waves.mines import MINE, OTHER
from tests.serving import mover, refusal


def wish(caller, step="conflict", draft=OTHER):
    headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    body = {"step": step, "draft": draft}
    return caller.server.http.post(f"/api/waves/hints/{caller.id}", json=body, headers=headers)


def test_a_hunter_gets_hints_in_or_out_of_turn_and_nobody_else_does(server):
    master, *hunters = party = server.party("waves", 3, hints=True)
    assert refusal(wish(hunters[0]))[:2] == (403, "no_hint")
    master.play(*waves.actions(MINE))
    mover(party).play("cell F6")
    before = [caller.look() for caller in party]

    given = wish(hunters[0]).json()
    assert (given["question"], list(given["gems"])) == ("F6", ["white-rhombus"])
    assert wish(hunters[1]).json() == given
    question = wish(mover(party), "question").json()["question"]
    assert any(each.endswith(f" {question}") for each in mover(party).look()["legal_actions"])
    assert wish(hunters[0], "piece").json()["gems"] == {}

    assert refusal(wish(master)) == (403, "no_hint", "Hints are for those who hunt.")
    assert refusal(wish(master.spectator()))[:2] == (401, "bad_token")
    assert [caller.look() for caller in party] == before
    assert master.spectator().look()["options"]["hints"] is True


def test_tables_without_hints_refuse_them(server):
    off = server.create("waves", ["human"])
    assert refusal(wish(off)) == (403, "no_hint", "Hints are off at this table.")
    assert refusal(wish(server.party("elements", 2)[0]))[:2] == (403, "no_hint")
    waiting = server.create("waves", ["human", "human"], master="computer", hints=True)
    assert refusal(wish(waiting))[:2] == (409, "not_started")


def test_a_bad_wish_gets_its_cause(server):
    caller = server.create("waves", ["human"], hints=True)
    for response, cause in [
        (wish(caller, "solution"), "'step' is wrong"),
        (wish(caller, draft={"ruby": []}), "no piece 'ruby'"),
        (wish(caller, draft={"red": [[0, 0], [1]]}), "[x, y] pairs"),
        (wish(caller, draft={"red": MINE["yellow"]}), "not its proper shape"),
    ]:
        status, code, message = refusal(response)
        assert (status, code) == (422, "bad_request")
        assert cause in message
