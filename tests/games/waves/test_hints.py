"""Hints: what each step tells, and that it tells no secret."""

import pytest

import prismbox
from prismbox.cli.play.seating import set_up_table
from prismbox.games.waves.board.mine import as_data, from_data
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.game import Waves
from prismbox.games.waves.hints import STEPS, hint, next_deduction
from prismbox.games.waves.text.hinter import Hinter
from tests.games.waves.mines import DIAMOND, MINE, MIRRORED, OTHER, hunt, solve
from tests.playing import play

# They leave only the rhombus in doubt, and MINE and OTHER answer them alike.
ALIKE = ["wave 1", "wave 2", "wave 11", "wave A", "wave I", "wave J", "wave 15", "wave 16"]
ALIKE += ["cell A6", "cell A7", "cell H1", "cell H4", "cell D10", "cell G10"]


def hinted(state, step, draft=None, seat=0):
    return hint(state.game, state.view(seat), step, from_data(draft or {}))


def only(*pieces, mine=MINE):
    return as_data(from_data({piece: mine[piece] for piece in pieces}))


def asked(*actions, mine=MINE):
    return play(hunt(hints=True, mine=mine), *actions)


def test_a_draft_that_can_be_finished_has_no_conflict_though_it_misfits_as_it_is():
    state = asked("wave 1", "wave 11")
    assert "no gem" in hinted(state, "conflict")["text"]
    assert hinted(state, "conflict", only("blue")) == {
        "text": "As far as your draft goes, no conflict shows. It may still be wrong.",
        "question": None,
        "gems": {},
    }


def test_a_conflict_names_the_answer_and_only_the_gems_at_fault():
    given = hinted(asked("wave 1", "cell F6", "wave 11"), "conflict", OTHER)
    assert given == {
        "text": "Cell F6 answered nothing. That cannot happen with the white rhombus where you "
        "have it.",
        "question": "F6",
        "gems": only("white-rhombus", mine=OTHER),
    }


def test_a_gem_that_suits_each_answer_alone_may_conflict_with_them_together():
    state = asked("cell C4", "cell D10")
    # Either white cell could be the triangle, but not both.
    far = {"white-rhombus": OTHER["white-rhombus"]}
    given = hinted(state, "conflict", far | only("red"))
    assert given["text"].startswith("No mine that fits all the answers has the white rhombus where")
    assert (given["question"], given["gems"]) == (None, only("white-rhombus", mine=OTHER))


def test_a_broken_rule_and_a_solution_already_tried_are_conflicts():
    overlapping = only("red", "yellow") | {"white-rhombus": [[1, 0], [2, 1], [1, 2], [0, 1]]}
    given = hinted(asked(), "conflict", overlapping)
    assert given["text"] == "In your draft, yellow and white-rhombus overlap."
    assert list(given["gems"]) == ["yellow", "white-rhombus"]
    assert "it was wrong" in hinted(solve(asked(), MIRRORED), "conflict", MIRRORED)["text"]


def test_following_the_hints_solves_the_mine():
    state = asked()
    assert hinted(state, "piece")["text"] == "No gem's place is certain yet."
    while question := hinted(state, "question")["question"]:
        play(state, next(each for each in state.legal_actions(0) if each.endswith(f" {question}")))
    assert state.view(0)["players"][0]["questions"] < 15
    assert "the answers settle the mine" in hinted(state, "question")["text"]
    draft = only("red", mine=MIRRORED)
    while gems := hinted(state, "piece", draft)["gems"]:
        draft |= gems
    assert "You already have every gem" in hinted(state, "piece", draft)["text"]
    assert solve(state, draft).result.winners == [0]


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("draft", [{}, MINE, OTHER, MIRRORED], ids=range(4))
def test_mines_that_the_seat_cannot_tell_apart_give_the_same_hint(step, draft):
    one, other = asked(*ALIKE), asked(*ALIKE, mine=OTHER)
    assert one.view(0) == other.view(0)
    assert QuizMaster(one.mines[0]).answers() != QuizMaster(other.mines[0]).answers()
    assert hinted(one, step, draft) == hinted(other, step, draft)


@pytest.mark.parametrize("draft", [{}, MINE, OTHER], ids=range(3))
def test_a_deduction_never_tells_whether_an_unproved_gem_is_right(draft):
    one, other = (
        next_deduction(state.game, state.view(0), from_data(draft))
        for state in (asked(*ALIKE), asked(*ALIKE, mine=OTHER))
    )
    assert one == other
    assert "white-rhombus" not in one["steps"][0]["known"]["gems"]


def test_a_cell_that_answered_nothing_is_no_deduction_at_a_table():
    state = asked("cell F6")
    end = next_deduction(state.game, state.view(0), ())["end"]
    assert (end["reason"], end["known"]["empty"]) == ("open", ["F6"])


def test_the_terminal_deduces_one_step_after_another():
    state = asked("wave 1", "wave A")
    hinter, view = Hinter(state.game), state.view(0)
    hinter.hint(view, ())
    assert "Hint 2 of 4. Wave 1 came back, yellow." in hinter.hint(view, ()).plain
    assert hinter.deduce(view, ()).plain.startswith("Wave A came back, yellow.")
    assert "To draft it, type: yellow a1 1" in hinter.deduce(view, ()).plain
    assert hinter.deduce(view, ()).plain == (
        "The answers so far empty no more cells, and fix no more gems.\n"
        "To draft it, type: yellow a1 1"
    )


def test_a_duellist_gets_hints_about_the_rivals_mine_and_no_question_on_a_last_turn():
    state = play(hunt(2, starter=0, hints=True), "cell C4", "cell C4")
    assert hinted(state, "conflict", OTHER, seat=0)["question"] == "C4"
    assert hinted(state, "conflict", OTHER, seat=1)["question"] is None
    solve(state, MINE)
    assert "no question left" in hinted(state, "question", seat=1)["text"]


@pytest.mark.parametrize(
    ("make", "seat", "cause"),
    [
        (hunt, 0, "Hints are off"),
        (asked, None, "those who hunt"),
        (lambda: hunt(3, hints=True), 0, "those who hunt"),
        (lambda: prismbox.load("waves", hints=True).new(0), 0, "it is not on"),
        (lambda: solve(asked(), MINE), 0, "it is not on"),
        (lambda: solve(hunt(3, starter=1, hints=True, tries=1), OTHER), 1, "yours is over"),
    ],
    ids=["off", "spectator", "quiz master", "building", "over", "out"],
)
def test_who_gets_no_hint(make, seat, cause):
    with pytest.raises(ValueError, match=cause):
        hinted(state := make(), "question", seat=seat)
    with pytest.raises(ValueError, match=cause):
        next_deduction(state.game, state.view(seat), ())


def test_a_draft_holds_only_this_games_pieces():
    with pytest.raises(ValueError, match="This game has no diamond"):
        hinted(asked(), "conflict", DIAMOND)


@pytest.mark.parametrize(
    ("settings", "people", "bots", "is_on"),
    [
        ([], "1", None, True),
        ([], "1", "easy,easy", True),
        (["hints=off"], "1", None, False),
        ([], "2", None, False),
        (["hints=on"], "2", "easy", True),
    ],
)
def test_the_terminal_preselects_hints_for_one_person(settings, people, bots, is_on):
    assert set_up_table(Waves, settings, people, bots)[0].hints is is_on


def test_hints_are_off_by_default_and_in_a_record_from_before_them():
    record = solve(hunt(), MINE).record()
    assert record["options"].pop("hints") is False
    assert prismbox.replay(record).game.hints is False
