"""What runs or reads each kind of block."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from configparser import ConfigParser
from pathlib import Path
from urllib.parse import parse_qsl

import prismbox
from prismbox.engine.registry import find
from prismbox.games.waves.board import grid
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.tables.calls.options import linked_options
from tests.project.blocks import Command, commands_in
from tests.serving import ROOT


def shell(block, scratch):
    for command in commands_in(block):
        scratch.type(command)


def python(block, scratch):
    printed = scratch.python(block.text)
    for claim in re.findall(r"print\(.*\)  # (.*)", block.text):
        assert claim in printed, f"{claim!r} is not printed next, in:\n{printed}"
        printed = printed.partition(claim)[2]


def study(block, scratch):
    # By the page's own Python, which has the games that the page has installed.
    path = scratch.save(block.file_name or ".study.toml", block.text)
    reader = "__import__('importlib').import_module('prismbox.lab.study.reader')"
    scratch.python(f"assert {reader}.read_study({str(path)!r}).tables")


def project(block, scratch):
    """All or part of an example's pyproject.toml, which installing that example reads."""
    files = ROOT.glob("examples/*/pyproject.toml")
    wholes = [tomllib.loads(path.read_text(encoding="utf-8")) for path in files]
    assert any(_is_part(tomllib.loads(block.text), whole) for whole in wholes)


def _is_part(part, whole):
    if not (isinstance(part, dict) and isinstance(whole, dict)):
        return part == whole
    return all(key in whole and _is_part(value, whole[key]) for key, value in part.items())


def record(block, scratch):
    written = json.loads(block.text)
    assert prismbox.replay(written).record() == written


def tiles(block, scratch):
    assert find("spectrum").component_list().check(scratch.save(".tiles.csv", block.text))


def notes(block, scratch):
    read = read_notes(block.text, pieces_in_play(diamond=False, blackbody=False))
    assert len(read) == len(re.findall(r"(?m)^[^#\n]", block.text))


def links(block, scratch):
    for link in block.text.splitlines():
        game_id, query = link.removeprefix("/new/").split("?")
        fields = parse_qsl(query, strict_parsing=True)
        assert (
            dict(fields).keys() - {"bots"} <= linked_options(find(game_id), query)["options"].keys()
        )


def labels(block, scratch):
    top, *rows, bottom = map(str.split, block.text.splitlines())
    left, right = ([row[at] for row in rows] for at in (0, grid.WIDTH + 1))
    sides = grid.TOP, grid.BOTTOM, grid.LEFT, grid.RIGHT
    assert [top, bottom, left, right] == [*map(list, sides)]
    x, y = grid.CELLS[re.search(r"x is cell (\w+)", block.text)[1]]
    assert rows[y][x + 1] == "x"


def service(block, scratch):
    """Its command is started with its variables, though not by systemd, nor as its user."""
    installed, state = Path(sys.executable).parent, scratch.folder / "state"
    unit = block.text.replace("/opt/prismbox/bin", str(installed))
    if analyze := shutil.which("systemd-analyze"):
        path = scratch.save("prismbox.service", unit)
        ran = subprocess.run([analyze, "verify", path], capture_output=True, encoding="utf-8")
        # A key that it does not know is only a warning.
        assert (ran.returncode, path.name in ran.stderr) == (0, False), ran.stderr
    (parsed := ConfigParser()).read_string(unit)
    keys = parsed["Service"]
    variables = keys["Environment"].replace(f"/var/lib/{keys['StateDirectory']}", str(state))
    env = dict(pair.split("=") for pair in shlex.split(variables))
    scratch.type(Command(keys["ExecStart"].removeprefix(f"{installed}/")), env)
    assert (state / "tables.db").exists()


# By its language and a pattern in it: what reads a block, or the test that does.
READERS = [
    ("sh", r"^/opt/prismbox/", "test_the_documented_backup_and_restore_serve_the_service"),
    ("sh", "", shell),
    ("console", "", shell),
    ("python", "", python),
    ("toml", r"^game = ", study),
    ("toml", r"^\[project", project),
    ("json", r'"format": ', record),
    ("csv", r"\Apiece,value,count$", tiles),
    ("text", r"\A# notes\.txt$", notes),
    ("text", r"\A/new/", links),
    ("text", r"x is cell", labels),
    ("ini", r"^\[Service\]$", service),
    (
        "text",
        r"\AWaves daily mine, ",
        "test_the_daily_mine_is_of_the_local_date_and_arrives_only_at_the_end",
    ),
    ("nginx", r"games\.example\.org", "test_a_game_is_played_through_nginx_with_tls"),
]


def reader_of(block):
    for language, pattern, reader in READERS:
        if block.language == language and re.search(pattern, block.text, re.MULTILINE):
            return reader
    raise AssertionError(f"Nothing runs this {block.language!r} block: add a row to READERS.")
