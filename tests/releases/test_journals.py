"""Today's lab reuses each release's journal, and reports the same of it and of its export."""

import os
import shutil
import subprocess
import sys

import pytest

import prismbox
from prismbox.lab.run.journal import read_record
from tests.releases.folders import RELEASES, data_in, part_of, releases_since
from tests.releases.reports import (
    figures_in,
    games_in,
    numbered,
    people_in,
    playtest_arguments,
    with_columns_of,
)

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)

# A table's key holds the version and every option, so it is made from the release's options alone.
WITH_ITS_OPTIONS = """
from unittest.mock import patch
from prismbox.cli.main import main
from prismbox.lab.study.model import StudyTable

def key(table, todays_key=StudyTable.key.func):
    options = {{name: table.game.options[name] for name in {names}}}
    with patch.object(type(table.game), "options", property(lambda game: options)):
        return todays_key(table)

StudyTable.key = property(key)
main()
"""


@each_release
def test_a_run_plays_no_game_again_and_reports_the_same(release, tmp_path):
    lab, run = part_of(release, "lab"), tmp_path / "run"
    shutil.copytree(lab, tmp_path / "study")
    run.mkdir()
    shutil.copyfile(lab / "journal.db", run / "journal.db")
    program = WITH_ITS_OPTIONS.format(names=list(read_record(run, 1)["options"]))
    done = subprocess.run(
        [sys.executable, "-c", program, "lab", "run", "study.toml", f"--out={run}"],
        cwd=tmp_path / "study",
        # The lab reuses only its own version's games, since bots change between versions.
        env=os.environ | numbered(release.name, tmp_path / "site"),
        capture_output=True,
        encoding="utf-8",
    )
    games = games_in(lab)
    assert done.returncode == 0, done.stderr
    assert f"All {len(games)} games have been played already." in done.stderr
    assert with_columns_of(games, games_in(run)) == games
    figures, expected = figures_in(run), data_in(lab / "figures.json")
    assert {chart: figures[chart] for chart in expected} == expected != {}


@each_release
def test_every_row_replays_to_its_winners_and_scores(release, tmp_path):
    shutil.copyfile(part_of(release, "lab") / "journal.db", tmp_path / "journal.db")
    games = games_in(part_of(release, "lab"))
    assert len({game["played_by"] for game in games}) == 2
    for game in games:
        result = prismbox.replay(read_record(tmp_path, int(game["row"]))).result
        assert " ".join(map(str, result.winners)) == game["winners"]
        assert [*result.scores] == [int(game[f"score_{seat}"]) for seat in range(3)]


@pytest.mark.slow
@pytest.mark.parametrize("release", releases_since("0.2.0"), ids=lambda release: release.name)
def test_an_export_gives_the_same_games_ratings_and_comments(release, tmp_path):
    arguments = playtest_arguments(release / "playtest", tmp_path / "run")
    done = subprocess.run(
        [sys.executable, "-m", "prismbox", *arguments], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    people = people_in(tmp_path / "run")
    for part, expected in data_in(release / "playtest" / "people.json").items():
        assert with_columns_of(expected, people[part]) == expected != []
