from random import Random

import pytest

import prismbox
from prismbox.bots.base import RandomBot, decide
from tests.playing import positions


class Slow(RandomBot):
    def allowance(self, perspective):
        return 0.5


def took(bot_class, thinking):
    game = prismbox.load("clues")
    state = game.new(1)
    clock = iter([100, 100 + thinking]).__next__
    return thinking + decide(bot_class(game, 1), state.perspective(state.to_act[0]), clock).hold


@pytest.mark.parametrize(
    ("thinking", "in_all"), [(0, 0.5), (0.01, 0.5), (0.49, 0.5), (0.6, 1), (1.1, 2), (9, 9)]
)
def test_a_decision_takes_its_allowance_however_long_the_thinking(thinking, in_all):
    assert took(Slow, thinking) == pytest.approx(in_all)


def test_a_bot_with_no_allowance_is_not_held():
    assert took(RandomBot, 0.25) == 0.25


@pytest.mark.parametrize("game_id", ["elements", "spectrum"])
def test_an_experts_allowance_does_not_depend_on_what_it_holds(game_id):
    game = prismbox.load(game_id, **({"rounds": 1} if game_id == "spectrum" else {}))
    expert, other_choices = prismbox.bot("expert", game), 0
    for state in [state.copy() for state in positions(game.new(1), level="easy")][:-1:3]:
        seat = state.to_act[0]
        real = state.perspective(seat)
        redealt = state.perspective(None).sample(Random(0)).perspective(seat)
        other_choices += real.legal_actions != redealt.legal_actions
        assert expert.allowance(real) == expert.allowance(redealt) > 0
    assert other_choices
