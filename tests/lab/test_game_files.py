"""A study's game and bots in a file: on workers whose copy differs, and in the report."""

import pytest

from prismbox.engine.errors import BadInput
from prismbox.lab.report.page import write_page
from prismbox.lab.run.local import local_executor
from prismbox.lab.run.people import read_people
from prismbox.lab.run.playing import distinct, play_game
from prismbox.lab.run.worker_checks import check_workers
from prismbox.lab.study.reader import read_study
from tests.game_files import forgetting_game_files, save_game
from tests.lab.studies import results_of

BOTS = """
import os, secrets

class Unseeded:
    def __init__(self, game, seed):
        pass

    def choose(self, perspective):
        return secrets.choice(perspective.legal_actions)

class Trained(Unseeded):
    def choose(self, perspective):
        return perspective.legal_actions[int(os.environ.get("MODEL", 0))]
"""


@pytest.fixture
def tables(tmp_path):
    save_game(tmp_path / "silt.py")
    (tmp_path / "study.toml").write_text('game = "silt.py:Mud"', encoding="utf-8")
    with forgetting_game_files():
        yield distinct(read_study(str(tmp_path / "study.toml")).tables)


@pytest.fixture
def study(tmp_path):
    save_game(tmp_path / "silt.py", more=BOTS)
    (path := tmp_path / "study.toml").write_text(
        'game = "silt.py:Mud"\nbots = ["silt.py:Unseeded", "silt.py:Trained"]\nskill = false',
        encoding="utf-8",
    )
    with forgetting_game_files():
        yield read_study(str(path), size=1)


def test_a_worker_that_starts_after_an_edit_plays_no_game(tables, tmp_path):
    save_game(tmp_path / "silt.py", more="BRIM = 9")
    with local_executor(1) as worker, pytest.raises(BadInput, match="when this run began"):
        worker.submit(play_game, tables[0], 0).result()


def test_a_worker_without_the_file_is_refused(tables, tmp_path):
    (tmp_path / "silt.py").unlink()
    told = r"The worker at far lacks Mud\. .* There is no file .*silt\.py\. Give it"
    with local_executor(1) as worker, pytest.raises(BadInput, match=told):
        check_workers(tables, {"far": worker})


def test_a_bot_that_never_repeats_does_not_hide_a_workers_other_model(study, monkeypatch):
    with local_executor(1) as worker:
        with monkeypatch.context() as patch:
            patch.setenv("MODEL", "-1")
            worker.submit(int).result()  # starts its process
        with pytest.raises(BadInput, match="Trained bots differently"):
            check_workers(study.tables, {"far": worker})


def test_the_report_keeps_the_capitals_of_a_class_and_has_no_empty_credit(study, tmp_path):
    with results_of(study) as results:
        write_page(tmp_path / "report.html", results, read_people([], study), "")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert ":Trained bots: rows 2 to 2" in page
    assert "<footer>" not in page
