"""`prismbox lab`, with real processes, a real cluster and a real browser."""

import csv
import json
import os
import re
import shlex
import signal
import subprocess
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from html import unescape

import pytest

import prismbox
from tests.browser.access.audit import faults_on
from tests.cli.conftest import COMMAND, workers_of
from tests.lab.cluster import local_cluster
from tests.playing import finished
from tests.serving import until

pytestmark = pytest.mark.slow

STUDY = """\
game = "elements"
title = "<i>Gifts</i> & $x$"
bots = "medium"
games = { medium = 90, skill = 8 }

[variants."=1+1"]
give_blacks = false
skill = false

[variants."<b>"]
closing_turns = true
size = 8
"""
GAMES = 204


@contextmanager
def started(folder, *arguments):
    with subprocess.Popen(
        [*COMMAND, "lab", *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def running(folder, *flags):
    (folder / "study.toml").write_text(STUDY, encoding="utf-8")
    return started(folder, "run", "study.toml", "--out", "out", *flags)


def ended(process, status=0):
    _, errors = process.communicate(timeout=120)
    assert (process.returncode, "Traceback" in errors) == (status, False), errors
    return errors


def has_saved_games(folder):
    journal = folder / "out" / "journal.db"
    return journal.exists() and journal.stat().st_size > 20_000


def rows_in(folder):
    with (folder / "out" / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_games_are_the_same_however_they_were_played(tmp_path):
    one, two, dask = (tmp_path / name for name in ("one", "two", "dask"))
    for folder in (one, two, dask):
        folder.mkdir()
    with running(one, "--workers", "1") as run:
        assert f"{GAMES}/{GAMES} games" in ended(run)
    expected = (one / "out" / "games.csv").read_bytes()

    # A longer run is killed, and is resumed at the usual size with a worker that is killed.
    with running(two, "--workers", "1", "--games", "9999") as run:
        until(lambda: has_saved_games(two))
        with running(two) as rival:
            assert "A run is under way" in ended(rival, 2)
    with running(two, "--workers", "2") as run:
        until(lambda: len(workers_of(run)) == 2)
        workers_of(run)[0].kill()
        assert "Resuming after" in ended(run)
    assert (two / "out" / "games.csv").read_bytes() == expected

    with local_cluster(dask) as (address, workers):
        with running(dask, "--scheduler", address, "--workers", "2") as run:
            until(lambda: "on 2 workers" in run.stderr.readline())
            until(lambda: has_saved_games(dask))
            workers[0].kill()
            ended(run)
        assert workers[1].poll() is None
    assert (dask / "out" / "games.csv").read_bytes() == expected


def test_ctrl_c_keeps_the_games_so_far(tmp_path):
    with running(tmp_path, "--games", "9999") as run:
        until(lambda: has_saved_games(tmp_path))
        os.killpg(run.pid, signal.SIGINT)
        assert "Run the same command to go on" in ended(run, 130)
    with started(tmp_path, "replay", "out", "1") as replay:
        assert "has not finished" in ended(replay, 2)


def test_a_run_from_the_study_to_the_replay(tmp_path, run, browser):
    records = tmp_path / "friday"
    records.mkdir()
    game = prismbox.load("elements", give_blacks=False)
    for name, record in {
        "a": {**finished(game.new(1), 1).record(), "names": ["=cmd", "<u>", "Zoë", "D"]},
        "c": finished(game.new(1), 1).record(),
        "b": finished(prismbox.load("elements", reshuffle=True).new(2), 2).record(),
        "unfinished": game.new(3).record(),
    }.items():
        (records / f"{name}.json").write_text(json.dumps(record), encoding="utf-8")
    with running(tmp_path, "--games", "8", "--records", "friday") as lab:
        assert "1 record left out: unfinished" in ended(lab)

    rows = rows_in(tmp_path)
    assert [row["row"] for row in rows] == [str(number) for number in range(1, 43)]
    assert [(row["variant"], row["played_by"], row["seat_0"]) for row in rows[-2:]] == [
        ("'=1+1", "people", "'=cmd"),
        ("As played: reshuffle=on", "people", "Seat 0"),
    ]
    seats = defaultdict(list)
    for row in rows[8:16]:
        seats[row["deal"]].append([row[f"seat_{seat}"] for seat in range(4)].index("medium"))
    assert [sorted(each) for each in seats.values()] == [[0, 1, 2, 3]] * 2

    first, same_deal = (
        json.loads(run("lab", "replay", "out", at, "--json").stdout) for at in (1, 17)
    )
    assert first["chance"] == same_deal["chance"]
    assert first["options"] != same_deal["options"]
    scores = [int(rows[16][f"score_{seat}"]) for seat in range(4)]
    assert prismbox.replay(same_deal).result.scores == scores

    with ExitStack() as stack:
        page = stack.enter_context(browser.new_page(viewport={"width": 360, "height": 740}))
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(report := (tmp_path / "out" / "report.html").as_uri())
        assert asked == [report]
        assert page.inner_text("h1") == "<i>Gifts</i> & $x$"
        assert page.inner_text(".lead").startswith(
            "Bots played 40 games of Elements, at the medium"
        )
        assert "found" in page.locator("h2").first.inner_text()
        assert {"<b>", "=1+1"} <= set(page.locator(".grid th").all_inner_texts())
        for part in page.locator(".part > summary").all():
            part.click()
        assert {"<b>.", "=1+1."} <= set(page.locator(".findings b").all_inner_texts())
        assert {"<b>", "=1+1", "people"} <= set(page.locator("svg text").all_text_contents())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert faults_on(page) == []
        variant = page.locator(".variant", has_text="=1+1")
        link = variant.get_by_text("Open a table").get_attribute("href")
        assert link.endswith("/new/elements?players=4&give_blacks=off&bots=medium")
        command = shlex.split(unescape(variant.locator("pre").text_content()))
        assert "Option give_blacks is off" in run(*command[1:]).stdout

        replay = stack.enter_context(started(tmp_path, "replay", "out", "41", "--no-browser"))
        page.goto(re.search(r"http://\S+", replay.stdout.readline())[0])
        page.get_by_text("Zoë").first.wait_for()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--games", "0"], "--games takes a whole number from 1"),
        (["--records", "study.toml"], "study.toml is not a game record"),
        (["--scheduler", ":8786"], "an address like"),
    ],
)
def test_bad_flags_are_refused_before_any_game(tmp_path, flags, said):
    with running(tmp_path, *flags) as run:
        assert said in " ".join(ended(run, 2).split())
    assert not has_saved_games(tmp_path)


def test_someone_elses_file_is_not_overwritten(tmp_path):
    (tmp_path / "out").mkdir()
    (theirs := tmp_path / "out" / "games.csv").write_text("my games\n", encoding="utf-8")
    with running(tmp_path) as run:
        assert "is not as the lab wrote it" in " ".join(ended(run, 2).split())
    assert theirs.read_text(encoding="utf-8") == "my games\n"


def test_a_variant_that_changes_nothing_is_told_in_the_terminal_and_the_report(tmp_path, run):
    study = """game = "spectrum"
        players = 3
        bots = "easy"
        skill = false
        baseline.rounds = 1
        variants."<Opponent>".two_player_modifier = "opponent"
        """
    (tmp_path / "study.toml").write_text(study, encoding="utf-8")
    ran = run("lab", "run", "study.toml", "--out", "out", "--games", 12, "--workers", 1)
    report = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    said = "<Opponent>: its games were the same as the baseline's, because two_player_modifier has"
    assert said in ran.stderr
    assert said in unescape(report)
    assert "<Opponent>" not in report
    assert not re.search("Opponent.*no difference found", report)


def test_the_verdict_of_a_large_study_fits_the_first_screen(tmp_path, run, browser):
    study = """game = "elements"
        bots = "easy"
        skill = false
        sweep = { price = [1, 2, 4], purge_cost = [1, 4], defending_hand = [1, 5, 9] }
        """
    (tmp_path / "study.toml").write_text(study, encoding="utf-8")
    run("lab", "run", "study.toml", "--out", "out", "--games", 12, "--workers", 1)
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        page.goto((tmp_path / "out" / "report.html").as_uri())
        box = page.locator("#verdict").bounding_box()
        assert box["y"] + box["height"] <= 720
        grid = page.locator(".grid").first
        assert grid.bounding_box()["width"] <= box["width"]
        assert page.locator(".headlines li:visible").count() == 5
        assert all(words in grid.inner_text() for words in ("more", "less", "not settled"))
        assert re.search(r"\+[\d.]+k? games", grid.inner_text())
        assert "no difference found" not in page.inner_text("body")
        assert faults_on(page) == []
