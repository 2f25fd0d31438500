"""Another package's games in the terminal."""

import json
import re

import pytest

import prismbox
from prismbox.engine.errors import BadInput
from prismbox.text.presenter import presenter_for
from tests.packages import declaring, installed


@pytest.fixture
def env(tmp_path):
    slips = {name: f"tests.conformance.slips:{name}" for name in ("stuck", "fixed")}
    return declaring(tmp_path, gone="nowhere:Game", **slips)


def test_the_example_is_picked_from_the_menu_saved_and_played_to_the_end(run, env, home):
    begun = run("play", typed=["mud", "1", "quit"], env=env)
    assert "The game 'gone' (nowhere:Game) cannot be loaded" in begun.stderr
    assert re.search(r"You poured \w+ \d into A\.", begun.stdout)
    assert "Game over." in run("resume", typed=["1"] * 17, env=env).stdout
    (record,) = (home / "finished").iterdir()
    assert len(json.loads(record.read_text(encoding="utf-8"))["actions"]) == 36


def test_a_fault_in_play_is_one_message_and_the_game_is_kept(run, env, home):
    ran = run("play", "stuck", "--bots=random", typed=["1"], env=env)
    assert (ran.returncode, "has a fault: nobody is to act" in ran.stderr) == (2, True)
    assert len([*(home / "saved").iterdir()]) == 1


def test_check_names_the_broken_promise_and_exits_1(run, env):
    ran = run("check", "fixed", "--set=players=2", "--set=mood=wild", env=env)
    told = "FAIL  samples vary where secrets were dealt\n      With players=2, mood=wild: Every"
    assert (ran.returncode, told in ran.stdout) == (1, True)
    assert ran.stdout.endswith("Guess breaks 1 promise.\n")


def test_an_action_is_typed_by_its_number_its_words_or_enough_of_them(tmp_path):
    with installed(tmp_path):
        game = prismbox.load("mud")
    presenter, view = presenter_for(game, ["A", "B"], 0), game.new(1).view(0)
    legal = ["red 1 into A", "red 1 into B", "blue 2 into A"]
    for typed in ("2", "red 1 into b", "b", "red b"):
        assert presenter.read(typed, view, legal).actions == ["red 1 into B"]
    unsure = presenter.read("red", view, legal)
    assert (unsure.actions, "blue" in unsure.shown.plain) == ((), False)
    for typed, words in (("4", "run from 1 to 3"), ("red 1 intoo c", "Did you mean")):
        with pytest.raises(BadInput, match=words):
            presenter.read(typed, view, legal)
    # Where the actions are numbers, none is taken for a place in the list.
    assert presenter.read("2", view, ["2", "5"]).actions == ["2"]
