"""The two hooks of a designer's own game. The other files here run Mud through every adapter."""

import pytest

import prismbox
from prismbox.conformance.playthrough import Playthrough
from prismbox.conformance.promises import any_numbers_for_agents_fit_each_position
from prismbox.engine.errors import BrokenGame
from prismbox.interop import encoding
from prismbox.interop.pettingzoo import env
from tests.game_files import save_game
from tests.interop.tables import MUD


def test_an_observation_is_the_engines_parts_and_then_the_hooks():
    game = prismbox.load(MUD, players=3, pot_count=2)
    state = game.new(1)
    state.apply(seat := state.to_act[0], state.legal_actions(seat)[0])
    coded, perspective = encoding(game), state.perspective(seat)
    seen = coded.observe(perspective)
    parts = {name: part.tolist() for name, part in coded.split(seen["observation"]).items()}
    own = [each == seat for each in range(3)]
    assert parts == {"seat": own, "to_act": [0, 1, 0], **game.observation_parts(perspective.view)}
    assert len(seen["action_mask"]) == len(game.possible_actions()) == 36


@pytest.mark.parametrize(
    ("hook", "returns", "words"),
    [
        ("possible_actions", "['red 1 into A']", "is legal, and `possible_actions` does not list"),
        ("possible_actions", "{'red 1 into A'}", "must return a list of strings"),
        ("possible_actions", "None", "must return a list of strings, not None"),
        ("observation_parts", "[1, 2]", "must return a dict"),
        ("observation_parts", "{'seat': 1}", "adds the part 'seat' itself"),
        ("observation_parts", "{'top': None}", "'top' must be numbers"),
        ("observation_parts", "{'hand': view['hand']}", "'hand' must be numbers"),
        ("observation_parts", "{'pots': [[1], [1, 2]]}", "in rows of one length"),
        ("observation_parts", "{'out': [1] * len(view['poured'])}", r"began with the shape \(0,\)"),
        ("observation_parts", "{str(len(view['poured'])): 1}", "must give '0' in every position"),
    ],
)
def test_a_slip_in_a_hook_is_named_by_check(hook, returns, words, tmp_path):
    more = f"\nMud.{hook} = lambda self, view=None: {returns}\n"
    game = prismbox.load(save_game(tmp_path / "silt.py", more=more))
    with pytest.raises(BrokenGame, match=f"'silt' has a fault: .*{words}"):
        any_numbers_for_agents_fit_each_position(Playthrough(game))


def test_a_game_with_one_hook_is_told_the_other_and_still_passes_check(tmp_path):
    name = save_game(tmp_path / "silt.py", more="\ndel Mud.observation_parts\n")
    for adapter in (env, encoding):
        with pytest.raises(ValueError, match=r"Give its class `observation_parts`\.$"):
            adapter(name)
    assert any_numbers_for_agents_fit_each_position(Playthrough(prismbox.load(name))) is None
