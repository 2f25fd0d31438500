"""`lab run` keeps saved games only while today's bots and game still play them."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.lab.cluster import local_cluster
from tests.packages import declaring

pytestmark = pytest.mark.slow

BOT = """\
import json, os, pathlib, random, time

HERE = pathlib.Path(__file__).parent
MODEL = json.loads(pathlib.Path(os.environ.get("MODEL", HERE / "model.json")).read_text())


class Learner:
    def __init__(self, game, seed):
        self.is_odd = game.players in MODEL.get("at", [2, 3]) and seed % MODEL.get("one_in", 1) == 0
        with (HERE / "made").open("a") as log:
            log.write(".")

    def choose(self, perspective):
        if (HERE / "busy").exists():
            (HERE / "busy").unlink()
            time.sleep(60)
        if MODEL.get("luck"):
            return random.SystemRandom().choice(perspective.legal_actions)
        return perspective.legal_actions[MODEL["pick"] if self.is_odd else -1]
"""
GAME = """\
import json, pathlib

from mud import Mud, MudState

DATA = json.loads(pathlib.Path(__file__).with_name("model.json").read_text())


class SiltState(MudState):
    def set_up(self):
        super().set_up()
        self.scores = [score + DATA["pick"] for score in self.scores]


class Silt(Mud):
    id = "silt"
    title = "Silt"

    def blank(self):
        return SiltState(self)
"""
STUDY = 'game = "clues"\nbots = ["learner:Learner,random"]\ngames = 12\n'
OWN_GAME = 'game = "silt"\nbots = ["random"]\nskill = false\ngames = 6\n'
AFRESH = "all played afresh"


class Lab:
    def __init__(self, folder, run):
        self.folder, self._run = folder, run
        self.env = declaring(folder, silt="silt:Silt")
        self.write("learner.py", BOT)
        self.write("site/silt.py", GAME)
        self.write("study.toml", STUDY)
        self.model(pick=-1)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def model(self, **model):
        for name in ("model.json", "site/model.json"):
            self.write(name, json.dumps(model))

    def run(self, *flags, out="out", status=0):
        """What it said."""
        self.write("made", "")
        arguments = ("lab", "run", "study.toml", "--out", out, "--workers", 1, *flags)
        ran = self._run(*arguments, env=self.env)
        assert ran.returncode == status, ran.stderr
        return " ".join(ran.stderr.split())

    def games(self, out="out"):
        return (self.folder / out / "games.csv").read_text(encoding="utf-8")

    def fresh_games(self, *flags):
        self.run(*flags, out="fresh")
        return self.games("fresh")

    def change_journal(self, script):
        with closing(sqlite3.connect(self.folder / "out" / "journal.db")) as database:
            database.executescript(script)


@pytest.fixture
def lab(tmp_path, run):
    return Lab(tmp_path, run)


def test_a_changed_model_is_played_afresh_and_never_mixed_with_the_old(lab):
    lab.run()
    old = lab.games()
    lab.model(pick=0)
    said = lab.run("--games", 8)
    assert "played already" not in said
    assert "learner:Learner no longer plays its saved games" in said
    lab.run("--games", 16)
    assert lab.games() == lab.fresh_games("--games", 16)
    assert not lab.games().startswith(old)


def test_a_change_that_shows_in_few_games_at_one_table_retires_all_of_that_bots(lab):
    line_ups = '["learner:Learner,random", "learner:Learner,random,random", "random,random"]'
    lab.write("study.toml", f'game = "clues"\nbots = {line_ups}\ngames = 150\n')
    lab.run()
    lab.model(pick=0, one_in=10, at=[3])
    assert "450 games on 1 worker. Resuming after 150." in lab.run()
    assert lab.games() == lab.fresh_games()


def test_an_unchanged_bots_games_are_kept_from_a_journal_as_the_release_wrote_it(lab):
    lab.run("--games", 200)
    games = lab.games()
    lab.change_journal("DROP TABLE IF EXISTS sources")
    said = lab.run("--games", 200)
    assert "Playing 43 of the 200 saved games again" in said
    assert "All 200 games have been played already." in said
    assert ((lab.folder / "made").stat().st_size, lab.games()) == (43, games)


def test_a_model_that_no_longer_fails_in_a_few_games_is_played_afresh(lab):
    lab.model(pick=9999, one_in=100)
    assert "learner:Learner failed" in lab.run("--games", 300)
    lab.model(pick=-1)
    said = lab.run("--games", 300)
    assert (AFRESH in said, "failed" in said) == (True, False)


def test_a_bot_with_luck_of_its_own_is_played_afresh_unless_the_user_vouches_for_it(lab):
    lab.model(luck=True)
    lab.run()
    first = lab.games()
    assert "learner:Learner does not play the same game twice" in lab.run()
    assert (second := lab.games()) != first
    assert "played already" in lab.run("--no-recheck")
    assert lab.games() == second


def test_one_slow_move_in_the_check_costs_no_games(lab):
    lab.run("--bot-seconds", 2)
    lab.write("busy", "")
    assert "played already" in lab.run("--bot-seconds", 2)
    assert not (lab.folder / "busy").exists()


def test_an_own_game_whose_data_file_has_changed_is_played_afresh(lab):
    lab.write("study.toml", OWN_GAME)
    lab.run()
    assert "played already" in lab.run()
    lab.model(pick=5)
    assert "Silt, with its bots and measures, no longer plays" in lab.run()
    assert lab.games() == lab.fresh_games()


def test_built_in_bots_are_rechecked_only_after_prismbox_itself_has_changed(lab):
    lab.write("study.toml", 'game = "clues"\nbots = ["random"]\nskill = false\ngames = 6\n')
    lab.run()
    games = lab.games()
    assert "again" not in lab.run()
    # As if other source, with this version number, had measured the games in another way.
    lab.change_journal("""UPDATE games SET entry = replace(entry, '"length":', '"length":9')""")
    lab.change_journal("DROP TABLE IF EXISTS sources")
    assert AFRESH in lab.run()
    assert lab.games() == games


def test_a_cluster_does_not_play_on_with_the_model_of_an_earlier_run(lab, tmp_path):
    with local_cluster(tmp_path, workers=1) as (address, _):
        lab.run("--scheduler", address)
        lab.model(pick=0)
        assert AFRESH in lab.run("--scheduler", address)
    assert lab.games() == lab.fresh_games()


def test_a_worker_with_another_model_is_refused(lab, tmp_path, monkeypatch):
    lab.write("theirs.json", '{"pick": 0}')
    monkeypatch.setenv("MODEL", str(tmp_path / "theirs.json"))
    with local_cluster(tmp_path, workers=1) as (address, _):
        monkeypatch.delenv("MODEL")
        said = lab.run("--scheduler", address, status=2)
    assert "with learner:Learner against random differently" in said


def test_a_worker_that_holds_an_earlier_own_game_is_refused(lab, tmp_path, monkeypatch):
    lab.write("study.toml", OWN_GAME)
    monkeypatch.setenv("PYTHONPATH", lab.env["PYTHONPATH"])
    with local_cluster(tmp_path, workers=1) as (address, _):
        lab.run("--scheduler", address)
        lab.model(pick=5)
        assert "plays Silt with random bots differently" in lab.run(
            "--scheduler", address, status=2
        )
        lab.write("site/silt.py", GAME.replace("score +", "score -"))
        assert "has other source for Silt" in lab.run("--scheduler", address, status=2)
