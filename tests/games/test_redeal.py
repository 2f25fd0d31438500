"""Secrets dealt afresh. `benchmarks/engine/redealing.py` does the same at length."""

from random import Random

import pytest

import prismbox
from prismbox.engine.errors import BrokenGame, NoFreshDeal
from prismbox.engine.redeal import can_redeal, redealt
from prismbox.games.clues.game import Clues
from prismbox.games.clues.sampler import Posterior
from prismbox.games.spectrum.sampling import redeal as spectrum_redeal
from prismbox.games.waves.board.mine import as_data
from prismbox.games.waves.board.questions import action_for
from prismbox.games.waves.notes.reader import read_notes
from prismbox.games.waves.solver.solver import Solver
from tests.conformance.secrets import with_other_secrets
from tests.games import long_games, retries
from tests.games.retries import checked_retry, random_position
from tests.games.waves.mines import MINE, SEVEN_FIT, hunt
from tests.packages import installed
from tests.playing import GAMES, all_seen_by, finished, play

POSITIONS = {"clues": 25, "elements": 40, "spectrum": 25, "waves": 8}


def record_of(state, seat, seed=0):
    return redealt(state, seat, Random(seed)).record()


@pytest.mark.parametrize("game", GAMES)
def test_the_seat_sees_the_same_at_every_move_and_the_old_secrets_have_no_say(game):
    compared = 0
    for seed in range(POSITIONS[game]):
        state, seat = random_position(game, seed)
        other = checked_retry(state, seat, seed)
        # One twin is made from the rules alone, and the other is a retry itself.
        for twin in (with_other_secrets(state, seat, Random(seed)), other):
            if twin and all_seen_by(twin, seat) == all_seen_by(state, seat):
                compared += twin.record() != state.record()
                assert record_of(twin, seat, 99) == record_of(state, seat, 99)
    assert compared >= POSITIONS[game]


@pytest.mark.parametrize(
    ("position", "count"), [(retries.forced_in_elements, 25), (retries.forced_in_spectrum, 6)]
)
def test_a_resigned_seat_gets_a_hand_that_forces_the_same_moves(position, count):
    for seed in range(count):
        state, seat = position(seed)
        assert record_of(state, seat, seed) != state.record()


def test_the_longest_game_of_elements():
    state = long_games.elements(long_games.ELEMENTS_ACTIONS - 1)
    other = redealt(state, 3, Random(0))
    assert sum(old != new for old, new in zip(state.hands, other.hands, strict=True)) > 3


def test_a_search_that_reaches_its_limit_is_refused(monkeypatch):
    monkeypatch.setattr(spectrum_redeal, "BUDGET", 100)
    with pytest.raises(NoFreshDeal, match="Try an earlier move"):
        record_of(*retries.forced_in_spectrum(21))


def test_each_mine_that_fits_is_as_likely():
    pieces = hunt().game.pieces
    answers = [note.answer for note in read_notes(SEVEN_FIT, pieces)]
    fitting = [as_data(mine) for mine in Solver(pieces, answers).listing(7)]
    state = play(hunt(mine=fitting[0]), *(action_for(each.question) for each in answers))
    drawn = [record_of(state, 0, seed)["chance"]["mine"] for seed in range(210)]
    assert [drawn.count(mine) for mine in fitting] == pytest.approx([30] * 7, abs=14)


def test_a_duellist_keeps_its_own_mine_and_the_rival_builds_another():
    state = prismbox.load("waves").new(1, mine=[MINE, MINE])
    other = redealt(state, 0, Random(0))
    assert as_data(other.mines[0]) == as_data(state.mines[0]) != as_data(other.mines[1])


def test_a_rivals_guess_in_clues_fits_what_it_saw_in_the_new_deal():
    state = prismbox.load("clues", players=2, noise=0).new(1)
    rival = state.to_act[0]
    play(state, state.legal_actions(rival)[-1])
    for seed in range(5):
        other = redealt(state, 1 - rival, Random(seed))
        view = other.view(rival)
        odds = Posterior(view["nests"], [*filter(None, view["covers"])], 0, True).covers()
        assert odds[other.guesses[0].colours] > 0


def test_a_finished_game_and_a_game_without_the_hook_are_refused(tmp_path):
    with pytest.raises(ValueError, match="no secrets left"):
        record_of(finished(prismbox.load("clues").new(1)), 0)
    with installed(tmp_path):
        game = prismbox.load("mud")
        assert not can_redeal(game)
        with pytest.raises(ValueError, match="cannot deal its secrets afresh"):
            record_of(game.new(1), 0)


@pytest.mark.parametrize(
    ("rewritten", "fault"),
    [
        (lambda game: game.new(2).record(), "changed what the seat had seen"),
        (lambda game: game.new(1).record() | {"chance": {}}, "broke a record"),
    ],
)
def test_a_hooks_fault_is_named(monkeypatch, rewritten, fault):
    monkeypatch.setattr(Clues, "record_with_fresh_secrets", lambda game, *_: rewritten(game))
    with pytest.raises(BrokenGame, match=fault):
        record_of(prismbox.load("clues").new(1), 0)
