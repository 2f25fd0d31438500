import random

import pytest

import prismbox
from prismbox.engine.options import Option
from tests.playing import GAMES, finished, play


@pytest.fixture
def record():
    return finished(prismbox.load("spectrum", rounds=2).new(1)).record()


def test_replay_uses_no_random_generator(monkeypatch):
    records = [finished(prismbox.load(game_id).new(1)).record() for game_id in GAMES]
    monkeypatch.delattr(random.Random, "seed")
    monkeypatch.setattr(random.Random, "__init__", None)
    assert [prismbox.replay(record).record() for record in records] == records


def test_later_chance_comes_from_the_seed_given(record):
    begun = {**record, "actions": record["actions"][:10]}
    one, same, other = (finished(prismbox.replay(begun, seed)).record() for seed in (5, 5, 6))
    assert one == same != other


def test_a_record_holds_every_option_and_no_seed():
    record = play(prismbox.load("elements", players=3).new(987654321), "end").record()
    assert (record["format"], record["game"], record["rules"]) == (1, "elements", 1)
    declared = vars(type(prismbox.load("elements")))
    assert set(record["options"]) == {n for n, each in declared.items() if isinstance(each, Option)}
    assert record["options"] == {**prismbox.load("elements").options, "players": 3}
    assert "987654321" not in str(record)


def without_later_deal(record):
    for step in record["actions"]:
        step.pop("chance", None)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda r: r.pop("actions"), "incomplete: 'actions' is missing"),
        (lambda r: r["options"].pop("tiles"), "option 'tiles' is missing"),
        (lambda r: r["chance"].pop("tiles 1"), "draw 'tiles 1' is missing"),
        (without_later_deal, "draw 'tiles 2' is missing"),
        (lambda r: r["chance"]["tiles 1"].pop(), "draw 'tiles 1' is impossible"),
        (lambda r: r["chance"].update({"dealer 1": 7}), "draw 'dealer 1' is impossible"),
        (lambda r: r["actions"][0].update(action="skip"), "Action 1, 'skip', fails. You can place"),
        (lambda r: r["actions"].append(r["actions"][0]), "The game is over"),
        (lambda r: r["actions"].insert(2, "pass"), "Action 3, 'pass', fails"),
        (lambda r: r.update(format=2), "format version 2, from a newer prismbox"),
        (lambda r: r.update(rules=2), "rules version 2, from a newer prismbox"),
        (lambda r: r.update(game="spectrun"), "Did you mean 'spectrum'"),
        (lambda r: r.update(actions=[{}] * 100_001), "more than 100,000"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(record, damage, message):
    damage(record)
    with pytest.raises(ValueError, match=message):
        prismbox.replay(record)
