"""Waves' hints."""

from prismbox.games import waves
from prismbox.tables.calls.waves import waves_hint
from tests.games.waves.mines import MINE, OTHER
from tests.serving import mover


def hint(page, step="conflict"):
    return page.call(waves_hint, step=step, draft=OTHER)


def refusal(page, draft=OTHER):
    return page.refused(waves_hint, step="conflict", draft=draft)


def test_a_hunter_gets_hints_in_or_out_of_turn_and_nobody_else_does(tables):
    master, *hunters = party = tables.party("waves", 3, hints=True)
    assert refusal(hunters[0]).code == "no_hint"
    master.play(*waves.actions(MINE))
    mover(party).play("cell F6")
    before = [page.look() for page in party]

    given = hint(hunters[0])
    assert (given["question"], list(given["gems"])) == ("F6", ["white-rhombus"])
    assert hint(hunters[1]) == given
    question = hint(mover(party), "question")["question"]
    assert any(each.endswith(f" {question}") for each in mover(party).look()["legal_actions"])
    assert hint(hunters[0], "piece")["gems"] == {}

    assert refusal(master) == ("no_hint", "Hints are for those who hunt.")
    assert refusal(master.spectator()).code == "bad_token"
    assert [page.look() for page in party] == before
    assert master.spectator().look()["options"]["hints"] is True


def test_tables_without_hints_refuse_them(tables):
    assert refusal(tables.create("waves", ["human"])) == ("no_hint", "Hints are off at this table.")
    assert refusal(tables.party("elements", 2)[0]).code == "no_hint"
    waiting = tables.create("waves", ["human", "human"], master="computer", hints=True)
    assert refusal(waiting).code == "not_started"


def test_a_bad_draft_is_refused_with_its_cause(tables):
    page = tables.create("waves", ["human"], hints=True)
    for draft, cause in [
        ({"ruby": []}, "no piece 'ruby'"),
        ({"red": [[0, 0], [1]]}, "[x, y] pairs"),
        ({"red": MINE["yellow"]}, "not its proper shape"),
    ]:
        code, message = refusal(page, draft)
        assert code == "bad_request"
        assert cause in message
