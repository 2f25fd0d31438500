import json
import os
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

from tests.cli.conftest import COMMAND, workers_of
from tests.serving import until


def test_json_gives_each_bots_win_rate_in_the_order_given(run):
    arguments = ["match", "elements", "--bots", "random, Medium,easy", "--games", 60, "--seed", 3]
    ran = run(*arguments, "--set", "give-blacks=off", "--json")
    report = json.loads(ran.stdout)
    assert ran.returncode == 0
    assert "60/60 games" in ran.stderr
    assert (report["options"]["players"], report["options"]["give_blacks"]) == (3, False)
    assert [bot["name"] for bot in report["bots"]] == ["random", "medium", "easy"]
    assert sum(bot["win_rate"] for bot in report["bots"]) == pytest.approx(1)
    assert report["bots"][0]["win_rate"] < report["bots"][1]["win_rate"]
    for bot in report["bots"]:
        low, high = bot["interval"]
        assert 0 <= low < bot["win_rate"] < high <= 1


def test_the_table_names_a_seed_that_repeats_it(run):
    arguments = ["match", "clues", "--bots", "easy,random", "--games", 5]
    table = run(*arguments).stdout
    assert table.startswith("Colorful Clues: 5 games between bots, seed ")
    assert "An even share is 50%." in table
    assert "play a multiple of 2" in table
    assert run(*arguments, "--seed", table.splitlines()[0].split()[-1]).stdout == table


def test_a_bot_that_was_only_ever_quiz_master_has_no_rate(run):
    ran = run("match", "waves", "--bots", "random,random,random", "--games", 1, "--json")
    rates = [(bot["games"], bot["win_rate"] is None) for bot in json.loads(ran.stdout)["bots"]]
    assert sorted(rates) == [(0, True), (1, False), (1, False)]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("chess --bots easy,easy", "There is no game 'chess'"),
        ("clues --bots easy,exprt", "Did you mean 'expert'?"),
        ("clues --bots easy", "--bots names 1 bot."),
        ("clues --bots easy,easy --set players=3", "You set players=3, but --bots names 2 bots."),
        ("clues --bots easy,easy --set noise=loud", "noise"),
        ("clues --bots easy,easy --games 0", "1 to 1,000,000 games, not 0."),
        ("clues --bots easy,easy --games 1000001", "1 to 1,000,000 games"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, arguments, reason):
    ran = run("match", *arguments.split())
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert reason in ran.stderr


def test_a_reader_that_has_left_causes_no_complaint():
    command = [*COMMAND, "match", "elements", "--bots", "random,random", "--games", "2", "--json"]
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        ran = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=buffered)
    assert (ran.returncode, b"Error" in ran.stderr) == (1, False)


@pytest.fixture
def endless():
    """A long match, and its worker processes once there is one for each core."""
    command = [*COMMAND, "match", "elements", "--bots", "expert,expert", "--games", "100000"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as match:
        try:
            until(lambda: len(workers_of(match)) == len(os.sched_getaffinity(0)))
            yield match, workers_of(match)
        finally:
            match.kill()


def test_it_uses_every_core_and_ctrl_c_stops_them_all(endless):
    match, workers = endless
    os.killpg(match.pid, signal.SIGINT)
    printed, errors = match.communicate(timeout=60)
    assert (match.returncode, printed) == (130, "")
    assert "Traceback" not in errors
    assert not any(worker.is_running() for worker in workers)


def test_workers_that_keep_dying_are_reported(endless):
    match, _ = endless

    def has_given_up():
        for worker in workers_of(match):
            with suppress(psutil.NoSuchProcess):
                worker.kill()
        return match.poll() is not None

    until(has_given_up)
    printed, errors = match.communicate(timeout=60)
    assert (match.returncode, printed) == (1, "")
    assert "keep dying" in errors
    assert "Traceback" not in errors
