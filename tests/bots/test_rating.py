import subprocess
import sys
from random import Random

import pytest

import prismbox
from benchmarks.bots import matching
from prismbox.bots.ladder import ladder
from prismbox.bots.rating import LUCK, Rating, first_rating, rating_after, suited
from prismbox.engine.registry import find
from prismbox.games.elements.game import Elements
from tests.playing import GAMES

CLUES = prismbox.load("clues")
EVEN = Rating(1000, 200)


def after(*places, before=EVEN, level="easy"):
    return rating_after(CLUES, before, [level] * (len(places) - 1), places)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_newcomer_meets_easy_and_each_rating_meets_the_nearest_rung(game_id):
    game = find(game_id)
    first, rungs = first_rating(game), ladder(game)
    assert suited(game, first) == "easy"
    assert all(abs(rung.rating - first.value) <= 2 * first.deviation for rung in rungs)
    for rung in rungs:
        assert {suited(game, Rating(rung.rating + off, 50)) for off in (-15, 15)} == {rung.level}
    ends = [suited(game, Rating(value, 50)) for value in (-500, 5000)]
    assert ends == [rungs[0].level, "expert"]


def test_a_duel_moves_the_rating_as_bayes_rule_does():
    # By hand: s² = 200² + 12², c² = s² + 2 × 200², and an even win adds s² / c × √(2 / π).
    assert after(0, 1) == pytest.approx((1092.41, 177.78), abs=0.01)
    assert after(1, 0) == pytest.approx((907.59, 177.78), abs=0.01)
    assert after(0, 0) == pytest.approx((1000, 177.78), abs=0.01)


def test_a_better_place_or_a_stronger_rival_gives_a_higher_rating():
    tables = [(3, 0, 1, 2), (2, 0, 1, 3), (1, 0, 1, 3), (1, 0, 2, 3), (0, 0, 2, 3), (0, 1, 2, 3)]
    values = [after(*places).value for places in tables]
    assert values == sorted(set(values))
    assert after(0, 1, level="expert").value > after(0, 1).value
    assert after(0, 0, level="expert").value > EVEN.value


def test_the_order_of_the_rivals_makes_no_difference():
    one = rating_after(CLUES, EVEN, ["easy", "expert", "novice"], [1, 2, 0, 1])
    assert rating_after(CLUES, EVEN, ["novice", "easy", "expert"], [1, 1, 2, 0]) == one


@pytest.mark.parametrize("value", [-9000, 9000])
@pytest.mark.parametrize("deviation", [0.001, 9000])
def test_an_extreme_rating_moves_the_right_way(value, deviation):
    before = Rating(value, deviation)
    won, lost = after(0, 1, 2, 3, before=before), after(3, 0, 1, 2, before=before)
    assert lost.value - 1e-6 <= value <= won.value + 1e-6
    assert min(won.deviation, lost.deviation) > 0


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="no rated Colorful Clues bot 'random'"):
        after(0, 1, level="random")
    for opponents, places in ([], [0]), (["easy"], [0, 1, 2]):
        with pytest.raises(ValueError, match="needs an opponent, and a place"):
            rating_after(CLUES, EVEN, opponents, places)
    with pytest.raises(ValueError, match="Elements has no rated bots"):
        first_rating(type("Variant", (Elements,), {"__module__": "theirs"}))


def test_the_library_loads_only_when_a_game_is_rated():
    program = "import sys, prismbox.offline.host; sys.exit('openskill' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("rivals", [1, 3])
def test_the_interval_holds_the_strength_of_players_who_follow_the_model(rivals):
    rng, first, errors = Random(1), first_rating(CLUES), []
    rated = {rung.level: rung.rating for rung in ladder(CLUES)}
    for _ in range(300):
        true, rating = rng.gauss(*first), first
        for _ in range(8):
            level = suited(CLUES, rating)
            places = [-rng.gauss(each, LUCK) for each in (true, *[rated[level]] * rivals)]
            rating = after(*places, before=rating, level=level)
        errors.append(abs(rating.value - true) / rating.deviation)
    assert 0.61 < sum(error < 1 for error in errors) / len(errors) < 0.76
    assert sum(error < 1.96 for error in errors) / len(errors) > 0.91


@pytest.mark.parametrize(
    ("game_id", "before", "player"),
    [
        ("waves", "easy", "keen"),
        ("clues", "beginner", "strong"),
        ("elements", "easy", "sharp"),
        ("spectrum", "easy", "medium"),
    ],
)
def test_a_scripted_player_is_matched_and_followed_as_it_improves(game_id, before, player):
    true = next(rung.rating for rung in ladder(find(game_id)) if rung.level == player)
    weak, strong = (matching.table_of(game_id, each) for each in (before, player))
    course = matching.course(game_id, [strong] * 20, true, runs=40)
    assert course.matched[0] == 0
    assert min(course.matched[20], course.covered[20]) >= 0.7
    course = matching.course(game_id, [weak] * 50 + [strong] * 80, true, runs=10)
    assert course.matched[50] <= 0.2 < 0.7 <= course.matched[-1]
