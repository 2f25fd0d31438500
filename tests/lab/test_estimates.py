"""The statistics against known truths. `benchmarks/lab/coverage.py` does the same at length."""

from random import Random

import pytest
from scipy import stats

from prismbox.lab.analysis.estimates import PairedTallies, estimate_difference, estimate_mean
from prismbox.lab.analysis.statistics import Tally
from tests.lab.studies import covers, finds_a_difference


def tally_of(deals):
    tally = Tally()
    for deal in deals:
        tally.add(deal)
    return tally


def pair_of(before, after):
    pair = PairedTallies(tally_of(before), tally_of(after))
    for deals in zip(before, after, strict=False):
        pair.add(*deals)
    return pair


def test_a_mean_and_a_paired_difference_get_students_intervals():
    rng = Random(1)
    before = [rng.gauss(60, 9) for _ in range(15)]
    after = [each + rng.gauss(2, 3) for each in before]
    pair = pair_of(*([[each] for each in games] for games in (before, after)))
    alone, paired = stats.ttest_1samp(before, 0), stats.ttest_rel(after, before)
    assert estimate_mean(pair.before, False)[1:] == pytest.approx(alone.confidence_interval())
    assert estimate_difference(pair, False)[1:] == pytest.approx(paired.confidence_interval())
    assert estimate_difference(pair, False, 5)[1:] == pytest.approx(
        paired.confidence_interval(0.99)
    )


def test_a_difference_is_covered_when_the_tables_share_only_some_deals():
    rng, held = Random(1), 0
    for _ in range(1000):
        luck = [rng.gauss(0, 2) for _ in range(60)]
        before = [[each + rng.gauss(0, 1)] for each in luck]
        after = [[each + rng.gauss(1, 1) for _ in range(4)] for each in luck[:25]]
        held += not estimate_difference(pair_of(before, after), False).excludes(1)
    assert 930 <= held <= 975


def test_shares_that_never_differed_are_not_said_to_be_the_same():
    _, low, high = estimate_difference(pair_of([[0]] * 100, [[0]] * 100), is_share=True)
    assert low < -0.03 < 0.03 < high


def test_a_game_or_two_show_no_difference():
    assert not estimate_difference(pair_of([[10], [14]], [[13], [17]]), is_share=False).excludes(0)
    assert not estimate_difference(pair_of([[10]], [[90]]), is_share=False).excludes(0)
    assert not estimate_difference(pair_of([[0]], [[1]]), is_share=True).excludes(0)


@pytest.mark.slow
@pytest.mark.parametrize("bots", ["twin", "twin,random"])
def test_the_intervals_cover_a_made_up_games_bias(bots):
    shares, changes = zip(*(covers(24, seed, bots) for seed in range(150)), strict=True)
    assert 0.9 <= sum(shares) / 150 < 1
    assert 0.9 <= sum(changes) / 150 < 1


def test_variants_that_are_alike_are_seldom_called_different():
    alike = {f"Twist {twist}": {"twist": twist} for twist in (25, 50, 75)}
    assert sum(finds_a_difference(alike, 25, seed) for seed in range(50)) <= 2


def test_a_real_difference_is_found():
    assert finds_a_difference({"Less": {"bias": 40}}, 300, 1)
