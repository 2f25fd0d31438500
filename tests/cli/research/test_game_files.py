"""Games that are named as `file.py:Class`, in commands and studies."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.game_files import BOT, save_game
from tests.lab.cluster import local_cluster

# Its path has capitals and a space, and its name is that of a module which prismbox uses.
FILE = "My Games/random.py"
NAME = f"{FILE}:Mud"
MARK = "\nopen('ran', 'w').close()\n"
STUDY = 'game = "random.py:Mud"\nbots = ["random"]\nskill = false\ngames = 4\n'


@pytest.fixture(autouse=True)
def game(tmp_path):
    save_game(tmp_path / FILE, more=BOT + MARK, helper="paints")
    (tmp_path / "My Games" / "study.toml").write_text(STUDY, encoding="utf-8")


def test_it_is_resumed_from_the_own_folder_and_by_the_command_that_is_printed(run, tmp_path, home):
    begun = run("play", NAME, "--bots=random", typed=["1", "save copy.json", "quit"])
    assert "Go on with: " in begun.stderr
    (autosave,) = (home / "saved").iterdir()
    assert "random.py" not in (tmp_path / "copy.json").read_text(encoding="utf-8")

    # The same bytes from anywhere else load nothing.
    (tmp_path / "ran").unlink()
    refused = run("resume", shutil.copy(autosave, tmp_path / "sent.json"))
    assert (refused.returncode, "--game file.py:Class" in refused.stderr) == (2, True)
    assert not (tmp_path / "ran").exists()

    assert "Game over." in run("resume", typed=["1"] * 17).stdout
    (record,) = (home / "finished").iterdir()
    assert "random.py" not in record.read_text(encoding="utf-8")
    printed = begun.stderr.partition("from here with: ")[2].splitlines()[0]
    assert "Game over." in run(*shlex.split(printed)[1:], typed=["1"] * 17).stdout


def test_a_saved_game_whose_file_has_moved_resumes_with_its_new_name(run, tmp_path):
    run("play", NAME, "--bots=random", typed=["quit"])
    (tmp_path / "My Games").rename(tmp_path / "moved")
    assert "add --game file.py:Class" in run("resume").stderr
    assert run("resume", "--game", "moved/random.py:Mud", typed=["quit"]).returncode == 0


def test_a_match_seats_a_bot_from_the_same_file(run, tmp_path):
    bots = f"--bots={FILE}:Keen,random"
    ran = run("match", NAME, bots, "--games=2", "--json", "--records=games.jsonl")
    assert json.loads(ran.stdout)["failures"] == []
    lines = (tmp_path / "games.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["game"] for line in lines] == ["silt", "silt"]


def test_workers_start_beside_a_game_that_has_the_name_of_a_module_they_need(tmp_path):
    save_game(tmp_path / "signal.py")
    # Like the installed command, this has no current folder on its own path.
    script = "from prismbox.cli.main import main; main()"
    match = ["match", "signal.py:Mud", "--bots=random,random", "--games=2"]
    ran = subprocess.run(
        [sys.executable, "-c", f"import sys; del sys.path[0]; {script}", *match],
        cwd=tmp_path,
        capture_output=True,
    )
    assert (ran.returncode, b"Traceback" in ran.stderr) == (0, False)


def test_a_failure_is_retried_once_the_game_is_named(run, tmp_path, home):
    bot = "class Idle:\n    def __init__(self, *_): pass\n    def choose(self, p): return {}\n"
    (tmp_path / "idle.py").write_text(bot.format("'pass'"), encoding="utf-8")
    run("play", NAME, "--bots=idle.py:Idle", typed=["1", "quit"])
    (failure,) = (home / "failures").iterdir()
    assert "--game file.py:Class" in run("retry", failure, "idle.py:Idle").stderr
    (tmp_path / "idle.py").write_text(bot.format("p.legal_actions[0]"), encoding="utf-8")
    assert "which is legal" in run("retry", failure, "idle.py:Idle", "--game", NAME).stdout


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["rules", NAME], "pot_count=3"),
        (["components", NAME], "Mud has no list of components"),
        (["play", "silt"], "Name a game of your own as file.py:Class."),
        (["lab", "run", NAME, "--out=out"], f"Write a TOML file that begins: game = '{NAME}'"),
        (["export", "--out=out", "--game=silt"], "--game takes file.py:Class"),
    ],
)
def test_the_other_commands_take_it(arguments, told, run):
    ran = run(*arguments)
    assert told in ran.stdout + ran.stderr


@pytest.mark.slow
def test_check_plays_it_in_another_process(run):
    ran = run("check", NAME, "--set=players=2", "--set=pot_count=2", "--set=pure=false")
    assert ran.stdout.endswith("another process plays the same game\nMud keeps every promise.\n")


@pytest.mark.slow
def test_a_study_is_played_afresh_on_a_cluster_when_a_helper_changes(run, tmp_path, monkeypatch):
    def lab(*flags):
        ran = run("lab", "run", "My Games/study.toml", "--out=out", *flags)
        assert ran.returncode == 0, ran.stderr
        return ran.stderr

    monkeypatch.chdir(tmp_path)
    # The record of a game whose file is not named.
    (tmp_path / "other.json").write_text('{"format": 1, "game": "other"}', encoding="utf-8")
    with local_cluster(tmp_path, workers=1) as (address, _):
        assert "1 record left out: not a game of Mud" in lab(
            "--scheduler", address, "--records=other.json"
        )
        with (tmp_path / "My Games" / "paints.py").open("a", encoding="utf-8") as helper:
            helper.write("        self.is_new = True\n")
        assert "Mud: 4 games on 1 worker.\n" in lab("--scheduler", address, "--no-recheck")
    report = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "prismbox play random.py:Mud" in report
    assert "lab replay . ROW --game random.py:Mud" in report
    assert "--game file.py:Class" in run("lab", "replay", "out", "1", "--no-browser").stderr
