"""The commands, with a standard stream that is full, closed or no longer read."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.conftest import COMMAND
from tests.games.waves.mines import SEVEN_FIT
from tests.serving import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs /dev/full."),
]

MATCH = "match elements --bots random,random --games 4 --seed 1"
# One for each way of writing: print, Typer's echo, Typer's help and Rich.
WRITERS = [
    MATCH,
    f"{MATCH} --json",
    f"{MATCH} --records -",
    "components spectrum",
    "waves solve notes.txt",
    "waves solve notes.txt --json",
    "waves puzzle easy 1",
    "rules clues",
    "demo elements",
    "play elements",
    "lab show clues",
    "--help",
]


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "notes.txt").write_text(f"Our game on Sunday\n{SEVEN_FIT}", encoding="utf-8")

    def run(line, stdout=subprocess.PIPE):
        return subprocess.run(
            ["sh", "-c", f"exec {shlex.join(COMMAND)} {line}"],
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            encoding="utf-8",
            timeout=120,
        )

    return run


@pytest.mark.parametrize("command", [*WRITERS, "serve --port 0 --no-browser"])
def test_a_full_disk_gets_one_message(shell, command):
    ran = shell(f"{command} >/dev/full")
    assert "Traceback" not in ran.stderr
    assert ran.stderr.endswith("Cannot write to standard output: no space left on device.\n")
    assert (ran.returncode, ran.stderr.count("Cannot write")) == (1, 1)


@pytest.mark.parametrize("command", [f"{MATCH} --json", "components spectrum", "rules clues"])
def test_a_closed_stdout_is_no_success(shell, command):
    ran = shell(f"{command} >&-")
    assert ran.stderr.endswith("Cannot write to standard output: it is closed.\n")
    assert ran.returncode == 1


@pytest.mark.parametrize("command", ["waves puzzle easy 1", "components spectrum", "rules clues"])
def test_a_reader_that_has_left_ends_the_command_quietly(shell, command):
    reader, writer = os.pipe()
    os.close(reader)
    ran = shell(command, stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, "")


@pytest.mark.parametrize("streams", ["2>&-", "2>/dev/full", "<&- 2>&-"])
def test_remarks_that_cannot_be_written_leave_the_json_whole(shell, streams):
    ran = shell(f"waves solve notes.txt --json {streams}")
    assert (ran.returncode, json.loads(ran.stdout)["count"]) == (0, 7)


@pytest.mark.parametrize("streams", ["2>&-", "2>/dev/full", "<&- 2>&-"])
def test_a_bot_that_prints_plays_the_same_without_stderr(shell, tmp_path, streams):
    shutil.copy(ROOT / "tests" / "bots" / "unruly.py", tmp_path)
    command = "match elements --bots unruly:Sound,random --games 2 --seed 1 --json"
    usual, ran = shell(command), shell(f"{command} {streams}")
    assert "Thinking aloud." in usual.stderr
    assert (ran.returncode, ran.stdout) == (0, usual.stdout)


@pytest.mark.parametrize("streams", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize("command", ["play wavs", "play --nonsense"])
def test_bad_input_exits_2_though_it_cannot_be_told(shell, command, streams):
    ran = shell(f"{command} {streams}")
    assert (ran.returncode, ran.stdout) == (2, "")


@pytest.mark.parametrize("streams", ["<&-", "0>/dev/null", ">/dev/full", "<&- >&- 2>&-"])
def test_a_game_is_saved_whichever_stream_fails(shell, home, streams):
    ran = shell(f"play elements {streams}")
    assert "Traceback" not in ran.stderr
    assert len([*home.glob("saved/*.json")]) == 1
