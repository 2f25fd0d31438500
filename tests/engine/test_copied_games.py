"""Our games are what authors copy. A copy in another package, under another id, must work."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import prismbox
from prismbox.conformance.playthrough import seen_by_all
from prismbox.engine.checks.wrapper import CheckedState
from prismbox.engine.registry import is_built_in
from tests.packages import declaring, installed
from tests.playing import GAMES, finished
from tests.serving import Server

POINTS = {f"my_{name}": f"my_{name}.game:{name.capitalize()}" for name in GAMES}


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """Installs the copies in this process, and gives the variables for another."""
    folder = tmp_path_factory.mktemp("copies")
    for name in GAMES:
        copied = folder / "site" / f"my_{name}"
        source = Path(prismbox.games.__file__).with_name(name)
        shutil.copytree(source, copied, ignore=shutil.ignore_patterns("__pycache__"))
        for path in copied.rglob("*.py"):
            text = path.read_text(encoding="utf-8").replace(f"prismbox.games.{name}", copied.name)
            path.write_text(text.replace(f'id = "{name}"', f'id = "my_{name}"'), encoding="utf-8")
    with installed(folder, **POINTS):
        yield declaring(folder, **POINTS)


@pytest.mark.parametrize("name", GAMES)
def test_it_is_checked_and_plays_as_the_original_does(env, name):
    ours, theirs = (finished(prismbox.load(each).new(1)) for each in (name, f"my_{name}"))
    assert isinstance(theirs, CheckedState)
    assert not is_built_in(f"my_{name}")
    assert theirs.record() == ours.record() | {"game": f"my_{name}"}
    assert seen_by_all(prismbox.replay(theirs.record())) == seen_by_all(ours)
    assert str(theirs) == str(ours)


@pytest.mark.parametrize("game_id", POINTS)
def test_it_is_played_in_the_terminal(env, game_id):
    command = [sys.executable, "-m", "prismbox", "play", game_id, "--bots=random"]
    ran = subprocess.run(
        command, input="resign\ny\n", env=os.environ | env, capture_output=True, encoding="utf-8"
    )
    assert (ran.returncode, "Game over." in ran.stdout) == (0, True), ran.stdout + ran.stderr


def test_it_is_played_at_a_served_plain_table(env, tmp_path):
    with Server(tmp_path, env=env) as server:
        for game_id in POINTS:
            players = server.party(game_id, 2)
            for _ in range(3):
                mover = next(each for each in players if each.look()["legal_actions"])
                mover.play(mover.look()["legal_actions"][0])
            seen = players[0].look()
            assert seen["view"]["_board"]
            assert all(each["_text"] for each in seen["events"])
    assert not server.errors


@pytest.mark.parametrize("name", GAMES)
def test_a_subclass_with_another_id_keeps_the_originals_parts(name):
    ours = prismbox.load(name)
    theirs = type("Variant", (type(ours),), {"id": "variant"})({})
    assert str(theirs.new(1)) == str(ours.new(1))
    assert theirs.playtest() is ours.playtest()
    assert type(theirs.encoding()) is type(ours.encoding())
