from random import Random

import pytest

from prismbox.lab.analysis.statistics import rate_of


def single(wins, games):
    return [[float(game < wins)] for game in range(games)]


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    # Newcombe's worked examples of the score interval (Statistics in Medicine 17, 1998).
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_independent_games_get_wilsons_interval(wins, games, interval):
    rate = rate_of(single(wins, games))
    assert (rate.games, rate.mean) == (games, wins / games)
    assert rate.interval == pytest.approx(interval, abs=5e-4)


def test_games_that_only_repeat_their_deal_count_as_one():
    repeated = rate_of([deal * 4 for deal in single(30, 100)])
    assert repeated.interval == pytest.approx(rate_of(single(30, 100)).interval)


def test_deals_that_even_out_are_not_taken_for_certainty():
    low, high = rate_of([[1, 0, 0, 0]] * 25).interval
    assert low < 0.18 < 0.33 < high


@pytest.mark.parametrize("deals", [[[1.0]], [[0.0]], [[0.5]], [[1.0] * 4] * 3, [[1 / 3, 0], [1]]])
def test_the_interval_always_holds_the_rate(deals):
    rate = rate_of(deals)
    assert 0 <= rate.interval[0] <= rate.mean <= rate.interval[1] <= 1
    assert rate.interval[0] < rate.interval[1]


def test_with_no_games_there_is_no_rate():
    assert rate_of([[]]) == (0, None, (0, 1))


@pytest.mark.parametrize("luck_of_the_deal", [0, 0.3])
def test_the_interval_holds_the_truth_95_times_in_100(luck_of_the_deal):
    rng, held = Random(1), 0
    for _ in range(1000):
        odds = [0.35 + rng.choice((-1, 1)) * luck_of_the_deal for _ in range(40)]
        low, high = rate_of([[rng.random() < each for _ in range(4)] for each in odds]).interval
        held += low <= 0.35 <= high
    assert 930 <= held <= 975
