"""Today's lab reuses each release's journal, and reports the same of it."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import distribution

import pytest

import prismbox
from prismbox.lab.run.journal import read_record
from tests.releases.reports import figures_in, games_in
from tests.releases.supplements import SUPPLEMENTS, data_in, version_of

pytestmark = pytest.mark.parametrize("supplement", SUPPLEMENTS, ids=lambda path: path.name)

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


def numbered(version, site):
    """The variables for a process in which today's code has that version number."""
    (info := site / f"prismbox-{version}.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: prismbox\nVersion: {version}\n", encoding="utf-8")
    points = distribution("prismbox").read_text("entry_points.txt")
    (info / "entry_points.txt").write_text(points, encoding="utf-8")
    return os.environ | {"PYTHONPATH": str(site)}


def test_a_run_plays_no_game_again_and_reports_the_same(supplement, tmp_path):
    lab, run = supplement / "lab", tmp_path / "run"
    shutil.copytree(lab, tmp_path / "study")
    run.mkdir()
    shutil.copyfile(lab / "journal.db", run / "journal.db")
    program = WITH_ITS_OPTIONS.format(names=list(read_record(run, 1)["options"]))
    done = subprocess.run(
        [sys.executable, "-c", program, "lab", "run", "study.toml", f"--out={run}"],
        cwd=tmp_path / "study",
        # The lab reuses only its own version's games, since bots change between versions.
        env=numbered(version_of(supplement), tmp_path / "site"),
        capture_output=True,
        encoding="utf-8",
    )
    games = games_in(lab)
    assert done.returncode == 0, done.stderr
    assert f"All {len(games)} games have been played already." in done.stderr
    pairs = zip(games_in(run), games, strict=True)
    assert [{column: now[column] for column in then} for now, then in pairs] == games
    figures, expected = figures_in(run), data_in(lab / "figures.json")
    assert {chart: figures[chart] for chart in expected} == expected != {}


def test_every_row_replays_to_its_winners_and_scores(supplement, tmp_path):
    shutil.copyfile(supplement / "lab" / "journal.db", tmp_path / "journal.db")
    games = games_in(supplement / "lab")
    assert len({game["played_by"] for game in games}) == 2
    for game in games:
        result = prismbox.replay(read_record(tmp_path, int(game["row"]))).result
        assert " ".join(map(str, result.winners)) == game["winners"]
        assert [*result.scores] == [int(game[f"score_{seat}"]) for seat in range(3)]
