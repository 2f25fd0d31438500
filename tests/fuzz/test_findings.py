"""Inputs that once crashed a parser, hung it, or drew a huge message."""

import itertools
import json

import pytest

import prismbox
from prismbox.engine.errors import BadInput, BadRecord
from prismbox.games.waves import count_mines, problems
from prismbox.lab.study.reader import read_study

pytestmark = pytest.mark.usefixtures("guarded")

GAME = 'game = "elements"\n'
LINE_UPS = [",".join(each) for each in itertools.product(["easy", "medium", "expert"], repeat=6)]
VARIANTS = "".join(f"variants.v{number}.reshuffle = true\n" for number in range(100))
STUDIES = {
    "a long hex number": (GAME + "seed = 0x" + "f" * 9000, "not one too large to show"),
    "one for a word": (GAME + "baseline.negate = 0x" + "f" * 9000, "not one too large to show"),
    "a deep key": (GAME + "title" + ".a" * 30_000 + " = 1", "nested too deeply"),
    "a deep quoted key": (GAME + "title" + '."\\""' * 3000 + " = 1", "nested too deeply"),
    "a long key twice": (GAME + f"[{'a' * 9000}]\n" * 2, "Line 3, .* not valid TOML"),
    "backslashes": (GAME + 'title = "' + "\\" * 60_000, "not valid TOML"),
    "hyphens": (GAME + "title = " + "a-" * 30_000 + "=", "not valid TOML"),
    "a long file with many slips": (
        GAME + f"title = '{'a' * 60_000}'\n" + "".join(f"k{n} = x\n" for n in range(99)),
        "not valid TOML",
    ),
    "a long path": (GAME + f'baseline.components = "{"a" * 9000}"', "Cannot read"),
    "many line-ups": (f"{GAME}bots = {LINE_UPS}\n{VARIANTS}", "over 10,000 tables"),
    "many choices": ('game = "waves"\ntactic = "x"', r"Choose from plain, .* or 97 more\."),
}


@pytest.mark.parametrize("name", STUDIES)
def test_a_monstrous_study_is_refused_in_a_few_words(name, tmp_path):
    text, cause = STUDIES[name]
    (path := tmp_path / "study.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=cause) as refused:
        read_study(str(path))
    assert len(str(refused.value).replace(str(path), "")) < 600


@pytest.mark.parametrize(
    "title",
    ["(" * 65_000, "a" + "\u0301\u0316" * 16_000, "\n" * 65_000],
    ids=["brackets", "accents", "empty rows"],
)
def test_a_list_is_read_under_a_monstrous_title(title):
    game = prismbox.load("elements", components=f"{title},x\ncard,count\nred,30\n")
    assert game.box == {"red": 30}


def test_a_long_cell_is_not_cut_down_to_a_number():
    with pytest.raises(BadInput, match="should be a whole number"):
        prismbox.load("elements", components="card,count\nred,30" + " " * 300 + "0\n")


def test_notes_that_swell_when_their_ligatures_are_spelt_out_are_too_long():
    with pytest.raises(BadInput, match="longer than 100,000"):
        count_mines("entry,exit,colour\n1,2," + "\ufdfa" * 9000)


@pytest.mark.parametrize("more", ["NaN", "[" * 600 + "]" * 600], ids=["nan", "deep"])
def test_a_deal_of_clues_holds_nothing_but_covers_and_nests(more):
    record = prismbox.load("clues").new(1).record()
    record["chance"]["deal 1"]["more"] = json.loads(more)
    with pytest.raises(BadRecord, match="'deal 1' is impossible"):
        prismbox.replay(record)


def test_a_huge_corner_beside_a_fraction_is_refused():
    with pytest.raises(BadInput, match="corners of red"):
        problems({"red": [[10**400, 0], [0.5, 1]]})
