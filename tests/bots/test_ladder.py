"""The rungs, and the stored games that their ratings come from."""

from random import Random

import pytest

import prismbox
from benchmarks.bots import ladder as benchmark
from benchmarks.bots.hunts import Hunt, starters_share
from benchmarks.bots.pools import Pairing, stored
from prismbox.bots.base import allowance_of
from prismbox.bots.ladder import ladder
from prismbox.bots.levels import COMMON_LEVELS, levels
from prismbox.bots.names import bot_names
from prismbox.engine.registry import find
from prismbox.games.clues.bots.ladder import NoviceBot
from prismbox.games.elements.game import Elements
from tests.playing import GAMES, positions
from tests.serving import ROOT

WORDS = "random novice beginner easy casual steady medium keen sharp strong expert".split()  # noqa: SIM905
MOST_BOTS = 7


@pytest.mark.parametrize("game_id", GAMES)
def test_a_ladder_runs_from_below_easy_to_expert_in_the_one_order_of_words(game_id):
    game = prismbox.load(game_id)
    order = [rung.level for rung in ladder(game)]
    assert ["random", *order] == [*levels(game)] == sorted(levels(game), key=WORDS.index)
    assert len(order) >= 6
    assert (order[0] in ("novice", "beginner"), order[-1]) == (True, "expert")
    assert ladder(game) == ladder(type(game))


def test_no_two_bots_share_a_name():
    names = {name for level in WORDS for name in bot_names(level)}
    assert len(names) == MOST_BOTS * len(WORDS)


def test_someone_elses_game_has_no_ladder_even_if_it_extends_ours():
    class Variant(Elements):
        pass

    assert ladder(Variant) == ()
    assert [*levels(Variant)][:4] == [*COMMON_LEVELS]


@pytest.mark.parametrize("game_id", GAMES)
def test_each_rung_won_55_to_75_percent_against_the_one_below_and_is_rated_by_that(game_id):
    for step in benchmark.steps(game_id):
        games, share, _ = benchmark.rate(step)
        assert games == benchmark.pools(game_id)[step]
        assert 0.55 <= share <= 0.75, step
    found = benchmark.ratings(game_id)
    assert all(rung.rating == found[rung.level] for rung in ladder(find(game_id)))
    assert found["easy"] == 1000


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_the_stored_games_are_those_that_todays_bots_play(game_id):
    pool = stored()
    for step in benchmark.steps(game_id):
        is_slow = f"{game_id} {step.player}" in benchmark.GAMES and game_id in ("waves", "elements")
        games = 1 if is_slow else 4 if game_id == "waves" else 8
        assert [*map(step.play, range(games))] == pool(step)[:games], step
    if game_id == "waves":
        for rung in ladder(find(game_id))[:-1]:
            assert (alone := Pairing(game_id, rung.level)).play(0) == pool(alone)[0], alone


def test_duels_worked_out_from_hunts_end_as_the_real_ones_did():
    pool, errors = stored(), []
    for step in benchmark.steps("waves"):
        above, below = (
            [*map(Hunt.parse, pool(Pairing("waves", level)))] for level in (step.player, step.rival)
        )
        shares = [starters_share(a, b) + 1 - starters_share(b, a) for a in above for b in below]
        errors.append(sum(shares) / len(shares) / 2 - benchmark.rate(step).mean)
    assert abs(sum(errors)) / len(errors) < 0.03


@pytest.mark.parametrize("game_id", GAMES)
def test_the_players_page_lists_each_rung_as_it_is(game_id):
    page = (ROOT / "docs" / "players" / "opponents.md").read_text(encoding="utf-8")
    for level, name, rating, manner in ladder(find(game_id)):
        assert f"| `{level}` | {name} | {rating} | {manner} |" in page


def test_a_cover_is_forgotten_only_once_it_has_moved_on_and_then_for_good():
    game, forgotten = prismbox.load("clues"), 0
    states = positions(game.new(1), level="easy")
    views = {
        view["round"]: view for view in (each.view(0) for each in states) if not view["result"]
    }
    seen = [views[at]["covers"][views[at]["places"][0]["cover"]] for at in (1, 2, 3)]
    for seed in range(50):
        known = [NoviceBot(game, seed)._covers_known(views[at]) for at in (1, 2, 3)]
        assert all(colour in each for colour, each in zip(seen, known, strict=True))
        assert (seen[0] in known[1]) == (seen[0] in known[2])
        forgotten += seen[0] not in known[1]
    assert 25 < forgotten < 45


@pytest.mark.parametrize(
    ("game_id", "level", "like"),
    [
        ("elements", "strong", "expert"),
        ("spectrum", "casual", "medium"),
        ("spectrum", "steady", "medium"),
    ],
)
def test_a_rung_that_thinks_takes_as_long_as_the_bot_that_it_is_made_from(game_id, level, like):
    game = prismbox.load(game_id, **find(game_id).short)
    for state in positions(game.new(1)):
        if state.to_act and Random(len(state.events(None))).random() < 0.2:
            seen = state.perspective(state.to_act[0])
            one, other = (allowance_of(prismbox.bot(each, game), seen) for each in (level, like))
            assert one == other > 0
