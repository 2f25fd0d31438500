"""Whole games in tmux at 80 columns. Moves are chosen from what the screen shows."""

import json
import re

import pytest

import prismbox
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.text.sheet import Sheet, short_name

pytestmark = pytest.mark.slow


def saved(home, folder="saved"):
    (path,) = (home / folder).glob("*.json")
    return json.loads(path.read_text(encoding="utf-8"))


def slip(table, home, *lines):
    before = saved(home)["actions"]
    for line in lines:
        table.type(line)
        assert saved(home)["actions"] == before
    table.type("board")


def assert_finished(table, home):
    assert table.exit_status == 0
    assert "Game over." in table.text
    assert prismbox.replay(saved(home, "finished")).is_over
    assert not list((home / "saved").glob("*"))


def test_waves_from_the_menu_to_a_right_solution(screen, home):
    table = screen("play", "--seed", "3")
    table.type("waves")
    assert "You sent wave 12: it came out at" in table.type("12")
    assert "You asked about E4" in table.type("e4")
    assert "\x1b[" in table.in_colour
    slip(table, home, "12", "19", "z9", "slove", "solve", "red h10", "", "help", "rules", "shapes")

    truth = Sheet(list(saved(home)["chance"]["mine"]))
    truth.lay(from_data(saved(home)["chance"]["mine"]))
    for piece in truth.pieces:
        table.type(f"{short_name(piece)} {truth.where(piece)}")
    assert "Your draft gives 2 of 2 answers" in table.type("check")
    slip(table, home, "solve", "n")
    table.type("solve")
    table.type("y")
    assert "You won" in table.text
    assert_finished(table, home)


def test_a_points_match_of_clues(screen, home):
    table = screen("play", "clues", "--seed", "2", "--set", "games=2")
    slip(table, home, "7", "red blue", "red blu clear white", "red red blue white", "lift")
    slip(table, home, "red blue clear white", "n")
    while table.exit_status is None:
        nest = re.search(r"Lift a piece \(nest (\d)", table.latest)
        if "(y/n)" in table.type(nest[1] if nest else "red blue clear white"):
            table.type("y")
    assert "You guessed red blue clear white" in table.text
    assert_finished(table, home)


def test_elements(screen, home):
    table = screen("play", "elements", "--seed", "4")
    slip(table, home, "99", "atack b", "attack z", "buy pink", "purge", "take red")
    while table.exit_status is None:
        table.type("1")
    verbs = {
        step["action"].split()[0]
        for step in saved(home, "finished")["actions"]
        if step["seat"] == 0
    }
    assert {"buy", "attack", "lay"} <= verbs
    assert_finished(table, home)


def test_spectrum(screen, home):
    table = screen("play", "spectrum", "--seed", "5")
    slip(table, home, "1a", "9a", "1zz", "purple 5 a", "skip", "!!")
    while table.exit_status is None:
        example = re.search(r"Place a tile, as in (\w+)", table.latest)
        if example:
            if "decides what that collects" in table.type(example[1]):
                table.type(f"{example[1]} red")
        elif "Press Enter" in table.latest:
            table.type("")
        else:
            modifier = re.search(r"lettered tile \((.*)\)", table.latest)
            table.type(modifier[1] if modifier else "1")
    assert "scored" in table.text
    assert_finished(table, home)


@pytest.mark.parametrize(("key", "status"), [("C-c", 130), ("C-d", 0)])
def test_leaving_at_the_prompt_loses_neither_the_game_nor_the_draft(screen, key, status):
    table = screen("play", "waves")
    answer = re.search(r"You sent wave 12.*", table.type("12"))[0]
    table.type("red c4 2")
    table.press(key)
    assert "prismbox resume" in table.text
    assert table.exit_status == status
    assert "Traceback" not in table.text

    table = screen("resume")
    assert answer in table.text
    assert "R red C4 2" in table.text


def test_people_on_one_keyboard_never_see_each_others_hands(screen):
    table = screen("play", "elements", "--people", "2", "--seed", "1")
    assert "Your hand" not in table.text
    first = re.search(r"Over to (Player \w)", table.text)[1]
    assert "Your hand" in table.type("")
    table.type("end")
    table.type("")
    table.type("log")
    assert "Your hand" not in table.text
    assert "drew" not in table.text
    assert re.search(r"Over to (Player \w)", table.text)[1] != first
    table.type("")
    assert f"{first} drew." in table.text
    table.press("C-c")
    assert "Your hand" not in table.text


def test_enter_pressed_twice_neither_hides_ones_news_nor_shows_the_next_hand(screen):
    table = screen("play", "elements", "--people", "2", "--seed", "1")
    table.type("")
    table.press("e", "n", "d", "Enter", "Enter")
    assert table.text.rstrip().endswith("press Enter to hide your screen.")
    table.press("Enter", "Enter")
    assert table.text.rstrip().endswith("Press Enter when nobody else is looking.")
    assert "Your hand" not in table.text
