from collections import Counter, defaultdict
from itertools import permutations
from math import prod
from random import Random

import pytest

import prismbox
from benchmarks.bots.clues_table import rates
from prismbox.games.clues.components import (
    guesses,
    likelihood,
    smalls,
    tints,
    true_colour,
    with_noise,
)
from prismbox.games.clues.sampler import Posterior
from tests.games.clues.tables import lift
from tests.playing import play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("noise", "dark_blue", "published"),
    [
        (8, True, [0.54, 0.81, 0.97]),
        (12, True, [0.27, 0.62, 0.92]),
        (12, False, [0.36, 0.74, 0.97]),
        (24, True, [0.07, 0.26, 0.74]),
    ],
)
def test_it_reproduces_the_reference_table(noise, dark_blue, published):
    # The reference is good to 4 points, and 400 deals to about 5.
    assert rates(noise, dark_blue, deals=400) == pytest.approx(published, abs=0.06)


def test_with_no_noise_the_swatches_give_the_game_away():
    assert rates(0, True, deals=60) == [1, 1, 1]


def enumerated(view, noise):
    """The odds of each covered set, by trying every deal without dark blue."""
    seen = [colour for colour in view["covers"] if colour]
    larges = [nest["colours"][0] for nest in view["nests"]]
    (spare,) = set(tints(False)) - set(larges)

    def weight(nest, colours):
        if list(colours[: len(nest["colours"])]) != nest["colours"]:
            return 0
        stacks = (colours[:2], colours, colours[1:])
        return prod(map(likelihood, stacks, [noise] * 3, nest["swatches"]))

    weights = [
        {(m, s): weight(nest, (large, m, s)) for m in tints(False) for s in smalls(False)}
        for nest, large in zip(view["nests"], larges, strict=True)
    ]
    odds = defaultdict(float)
    unseen = [colour for colour in smalls(False) if colour not in seen]
    for mediums in permutations(tints(False)):
        if all(map(str.__ne__, mediums, [*larges, spare])):
            for nested in permutations(unseen, 5):
                covered = tuple(colour for colour in smalls(False) if colour not in nested)
                odds[covered] += prod(map(dict.get, weights, zip(mediums, nested, strict=False)))
    total = sum(odds.values())
    return {covered: value / total for covered, value in odds.items()}


@pytest.fixture(scope="module")
def position():
    state = prismbox.load("clues", players=2, noise=50, dark_blue=False).new(7)
    play(state, "lift 2 large", "lift 4 large")
    return state, enumerated(state.view(0), 50)


def test_the_odds_are_those_of_enumeration(position):
    state, exact = position
    view = state.view(0)
    odds = Posterior(view["nests"], list(filter(None, view["covers"])), 50, False).covers()
    assert {covered: value for covered, value in odds.items() if value} == pytest.approx(exact)
    assert max(exact.values()) < 0.6


def test_the_odds_of_one_nest_add_up_to_those_of_the_covers():
    nests = lift(prismbox.load("clues").new(1), 3).view(None)["nests"]
    joint = Posterior([*nests[1:], nests[0]], (), 12, True).last_nest()
    covers = Posterior(nests, (), 12, True).covers()
    assert joint.sum(axis=(0, 1)) == pytest.approx([covers[each] for each in guesses(True)])
    _, medium, small = nests[0]["colours"]
    assert joint[tints(True).index(medium), smalls(True).index(small)].sum() == pytest.approx(1)


def test_samples_are_as_frequent_as_enumeration_says(position):
    state, exact = position
    perspective, rng = state.perspective(0), Random(0)
    drawn = Counter(frozenset(perspective.sample(rng).covers) for _ in range(3000))
    for covered, odds in exact.items():
        assert drawn[frozenset(covered)] / 3000 == pytest.approx(odds, abs=0.025)


def test_a_rivals_guess_is_drawn_afresh():
    state = lift(prismbox.load("clues").new(1))
    play(state, "guess red orange yellow green")
    perspective, rng = state.perspective(state.to_act[0]), Random(0)
    assert len({perspective.sample(rng).guesses for _ in range(30)}) > 20


def test_likelihoods_allow_for_rounding_and_clamping():
    layers, rng = ("red", "blue", "black"), Random(0)
    drawn = Counter(tuple(with_noise(true_colour(layers), 40, rng))[1:] for _ in range(20_000))
    both_clamped = sum(likelihood(layers, 40, [red, 0, 0]) for red in range(256))
    assert drawn[0, 0] / 20_000 == pytest.approx(both_clamped, abs=0.01)
    assert both_clamped > 0.05
