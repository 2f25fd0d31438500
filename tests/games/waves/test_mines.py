"""Rules 1 to 7: the grid, the pieces, and what a mine answers."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prismbox.games import waves
from prismbox.games.waves.board.geometry import placement_list, placements
from prismbox.games.waves.board.mine import (
    as_data,
    broken_rules,
    from_data,
    is_legal,
    next_places,
    random_mine,
)
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.components import PIECES
from tests.games.waves.mines import BLACKBODY, DIAMOND, HIDDEN, MINE, MIRRORED


def wave(mine, label):
    return tuple(waves.answers(mine)["waves"][label])


def test_rule_01_the_grid_is_ten_wide_and_eight_high():
    assert waves.problems({"yellow": [[10, 8], [8, 8], [10, 6]]}) == []
    for corners in (
        [[11, 8], [9, 8], [11, 6]],
        [[10, 9], [8, 9], [10, 7]],
        [[-1, 0], [1, 0], [-1, 2]],
    ):
        assert waves.problems({"yellow": corners}) == ["yellow is not inside the grid"]


def test_rule_02_labels_run_left_to_right_and_top_to_bottom():
    exits = {label: exit_ for label, (exit_, _) in waves.answers({})["waves"].items()}
    assert [exits[str(number)] for number in range(1, 19)] == list("IJKLMNOPQRABCDEFGH")
    mine = {"blackbody": [[3, 4], [5, 4], [5, 5], [3, 5]]}
    assert list(waves.answers(mine)["cells"]) == ["E4", "E5"]
    absorbed = [label for label in exits if wave(mine, label)[0] is None]
    assert absorbed == ["4", "5", "15", "E", "L", "M"]


def test_rule_03_pieces_lie_in_any_quarter_turn_and_red_may_be_mirrored():
    assert [len(placements(piece)) for piece in PIECES] == [248, 252, 188, 188, 63, 284, 142]
    assert waves.problems(MINE) == waves.problems(MIRRORED) == []
    assert waves.problems({"yellow": [[0, 0], [3, 0], [0, 3]]}) == [
        "yellow is not its proper shape"
    ]
    assert "grid points" in waves.problems({"yellow": [[0.5, 0], [2.5, 0], [0.5, 2]]})[0]


@pytest.mark.parametrize(
    ("other", "problems"),
    [
        ([[2, 0], [6, 0], [4, 2]], []),
        ([[1, 1], [5, 1], [3, 3]], []),
        ([[0, 0], [4, 0], [2, 2]], ["yellow and blue overlap"]),
        ([[0, 2], [2, 0], [4, 2]], ["yellow and blue share a stretch of edge"]),
    ],
)
def test_rule_04_pieces_may_touch_only_at_a_point(other, problems):
    assert waves.problems({"yellow": MINE["yellow"], "blue": other}) == problems


def test_rule_04_no_straight_edge_is_shared_and_no_piece_is_hidden():
    beside = {"yellow": [[3, 2], [5, 2], [5, 4]], "blackbody": [[5, 3], [6, 3], [6, 5], [5, 5]]}
    below = BLACKBODY | {"diamond": [[1, 5], [3, 5], [2, 6]]}
    for mine in (beside, below):
        assert "share a stretch of edge" in waves.problems(mine)[0]
    assert waves.problems(HIDDEN) == ["white-rhombus is hidden: no wave meets it first"]
    assert waves.problems({piece: HIDDEN[piece] for piece in HIDDEN if piece != "red"}) == []


def test_rule_05_slopes_turn_a_wave_square_edges_return_it_and_colours_mix():
    assert wave(MINE, "1") == ("1", "yellow")
    assert wave(MINE, "11") == ("P", "red")
    assert wave(MINE, "3") == ("R", "sky blue")
    assert wave(MINE, "12") == ("H", "green")
    assert wave(MINE, "6") == ("G", "black")
    assert wave(MINE, "14") == ("14", "white")
    assert wave({}, "4") == ("L", "transparent")


def test_rule_05_the_mixes_are_those_of_the_rulebook():
    table = {
        "": "transparent", "r": "red", "y": "yellow", "b": "blue", "w": "white",
        "ry": "orange", "br": "purple", "by": "green", "bry": "black",
        "rw": "pink", "wy": "lemon", "bw": "sky blue",
        "rwy": "light orange", "brw": "light purple", "bwy": "light green", "brwy": "grey",
    }  # fmt: skip
    met_so_far = set()
    for seed in range(300):
        mine = random_mine(list(PIECES)[:5], Random(seed))
        for label in map(str, range(1, 19)):
            answer, route = QuizMaster(mine).trace(label)
            met = "".join(
                sorted({each.piece[0] for each in mine if each.sides.keys() & set(route)})
            )
            assert answer.colour == table[met]
            met_so_far.add(met)
    assert met_so_far == set(table)


def test_rule_06_the_diamond_adds_no_colour_and_the_blackbody_absorbs():
    assert wave(DIAMOND, "6") == ("H", "transparent")
    assert wave(BLACKBODY, "E") == (None, "absorbed")
    assert wave(MINE | BLACKBODY, "9") == (None, "absorbed")


def test_rule_07_a_cell_answers_with_the_colour_in_it():
    cells = waves.answers(MINE | DIAMOND | BLACKBODY)["cells"]
    asked = ["A1", "A6", "H2", "C4", "E10", "H6", "E1"]
    colours = ["yellow", "red", "blue", "white", "white", "transparent", "absorbed"]
    assert [cells[cell] for cell in asked] == colours
    assert "B2" not in cells


@given(st.integers(0, 10**6))
def test_a_wave_gives_the_same_answer_in_reverse(seed):
    answers = waves.answers(as_data(random_mine(list(PIECES), Random(seed))))["waves"]
    for label, (exit_, colour) in answers.items():
        assert exit_ is None or answers[exit_] == [label, colour]


@pytest.mark.parametrize(
    ("mine", "cause"),
    [
        ({"rde": MINE["red"]}, "Did you mean 'red'"),
        ({"red": "corners"}, "pairs"),
        ({"red": [[0, 1, 2]]}, "pairs"),
        ({"red": [["0", "1"]]}, "pairs"),
        ([1, 2], "piece names"),
    ],
)
def test_what_is_not_a_mine_is_refused_with_the_cause(mine, cause):
    for function in (waves.answers, waves.problems, waves.actions):
        with pytest.raises(ValueError, match=cause):
            function(mine)


def test_only_a_whole_legal_mine_converts_to_actions():
    assert waves.actions(MINE)[0] == "place red 5,1 6,0 7,1 8,0"
    assert [action.split()[1] for action in waves.actions(DIAMOND | MINE)] == [*MINE, "diamond"]
    with pytest.raises(ValueError, match="hidden"):
        waves.actions(HIDDEN)
    with pytest.raises(ValueError, match="exactly these pieces"):
        waves.actions({"red": MINE["red"]})


def test_the_next_places_of_a_piece_are_those_that_keep_the_mine_legal():
    rng, hiding = Random(0), 0
    drafts = [random_mine([*PIECES], rng)[:-1] for _ in range(30)] + [from_data(HIDDEN)[:-1]]
    for draft in drafts:
        for piece in PIECES.keys() - {each.piece for each in draft}:
            mines = {each: (*draft, each) for each in placement_list(piece)}
            assert next_places(draft, piece) == [each for each in mines if is_legal(mines[each])]
            hiding += any("hidden" in "".join(broken_rules(mine)[:1]) for mine in mines.values())
    assert hiding
