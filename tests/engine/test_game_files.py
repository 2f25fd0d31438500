"""Games that are named as `file.py:Class`, from Python."""

import copy
import json
import pickle
import random
import subprocess
import sys
from importlib import import_module

import pytest

import prismbox
from prismbox.engine import registry
from prismbox.engine.file_import import split_name
from tests.game_files import SOURCE, forgetting_game_files, save_game
from tests.packages import installed
from tests.playing import GAMES, finished


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with forgetting_game_files():
        yield


def test_once_it_is_named_its_id_is_known_and_its_records_replay(tmp_path):
    save_game(tmp_path / "My games" / "My-Game.v2.py")
    game = prismbox.load("My games/My-Game.v2.py:Mud", players=3)
    assert (game.players, registry.game_ids()[-1]) == (3, "silt")
    assert registry.find("silt") is type(game) is type(copy.deepcopy(game))
    state = finished(game.new(1), 1)
    assert prismbox.replay(state.record()).result == state.result
    assert "My-Game" not in json.dumps(state.record())


def test_neither_find_nor_a_record_runs_a_file(tmp_path):
    name = save_game(tmp_path / "silt.py", more="open('ran', 'w').close()")
    record = prismbox.load("clues").new(0).record()
    with pytest.raises(ValueError, match="There is no game"):
        registry.find(name)
    for game in (name, "silt.py:Mud", "silt"):
        with pytest.raises(ValueError, match=r"There is no game .* --game file\.py:Class"):
            prismbox.replay(record | {"game": game})
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("part", ["game", "state", "perspective"])
def test_it_unpickles_in_a_fresh_process_with_the_classes_of_its_helper(part, tmp_path):
    game = prismbox.load(save_game(tmp_path / "own" / "json.py", helper="paints"), players=3)
    state = game.new(1)
    sent = {"game": game, "state": state, "perspective": state.perspective(0)}[part]
    script = (
        "import pickle, sys; it = pickle.load(sys.stdin.buffer); import prismbox;"
        "game = getattr(it, 'game', it); assert type(prismbox.load('silt')) is type(game);"
        "print(game.players, getattr(it, 'brush', game.new(0).brush))"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(sent), capture_output=True
    )
    assert ran.stdout.strip() == b"3 Brush(finish=<Finish.MATT: 1>)", ran.stderr


def test_a_file_hides_no_module_that_has_its_name(tmp_path):
    for stem in ("random", "this"):  # one that is imported already, and one that is not
        prismbox.load(save_game(tmp_path / f"{stem}.py"))
    assert import_module("random") is random
    assert "this" not in sys.modules


def test_a_file_runs_once_however_it_is_named_and_again_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    name = save_game(tmp_path / "silt.py", helper="paints")
    first, digest = type(prismbox.load(name)), registry.source_digest(registry.find("silt"))
    for other in ("silt.py:Mud", "~/silt.py:Mud", " ./silt.py : Mud"):
        assert type(prismbox.load(other)) is first
    assert import_module("silt").Mud is first
    with (tmp_path / "paints.py").open("a", encoding="utf-8") as helper:
        helper.write("        self.is_new = True\n")
    assert prismbox.load(name).new(0).is_new
    assert registry.source_digest(registry.find("silt")) != digest


def test_a_module_that_is_imported_already_is_not_run_again(tmp_path, monkeypatch):
    save_game(tmp_path / "early.py")
    monkeypatch.syspath_prepend(tmp_path)
    imported = import_module("early")
    assert type(prismbox.load("early.py:Mud")) is imported.Mud


def test_it_takes_the_place_of_an_installed_game_and_may_extend_it(tmp_path):
    (tmp_path / "mud.py").write_text(
        "import mud\nclass Thick(mud.Mud):\n    title = 'Thick'\n", encoding="utf-8"
    )
    with installed(tmp_path):
        assert prismbox.load("mud").title == "Mud"
        prismbox.load("mud.py:Thick")
        assert prismbox.load("mud").title == "Thick"
        assert registry.game_ids() == [*GAMES, "mud"]


def test_two_helpers_with_one_name_are_not_taken_for_each_other(tmp_path):
    prismbox.load(save_game(tmp_path / "a" / "one.py", "one", helper="paints"))
    with pytest.raises(ValueError, match=r"helper 'paints' has the name of another .*a.paints\.py"):
        prismbox.load(save_game(tmp_path / "b" / "two.py", "two", helper="paints"))


def test_a_drive_letter_is_part_of_the_path():
    assert split_name(r"C:\My games\mud.py:Mud") == (r"C:\My games\mud.py", "Mud")
    assert split_name(r"C:\mud.py") == (r"C:\mud.py", "")


@pytest.mark.parametrize(
    ("name", "source", "told"),
    [
        ("gone.py:Mud", "", r"There is no file gone\.py\.$"),
        ("bad:Mud", SOURCE, r"as file\.py:Class, not 'bad:Mud'"),
        ("bad.py", SOURCE, r"Name its class too\. Try bad\.py:Mud\.$"),
        ("bad.py:mud", SOURCE, r"has no game mud\. Try bad\.py:Mud\.$"),
        ("bad.py:MudState", SOURCE, r"has no game MudState\. Try bad\.py:Mud\.$"),
        ("bad.py:Mud", "from prismbox import Game", "no subclass of prismbox.Game"),
        ("bad.py:Mud", "\ndef f(:", r"SyntaxError: .* \(bad\.py, line 2\)$"),
        ("bad.py:Mud", "\n1 / 0", r"ZeroDivisionError: .* \(bad\.py, line 2\)$"),
        ("bad.py:Mud", "import sys\nsys.exit(3)", r"SystemExit: 3 \(bad\.py, line 2\)$"),
        ("bad.py:Mud", "import paintz", r"No module named 'paintz' \(bad\.py, line 1\)$"),
        ("bad.py:Mud", "import prismbox\nprismbox.load('go')", r"no game 'go'.*line 2\)$"),
        ("bad.py:Mud", "i\0m\0", "Save it as plain text, in UTF-8"),
        ("bad.py:Mud", SOURCE.replace('id = "mud"', 'id = "waves"'), "built-in game has the id"),
        ("bad.py:Mud", SOURCE.replace('id = "mud"', 'id = "../Mud"'), "An id is up to 32"),
        ("bad.py:Mud", SOURCE.replace('id = "mud"', ""), "It lacks 'id'"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_file_is_refused_in_one_line_and_loads_once_mended(name, source, told, tmp_path):
    (tmp_path / "bad.py").write_text(source, encoding="utf-8")
    before = registry.game_ids()
    with pytest.raises(ValueError, match=told) as refused:
        prismbox.load(name)
    assert ("\n" in str(refused.value), registry.game_ids()) == (False, before)
    assert prismbox.load(save_game(tmp_path / "bad.py")).id == "silt"


def test_a_file_that_breaks_later_costs_another_process_only_its_own_game(tmp_path):
    (tmp_path / "bad.py").write_text("1 / 0", encoding="utf-8")
    registry.add_named_files({"silt": registry.GameFile(tmp_path / "bad.py", "Mud")})
    assert {*GAMES} <= {game.id for game in registry.installed_games()}
    with pytest.raises(ValueError, match="ZeroDivisionError"):
        registry.find("silt")
