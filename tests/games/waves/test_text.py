import pytest

from prismbox.games import waves
from tests.games.waves.mines import MINE, hunt
from tests.playing import play


def typing(*typed, state=None):
    """The presenter after these lines, and its reply to the last."""
    state = state or hunt()
    presenter = state.game.presenter(["Player A"], 0)
    replies = [presenter.read(line, state.view(0), state.legal_actions(0)) for line in typed]
    return presenter, replies[-1]


@pytest.mark.parametrize(
    ("line", "action"),
    [("12", "wave 12"), ("send wave k", "wave K"), ("4e", "cell E4"), ("ask about e4", "cell E4")],
)
def test_a_question_is_typed_as_people_say_it(line, action):
    assert typing(line)[1].actions == [action]


@pytest.mark.parametrize(
    "typed",
    [
        ["red a6"],
        ["r a6 1"],
        ["put red at c2", "move red to a6"],
        ["red a6 3", "flip red"],
        ["red a6 2", "turn red"],
        ["red a6", "clear", "undo"],
        ["red a6", "blue c1", "remove blue"],
    ],
)
def test_a_gem_is_drafted_and_changed_freely(typed):
    presenter, reply = typing(*typed)
    assert (presenter.notes(), reply.actions) == ({"red": sorted(MINE["red"])}, ())


def test_a_draft_is_checked_against_each_answer():
    state = play(hunt(), "wave 11", "wave 1")
    presenter, reply = typing("red a6", "blue a6", "remove blue", "check", state=state)
    assert "gives 1 of 2 answers" in reply.shown.plain
    assert "wave 1 came out at 1, yellow; in your draft: I transparent" in reply.shown.plain
    board = presenter.board(state.view(0)).plain
    assert "✓ 11 → P  red" in board
    assert "✗  1 → 1  yellow" in board


def test_an_illegal_draft_is_kept_and_shown_but_cannot_be_handed_in():
    gems = ["red a6", "yellow a1", "blue g1", "white triangle d9 4", "rhombus a1"]
    assert "yellow and white-rhombus overlap" in typing(*gems)[0].board(hunt().view(0)).plain
    with pytest.raises(ValueError, match="not legal"):
        typing(*gems, "solve")
    assert typing(*gems, "rhombus c4", "solve")[1].actions == ["solve", *waves.actions(MINE)]
