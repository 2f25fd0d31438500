import json
from collections import Counter
from math import log2
from random import Random

import pytest

from benchmarks.waves.games import masters, most_bits
from benchmarks.waves.suspects import another_mines
from prismbox.games import waves
from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.mine import as_data, from_data, random_mine
from prismbox.games.waves.board.questions import QUESTIONS, QuizMaster, action_for
from prismbox.games.waves.solver.deduction import Deduction
from prismbox.games.waves.solver.solver import Solver
from tests.games.waves.enumeration import BASE, SEVEN, answers_of, enumerated, notes_of, small_case
from tests.games.waves.mines import MINE, OTHER_TWIN, SEVEN_FIT, TWIN

SOLVED = notes_of(answers_of(MINE, ["3", "12", "4", "9", "1", "E", "15", "J", "7", "Q", "8", "6"]))


@pytest.mark.slow
@pytest.mark.parametrize("extras", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_odds_bits_and_certain_pieces_are_those_of_enumeration(extras, seed):
    pieces, rng = SEVEN if extras else BASE, Random(seed)
    answers = small_case(random_mine(pieces, rng), rng, 48, 0)
    mines = enumerated(pieces, answers)
    analysis = waves.analyse(notes_of(answers), extras, extras)
    assert len(mines) > 1
    assert (analysis["count"], analysis["exact"], analysis["sampled"]) == (len(mines), True, None)
    assert analysis["interval"] == [len(mines)] * 2
    for question in QUESTIONS:
        heard = Counter(QuizMaster(mine).answer(question) for mine in mines)
        shares = {answer: times / len(mines) for answer, times in heard.items()}
        entropy = -sum(share * log2(share) for share in shares.values())
        assert analysis["bits"][action_for(question)] == pytest.approx(entropy, abs=1e-8)
        if question in CELLS:
            assert analysis["odds"][question] == {each.colour: shares[each] for each in shares}
    assert analysis["bits"][analysis["best_question"]] == max(analysis["bits"].values())
    assert set(from_data(analysis["certain"])) == set.intersection(*map(set, mines))
    shown = {from_data(mine) for mine in analysis["mines"]}
    assert shown <= set(mines)
    assert len(shown) == min(len(mines), 10)


def test_sampled_odds_and_bits_are_close_to_the_exact_ones():
    answers = answers_of(MINE, ["3", "1"])
    sampled, exact = Deduction(BASE, answers), Deduction(BASE, answers, wanted=10**7)
    assert exact.survey.has_all
    assert exact.survey.count > 5 * len(sampled.survey.mines)
    shares = sampled.tally / len(sampled.survey.mines)
    assert shares == pytest.approx(exact.tally / exact.survey.count, abs=0.015)
    assert sampled.bits == pytest.approx(exact.bits, abs=0.06)


def test_a_piece_that_only_the_sample_agrees_on_is_not_called_certain():
    answers = answers_of(MINE, ["3", "12"])
    deductions = (Deduction(BASE, answers, wanted=1, seed=seed) for seed in range(100))
    deduction = next(each for each in deductions if len(each.survey.mines) == 1)
    every = Solver(BASE, answers).listing(1000)
    assert set(deduction.certain_pieces().pieces) == set.intersection(*map(set, every))


def test_the_base_game_is_counted_with_no_notes_and_seven_pieces_are_estimated():
    assert waves.analyse("")["count"] == 17_053_178_776
    analysis = json.loads(json.dumps(waves.analyse("", diamond=True, blackbody=True)))
    assert not analysis["exact"]
    assert 1.3e14 < analysis["interval"][0] < analysis["count"] < analysis["interval"][1] < 1.5e14
    assert all(len(mine) == 7 and not waves.problems(mine) for mine in analysis["mines"])


def test_twins_are_a_solution_and_leave_no_question():
    analysis = waves.analyse(notes_of(answers_of(TWIN, QUESTIONS)), True, True)
    assert (analysis["count"], analysis["solved"], analysis["best_question"]) == (2, True, None)
    assert {*map(from_data, analysis["mines"])} == {from_data(TWIN), from_data(OTHER_TWIN)}
    assert not waves.analyse(SEVEN_FIT)["solved"]


def test_the_suspects_are_exactly_the_lines_whose_removal_lets_a_mine_fit():
    rng, noticed, first = Random(0), 0, 0
    for master in masters(12):
        game = most_bits(master)
        at = rng.randrange(len(game))
        while (wrong := another_mines(game[at], rng)) == game[at]:
            pass
        lines = [str(each) for each in (*game[:at], wrong, *game[at + 1 :])]
        analysis = waves.analyse("\n".join(lines))
        if analysis["count"]:
            continue
        noticed += 1
        first += analysis["suspects"][0] == at + 1
        others = {n + 1: [*lines[:n], *lines[n + 1 :]] for n in range(len(lines))}
        freeing = {line for line, rest in others.items() if waves.count_mines("\n".join(rest))}
        assert set(analysis["suspects"]) == freeing
        assert analysis["chances"] == sorted(analysis["chances"], reverse=True)
        assert sum(analysis["chances"]) == pytest.approx(1)
        for line, correction in zip(analysis["suspects"], analysis["corrections"], strict=True):
            assert waves.count_mines("\n".join([*others[line], correction]))
    assert noticed >= 9
    assert first >= 0.7 * noticed


def test_a_forgotten_ingredient_is_found_on_its_line_and_put_back():
    analysis = waves.analyse("Friday game\n\n" + SOLVED.replace("3 R sky blue", "3 R blue"))
    assert (analysis["suspects"][0], analysis["corrections"][0]) == (3, "3 R sky blue")
    assert (analysis["mines"], analysis["best_question"], analysis["odds"]) == ([], None, {})


def test_the_chances_of_two_rare_answers_are_those_of_a_far_larger_sample():
    analysis = waves.analyse("3 R sky blue\n3 3 grey")
    assert analysis["suspects"] == [1, 2]
    assert analysis["chances"][0] == pytest.approx(0.63, abs=0.06)


def test_a_wrong_answer_that_is_noted_twice_makes_both_lines_suspects():
    analysis = waves.analyse(SOLVED.replace("3 R sky blue", "3 R blue\nR 3 blue"))
    assert analysis["suspects"][:2] == [1, 2]
    assert analysis["corrections"][:2] == ["3 R sky blue"] * 2


def test_two_answers_to_one_question_contradict_each_other():
    assert waves.analyse(SOLVED + "\nR 5 sky blue")["suspects"] == [13]
    assert sorted(waves.analyse("E4 red\nE4 nothing")["suspects"]) == [1, 2]


def test_two_wrong_answers_are_named_as_a_pair():
    wrong = SOLVED.replace("3 R sky blue", "3 R grey").replace("12 H green", "12 H pink")
    analysis = waves.analyse(wrong)
    assert analysis["suspects"] == []
    assert [1, 2] in analysis["suspect_pairs"]


def test_notes_with_every_answer_to_every_wave_name_no_suspect():
    lines = (f"{one} {other} red" for one in QUESTIONS[:36] for other in QUESTIONS[:36])
    analysis = waves.analyse("\n".join(lines))
    assert (analysis["count"], analysis["suspects"], analysis["suspect_pairs"]) == (0, [], [])


def test_a_solved_game_gives_its_mine():
    analysis = waves.analyse(SOLVED)
    assert analysis["solved"]
    assert analysis["mines"] == [analysis["certain"]] == [as_data(from_data(MINE))]
