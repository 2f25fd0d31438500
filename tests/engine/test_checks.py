"""The checks for an author's slips are a wrapper, which other people's games get by default."""

import copy
import pickle
from random import Random

import pytest

import prismbox
from prismbox.conformance.playthrough import positions, seen_by_all
from prismbox.engine.chance import Chance
from prismbox.engine.checks.wrapper import CheckedState, with_checks
from tests.conformance.slips import Guess, GuessState
from tests.conformance.tables import TABLES, name_of
from tests.packages import installed
from tests.playing import GAMES, finished, legal, play


def start(state, seed):
    state.chance = Chance(seed)
    state._call_set_up()
    return state


@pytest.mark.parametrize("table", TABLES, ids=name_of)
def test_the_wrapper_changes_nothing_in_our_games(table):
    game = prismbox.load(table[0], **table[1])
    bare, wrapped = game.new(1), start(with_checks(game.blank()), 1)
    for step, pair in enumerate(zip(positions(bare), positions(wrapped), strict=True)):
        if step == 8 and game.players > 2 and not bare.is_over:
            for state in pair:
                state.resign(state.to_act[0])
        assert wrapped.to_act == bare.to_act
        if step % 50 == 2:
            assert [*map(wrapped.view, bare.all_seats)] == [*map(bare.view, bare.all_seats)]
    assert (wrapped.record(), seen_by_all(wrapped)) == (bare.record(), seen_by_all(bare))


@pytest.mark.parametrize("game_id", GAMES)
def test_our_games_go_unwrapped(game_id):
    assert not isinstance(prismbox.load(game_id).new(1), CheckedState)


def test_another_game_is_wrapped_however_it_is_reached(tmp_path):
    with installed(tmp_path):
        game = prismbox.load("mud")
        state = game.new(1)
        sent = pickle.loads(pickle.dumps(state.perspective(0)))
        reached = [
            state,
            type(game)({}).new(1),
            pickle.loads(pickle.dumps(game)).new(1),
            pickle.loads(pickle.dumps(state)),
            state.copy(),
            copy.deepcopy(state),
            state.perspective(0).sample(Random(0)),
            sent.sample(Random(0)),
            prismbox.replay(state.record()),
        ]
    for each in reached:
        assert isinstance(each, CheckedState)
        assert isinstance(each, type(game.blank()))
        # Mud lists an action twice when a hand holds two of a card.
        each.hands[1 - each.to_act[0]] = ["red 1", "red 1"]
        assert legal(play(each, legal(each)[0])) == [f"red 1 into {pot}" for pot in "ABC"]


def game_with(**members):
    return type("Game", (Guess,), {"state": type("State", (GuessState,), members)})({})


def test_the_rules_may_call_their_own_hooks_unchecked():
    def _legal(self, seat):
        return GuessState._legal(self, seat) if seat in self.acting else []

    def _play(self, seat, action):
        self.acting = [each for each in self.acting if each != seat]
        assert self._legal(seat) == []
        GuessState._play(self, seat, action)

    assert finished(game_with(_legal=_legal, _play=_play).new(1)).is_over


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("a", False), ("a", False)),
        (("a", True), ("a 1", False)),
        (("a 1", False), ("a", True)),
    ],
)
def test_two_draws_cannot_share_a_name(first, second):
    state = Guess({}).new(1)
    state._pick(first[0], range(9), numbered=first[1])
    with pytest.raises(ValueError, match="it names two draws 'a"):
        state.copy()._shuffle(second[0], [(0,), (1,)], numbered=second[1])


@pytest.mark.parametrize("wrap", [with_checks, lambda state: state], ids=["wrapped", "bare"])
class TestTheEnginesRulesHoldWithOrWithoutIt:
    def test_draws_of_one_name_are_numbered(self, wrap):
        state = start(wrap(Guess({"players": 3}).blank()), 1)
        assert state.record()["chance"] == {"die 1": 4, "die 2": 3, "die 3": 5}

    def test_a_view_has_the_common_fields(self, wrap):
        view = start(wrap(Guess({}).blank()), 1).view(1)
        assert [*view][:4] == ["seat", "to_act", "resigned", "result"]

    def test_a_seat_that_has_resigned_cannot_be_made_the_winner(self, wrap):
        state = start(wrap(Guess({"players": 3}).blank()), 1)
        state.resign(0)
        state._finish([0], [9, 1, 2])
        assert state.result.winners == [2]

    def test_a_piece_that_points_at_the_state_points_at_the_copy(self, wrap):
        state = start(wrap(Guess({}).blank()), 1)
        state.earlier, state.piece = state.copy(), {"state": state}
        for twin in (state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            assert twin.piece["state"] is twin
            assert twin.earlier not in (twin, state, state.earlier)
