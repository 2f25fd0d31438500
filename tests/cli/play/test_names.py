"""A name that one part of prismbox accepts is read by the others."""

import json

import pytest

import prismbox
from prismbox.cli.play import saves
from prismbox.cli.play.seating import Participant
from prismbox.lab.run.journal import Entry
from prismbox.lab.run.people import read_people
from prismbox.lab.study.reader import read_study
from prismbox.tables.calls.reviews import review_of
from prismbox.tables.rooms.people import checked_name
from tests.playing import finished

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NAMES = {
    "no-break space": ("Anne\u00a0Marie", "Anne Marie"),
    "ideographic space": ("山田\u3000花子", "山田 花子"),
    "joined emoji": (f"The Smiths {FAMILY}",) * 2,
    "flag": (f"Ian {SCOTLAND}",) * 2,
    "non-joiner": ("علی\u200cنقی",) * 2,
    "newer than Python's tables": ("Jo \U0001faea",) * 2,
    "direction override": ("\u202eAda", "Ada"),
}


def saved_as(path, name, state):
    participants = [Participant(name), Participant("Bot B", "easy")]
    saves.write(path, saves.SavedGame(state, participants, 1, [None] * 2))
    return path


@pytest.mark.parametrize(("given", "shown"), NAMES.values(), ids=NAMES)
def test_a_saved_name_is_the_same_at_the_terminal_in_a_review_and_in_the_lab(
    tmp_path, given, shown
):
    state = finished(prismbox.load("clues", players=2).new(1))
    path = saved_as(tmp_path / "game.json", given, state)
    assert checked_name(given) == shown
    assert saves.read(path).participants[0].name == shown
    assert json.loads(review_of(path.read_bytes()))["names"][0] == shown
    [[game]] = read_people([path], read_study("clues")).games.values()
    assert Entry(*json.loads(game.entry)).names[0] == shown


def test_such_names_can_be_typed_and_resumed(run):
    given, shown = zip(*NAMES.values(), strict=True)
    begun = run("play", "elements", "--people", ",".join(given))
    for ran in (begun, run("resume")):
        assert [name for name in shown if name not in ran.stdout] == []


def test_a_saved_name_may_be_as_long_as_the_servers(run, tmp_path):
    name = checked_name("Maria del Carmen Fernandez de la Vega II")
    saved_as(tmp_path / "game.json", name, finished(prismbox.load("clues", players=2).new(1)))
    assert saves.read(tmp_path / "game.json").participants[0].name == name
    assert "1 to 16 characters" in run("play", "clues", "--people", name).stderr


@pytest.mark.parametrize("name", ["a\x1b[2J", "a\x9b2J", "a\x07", "a\ud800", "\u200d", "a" * 41])
def test_a_saved_name_that_is_no_name_is_refused_without_being_echoed(run, tmp_path, name):
    saved_as(tmp_path / "game.json", name, prismbox.load("clues", players=2).new(1))
    ran = run("resume", "game.json")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "A name" in ran.stderr
    assert ran.stderr.rstrip("\n").isprintable()
