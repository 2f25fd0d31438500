"""Each game's designers are named wherever it is credited."""

import subprocess
import sys

import pytest

import prismbox
from tests.serving import ROOT

DESIGNERS = {
    "waves": "Junghee Choi and Wanjin Gill",
    "clues": "Jorge Arroyo",
    "elements": "Daniel Wilkins",
}


def words_of(path):
    return " ".join((ROOT / path).read_text(encoding="utf-8").split())


def output_of(*arguments):
    command = [sys.executable, "-m", "prismbox", *map(str, arguments)]
    return " ".join(subprocess.check_output(command, encoding="utf-8").split())


@pytest.mark.parametrize(("game_id", "designers"), DESIGNERS.items())
def test_the_game_its_rules_and_the_credits_name_the_designers(game_id, designers):
    assert designers in prismbox.load(game_id).credit
    assert designers in output_of("rules", game_id)
    assert designers in words_of(f"docs/rules/{game_id}.md")
    assert designers in words_of("docs/credits.md")


def test_the_referees_file_names_them_since_it_travels_alone(tmp_path):
    output_of("waves", "referee", "--out", tmp_path / "referee.html")
    assert DESIGNERS["waves"] in words_of(tmp_path / "referee.html")


def test_rule_3_says_why_red_may_be_mirrored():
    rule = words_of("docs/rules/waves.md").partition(" 3. **")[2].partition(" 4. **")[0]
    assert "use both forms" in rule
    assert "a grid on both faces" in rule
