from collections import Counter

import pytest

import prismbox
from benchmarks.bots.spectrum_tells import notes_of
from prismbox.games.spectrum.board import Placement, cell_at, collected, placements
from prismbox.games.spectrum.bots.modifier_odds import ModifierOdds
from prismbox.games.spectrum.bots.payoffs import MatchPayoffs, Payoffs
from prismbox.games.spectrum.bots.rating import collectable_groups, turns_ahead
from prismbox.games.spectrum.components import MODIFIERS
from tests.games.spectrum.tables import STANDARD, at, row, table, taken, tile
from tests.playing import play, positions

STACK = "o10 o20 o30 o40 o50"


def choice(level, state, seed=1, **changes):
    bot = prismbox.bot(level, state.game, seed)
    vars(bot).update(changes)
    return bot.choose(state.perspective(state.to_act[0]))


def four(board, *hands, **more):
    """Early in a round of four, with its opening in the log."""
    state = table(board, *hands, *["p10 p20 p30"] * (4 - len(hands)), stacks=[STACK] * 4, **more)
    state._announce("round", seats=state.seats)
    return state


def test_collectable_groups_are_those_that_placements_collect():
    game = prismbox.load("spectrum", rounds=2)
    for moves, state in enumerate(positions(game.new(1))):
        groups = collectable_groups(state.board, game.matcher)
        for each in list(STANDARD.values())[moves % 5 :: 5]:
            actions = placements(state.board, [each], game.matcher)
            real = [
                collected(state.board, placement, game.group_size) - {placement.cell}
                for placement in (Placement.of(action, STANDARD) for action in actions)
            ]
            found = [group for group in groups if groups[group] & game.matcher.bits[each.name]]
            assert set().union(*found) == set().union(*real)


def test_the_turns_ahead_are_those_that_come_when_nobody_is_stuck():
    game = prismbox.load("spectrum", rounds=1)
    for state in (each for each in positions(game.new(3)) if not each.is_over):
        seat, held = state.to_act[0], [len(state.hands[s] + state.stacks[s]) for s in range(4)]
        mover, movers = state.mover, []
        held[mover] -= state.phase != "modify"
        while held[mover]:
            mover = (mover + 1) % 4
            held[mover] -= 1
            movers.append((mover - seat) % 4)
        turns = turns_ahead(state.view(seat))
        assert turns.own == movers.count(0)
        assert list(turns.before) == movers[: [*movers, 0].index(0)]


def test_medium_collects_the_better_group():
    state = four(row("r10 r20") | row("b60 b70", r=4), "r30 b50 y40")
    assert taken(play(state, choice("medium", state))) == sorted(map(tile, ["b50", "b60", "b70"]))


@pytest.mark.parametrize("seed", range(3))
def test_medium_leaves_no_rich_pair_for_the_next_player(seed):
    state = four(row("r70") | row("g10", r=4), "r60 y10 p40")
    assert choice("medium", state, seed).startswith("place yellow 10")


def modifier_chance(modifier):
    """Seat 2 can collect the reds, and not the blues. Nobody can collect the yellow."""
    board = row("r60 r70") | row("b50 b60", r=4) | row("y70", r=8) | row("g10", r=12)
    state = four(board, "p10 p20 p30", "p40", "r10 g20 g30", modifiers=["", "", modifier])
    state.hands[1] = state.hands[3]
    return play(state, at("p10", "1,12"))


def test_medium_puts_a_good_modifier_where_it_can_collect_and_a_bad_one_where_it_cannot():
    assert choice("medium", modifier_chance("x5")) == "put x5 in 1,0"
    assert choice("medium", modifier_chance("x-5")) in ("put x-5 in 1,0", "put x-5 in 1,4")


def test_a_bluff_buries_a_good_modifier_just_as_it_does_a_bad_one():
    for name in ("x5", "x-5"):
        assert choice("expert", modifier_chance(name), bluff_chance=1) == f"put {name} in 0,8"
    tosses = Counter(choice("expert", modifier_chance("x5"), seed) for seed in range(50))
    assert 15 < tosses["put x5 in 0,8"] < 40


def test_the_expert_shuns_a_tile_whose_modifier_its_placer_left_lying():
    board = row("r60 r70") | row("g10", r=8)
    hands = "g20 y30", "y20 y50", "b20 y70", "r10 p70"
    state = four(board, *hands, modifiers=["", "", "x5"])
    play(state, at("g20", "1,8"), "put x5 in 1,0", at("y20", "2,8"), at("y70", "3,8"))
    assert taken(play(state.copy(), choice("medium", state)), 3)
    assert not taken(play(state.copy(), choice("expert", state)), 3)


def test_a_rival_who_has_left_good_modifiers_lying_is_trusted_less():
    def harm_after(revealed):
        left = [
            {"type": "round", "seats": [0, 1, 2, 3]},
            {"type": "modify", "seat": 2, "cell": [0, 0], "tile": "red 70"},
            {"type": "place", "seat": 2, "collected": []},
        ]
        scored = {
            "type": "scored",
            "tallies": [{"tiles": [{"tile": "red 70", "modifier": revealed}]}],
        }
        odds = ModifierOdds([*left, scored, *left], prismbox.load("spectrum")).odds(
            cell_at(0, 0), True, MODIFIERS
        )
        return odds["x-5"] / odds["x5"]

    assert 1 < harm_after("x5") < harm_after(None) / 2
    assert harm_after("x-5") > harm_after(None)


def test_the_expert_minds_the_leader_most_and_gambles_from_behind():
    state = four("r10", "r20 r30 r40")
    state.round, state.totals = 4, (0, 100, 900, 100)
    plain, keen = (kind(state.game, state.view(0), 7) for kind in (Payoffs, MatchPayoffs))
    assert plain.of_plain(30) == pytest.approx([30, -10, -10, -10])
    assert keen.of_plain(30)[2] < -20 < keen.of_plain(30)[1]
    coin = {"x5": 1, "x-5": 1}
    assert plain.expected(70, coin)[0] == 0 < keen.expected(70, coin)[0]
    state.resigned = (2,)
    assert MatchPayoffs(state.game, state.view(0), 7).of_plain(30)[2] > -1


@pytest.mark.slow
@pytest.mark.parametrize(("level", "low", "high"), [("medium", 0, 0.2), ("expert", 0.25, 0.6)])
def test_how_often_a_modifier_that_is_left_lying_is_a_good_one(level, low, high):
    notes = [note for seed in range(25) for note in notes_of(level, seed)]
    left = [note.helps for note in notes if note.is_passed_over and "pass" not in note.name]
    assert low <= sum(left) / len(left) <= high
