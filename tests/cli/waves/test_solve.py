"""`prismbox waves solve` and the table's `hint`, as real processes."""

import json
import re
import subprocess
import sys

import pytest

from prismbox.cli.waves.analysis_text import analysis_text
from prismbox.games import waves
from prismbox.games.waves.board.mine import as_data, from_data
from prismbox.games.waves.board.questions import QuizMaster
from tests.cli.conftest import COMMAND
from tests.games.waves.mines import BLACKBODY, DIAMOND, MINE, TWIN

SEVEN = ["N K sky blue", "3 3 grey", "P 8 transparent", "4 4 purple", "G9 yellow", "D5 nothing"]


def notes_of(mine, questions=None):
    master = QuizMaster(from_data(mine))
    return [
        str(each) for each in (map(master.answer, questions) if questions else master.answers())
    ]


def drawn(notes, *extras):
    text = analysis_text(waves.analyse("\n".join(notes), *extras)).plain
    assert max(map(len, text.splitlines())) < 80
    return text


def test_json_is_alone_on_stdout_and_titles_are_mentioned_on_stderr(run, tmp_path):
    (tmp_path / "game.txt").write_text("\n".join(["Friday game", *SEVEN]), encoding="utf-16")
    ran = run("waves", "solve", "game.txt", "--json")
    found = json.loads(ran.stdout)
    assert (ran.returncode, found["count"], found["exact"]) == (0, 7, True)
    assert found.keys() >= {"interval", "mines", "best_question", "suspects", "corrections"}
    assert [note["line"] for note in found["notes"]] == [2, 3, 4, 5, 6, 7]
    assert "Passed over line 1, which is no answer: 'Friday game'" in ran.stderr


def test_piped_notes_with_both_extra_pieces(run):
    mine = MINE | DIAMOND | BLACKBODY
    ran = run("waves", "solve", "-", "--diamond", "--blackbody", "--json", typed=notes_of(mine))
    assert json.loads(ran.stdout)["mines"] == [as_data(from_data(mine))]


def test_steps_are_drawn_or_given_as_json(run):
    notes = ["3 K transparent", "D L blue"]
    shown = run("waves", "solve", "--steps", typed=notes).stdout
    assert "Wave 3 came straight out at K with no colour" in shown
    assert "A · · * · · · · · · ·      3 → K  transparent" in shown
    found = json.loads(run("waves", "solve", "--steps", "--json", typed=notes).stdout)
    assert found["steps"][0]["found"]["empty"] == [f"{row}3" for row in "ABCDEFGH"]
    assert found["end"]["reason"] == "open"


def test_a_wrong_answer_is_found_and_is_no_error(run):
    notes = notes_of(MINE, [*map(str, range(1, 19)), *"ABCDEFGH"])
    notes[10] = "11 P blue"
    ran = run("waves", "solve", typed=notes)
    assert ran.returncode == 0
    assert "No mine fits" in ran.stdout
    assert re.search(r"Probably\n +11 +\d+% +11 P blue +11 P red\n", ran.stdout)


def test_two_wrong_answers_are_named_together():
    notes = notes_of(MINE, [*map(str, range(1, 19)), "A1", "H1"])
    assert "line 19 (A1 red) and line 20 (H1 red)" in drawn([*notes[:-2], "A1 red", "H1 red"])


def test_the_board_has_each_cells_odds_the_few_mines_and_the_best_question():
    found, text = waves.analyse("\n".join(SEVEN)), drawn(SEVEN)
    checked = 0
    for row, line in zip("ABCDEFGH", text.splitlines()[1:17:2], strict=True):
        for column in range(10):
            if (shown := line[3 + 4 * column : 7 + 4 * column].strip()).isdigit():
                empty = found["odds"][f"{row}{column + 1}"].get("nothing", 0)
                assert int(shown) == round(100 * (1 - empty))
                checked += 1
    assert checked > 10
    assert re.findall(r"Mine (\d+)", text) == list("1234567")
    assert "Exactly 7 mines fit." in text
    best = found["best_question"]
    assert f"Best question: {best}, for {found['bits'][best]:.2f} bits.\nRunners-up: " in text


def test_a_solution_and_twins_are_called_solved():
    text = drawn(notes_of(MINE))
    assert text.endswith("Solved: exactly 1 mine fits.")
    assert " A █Y███Y█▀" in text
    assert "they are twins" in drawn(notes_of(TWIN), True, True)


def test_an_estimate_says_that_it_is_one():
    found = waves.analyse("\n".join(SEVEN))
    found |= {"exact": False, "count": 123_456_789, "interval": [120_001_000, 126_912_345]}
    text = analysis_text(found).plain
    assert "About 123,500,000 mines fit. This is an estimate." in text
    assert "95% interval is 120,000,000 to 126,900,000." in text


@pytest.mark.parametrize(
    ("file", "typed", "cause"),
    [
        ("lost.txt", b"", "Cannot read lost.txt: no such file"),
        (".", b"", "This is a folder"),
        ("-", b"Friday\n\n4 absorbed", "Line 3: Nothing is absorbed without the blackbody option"),
        ("-", b"%PDF-1.4", "it is a PDF"),
    ],
)
def test_bad_input_exits_2_with_one_message_before_numba_loads(run, file, typed, cause):
    ran = run("waves", "solve", file, typed=typed, env={"PYTHONPROFILEIMPORTTIME": "1"})
    (message,) = (line for line in ran.stderr.splitlines() if not line.startswith("import time"))
    assert (ran.returncode, ran.stdout) == (2, "")
    assert cause in message
    assert not re.search(r"numba|numpy|pydantic|prismbox\.server|prismbox\.cli\.table", ran.stderr)


def test_unusual_arguments_go_to_the_full_parser(run, tmp_path):
    (tmp_path / "-x").write_text("4 → ∅\n4 red", encoding="utf-8")
    assert "Line 2" in run("waves", "solve", "--blackbody", "--", "-x").stderr
    assert "--blackbody" in run("waves", "solve", "--help").stdout
    for arguments in (["a", "b"], ["--jsn"]):
        ran = run("waves", "solve", *arguments)
        assert (ran.returncode, "Usage" in ran.stderr) == (2, True)


def test_endless_input_is_refused():
    endless = [sys.executable, "-c", "while True: print('4 4 red')"]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as source:
        ran = subprocess.run(
            [*COMMAND, "waves", "solve"], stdin=source.stdout, capture_output=True, timeout=60
        )
        source.kill()
    assert (ran.returncode, ran.stderr) == (2, b"These notes are longer than 100,000 characters.\n")


def test_notes_typed_at_a_real_terminal(screen):
    terminal = screen("waves", "solve")
    assert "press Ctrl-D on an empty line" in terminal.text
    terminal.paste(SEVEN)
    assert terminal.exit_status == 0
    assert "Exactly 7 mines fit." in terminal.text
    assert "\x1b[" in terminal.in_colour


def test_ctrl_c_while_typing_notes_is_quiet(screen):
    terminal = screen("waves", "solve")
    terminal.press("C-c")
    assert (terminal.exit_status, "Traceback" in terminal.text) == (130, False)


@pytest.mark.slow
def test_hints_at_the_terminal_table_lead_to_the_mine(screen):
    table = screen("play", "waves", "--seed", "3")
    assert "Option hints is on." in table.text
    while True:
        assert "Hint 1 of 4. Your sheet has no gem" in table.type("hint")
        assert "Hint 2 of 4." in table.type("hint")
        if not (ask := re.search(r"(?:wave|cell) (\w+)\.", table.type("hint"))):
            break
        table.type(ask[1])
    for _ in range(5):
        while not (gem := re.search(r"To draft it, type: (.*)", table.type("hint"))):
            assert "Hint 4" not in table.latest
        table.type(gem[1])
    table.type("solve")
    table.type("y")
    assert "You won" in table.text


def test_the_terminal_refuses_hints_that_are_off(run):
    ran = run("play", "waves", "--set", "hints=off", typed=["hint"])
    assert "Hints are off at this table." in ran.stderr
