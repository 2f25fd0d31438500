import pickle
from random import Random

import pytest

import prismbox
from benchmarks.easy_bots import share
from tests.playing import GAMES, finished, positions


@pytest.mark.parametrize("game_id", ["clues", "elements", "spectrum"])
def test_easy_beats_random_bots(game_id):
    assert sum(share(game_id, seed) for seed in range(100)) / 100 > 0.35


@pytest.mark.parametrize("game_id", GAMES)
def test_a_level_that_does_not_exist_is_not_offered(game_id):
    with pytest.raises(ValueError, match=r"Choose from random.* easy"):
        prismbox.bot("master", prismbox.load(game_id))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_new_bot_chooses_alike_in_states_that_its_seat_cannot_tell_apart(game_id):
    game = prismbox.load(game_id)
    for state in [state.copy() for state in positions(game.new(1), level="easy")][:-1:4]:
        seat = state.to_act[0]
        real = pickle.loads(pickle.dumps(state.perspective(seat)))
        imagined = real.sample(Random(0)).perspective(seat)
        choices = {prismbox.bot("easy", game, seed=3).choose(each) for each in (real, imagined)}
        assert len(choices) == 1
        assert choices <= set(real.legal_actions)


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("clues", {"players": 2, "simultaneous": True, "dark_blue": False, "noise": 0, "games": 2}),
        (
            "elements",
            {"hand_limit": 5, "counter_cost": "both", "negate": "spend", "reshuffle": True},
        ),
        ("spectrum", {"players": 6, "tiles": "hazards", "rounds": 3}),
        ("waves", {"players": 5, "diamond": True}),
    ],
)
def test_easy_bots_finish_a_game_with_unusual_options(game_id, options):
    assert finished(prismbox.load(game_id, **options).new(1), level="easy").result.winners


def test_bots_do_not_use_up_the_games_luck():
    game = prismbox.load("clues", games=3)
    deals = [
        [
            event["covers"]
            for event in finished(game.new(1), level=level).events(None)
            if "covers" in event
        ]
        for level in ("random", "easy")
    ]
    assert deals[0] == deals[1]


def test_a_bot_with_nothing_to_decide_says_so():
    game = prismbox.load("elements")
    state = game.new(1)
    with pytest.raises(ValueError, match="nothing to decide"):
        prismbox.bot("random", game).choose(state.perspective((state.to_act[0] + 1) % 4))
