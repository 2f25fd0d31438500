"""Writes a lab journal, and what the lab reports of a playtest's export."""

import shutil
from pathlib import Path

from scripts.freeze.writing import run, write_json
from tests.releases.reports import figures_in, people_in, playtest_arguments
from tests.serving import ROOT

STUDY = """\
game = "elements"
seed = 7
players = 3
bots = ["easy", "thrifty.py:Thrifty, easy, easy"]
skill = false
games = 12
baseline.purge_draw = 0
"""


def write_journal(release: Path, scratch: Path) -> None:
    (scratch / "study.toml").write_text(STUDY, encoding="utf-8")
    shutil.copyfile(ROOT / "examples" / "thrifty.py", scratch / "thrifty.py")
    run(scratch, "lab", "run", "study.toml", "--out=run")
    (folder := release / "lab").mkdir()
    for name in ("study.toml", "thrifty.py", "run/journal.db", "run/games.csv"):
        shutil.copy(scratch / name, folder)
    write_json(folder / "figures.json", figures_in(scratch / "run"))


def write_playtest(release: Path, scratch: Path) -> None:
    run(scratch, *playtest_arguments(release / "playtest", scratch / "run"))
    write_json(release / "playtest" / "people.json", people_in(scratch / "run"))
