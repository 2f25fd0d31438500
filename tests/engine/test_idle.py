"""Each game's idle options, held against seeded games."""

from functools import cache
from itertools import product
from random import Random

import pytest

import prismbox
from prismbox.engine.errors import BadInput
from prismbox.engine.options import Components, Switch
from prismbox.engine.registry import declaration_problem, find
from tests.packages import installed
from tests.playing import GAMES

COLOURS = "12 red, 12 green, 12 yellow, 12 blue"
LISTS = {
    "elements": [f"{COLOURS}, 9 white", f"{COLOURS}, 12 black", COLOURS],
    "spectrum": ["12 red 10, 12 red 20, 12 blue 20, 12 green 30, 9 x5, 9 x-5"],
}
SEEDS = 60


def ends(game, name):
    """Values of an option that lie far apart."""
    option = game.option(name)
    if isinstance(option, Components):
        return ["", *LISTS[game.id]]
    if isinstance(option, Switch):
        return [False, True]
    if name == "players" or isinstance(option.default, str):
        return option.values
    return [*dict.fromkeys([option.default, option.values[0], option.values[-1]])]


def made(game, options):
    try:
        return game(options)
    except BadInput:
        return None


def settings(game):
    """The short game, and that with any one option at an end."""
    short = {key: value for key, value in game.short.items() if key != "players"}
    changes = ({name: value} for name in game.declared() for value in ends(game, name))
    return {repr(each): each for change in changes if (each := made(game, short | change))}.values()


def alternatives(game, name):
    chosen = (made(type(game), game.options | {name: each}) for each in ends(type(game), name))
    return [each for each in chosen if each]


def played(game, seed, level):
    return _played(type(game), tuple(game.options.items()), seed, level)


@cache
def _played(declared, options, seed, level):
    """Each choice offered and made, the draws, and the result."""
    game = declared(dict(options))
    state, bot, arrivals = game.new(seed), prismbox.bot(level, game, seed), Random(seed)
    offered = []
    while not state.is_over:
        seat = arrivals.choice(state.to_act)
        offered.append((state.to_act, state.legal_actions(seat)))
        state.apply(seat, bot.choose(state.perspective(seat)))
    has_tie_break = any(each.get("bonus") for each in state.events(None))
    return hash(repr((offered, state.record() | {"options": 0}, state.result))), has_tie_break


def declarations():
    return [
        pytest.param(game, idle, id=f"{game.id} {idle.option} {idle.reason[:20]}")
        for game in map(find, GAMES)
        for idle in game.idle_options
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "idle"), declarations())
def test_a_declared_option_changes_no_game(game, idle):
    holding = [each for each in settings(game) if idle.holds(each.options)]
    # A condition on two options holds in none of those.
    holding = holding or [game(game.short | {name: at[0] for name, at in idle.when.items()})]
    assert idle.holds(holding[0].options)
    levels = ["random", "easy"] + ["medium"] * (not game.has_solver)
    for at, chosen in enumerate(holding):
        for seed, level in product(range(2), levels) if at < 2 else [(at, "random")]:
            games = {played(each, seed, level) for each in alternatives(chosen, idle.option)}
            is_excepted = "tie-break" in idle.reason and all(tied for _, tied in games)
            assert len(games) == 1 or is_excepted, (chosen, seed, level)


@pytest.mark.slow
@pytest.mark.parametrize("game", [*map(find, GAMES)], ids=GAMES)
def test_every_other_option_changes_some_game(game):
    # A random bot guesses at once in Colorful Clues, and so sees no second round.
    level = "easy" if game.id == "clues" else "random"
    for chosen, name in product(settings(game), game.declared()):
        others = alternatives(chosen, name)
        if len(others) > 1 and not chosen.why_idle(name, among_bots=True):
            games = ({played(each, seed, level) for each in others} for seed in range(SEEDS))
            assert any(len(each) > 1 for each in games), (chosen, name)


def test_an_option_that_only_bots_ignore_still_counts_for_people():
    game = prismbox.load("clues", simultaneous=True)
    assert game.why_idle("timer") is None
    assert game.why_idle("timer", among_bots=True) == "bots play without the clock"


@pytest.mark.parametrize(
    ("arguments", "conditions", "said"),
    [
        (("pure", "why"), {"when": {"players": [2]}, "unless": {"pot_count": range(2, 4)}}, None),
        (("puree", "why"), {}, "Did you mean 'pure'?"),
        (("pure", ""), {}, "needs a reason"),
        (("pure", "why"), {"when": {"player": [2]}}, "Did you mean 'players'?"),
        (("pure", "why"), {"when": {"players": 2}}, "such as [2]"),
        (("pure", "why"), {"unless": {"players": [9]}}, "takes 2 to 4, not 9"),
        (("pot_count", "why"), {"when": {"pure": ["on"]}}, "Write 'on' as True"),
        (("pure", "why"), {"lacking": {"players": ["red"]}}, "not a list of components"),
    ],
)
def test_an_own_games_declaration_is_checked(tmp_path, arguments, conditions, said):
    with installed(tmp_path):
        idle = [prismbox.Idle(*arguments, **conditions)]
        found = declaration_problem("mud", type("Mud", (find("mud"),), {"idle_options": idle}))
    assert said in found if said else found is None
