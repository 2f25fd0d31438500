"""`module:Class` in each command that names a bot."""

import csv
import json
import re
import shutil

import pytest

import prismbox
from tests.serving import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def bots(tmp_path):
    for path in (ROOT / "examples" / "thrifty.py", ROOT / "tests" / "bots" / "unruly.py"):
        shutil.copy(path, tmp_path)


def test_a_match_reports_each_bot_that_fails_and_goes_on(run):
    bots = "thrifty:Thrifty,unruly:Raises,unruly:Hangs,unruly.py:Cheats,unruly:Sound"
    flags = ["--games", 2, "--seed", 1, "--bot-seconds", 1, "--json"]
    ran = run("match", "elements", "--bots", bots, *flags)
    report = json.loads(ran.stdout)
    assert ran.returncode == 0
    assert [(bot["name"], bot["games"]) for bot in report["bots"]] == [
        (b, 2) for b in bots.split(",")
    ]
    assert [bot["failures"] for bot in report["bots"]] == [0, 2, 2, 2, 0]
    assert [bot["win_rate"] for bot in report["bots"]][1:4] == [0, 0, 0]
    assert {(each["bot"], each["kind"]) for each in report["failures"]} == {
        ("unruly:Raises", "raised"),
        ("unruly:Hangs", "overran"),
        ("unruly.py:Cheats", "illegal"),
    }
    for failure in report["failures"]:
        assert f"Game {failure['number']}: {failure['message']} Record: " in ran.stderr
    for failure in report["failures"][:3]:
        again = run("retry", failure["record"], failure["bot"])
        assert (again.returncode, again.stdout.splitlines()[-1]) == (1, failure["message"])
    mended = run("retry", failure["record"], "unruly:Sound")
    assert (mended.returncode, "which is legal" in mended.stdout) == (0, True)


def test_a_study_names_own_bots_beside_it_and_reports_their_failures(run, tmp_path):
    (tmp_path / "work").mkdir()
    shutil.move(tmp_path / "unruly.py", tmp_path / "work")
    study = """game = "elements"
        bots = ["thrifty:Thrifty, easy, easy", "unruly:Raises, easy, easy"]
        games = { "thrifty:Thrifty" = 6, "unruly:Raises" = 3 }"""
    (tmp_path / "work" / "study.toml").write_text(study, encoding="utf-8")
    ran = run("lab", "run", "work/study.toml", "--out", "out", "--workers", 1)
    assert ran.returncode == 0
    assert ran.stderr.count("unruly:Raises raised RuntimeError") == 3
    assert len([*(tmp_path / "out" / "failures").iterdir()]) == 3
    report = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "unruly:Raises failed 3 times." in report
    with (tmp_path / "out" / "games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [bool(row["length"]) for row in rows] == [True] * 6 + [False] * 3
    assert [row[f"seat_{row['failed']}"] for row in rows[6:]] == ["unruly:Raises"] * 3
    assert [row["one_bot_wins"] for row in rows[6:]] == ["0"] * 3


def test_in_the_terminal_another_bot_takes_over_and_no_secret_is_told(run, home):
    moves = ["1"] * 600
    ran = run(
        "play", "elements", "--bots", "unruly:Raises,thrifty:Thrifty", "--seed", 1, typed=moves
    )
    assert "Bot B (unruly:Raises) raised an error, so the easy bot takes its seat." in ran.stderr
    assert "I hold" not in ran.stdout + ran.stderr
    assert "Game over." in ran.stdout
    (path,) = (home / "failures").iterdir()
    record = json.loads(path.read_text(encoding="utf-8"))
    assert (str(path) in ran.stderr, prismbox.replay(record).to_act) == (True, [1])


def test_a_failure_is_told_on_a_line_of_its_own_once_the_spinner_has_gone(
    screen, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    table = screen("play", "elements", "--bots=unruly:Hangs", "--bot-seconds=1", "--seed=1")
    while "takes its seat" not in table.text:
        table.type("1")
    assert re.search(r"^Bot B .* takes its seat", table.text, re.MULTILINE)
    assert "thinking" not in table.text


def test_a_saved_game_from_elsewhere_loads_only_the_code_that_the_user_names(run, tmp_path):
    ran = run("play", "elements", "--bots", "thrifty:Thrifty", typed=["save copy.json"])
    assert re.search(r"resume copy.json --bot thrifty:Thrifty\n", ran.stderr)
    for arguments in ([], ["copy.json", "--bot", "thrifty:Thrifty"]):
        assert "Bot B (thrifty:Thrifty)" in run("resume", *arguments).stdout
    shutil.copy(ROOT / "tests" / "server" / "bait.py", tmp_path / "thrifty.py")
    refused = run("resume", "copy.json")
    assert (refused.returncode, "name it with --bot" in refused.stderr) == (2, True)
    assert not (tmp_path / "bitten").exists()


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("match clues --bots thrifty:Thrifty,easy", "plays elements, not clues."),
        ("play elements --bots thrifty", "Name a bot of your own as module:Class."),
        ("match clues --bots easy,easy --bot-seconds nan", "--bot-seconds takes above 0"),
        ("serve --bot expert=thrifty:Thrifty", "The name 'expert' is taken"),
        ("retry thrifty.py thrifty:Thrifty", "is not a game record"),
    ],
)
def test_bad_input_is_refused_in_one_line(run, arguments, reason):
    ran = run(*arguments.split())
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert reason in ran.stderr
