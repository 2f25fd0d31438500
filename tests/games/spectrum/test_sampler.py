from collections import Counter
from random import Random

import pytest

import prismbox
from prismbox.engine.chance import Chance
from prismbox.games.spectrum.components import TILE_SETS
from tests.games import long_games
from tests.games.spectrum.tables import tiles
from tests.playing import events_of, play


def dealt(first_stack, second_stack, honeycomb):
    """A real two-player game, in which seat 0 starts."""
    top = [each.name for each in tiles(f"{first_stack} {second_stack} {honeycomb}")]
    rest = Counter(each.name for each in TILE_SETS["standard"]) - Counter(top)
    given = {"dealer 1": 1, "tiles 1": [*top, *rest.elements()]}
    return prismbox.load("spectrum", players=2).start(Chance(1, given))


def stuck(fourth):
    """Seat 0 holds nothing that fits a red honeycomb with no 70 on its rim, and discards."""
    state = dealt(
        f"b70 g70 y70 {fourth} b10 b20 b30 b40",
        "g10 g20 g30 g40 g50 g60 y10 y20",
        "r70 r10 r20 r30 r40 r50 r60",
    )
    return play(state, "discard blue 70")


def samples(state, seat, number=200):
    perspective, rng = state.perspective(seat), Random(0)
    return [perspective.sample(rng) for _ in range(number)]


def test_a_rival_who_was_stuck_holds_only_tiles_that_did_not_fit():
    drawn = samples(stuck("o70"), 1, 1000)
    seventies = set(tiles("b70 g70 y70 o70 p70"))
    for sample in drawn:
        assert {*sample.hands[0], sample.stacks[0][-1]} <= seventies
    discards = Counter(sample.stacks[0][-1] for sample in drawn)
    assert [discards[each] / 1000 for each in seventies] == pytest.approx([0.2] * 5, abs=0.04)


def test_a_rival_who_must_place_the_drawn_tile_has_exactly_one_that_fits():
    for sample in samples(stuck("o10"), 1):
        assert (
            len(
                {tile.name for tile in sample.hands[0]}
                & {*sample.game.matcher.fitting(sample.board)}
            )
            == 1
        )


def test_what_was_ruled_out_is_remembered_after_later_placements():
    state = play(stuck("o10"), "place orange 10 at 2,0", "pass")
    assert events_of(state, "stuck")
    for sample in samples(state, 1):
        assert sum(each.value == 70 for each in sample.hands[0]) >= 2
        assert sample.stacks[0][-1].value == 70


def test_own_discards_stay_under_the_stack_and_the_rest_of_it_varies():
    drawn = samples(stuck("o70"), 0)
    assert {sample.stacks[0][-1].name for sample in drawn} == {"blue 70"}
    assert len({sample.stacks[0][0] for sample in drawn}) > 20


def test_a_rivals_modifier_is_any_that_the_seat_does_not_hold():
    state = play(stuck("o10"), "place orange 10 at 2,0")
    play(state, state.legal_actions(0)[0])
    drawn = Counter(
        next(iter(each.board_modifiers.values())).name for each in samples(state, 1, 3000)
    )
    unseen = Counter(state.record()["chance"]["modifiers 1"]) - Counter(state.modifiers[1])
    for name, count in unseen.items():
        assert drawn[name] / 3000 == pytest.approx(count / 15, abs=0.03)


def test_stuck_rivals_who_could_hold_the_same_few_tiles_share_them_out():
    for state in long_games.spectrum(15, [0, 10]):
        (sample,) = samples(state, None, 1)
        assert sample.view(None) == state.view(None)
        assert hidden(sample) == hidden(state)


def hidden(state):
    return Counter(tile for tiles in (*state.hands, *state.stacks, state.pool) for tile in tiles)
