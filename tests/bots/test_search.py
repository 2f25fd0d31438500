import pytest

import prismbox
from prismbox.bots.search import SearchBot
from tests.bots.toys import Cups, Nim
from tests.playing import GAMES, positions


def searcher(game, seed=0, **changes):
    return type("Searcher", (SearchBot,), changes)(game, seed)


def opening(game, seed=0, **changes):
    return searcher(game, seed, **changes).choose(game.new(0).perspective(0))


@pytest.mark.parametrize("pile", [5, 6, 7, 9, 10, 11])
def test_it_finds_the_one_winning_move(pile):
    assert opening(Nim({"pile": pile}), simulations=2000) == str(pile % 4)


def test_the_tree_sees_what_rollouts_alone_do_not():
    # Against random play, peeking is no use, and to play wins only one time in three.
    assert opening(Cups({"peek": 1}), simulations=600) == "play"
    assert opening(Cups({"peek": 1}), simulations=600, patience=600) == "settle"


@pytest.mark.parametrize("seed", range(3))
def test_it_does_not_count_on_knowing_later_what_it_will_not_be_told(seed):
    assert opening(Cups({"peek": 0}), seed, simulations=600) == "settle"


@pytest.mark.parametrize("simulations", [12, 50, 333])
def test_its_budget_is_a_number_of_simulations(simulations):
    ends = []

    def evaluate(bot, state):
        ends.append(state)
        return [0, 0]

    opening(Nim({}), simulations=simulations, evaluate=evaluate)
    assert simulations - 2 <= len(ends) <= simulations


def test_a_game_can_give_its_own_rollout():
    def perfect(bot, state, seat, rng):
        return str(state.pile % 4 or 1)

    assert opening(Nim({"pile": 99}), simulations=12, rollout=perfect) == "3"


def test_a_game_can_give_its_own_horizon_and_evaluation():
    def evaluate(bot, state):
        return [state.pile % 4 == 0, state.pile % 4 != 0]

    hooks = {"is_horizon": lambda bot, state, start: True, "evaluate": evaluate}
    assert opening(Nim({"pile": 98}), simulations=12, **hooks) == "2"


@pytest.mark.parametrize("game_id", GAMES)
def test_with_no_hooks_it_plays_any_game_and_a_seed_repeats_it(game_id):
    options = {"spectrum": {"rounds": 1}, "clues": {"simultaneous": True}}.get(game_id, {})
    game = prismbox.load(game_id, **options)
    states = [state.copy() for state in positions(game.new(1))][:-1]
    for state in states[:: max(len(states) // 3, 1)]:
        perspective = state.perspective(state.to_act[0])
        choices = {searcher(game, 5, simulations=8).choose(perspective) for _ in range(2)}
        assert len(choices) == 1
        assert choices <= set(perspective.legal_actions)
