from statistics import pstdev

import pytest

import prismbox
from prismbox.games.clues.bots import lookahead as lookahead
from prismbox.games.clues.bots.levels import misread
from prismbox.games.clues.sampler import Posterior
from tests.games.clues.tables import GUESS, guess, lift, table


def choice(level, state):
    return prismbox.bot(level, state.game, seed=1).choose(state.perspective(state.to_act[0]))


def odds(state, seat):
    view = state.view(seat)
    return Posterior(
        view["nests"], [*filter(None, view["covers"])], state.game.noise, True
    ).covers()


@pytest.mark.parametrize(("level", "error"), [("easy", 40), ("medium", 20), ("expert", 0)])
def test_each_level_has_its_own_reading_noise_which_is_the_same_at_every_look(level, error):
    reading_noise, view, strays = (
        prismbox.bot(level, prismbox.load("clues")).reading_noise,
        table().view(0),
        [],
    )
    for seed in range(20):
        assert misread(view, reading_noise, seed) == misread(view, reading_noise, seed)
        for seen, shown in zip(misread(view, reading_noise, seed), view["nests"], strict=True):
            pairs = zip(seen["swatches"][0], shown["swatches"][0], strict=True)
            strays += [a - b for a, b in pairs if 80 < b < 175]
    assert pstdev(strays) == pytest.approx(error, rel=0.2)


def test_the_expert_guesses_at_once_when_it_is_sure():
    assert choice("expert", table(noise=0)) == GUESS[4]


def test_the_expert_dares_a_doubtful_guess_only_while_rivals_may_beat_it():
    def dares(state):
        return choice("expert", state).startswith("guess") and max(odds(state, 0).values()) < 0.9

    racing = [lift(table(seed=seed), 4) for seed in range(12)]
    alone = [guess(lift(table(seed=seed)), 0, 0, 0) for seed in range(12)]
    assert sum(map(dares, racing)) >= 3
    assert not any(map(dares, alone))


def test_the_experts_lift_tells_rivals_less_than_a_selfish_one(monkeypatch):
    def told(state, action):
        state = state.copy()
        state.apply(0, action)
        return sum(odds(state, rival)[tuple(GUESS[4].split()[1:])] for rival in (1, 2, 3))

    states = [table(seed=seed) for seed in range(20)]
    wary = [choice("expert", state) for state in states]
    monkeypatch.setattr(lookahead, "RIVAL_ACCURACY", 0)
    gaps = [
        told(state, choice("expert", state)) - told(state, action)
        for state, action in zip(states, wary, strict=True)
        if action.startswith("lift")
    ]
    assert sum(gaps) > 0.3
