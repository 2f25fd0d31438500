import json

import pytest

import prismbox
from prismbox.cli.play import saves
from prismbox.cli.play.seating import Participant
from prismbox.engine.errors import BadInput
from prismbox.lab.run.people import read_people
from prismbox.lab.study.reader import read_study
from tests.playing import finished


def game_of(seed, game_id="clues", **options):
    return finished(prismbox.load(game_id, players=2, **options).new(seed), seed)


def test_each_record_joins_its_variant_or_is_counted_as_left_out(tmp_path):
    resigned = prismbox.load("clues", players=2).new(1)
    resigned.resign(0)
    for name, record in {
        "friends": game_of(1, dark_blue=False).record(),
        "with a bot": {**game_of(2).record(), "bots": [None, "easy"]},
        "bots": {**game_of(3).record(), "bots": ["easy", "easy"]},
        "resigned": resigned.record(),
        "other": game_of(4, "elements").record(),
    }.items():
        (tmp_path / f"{name}.JSON").write_text(json.dumps(record), encoding="utf-16")
    participants = [Participant("Player A"), Participant("Bot B", "easy")]
    saves.write(
        tmp_path / "terminal.json", saves.SavedGame(game_of(5), participants, 5, [None] * 2)
    )

    games, left_out, _ = read_people([tmp_path], read_study("clues"))
    assert [(table.variant, table.played_by, table.games) for table in games] == [
        ("No dark blue", "people", 1),
        ("Baseline", "people with bots", 2),
    ]
    assert left_out == [
        "1 record left out: only bots played.",
        "1 record left out: not a game of Colorful Clues.",
        "1 record left out: someone resigned.",
    ]


def test_a_folder_with_no_records_is_refused(tmp_path):
    with pytest.raises(BadInput, match="holds no records"):
        read_people([tmp_path], read_study("clues"))
