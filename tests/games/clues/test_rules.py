import json
from collections import Counter
from random import Random
from statistics import mean, stdev

import pytest

import prismbox
from prismbox.games.clues.bots.levels import misread
from prismbox.games.clues.components import true_colour
from prismbox.games.clues.rules import draw_deal
from tests.games.clues.tables import GUESS, guess, lift, table
from tests.playing import all_seen_by, events_of, legal, play, refused

TINTS = {"red", "orange", "yellow", "green", "cyan", "blue", "purple"}


def deals(number, dark_blue=True):
    return [draw_deal(dark_blue, Random(seed)) for seed in range(number)]


def lifts(state):
    return [action for action in legal(state) if action.startswith("lift")]


def test_rule_01_two_to_four_play_with_ten_colours():
    for players in (1, 5):
        with pytest.raises(ValueError, match="2 to 4"):
            prismbox.load("clues", players=players)
    guessed = {
        word for action in legal(table()) for word in action.split()[1:] if "guess" in action
    }
    assert guessed == TINTS | {"clear", "white", "black"}


def test_rule_02_only_tints_are_larges_and_mediums_and_any_colour_is_a_small():
    nests = [nest for deal in deals(100) for nest in deal["nests"]]
    larges, mediums, smalls = (set(size) for size in zip(*nests, strict=True))
    assert larges == mediums == TINTS
    assert smalls == TINTS | {"clear", "white", "black"}


def test_rule_03_each_large_is_over_a_medium_of_another_tint_uniformly():
    pairings = []
    for deal in deals(4000):
        pairs = {large: medium for large, medium, _ in deal["nests"]}
        (large,), (medium,) = TINTS - pairs.keys(), TINTS - set(pairs.values())
        pairings.append(pairs | {large: medium})
    assert not any(large == medium for pairs in pairings for large, medium in pairs.items())
    # Of the 1,854 pairings, 6 x 44 have red and one other tint over each other.
    swapped = mean(pairs[pairs["red"]] == "red" for pairs in pairings)
    assert swapped == pytest.approx(6 * 44 / 1854, abs=0.02)


def test_rule_04_four_smalls_go_under_covers_and_one_random_nest_is_removed():
    drawn = deals(1400)
    for deal in drawn:
        assert len(deal["covers"]) == 4
        assert len({*deal["covers"], *(small for _, _, small in deal["nests"])}) == 10
    removed = Counter((TINTS - {nest[0] for nest in deal["nests"]}).pop() for deal in drawn)
    first = Counter(deal["nests"][0][0] for deal in drawn)
    for counts in (removed, first):
        assert all(150 < counts[tint] < 250 for tint in TINTS)


@pytest.mark.parametrize(
    ("players", "seats"), [(2, [0, None, 1, None]), (3, [0, 1, 2, None]), (4, [0, 1, 2, 3])]
)
def test_rule_05_players_take_their_places_and_a_random_one_deals(players, seats):
    assert [place["seat"] for place in table(players).view(None)["places"]] == seats
    game = prismbox.load("clues", players=players)
    assert {game.new(seed).view(None)["dealer"] for seed in range(40)} == set(range(players))


def test_rule_06_each_player_alone_sees_their_own_cover_and_it_stays_listed():
    state = table(2)
    assert state.view(0)["covers"] == ["red", None, None, None]
    assert state.view(1)["covers"] == [None, None, "clear", None]
    assert state.view(None)["covers"] == [None] * 4
    assert [event["colour"] for event in events_of(state, "saw", 1)] == ["clear"]
    assert lift(state, 2).view(0)["covers"][0] == "red"


def test_rule_07_outermost_and_lifted_pieces_are_named_and_covered_ones_are_not():
    state = table()
    named = [
        play(state, f"lift 1 {size}").view(None)["nests"][0]["colours"]
        for size in ("large", "medium")
    ]
    assert named == [["red", "orange"], ["red", "orange", "white"]]
    assert state.view(None)["nests"][5]["colours"] == ["blue"]
    assert "purple" not in json.dumps(all_seen_by(state, None))


def test_rule_08_a_nest_shows_one_swatch_for_each_covered_piece():
    medium, small = table(noise=0).view(None)["nests"][0]["swatches"]
    assert medium == [round(value) for value in true_colour(("red", "orange"))]
    assert small == [round(value) for value in true_colour(("red", "orange", "white"))]
    assert medium != small


def test_rule_09_a_swatch_is_the_mixed_light_in_srgb_with_gaussian_noise():
    # Red over orange is 0.55216, 0.0322 and 0.01204 in linear light.
    assert table(noise=0).view(None)["nests"][0]["swatches"][0] == [196, 50, 29]
    swatches = [table(seed=seed).view(None)["nests"][0]["swatches"][0] for seed in range(400)]
    reds, greens, _ = zip(*swatches, strict=True)
    assert (mean(reds), stdev(reds)) == pytest.approx((196, 12), abs=1.5)
    assert stdev(map(int.__sub__, reds, greens)) == pytest.approx(12 * 2**0.5, abs=2)
    wild = [table(seed=seed, noise=64).view(None)["nests"][0]["swatches"][0] for seed in range(50)]
    assert (min(map(min, wild)), max(map(max, wild))) == (0, 255)


def test_rule_10_noise_is_drawn_once_for_all_and_a_lifted_large_adds_a_swatch():
    state = table()
    before = state.view(0)["nests"][0]["swatches"]
    after = play(state, "lift 1 large").view(1)["nests"][0]["swatches"]
    assert (after[:2], len(after)) == (before, 3)
    assert play(state, "lift 1 medium").view(None)["nests"][0]["swatches"] == after
    exact = play(table(noise=0), "lift 1 large").view(None)["nests"][0]["swatches"][2]
    assert exact == [round(value) for value in true_colour(("orange", "white"))]


def test_rule_10_the_easy_bot_misreads_each_swatch_by_fixed_private_noise():
    state = table()
    view, reading_noise = state.view(0), prismbox.bot("easy", state.game).reading_noise
    first = misread(view, reading_noise, seed=1)[0]["swatches"]
    assert misread(lift(state).view(0), reading_noise, seed=1)[0]["swatches"][:2] == first
    reds = [misread(view, reading_noise, seed)[2]["swatches"][0][1] for seed in range(300)]
    assert stdev(reds) == pytest.approx(40, abs=4)


def test_rule_11_the_dealers_left_neighbour_starts_each_of_three_rounds():
    state = table(3)
    assert state.view(None)["dealer"] == 2
    order = [state.to_act[0], *(lift(state).to_act[0] for _ in range(6))]
    assert order == [0, 1, 2, 0, 1, 2, 0]
    assert guess(state, 0, 0, 0).is_over


def test_rule_12_lift_or_guess_with_no_pass_and_in_round_three_guess():
    state = table(2)
    assert {action.split()[0] for action in legal(state)} == {"lift", "guess"}
    assert lifts(lift(state, 3))
    assert not lifts(lift(state))
    assert "must guess" in refused(state, "lift 6 large")


def test_rule_13_a_lift_takes_the_outermost_piece_but_never_a_small():
    state = table()
    assert lifts(state) == [f"lift {nest} large" for nest in range(1, 7)]
    assert lifts(play(state, "lift 1 large"))[0] == "lift 1 medium"
    assert lifts(play(state, "lift 1 medium"))[0] == "lift 2 large"
    assert "small" in refused(state, "lift 1 small")


def test_rule_14_a_guess_is_four_different_colours_and_is_secret_and_final():
    state = table()
    assert len(legal(state)) - len(lifts(state)) == 210
    assert "four different" in refused(state, "guess red red green blue")
    right, wrong = guess(table(), 4), guess(table(), 0)
    assert all_seen_by(right, 1) == all_seen_by(wrong, 1)
    assert right.view(1)["guesses"] == [{"seat": 0, "late": False, "colours": None}]
    assert right.view(0)["guesses"][0]["colours"] == ["red", "green", "clear", "black"]
    assert lift(wrong, 3).to_act == [1]


def test_rule_15_covers_move_clockwise_past_vacant_places_and_finished_players():
    state = lift(table(2), 2)
    assert state.view(0)["covers"] == ["red", None, None, "black"]
    assert state.view(1)["covers"] == [None, "green", "clear", None]
    state = lift(guess(table(), 0), 6)
    assert state.view(0)["covers"] == ["red", None, None, None]
    assert [event["colour"] for event in events_of(state, "saw", 1)] == ["green", "red", "black"]


@pytest.mark.parametrize(
    ("right", "winner"), [((3, 4, 4, 0), 1), ((2, 0, 3, 3), 2), ((0, 0, 0, 0), 0)]
)
def test_rule_16_the_most_correct_colours_wins_and_the_earlier_among_equals(right, winner):
    state = guess(table(), *right)
    assert (state.result.winners, state.result.scores) == ([winner], list(right))
    view = state.view(None)
    assert all(view["covers"])
    assert all(each["colours"] for each in view["guesses"])
    assert view["nests"][0]["colours"] == ["red", "orange", "white"]


def test_rule_17_points_are_correct_colours_plus_a_bonus_for_perfect_guesses_in_order():
    assert guess(table(games=2), 3, 4, 2, 4).view(None)["totals"] == [3, 8, 2, 7]
    assert guess(table(games=2), 4, 4, 4, 4).view(None)["totals"] == [8, 7, 6, 5]


def test_rule_18_the_starter_deals_next_and_the_match_ends_by_games_or_target():
    state = guess(table(2, games=2), 4, 2)
    assert (state.view(None)["dealer"], state.to_act) == (0, [1])
    result = guess(state, 4, 2).result
    assert (result.winners, result.scores) == ([0, 1], [10, 10])

    state = guess(table(2, games=2, target=12), 3, 2, 2, 3, 3, 2)
    assert not state.is_over
    assert guess(state, 0, 3).result.scores == [12, 6]
    state = guess(table(2, target=1), *[0] * 99)
    assert not state.is_over
    assert guess(state, 0).is_over


def test_rule_19_simultaneous_players_act_once_a_round_in_any_order():
    state = table(3, simultaneous=True)
    assert state.to_act == [0, 1, 2]
    state.apply(2, "lift 1 large")
    assert "now its medium" in refused(state, "lift 1 large", seat=0)
    assert "not to act" in refused(state, "lift 2 large", seat=2)
    state.apply(1, GUESS[4])
    assert state.view(None)["round"] == 1
    state.apply(0, GUESS[4])
    assert (state.to_act, state.view(None)["round"]) == ([2], 2)
    assert guess(state, 4).result.winners == [1]


def test_rule_20_who_misses_the_timer_may_only_guess_late():
    assert table().timer is None
    state = table(3, simultaneous=True, timer=30)
    state.apply(2, "lift 1 large")
    assert state.timer == 30
    state.expire()
    assert (state.to_act, state.timer, lifts(state)) == ([0, 1], 15, [])
    guess(state, 4)
    assert state.view(None)["round"] == 1
    state.expire()
    assert (state.to_act, state.timer) == ([2], 30)
    result = guess(state, 2).result
    assert (result.winners, result.scores) == ([2], [4, 0, 2])
    assert [each["seat"] for each in events_of(state, "reveal")[0]["guesses"]] == [2, 0]


def test_rule_20_a_late_guess_earns_no_bonus_and_may_leave_no_winner():
    state = table(2, simultaneous=True, games=2)
    state.apply(1, "lift 1 large")
    state.expire()
    assert guess(state, 4, 4).view(None)["totals"] == [4, 8]
    state = table(2, simultaneous=True)
    state.expire()
    assert guess(state, 4, 4).result.winners == []


def test_rule_21_without_dark_blue_there_are_nine_smalls_and_five_nests():
    state = prismbox.load("clues", dark_blue=False).new(1)
    assert len(state.view(None)["nests"]) == 5
    assert len(legal(state)) == 5 + 126
    assert "blue" not in json.dumps([legal(state), deals(50, dark_blue=False)])


def test_rule_22_a_rotating_start_moves_on_each_round_to_a_player_still_in():
    state = table(rotating_start=True)
    assert [state.to_act, lift(state, 4).to_act, lift(state, 4).to_act] == [[0], [1], [2]]
    state = lift(guess(lift(table(rotating_start=True)), 0), 2)
    assert [state.to_act, lift(state).to_act, lift(state).to_act] == [[2], [3], [0]]


def test_a_seat_that_resigns_takes_no_bonus_and_reaches_no_target():
    state = guess(table(3, target=4), 4)
    state.resign(0)
    assert not guess(state.copy(), 2, 2).is_over
    assert guess(state, 4, 2).result.scores == [4, 8, 2]


def test_a_resignation_that_ends_the_game_leaves_earlier_guesses_their_scores():
    state = guess(table(2), 3)
    state.resign(1)
    assert (state.result.winners, state.result.scores) == ([0], [3, 0])


def test_play_never_shifts_a_later_deal_or_swatch():
    game = prismbox.load("clues", players=2, games=2)
    quick, slow = guess(game.new(4), 0, 0), guess(lift(game.new(4), 4), 0, 0)
    assert quick.view(0)["nests"] == slow.view(0)["nests"]
    assert quick.view(0)["covers"] == slow.view(0)["covers"]
