import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import prismbox
from prismbox.interop.openspiel import bot, register
from tests.conformance.pieces import CONSERVED
from tests.conformance.secrets import with_other_secrets
from tests.interop.tables import MUD, OTHER, each_built_in, each_game, each_table, over

SHORT = {"spectrum": {"rounds": 1}, "clues": {"noise": 64}}


def load(game_id, **options):
    name = register(MUD) if game_id == MUD else f"prismbox_{game_id}"
    return pyspiel.load_game(name, {"rng_seed": 1, **options})


def positions(state, rng):
    """By kind of action, or the many guesses would end each game before its last phase."""
    while not state.is_terminal():
        yield state
        kinds = {}
        for action in state.legal_actions():
            kinds.setdefault(state.action_to_string(action).split()[0], []).append(action)
        state.apply_action(rng.choice(rng.choice([*kinds.values()])))


def phases(game):
    found = {}
    for seed in range(3):
        for state in positions(game.new_initial_state(), Random(seed)):
            verbs = {state.action_to_string(each).split()[0] for each in state.legal_actions()}
            if frozenset(verbs) not in found:
                found[frozenset(verbs)] = state.clone()
    assert len(found) > 1
    return found.values()


@pytest.mark.slow
@each_table
def test_openspiels_random_sim_test_passes(game_id, options):
    game = load(game_id, **options)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.num_players() == prismbox.load(game_id, **options).players


@over(OTHER)
def test_options_survive_a_clone_a_sample_a_pickle_and_the_games_string(game_id, options):
    game, expected = load(game_id, **options), prismbox.load(game_id, **options)
    state = game.new_initial_state()
    assert state.episode.state.record() == expected.new(1).record()
    for each in (
        game.new_initial_state(),
        state.clone(),
        copy.deepcopy(state),
        pickle.loads(pickle.dumps(state)),
        state.resample_from_infostate(0, Random(0).random),
        pyspiel.load_game(str(game)).new_initial_state(),
        pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[1],
    ):
        assert each.episode.state.game.options == expected.options


@each_built_in
def test_in_every_phase_samples_keep_the_information_state_and_the_pieces_and_vary(game_id):
    rng = Random(0)
    for state in phases(load(game_id, **SHORT.get(game_id, {}))):
        seat, real = state.current_player(), state.episode.state
        samples = [state.resample_from_infostate(seat, rng.random) for _ in range(8)]
        for sample in samples:
            assert sample.information_state_string(seat) == state.information_state_string(seat)
            assert sample.observation_tensor(seat) == state.observation_tensor(seat)
            assert (sample.legal_actions(), sample.history()) == (state.legal_actions(), [])
            CONSERVED[game_id](sample.episode.state)
        # Before a mine is built there is none to guess, and enough answers leave one.
        if game_id != "waves" or not (real.is_building or min(map(len, real.asked)) > 6):
            rival = (seat + 1) % state.num_players()
            assert len({sample.observation_string(rival) for sample in samples}) > 1


@each_built_in
def test_other_secrets_give_the_same_information_state(game_id):
    game, rng, compared = load(game_id, **SHORT.get(game_id, {})), Random(0), 0
    for state in phases(game):
        seat, twin = state.current_player(), game.new_initial_state()
        if other := with_other_secrets(state.episode.state, seat, rng):
            compared += 1
            twin.episode.state = other
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.observation_string(seat) == state.observation_string(seat)
    assert compared


@each_built_in
def test_an_information_state_recalls_each_of_the_seats_own_decisions(game_id):
    game = load(game_id, **SHORT.get(game_id, {}))
    for state in phases(game):
        seat, actions = state.current_player(), state.legal_actions()[:10]
        after = {state.child(action).information_state_string(seat) for action in actions}
        assert len(after) == len(actions)


def test_clones_searches_and_observations_do_not_shift_the_next_deal():
    def second_deal(is_busy):
        game = load("elements")
        state = game.new_initial_state()
        state.legal_actions()
        if is_busy:
            state.clone().resample_from_infostate(0, Random(0).random).observation_tensor(0)
            game.observation_tensor_shape()
            list(positions(state, Random(0)))
        return game.new_initial_state().information_state_string(0)

    first = load("elements").new_initial_state().information_state_string(0)
    assert second_deal(is_busy=True) == second_deal(is_busy=False) != first


@each_built_in
def test_openspiels_own_ismcts_finds_a_move(game_id):
    game, rng = load(game_id, **SHORT.get(game_id, {})), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
    search = ismcts.ISMCTSBot(game, evaluator, 0.7, 4, random_state=rng)
    for state in [*phases(game)][:3]:
        assert search.step(state) in state.legal_actions()


def test_our_bots_play_under_openspiels_own_loop_and_its_environment_steps():
    game = load("clues", players=2)
    bots = [bot(level, game, 1) for level in ("easy", "random")]
    assert sum(evaluate_bots.evaluate_bots(game.new_initial_state(), bots, np.random)) == 1
    environment = rl_environment.Environment(game)
    step = environment.reset()
    while not step.last():
        seen = step.observations
        step = environment.step(seen["legal_actions"][seen["current_player"]][:1])
    assert sum(step.rewards) == 1


def ending(state):
    for _ in positions(state, Random(5)):
        pass
    return state.episode.state.record(), state.history()


@each_game
def test_a_game_that_is_serialised_in_mid_game_plays_on_and_deals_on_as_the_original(game_id):
    game = load(game_id, **SHORT.get(game_id, {}))
    played = [state.clone() for state in positions(game.new_initial_state(), Random(0))]
    texts = [pyspiel.serialize_game_and_state(game, state) for state in played[::40] + played[-1:]]
    next_deal = ending(game.new_initial_state())
    for state, text in zip(played[::40] + played[-1:], texts, strict=True):
        restored_game, restored = pyspiel.deserialize_game_and_state(text)
        seat = state.current_player()
        assert restored.information_state_string(seat) == state.information_state_string(seat)
        assert ending(restored) == ending(state.clone())
    assert ending(restored_game.new_initial_state()) == next_deal


def test_restoring_a_state_shifts_the_deals_of_no_other_game():
    (saved := load("clues").new_initial_state()).legal_actions()
    other, under_way = load("clues", rng_seed=2), load("clues")
    expected = [ending(under_way.new_initial_state()) for _ in range(3)]
    under_way = load("clues")
    for deal in expected:
        assert ending(under_way.new_initial_state()) == deal
        under_way.deserialize_state(saved.serialize())
    other.deserialize_state(saved.serialize())
    assert ending(other.new_initial_state()) == ending(
        load("clues", rng_seed=2).new_initial_state()
    )


@each_game
def test_the_environments_own_seed_repeats_its_deals_and_it_gives_the_full_state(game_id):
    def deals(seed, **parameters):
        game = load(game_id, **parameters)
        environment = rl_environment.Environment(game, include_full_state=True)
        environment.seed(seed)
        texts = [environment.reset().observations["serialized_state"] for _ in range(2)]
        return [pyspiel.deserialize_game_and_state(each)[1].episode.state for each in texts]

    def seeds(seed, **parameters):
        return [state.chance.seed for state in deals(seed, **parameters)]

    assert deals(7)[0].record() == prismbox.load(game_id).new(7).record()
    assert seeds(7) == seeds(7, rng_seed=-1) != seeds(8)
    assert len({*seeds(7), *seeds(None), *seeds(None)}) == 6


def test_the_environment_still_seeds_openspiels_own_games():
    def hands():
        (environment := rl_environment.Environment("leduc_poker")).seed(3)
        return [environment.reset() and environment.get_state.history() for _ in range(9)]

    assert hands() == hands()


def test_its_chance_is_called_sampled_and_has_no_nodes():
    state = (game := load("clues")).new_initial_state()
    listed = next(
        each for each in pyspiel.registered_games() if each.short_name == "prismbox_clues"
    )
    modes = {each.chance_mode for each in (game.get_type(), state.get_type(), listed)}
    assert modes == {pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC}
    assert not state.is_chance_node()


@each_game
def test_a_tensor_is_the_encodings_array_as_floats(game_id):
    game = load(game_id, **SHORT.get(game_id, {}))
    coded = prismbox.interop.encoding(game.encoding.game)
    for state in [each.clone() for each in positions(game.new_initial_state(), Random(0))][::10]:
        seen = coded.observe(state.episode.state.perspective(state.current_player()))
        assert repr(state.observation_tensor()) == repr(seen["observation"].tolist())
        assert state.legal_actions_mask() == seen["action_mask"].tolist()


def test_a_files_game_and_state_unpickle_in_another_process():
    state = load(MUD, players=3).new_initial_state()
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_actions())"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(state))
    assert printed.decode().strip() == str(state.legal_actions())


def test_bad_input_is_named_and_changes_nothing():
    with pytest.raises(ValueError, match="players takes 2 to 4"):
        load("clues", players=9)
    state = load("clues").new_initial_state()
    with pytest.raises(prismbox.IllegalAction, match=r"Action 1 \(lift 1 medium\) is not legal"):
        state.apply_action(1)
    assert state.history() == []
    with pytest.raises(ValueError, match="player from 0 to 3, not -1"):
        state.observation_tensor(-1)
    with pytest.raises(ValueError, match="takes a prismbox game"):
        bot("easy", pyspiel.load_game("tic_tac_toe"))


@pytest.mark.parametrize(
    ("adapter", "library", "extra"),
    [
        ("openspiel", "pyspiel", "openspiel"),
        ("pettingzoo", "pettingzoo", "rl"),
        ("gymnasium", "gymnasium", "rl"),
    ],
)
def test_a_missing_library_names_its_extra(adapter, library, extra):
    code = f"import sys; sys.modules[{library!r}] = None; import prismbox.interop.{adapter}"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert f"Install prismbox[{extra}]" in ran.stderr
