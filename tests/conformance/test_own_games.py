"""The suite on games from other packages: it passes the sound ones, and names each slip."""

import re

import pytest

import prismbox
from prismbox.conformance import check
from prismbox.conformance.suite import Suite
from prismbox.engine.registry import find
from tests.conformance.slips import SLIPS
from tests.packages import installed


@pytest.fixture(scope="module", autouse=True)
def games(tmp_path_factory):
    points = {name: f"tests.conformance.slips:{name}" for name in SLIPS}
    with installed(
        tmp_path_factory.mktemp("games"), guess="tests.conformance.slips:Guess", **points
    ):
        yield


def test_a_sound_game_passes_at_each_table_that_it_allows():
    tables = [trial.game.options for trial in Suite(find("guess"), {"mood": "wild"}).playthroughs]
    assert tables == [{"players": 2, "mood": "wild"}]
    assert check("guess") is None
    with pytest.raises(ValueError, match="Three cannot be wild"):
        check("guess", players=3, mood="wild")


@pytest.mark.parametrize("game_id", SLIPS)
def test_a_slip_is_named(game_id):
    def complaints():
        for promise, complaint, _ in Suite(find(game_id), {"players": 2}).verdicts():
            yield f"{promise} {complaint}"

    assert any(re.search(SLIPS[game_id], each) for each in complaints()), [*complaints()]


def test_a_breach_fails_an_authors_test_with_the_error_that_caused_it():
    with pytest.raises(AssertionError, match="Not kept: random games end") as caught:
        check("crash")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_the_search_beats_chance_at_the_example_with_no_hook():
    game, wins = prismbox.load("mud"), 0
    for seed in range(6):
        state, seat = game.new(seed), seed % 2
        bots = [prismbox.bot("easy" if each == seat else "random", game, seed) for each in (0, 1)]
        while not state.is_over:
            (mover,) = state.to_act
            state.apply(mover, bots[mover].choose(state.perspective(mover)))
        wins += state.result.winners == [seat]
    assert wins >= 5
