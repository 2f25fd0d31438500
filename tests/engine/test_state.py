import copy
import pickle
import subprocess
import sys

import pytest

import prismbox
from tests.playing import finished, play, refused


@pytest.mark.parametrize(
    ("game_id", "options", "message"),
    [
        ("spectrun", {}, "Did you mean 'spectrum'"),
        ("chess", {}, "Choose from clues, elements, spectrum or waves"),
        ("elements", {"hand_limt": 5}, "Did you mean 'hand_limit'"),
        ("elements", {"hand_limit": 3}, "takes 0, or 5 to 12, not 3"),
        ("elements", {"negate": "spent"}, "Did you mean 'spend'"),
        ("elements", {"players": True}, "2 to 8"),
        ("elements", {"players": "4"}, "2 to 8"),
        ("waves", {"diamond": "maybe"}, "on or off"),
        ("waves", {"master": ["player"]}, "player or computer"),
    ],
)
def test_a_bad_game_or_option_is_refused_with_the_nearest_name(game_id, options, message):
    with pytest.raises(ValueError, match=message):
        prismbox.load(game_id, **options)


def test_a_switch_takes_on_and_off():
    assert prismbox.load("clues", dark_blue="off").options["dark_blue"] is False


def test_an_illegal_action_names_its_cause():
    state = prismbox.load("elements").new(1)
    other = (state.to_act[0] + 1) % 4
    assert "'end'" in refused(state, "fly")
    assert "not to act" in refused(state, "end", seat=other)
    assert "no seat 9" in refused(state, "end", seat=9)
    assert "no seat -1" in refused(state, "end", seat=-1)
    assert "None is not an action" in refused(state, None)
    assert len(refused(state, "x" * 10**6)) < 300
    with pytest.raises(prismbox.IllegalAction, match="No timer"):
        state.expire()
    with pytest.raises(ValueError, match="no seat -1"):
        state.view(-1)
    state.resign(other)
    with pytest.raises(prismbox.IllegalAction, match="has resigned"):
        state.resign(other)
    assert "over" in refused(finished(state), "end", seat=0)


def test_a_perspective_is_of_the_moment_when_it_was_taken():
    state = prismbox.load("elements").new(1)
    before, perspective = (state.view(0), state.events(0)), state.perspective(0)
    play(state, "end", "end")
    assert (perspective.view, perspective.events) == before


def test_with_no_seed_games_differ():
    game = prismbox.load("elements")
    assert game.new().record() != game.new().record()
    with pytest.raises(ValueError, match="whole number"):
        game.new("seven")


def test_a_long_match_copies_and_pickles():
    state = finished(prismbox.load("spectrum", rounds=12).new(1))
    # Each link of the log would take several frames of a recursive copy.
    assert len(state.events(0)) > sys.getrecursionlimit() / 2
    for twin in (copy.copy(state), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert (twin.record(), twin.events(0)) == (state.record(), state.events(0))


@pytest.mark.parametrize(
    "program",
    [
        "import prismbox; [prismbox.load(g).new(1) for g in ('waves', 'clues')]",
        "import prismbox; prismbox.games.waves.answers({})",
        "from prismbox.cli.app import app; app(['--help'], standalone_mode=False)",
    ],
)
def test_heavy_libraries_load_only_when_needed(program):
    check = "; import sys; print('loaded:', [m for m in ('numba', 'numpy') if m in sys.modules])"
    ran = subprocess.run([sys.executable, "-c", program + check], capture_output=True, text=True)
    assert ran.stdout.endswith("loaded: []\n")
