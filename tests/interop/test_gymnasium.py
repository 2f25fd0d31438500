import pickle
import warnings
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import prismbox
from prismbox.interop import encoding
from prismbox.interop.gymnasium import env
from tests.game_files import save_game
from tests.interop.tables import each_game, each_table
from tests.serving import ROOT


def chance_only(game_id, **options):
    """Random rivals are the quickest."""
    return env(game_id, ["random"] * (prismbox.load(game_id, **options).players - 1), **options)


def play(environment, seed):
    """Plays at random, and returns all that the agent was given."""
    rng, given = Random(seed), [environment.reset(seed=seed)]
    while len(given) == 1 or not any(given[-1][2:4]):
        given.append(environment.step(rng.choice(np.flatnonzero(environment.action_masks()))))
    return given


@each_game
def test_gymnasiums_check_env_passes_with_no_warning(game_id):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert check_env(env(game_id)) is None


@each_table
def test_each_step_is_the_agents_turn_and_the_last_pays_its_share(game_id, options):
    environment, rng = chance_only(game_id, **options), Random(0)
    coded, (observation, info), is_over = (
        encoding(environment.game),
        environment.reset(seed=1),
        False,
    )
    while not is_over:
        perspective, mask = environment.perspective(), environment.action_masks()
        seen = coded.observe(perspective)
        assert (perspective.seat, mask.dtype) == (environment.seat, bool)
        assert environment.observation_space.contains(observation)
        np.testing.assert_array_equal(observation, seen["observation"], strict=True)
        np.testing.assert_array_equal(info["action_mask"], seen["action_mask"], strict=True)
        assert (mask == seen["action_mask"]).all()
        number = rng.choice(np.flatnonzero(mask))
        observation, reward, is_over, truncated, info = environment.step(number)
        assert not truncated
        assert is_over or reward == 0
    result, seat = prismbox.replay(environment.record()).result, environment.seat
    assert (reward, info["score"]) == (result.share(seat), result.scores[seat])
    assert not environment.action_masks().any()
    with pytest.raises(ValueError, match="Call reset"):
        environment.step(0)


def test_a_win_reaches_the_agent_when_a_rival_moves_last():
    environment, paid_later = chance_only("clues"), 0
    for seed in range(30):
        reward, record = play(environment, seed)[-1][1], environment.record()
        assert reward == prismbox.replay(record).result.share(environment.seat)
        paid_later += reward and record["actions"][-1]["seat"] != environment.seat
    assert paid_later


def test_a_seed_repeats_the_match_and_deals_what_the_game_does_with_any_rivals():
    def record(rivals):
        play(environment := env("elements", rivals), 7)
        environment.reset()
        return environment.record()

    play(environment := env("elements"), 7)
    assert environment.record()["chance"] == prismbox.load("elements").new(7).record()["chance"]
    easy, again, medium = (record([level] * 3) for level in ("easy", "easy", "medium"))
    assert easy == again
    assert easy["chance"] == medium["chance"] != environment.record()["chance"]


def test_the_agent_takes_each_seat_that_plays_to_win_or_the_one_given():
    def seats(environment):
        return {environment.reset(seed=seed) and environment.seat for seed in range(20)}

    assert seats(chance_only("clues", players=3)) == {0, 1, 2}
    assert seats(chance_only("waves", players=3)) == {1, 2}
    assert seats(env("elements", seat=2)) == {2}


def test_rivals_set_the_players_sit_in_order_and_see_only_their_own_seats():
    asked = {}

    class Spy:
        def __init__(self, game, seed):
            self.rng = Random(seed)

        def choose(self, perspective):
            asked[perspective.seat] = [each["hand"] for each in perspective.view["players"]]
            return self.rng.choice(perspective.legal_actions)

    environment = env("elements", [f"{ROOT}/examples/thrifty.py:Thrifty", Spy], seat=2)
    play(environment, 1)
    assert environment.game.players == 3
    assert {seat: [*map(bool, hands)] for seat, hands in asked.items()} == {1: [False, True, False]}


def test_an_illegal_action_resigns_the_game_and_is_logged_once(caplog):
    environment = env("elements")
    for seed in (1, 2):
        environment.reset(seed=seed)
        _, reward, terminated, truncated, info = environment.step(
            environment.action_masks().argmin()
        )
        assert (reward, terminated, truncated) == (0, True, False)
        assert "is not legal" in info["illegal"]
        assert environment.record()["actions"][-1] == {"seat": environment.seat, "action": "resign"}
    assert ["action_masks()" in line for line in caplog.messages] == [True]


def test_a_match_that_ends_before_the_agents_turn_is_dealt_again(tmp_path):
    sudden = "\nMudState._play = lambda self, seat, action: self._finish([seat], [0, 0])\n"
    environment = env(save_game(tmp_path / "sudden.py", more=sudden), ["random"])
    assert {play(environment, seed)[-1][1] for seed in range(8)} == {1}


def test_a_game_that_is_never_finished_is_truncated(monkeypatch):
    monkeypatch.setattr(type(prismbox.load("waves").encoding()), "longest", 3)
    assert play(env("waves", []), 1)[-1][1:4] == (0, False, True)


def test_it_is_copied_in_mid_game_and_runs_in_other_processes():
    environment = env("spectrum", ["easy"], rounds=1)
    environment.reset(seed=1)
    copied, number = pickle.loads(pickle.dumps(environment)), environment.action_masks().argmax()
    assert (copied.step(number)[0] == environment.step(number)[0]).all()

    tables = gymnasium.vector.AsyncVectorEnv([env("clues").spec.make] * 2, context="spawn")
    try:
        _, info = tables.reset(seed=1)
        observations, *_ = tables.step(info["action_mask"].argmax(axis=1))
        assert observations.shape == (2, 334)
    finally:
        tables.close()


def test_bad_input_is_named_and_changes_nothing():
    for make, words in [
        (lambda: env("chess"), "no game 'chess'"),
        (lambda: env("clues", "easy"), "as a list"),
        (lambda: env("clues", ["easy"] * 4), "players takes 2 to 4"),
        (lambda: env("clues", ["easy"], players=4), "give 3 rivals, not 1"),
        (lambda: env("clues", ["hard"]), "no Colorful Clues bot 'hard'"),
        (lambda: env("clues", [3]), "name or its class"),
        (lambda: env("waves", players=3, seat=0), "seat 1 or 2, not 0"),
        (lambda: env("clues").step(0), "Call reset"),
        (lambda: env("clues").action_masks(), "Call reset"),
        (lambda: env("clues").reset(options={"players": 3}), "Give the option players to env"),
    ]:
        with pytest.raises(ValueError, match=words):
            make()
    (environment := env("clues")).reset(seed=1)
    before = environment.record()
    with pytest.raises(prismbox.IllegalAction, match="whole number from 0 to 221"):
        environment.step(222)
    assert environment.record() == before
