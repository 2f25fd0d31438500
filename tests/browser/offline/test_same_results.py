"""The solver, the puzzles and the bots give under Pyodide just what they give under CPython."""

import inspect

import pytest

import prismbox
from prismbox.bots.rating import Rating, rating_after
from prismbox.games import waves
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.explanation.notes import explain
from prismbox.games.waves.puzzles.numbered import puzzle
from tests.browser.offline.jobs import run_in, run_source, start_jobs
from tests.browser.users.visitor import Visitor
from tests.games.waves.mines import SEVEN_FIT

OPTIONS = {
    "waves": {"players": 2},
    "clues": {},
    "elements": {"players": 3, "closing_turns": True},
    "spectrum": {"players": 3, "rounds": 1},
}


@pytest.fixture(scope="module")
def page(browser, static_host):
    visitor = Visitor(browser, static_host.url, 360)
    with visitor.context:
        yield start_jobs(visitor)
    assert visitor.faults == []


def seeded_game(game_id, options):
    game = prismbox.load(game_id, **options)
    levels = ["expert", "medium", "easy", "random"]
    bots = [prismbox.bot(levels[seat], game, seed=seat) for seat in range(game.players)]
    state = game.new(seed=7)
    while not state.is_over:
        seat = state.to_act[0]
        state.apply(seat, bots[seat].choose(state.perspective(seat)))
    return state.record()


def test_the_job_runs_in_pyodide(page):
    assert run_source(page, "import sys", "sys.platform") == "emscripten"


def test_the_51_counts(page, reference):
    cases = reference("counts.json")
    given = [("\n".join(each["notes"]), each["diamond"], each["blackbody"]) for each in cases]
    counts = [run_in(page, waves.count_mines, *each) for each in given]
    assert counts == [waves.count_mines(*each) for each in given]
    assert (counts, len(counts)) == ([each["count"] for each in cases], 51)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_puzzle(page, grade):
    assert run_in(page, puzzle, grade, 5) == puzzle(grade, 5)


def test_proved_steps(page):
    hard = "\n".join(str(Answer(**each)) for each in puzzle("hard", 2)["answers"])
    for given in [(hard,), ("B absorbed\nD L blue\n3 K transparent", True, True)]:
        assert run_in(page, explain, *given) == explain(*given)


def test_analyses(page):
    for given in [(SEVEN_FIT,), ("3 R sky blue\n12 H green",), ("B absorbed", True, True)]:
        here, there = waves.analyse(*given), run_in(page, waves.analyse, *given)
        # Two libraries' logarithms may differ in the last digit.
        assert there.pop("bits") == pytest.approx(here.pop("bits"), rel=1e-12)
        assert there == here


def test_a_rating(page):
    given = prismbox.load("clues"), Rating(1000, 250), ["easy"] * 3, [1, 0, 1, 2]
    assert run_in(page, rating_after, *given) == pytest.approx(rating_after(*given))


@pytest.mark.parametrize("game", OPTIONS)
def test_a_seeded_game(page, game):
    source = f"import prismbox\n{inspect.getsource(seeded_game)}"
    there = run_source(page, source, f"seeded_game({game!r}, {OPTIONS[game]!r})")
    assert there == seeded_game(game, OPTIONS[game])
