"""A study's game in a file, on workers whose copy of it differs."""

import pytest

from prismbox.engine.errors import BadInput
from prismbox.lab.run.local import local_executor
from prismbox.lab.run.playing import distinct, play_game
from prismbox.lab.run.worker_checks import check_workers
from prismbox.lab.study.reader import read_study
from tests.game_files import forgetting_game_files, save_game


@pytest.fixture
def tables(tmp_path):
    save_game(tmp_path / "silt.py")
    (tmp_path / "study.toml").write_text('game = "silt.py:Mud"', encoding="utf-8")
    with forgetting_game_files():
        yield distinct(read_study(str(tmp_path / "study.toml")).tables)


def test_a_worker_that_starts_after_an_edit_plays_no_game(tables, tmp_path):
    save_game(tmp_path / "silt.py", more="BRIM = 9")
    with local_executor(1) as worker, pytest.raises(BadInput, match="when this run began"):
        worker.submit(play_game, tables[0], 0).result()


def test_a_worker_without_the_file_is_refused(tables, tmp_path):
    (tmp_path / "silt.py").unlink()
    told = r"The worker at far lacks Mud\. .* There is no file .*silt\.py\. Give it"
    with local_executor(1) as worker, pytest.raises(BadInput, match=told):
        check_workers(tables, {"far": worker})
