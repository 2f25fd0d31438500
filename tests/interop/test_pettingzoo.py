import json
import re
from random import Random

import numpy as np
import pytest
from gymnasium.spaces import Discrete
from pettingzoo.test import api_test, render_test, seed_test

import prismbox
from prismbox.games.spectrum.board import around, cell_named
from prismbox.games.waves import answers
from prismbox.games.waves.components import BLUE, MIX_NAMED, RED, WHITE, YELLOW
from prismbox.interop.pettingzoo import env
from tests.conformance.secrets import with_other_secrets
from tests.interop.tables import OTHER, each_built_in, each_game, each_table, over, turns
from tests.serving import ROOT

# PettingZoo warns of any dict of observation and mask that is not one of its own games'.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@each_table
def test_pettingzoos_api_test_passes(game_id, options, capsys):
    api_test(env(game_id, **options), num_cycles=1000)
    assert "Passed API test" in capsys.readouterr().out


@each_game
def test_pettingzoos_seed_test_and_render_test_pass(game_id):
    seed_test(lambda: env(game_id))
    render_test(lambda render_mode=None: env(game_id, render_mode=render_mode))


@each_table
def test_from_reset_on_the_mask_is_exactly_the_legal_actions(game_id, options):
    environment = env(game_id, **options)
    for state, seat, seen in turns(environment):
        numbers = np.flatnonzero(seen["action_mask"])
        assert sorted(map(environment.action_name, numbers)) == sorted(state.legal_actions(seat))
        assert environment.observation_space(f"player_{seat}").contains(seen)


@each_game
def test_after_a_reset_step_takes_the_masks_actions_and_no_others(game_id):
    environment = env(game_id)
    environment.reset(seed=1)
    mask, before = environment.last()[0]["action_mask"], environment.record()
    for number in np.flatnonzero(mask == 0):
        with pytest.raises(prismbox.IllegalAction):
            environment.step(number)
    assert environment.record() == before
    for number in np.flatnonzero(mask):
        environment.reset(seed=1)
        environment.step(number)
    environment.reset(seed=1)
    waiting = set(environment.agents) - {environment.agent_selection}
    assert not any(environment.observe(agent)["action_mask"].any() for agent in waiting)


@over(OTHER)
def test_options_survive_a_reset_with_a_seed_or_without(game_id, options):
    environment, game = env(game_id, **options), prismbox.load(game_id, **options)
    for seed in (3, None, 0):
        environment.reset(seed=seed, options={"unknown": 1})
        assert environment.record()["options"] == game.options
    assert environment.record() == game.new(0).record()
    with pytest.raises(ValueError, match="Give the option players to env"):
        environment.reset(options={"players": 3})


def test_the_deals_after_a_seed_differ_and_do_not_depend_on_the_play():
    def deals(is_played):
        environment = env("elements")
        environment.reset(seed=1)
        if is_played:
            list(turns(environment))
        return [environment.reset() or json.dumps(environment.record()) for _ in range(3)]

    assert deals(is_played=True) == deals(is_played=False)
    assert len(set(deals(is_played=False))) == 3


@each_built_in
def test_other_secrets_give_the_same_observation_and_numbers(game_id):
    environment, rng, compared = env(game_id), Random(0), 0
    encoding = environment.game.encoding()
    for at, (state, seat, seen) in enumerate(turns(environment)):
        if at % (7 if at < 50 else 25) == 0 and (other := with_other_secrets(state, seat, rng)):
            compared += 1
            assert (encoding.observe(other, seat) == seen["observation"]).all()
            assert sorted(encoding.numbered(other, seat).numbers) == [
                *np.flatnonzero(seen["action_mask"])
            ]
    assert compared >= 2


@each_built_in
def test_every_part_of_an_observation_is_used_and_documented(game_id):
    environment, seen = env(game_id), []
    for seed in range(3):
        seen += [each["observation"] for *_, each in turns(environment, seed)]
        seen += [environment.observe(agent)["observation"] for agent in environment.agents]
    parts = environment.split(np.array(seen))
    page = (ROOT / "docs" / "researchers" / "environments.md").read_text(encoding="utf-8")
    section = re.search(rf"(?s)\n### `{environment.metadata['name']}`\n(.*?)(\n##|\Z)", page)[1]
    rows = re.findall(r"(?m)^\| (`.*?) \| ([\d×]+) \|", section)
    listed = [(name, shape) for names, shape in rows for name in re.findall(r"\w+", names)]
    shapes = [(name, "×".join(map(str, part.shape[1:]))) for name, part in parts.items()]
    assert listed == shapes[2:]
    assert f"{environment.action_space('player_0').n:,} actions" in section
    # These need other options, or better play.
    idle = {"reshuffled", "closing", "solvers", "idle_turns"}
    assert {name for name, part in parts.items() if not part.any()} <= idle


def test_an_answer_fills_both_its_ends_of_the_mine_that_the_agent_hunts():
    (environment := env("waves", players=1)).reset(seed=1)
    way_out, colour = answers(environment.record()["chance"]["mine"])["waves"]["3"]
    environment.step(environment.action_number("wave 3"))
    parts = environment.split(environment.last()[0]["observation"])
    labels = [*map(str, range(1, 19)), *"ABCDEFGHIJKLMNOPQR"]
    ends = {(2, labels.index(way_out)), (labels.index(way_out), 2)}
    assert {*map(tuple, np.argwhere(parts["exits"][0]))} == ends
    mixed = [bool(MIX_NAMED[colour] & each) for each in (RED, YELLOW, BLUE, WHITE)]
    assert [*parts["waves"][0, 2]] == [1, *mixed, 0]


def test_each_agent_counts_the_seats_from_its_own():
    environment = env("elements", players=3)
    for state, seat, seen in turns(environment):
        parts, order = environment.split(seen["observation"]), np.roll(range(3), -seat)
        assert [*parts["hand"]] == [*state.view(seat)["players"][seat]["hand"].values()]
        assert [*parts["whites"]] == [state.whites[each] for each in order]
        for number in np.flatnonzero(seen["action_mask"][32:34]):
            assert environment.action_name(32 + number) == f"attack {order[1 + number]}"


def test_a_spectrum_cell_goes_by_its_anchor_and_direction():
    environment, checked = env("spectrum", rounds=1), 0
    for state, _, seen in turns(environment):
        cells = environment.split(seen["observation"])["cells"].astype(int)
        for number in np.flatnonzero(seen["action_mask"][: 3 * 52 * 6 * 7]):
            # The formula in the docs.
            slot, anchor, direction, _ = np.unravel_index(number, (3, 52, 6, 7))
            _, colour, value, _, cell, *_ = environment.action_name(number).split()
            beside = around(cell_named("{},{}".format(*cells[anchor])))[direction]
            hand = sorted(tile.name for tile in state.hands[state.to_act[0]])
            assert (hand[slot], beside) == (f"{colour} {value}", cell_named(cell))
            checked += 1
    assert checked > 100


@each_game
def test_the_reward_is_a_share_of_the_win_and_comes_at_the_end(game_id):
    environment = env(game_id)
    for _ in turns(environment):
        assert environment.last()[1:] == (0, False, False, {})
    result, told = prismbox.replay(environment.record()).result, {}
    for agent in environment.agent_iter():
        told[agent] = environment.last()[1:]
        environment.step(None)
    assert told == {
        f"player_{seat}": (result.share(seat), True, False, {"score": score})
        for seat, score in enumerate(result.scores)
    }
    with pytest.raises(ValueError, match="Call reset"):
        environment.step(0)


@each_game
def test_the_state_is_every_agents_observation(game_id):
    environment = env(game_id)
    for _ in turns(environment):
        whole = environment.state()
        assert environment.state_space.contains(whole)
    seen = [environment.observe(agent)["observation"] for agent in environment.possible_agents]
    assert (environment.state().reshape(len(seen), -1) == seen).all()


def test_an_action_space_samples_as_gymnasiums_own_does():
    ours, theirs = env("elements").action_space("player_0"), Discrete(38)
    masks = [*np.random.default_rng(0).integers(2, size=(50, 38), dtype=np.int8), None]
    ours.seed(1), theirs.seed(1)
    for mask in [*masks, np.zeros(38, np.int8), np.ones(76, np.int8)[::2]]:
        assert repr(ours.sample(mask)) == repr(theirs.sample(mask))
    assert ours == theirs
    for mask in (masks[0] * 2, masks[0][1:], masks[0].astype(float), [*masks[0]]):
        with pytest.raises(AssertionError):
            ours.sample(mask)


def test_a_game_that_is_never_finished_is_truncated(monkeypatch):
    environment = env("waves")
    monkeypatch.setattr(type(environment.game.encoding()), "longest", 3)
    environment.reset(seed=1)
    for _ in range(3):
        environment.step(environment.last()[0]["action_mask"].argmax())
    assert environment.last()[1:4] == (0, False, True)


def test_it_renders_the_spectators_board(capsys):
    board = str(prismbox.load("elements").new(4))
    for mode, returned, printed in (("ansi", board, ""), ("human", None, f"{board}\n\n")):
        environment = env("elements", render_mode=mode)
        environment.reset(seed=4)
        assert (capsys.readouterr().out, environment.render()) == (printed, returned)


def test_a_version_can_be_pinned():
    assert env("prismbox_clues_v0", players=3).metadata["name"] == "prismbox_clues_v0"
    with pytest.raises(ValueError, match="has prismbox_clues_v0, and not prismbox_clues_v9"):
        env("prismbox_clues_v9")


def test_bad_input_is_named():
    for make, words in [
        (lambda: env("chess"), "no game 'chess'"),
        (lambda: env("clues", players=9), "players takes 2 to 4"),
        (lambda: env("clues", render_mode="rgb_array"), "render mode"),
        (lambda: env("clues").step(0), "Call reset"),
    ]:
        with pytest.raises(ValueError, match=words):
            make()
    (environment := env("clues")).reset()
    for action in (-1, 222, None, "lift 1 large", 1.0, True):
        with pytest.raises(prismbox.IllegalAction, match="whole number from 0 to 221"):
            environment.step(action)
