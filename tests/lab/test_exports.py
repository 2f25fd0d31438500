"""What the lab makes of an export."""

import json

import pytest

import prismbox
from prismbox.engine.errors import BadInput
from prismbox.lab.analysis.feedback import describe_precision, rating_changes, receptions
from prismbox.lab.run.people import read_people
from prismbox.lab.study.reader import read_study
from tests.playing import finished

STUDY = read_study("clues")
NOON, LATER = "2027-01-01T12:00:00+00:00", "2027-01-01T13:00:00+00:00"


def line(seed, *ratings, variant="Baseline", is_finished=True, **more):
    """A game of two people and two bots, with a move each minute."""
    game = prismbox.load("clues", dark_blue=variant == "Baseline")
    about = {"exported_at": NOON, "last_move_at": NOON, "id": str(seed), "variant": variant}
    about |= {"study": STUDY.title, "begun": True}
    if not is_finished:
        return {**about, "abandoned": True, "game": "clues", "options": game.options, **more}
    record = finished(game.new(seed), seed).record()
    return {
        **about,
        **record,
        "abandoned": False,
        "bots": [None, None, "easy", "easy"],
        "times": [60 * at for at in range(len(record["actions"]))],
        "feedback": [
            {"seat": at, "rating": each, "comment": ""} for at, each in enumerate(ratings)
        ],
        **more,
    }


@pytest.fixture
def read(tmp_path):
    def people_in(*files, ending="\n", encoding="utf-8"):
        for number, lines in enumerate(files):
            text = "".join(json.dumps(each) + ending for each in lines)
            (tmp_path / f"{number}.jsonl").write_bytes(text.encode(encoding))
        return read_people([tmp_path], STUDY)

    return people_in


def receptions_of(people):
    return receptions(people.exported, [])


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8-sig"), ("\r\n\r\n", "utf-16")])
def test_ratings_minutes_and_abandoned_games_go_to_their_variants(read, ending, encoding):
    lines = [
        whole := line(1, 5, 4),
        line(2, 1, abandoned=True),
        line(3, is_finished=False, exported_at=LATER),
        line(4, is_finished=False, variant="No dark blue"),
        line(6, is_finished=False, begun=False, abandoned=False),
        line(7, study=None, variant="Baseline"),
        line(5, is_finished=False, game="waves"),
    ]
    people = read(lines, ending=ending, encoding=encoding)
    assert [(table.played_by, table.games) for table in people.games] == [("people with bots", 2)]
    assert people.notes == ["1 record left out: not a game of Colorful Clues."]
    counts = {
        name: (it.abandoned, it.begun, it.may_go_on) for name, it in receptions_of(people).items()
    }
    assert counts == {"Baseline": (2, 3, 0), "No dark blue": (1, 1, 1)}
    baseline = receptions_of(people)["Baseline"]
    assert (baseline.never_begun, len(baseline.games)) == (1, 4)
    assert (baseline.rating.mean, baseline.ratings.deals) == (pytest.approx(10 / 3), 2)
    first = next(at for at, step in enumerate(whole["actions"]) if step["seat"] < 2)
    assert baseline.minutes[0] == len(whole["actions"]) - 1 - first


def test_a_game_counts_once_as_its_latest_export_has_it(read):
    later, earlier = line(1, 4, exported_at=LATER), line(1, is_finished=False)
    saved = {key: later[key] for key in ("format", "game", "rules", "options", "chance", "actions")}
    people = read([saved], [later], [earlier])
    (game,) = people.exported["Baseline"]
    assert (game.is_abandoned, len(game.feedback)) == (False, 1)
    assert people.notes == ["2 records left out: a repeat."]


@pytest.mark.parametrize(("games", "is_settled"), [(4, False), (12, True)])
def test_a_difference_in_ratings_needs_more_than_a_few_games(read, games, is_settled):
    lines = [line(seed, 4, 4) for seed in range(games)]
    lines += [line(seed + 50, 3, variant="No dark blue") for seed in range(games)]
    found = receptions_of(read(lines))
    assert rating_changes(found)["No dark blue"].excludes(0) == is_settled
    assert f"can show little. A variant has only {games} rated games" in describe_precision(found)


def test_the_caveat_goes_by_the_variant_with_the_fewest_ratings(read):
    lines = [*(line(seed, 4) for seed in range(40)), line(50, 3, variant="No dark blue")]
    assert "only 1 rated game, so chance alone can put 2.0 points" in describe_precision(
        receptions_of(read(lines))
    )


def test_games_of_another_playtest_or_size_are_told_apart(read):
    options = prismbox.load("clues", players=3).options
    people = read([line(1, study="Earlier"), line(2, is_finished=False, options=options)])
    assert list(people.exported) == ["Baseline", "Baseline, 3 players"]
    assert people.notes == ["1 game came from a playtest with another title."]


def test_an_export_with_no_game_yet_is_no_error(read):
    assert read([]) == ({}, ["The records hold no game yet."], {})


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ({"feedback": [{"seat": 0, "rating": 9, "comment": ""}]}, "A rating is 1 to 5, not 9"),
        ({"feedback": [{"seat": 0, "rating": 1}]}, "'comment' is missing"),
        ({"feedback": "good"}, "not as 'prismbox export' wrote it"),
        ({"times": [1]}, "not as 'prismbox export' wrote it"),
        ({"exported_at": "noon"}, "not as 'prismbox export' wrote it"),
        ({"options": {"noise": -1}, "abandoned": True}, "Option noise takes"),
    ],
)
def test_a_damaged_line_is_named(read, damage, said):
    with pytest.raises(BadInput, match=f"0.jsonl, line 2: .*{said}"):
        read([line(1), line(2, **damage)])
