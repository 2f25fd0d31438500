"""Every rule but those of placing: setup, finishing a turn, being stuck, and scoring."""

import json
from collections import Counter

import pytest

import prismbox
from prismbox.games.spectrum.board import Placement, cell_at, collected
from prismbox.games.spectrum.components import COLOURS, MODIFIERS, TILE_SETS, Tile
from prismbox.games.spectrum.scoring import Collected, Modifier, tallies
from tests.games.spectrum.tables import at, row, sorted_tiles, table, tile, tiles
from tests.playing import all_seen_by, events_of, finished, legal, play, refused


def new(seed=1, **options):
    return prismbox.load("spectrum", **options).new(seed)


def points(*piles, left=("", "", "")):
    """Each pile is codes such as `r10` or `r10:x5`."""
    collected = [
        [
            Collected(tile(code), Modifier(name, 0) if name else None)
            for code, _, name in (word.partition(":") for word in pile.split())
        ]
        for pile in piles
    ]
    held = dict(enumerate(map(tiles, left)))
    return [tally["points"] for tally in tallies(range(len(piles)), collected, held)]


def end_round(state, scores):
    """Ends the round at once, with these multiples of ten for the seats in it."""
    state.board, state.board_modifiers, state._listed_for = {cell_at(0, 0): tile("w")}, {}, None
    for seat, score in zip(state.seats, scores, strict=True):
        state.hands[seat], state.stacks[seat] = (), ()
        state.collected[seat] = (Collected(tile("r10")),) * (score // 10)
    state.hands[state.to_act[0]] = tiles("k")
    return play(state, at("k", "1,0"))


def test_rule_01_two_to_six_play_with_52_tiles_and_18_modifiers():
    chance = new().record()["chance"]
    assert (len(chance["tiles 1"]), len(chance["modifiers 1"])) == (52, 18)
    for players in (1, 7):
        with pytest.raises(ValueError, match="2 to 6"):
            new(players=players)


def test_rule_02_the_tiles_and_that_blacks_never_match_by_number():
    coloured = {f"{colour} {value}": 1 for colour in COLOURS for value in range(10, 80, 10)}
    assert Counter(new().record()["chance"]["tiles 1"]) == coloured | {
        "black 0": 6,
        "white -100": 4,
    }
    # Designers may give a white a coloured tile's number.
    assert not collected(
        row("w w"), Placement(Tile("red -100", "red", -100, True), cell_at(2, 0)), 3
    )


def test_rule_03_the_modifiers():
    box = {"x5": 4, "x-5": 4, "pass-left": 3, "pass-right": 3, "double-total": 2, "half-total": 2}
    assert Counter(new().record()["chance"]["modifiers 1"]) == box


@pytest.mark.parametrize(("players", "stack"), [(2, 8), (3, 8), (4, 8), (5, 6), (6, 6)])
def test_rule_04_each_gets_a_stack_a_hand_of_three_and_three_modifiers(players, stack):
    view = new(players=players).view(None)
    for player in view["players"]:
        sizes = [len(player[part]) for part in ("hand", "stack", "modifiers")]
        assert sizes == [3, stack - 3, 3]
    assert view["pool_size"] == 52 - players * stack - 7
    assert new(1).view(0)["players"][0] != new(2).view(0)["players"][0]


def test_rule_05_the_honeycomb_is_dealt_from_the_east_and_not_collected():
    state = new()
    cells = [(0, 0), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
    assert [state.board[cell_at(*cell)].name for cell in cells] == state.record()["chance"][
        "tiles 1"
    ][32:39]
    state = table("r10 r20", "r30 p60", pool="b10 b20 b30 b40 b50 b60 b70")
    assert len(play(state, at("r30", "2,0")).board) == 7


def test_rule_06_play_runs_from_the_dealers_left_and_the_deal_moves_on():
    assert {new(seed).dealer for seed in range(40)} == {0, 1, 2, 3}
    state = new()
    first = state.dealer
    assert state.to_act == [(first + 1) % 4]
    assert end_round(state, [0] * 4).dealer == (first + 1) % 4
    assert state.to_act == [(first + 2) % 4]
    state = table("w", "r10 r20", "b10 b20", "g10 g20")
    assert play(state, at("r10", "1,0")).to_act == [1]


def test_rule_07_hands_stacks_and_the_pool_are_secret_and_counts_are_public():
    state = table("r10", "g10 g20", "b10", stacks=["y10 y20"], pool="o10", modifiers=["", "x5"])
    state.collected[1] = (Collected(tile("p10")),)
    state.board_modifiers = {cell_at(0, 0): Modifier("x-5", 1)}
    view = state.view(0)
    own, rival = view["players"]
    assert (own["hand"], own["stack"]) == (["green 10", "green 20"], [None, None])
    assert (rival["hand"], rival["modifiers"], view["pool_size"]) == ([None], [None], 1)
    assert rival["collected"] == [{"tile": "purple 10", "modifier": None}]
    assert view["board"][0]["modifier"] == {"placer": 1, "name": None}
    assert not any(word in json.dumps(view) for word in ("blue", "yellow", "orange", "x5"))


def test_rule_16_the_hand_is_refilled_to_three_from_the_top_of_the_stack():
    state = play(table("w", "r10 r20", stacks=["g10 g20 g30"]), at("r10", "1,0"))
    assert (state.hands[0], state.stacks[0]) == (tiles("r20 g10 g20"), tiles("g30"))


def test_rule_17_the_round_ends_at_once_when_a_player_has_no_tile():
    state = table("r10 r20", "r30", pool="b10", modifiers=["x5", "x5"], rounds=1)
    play(state, at("r30", "2,0"))
    assert (state.is_over, state.board, state.result.scores) == (True, {}, [60, -70])
    assert not play(table("w", "r30", stacks=["g10"], rounds=1), at("r30", "1,0")).is_over


def test_rule_18_an_empty_board_gets_a_honeycomb_or_a_tile_from_the_hand():
    state = play(table("r10 r20", "r30 p60", pool="b10 g20 y30"), at("r30", "2,0"))
    assert state.board == {
        cell_at(0, 0): tile("b10"),
        cell_at(1, 0): tile("g20"),
        cell_at(1, -1): tile("y30"),
    }

    state = table("r10 r20", "r30 g10 b10", stacks=["o10 o20"], modifiers=["x5 x5"])
    play(state, at("r30", "2,0"))
    assert legal(state) == [at(code, "0,0") for code in ("b10", "g10", "o10")]
    play(state, at("g10", "0,0"))
    assert sorted(state.hands[0]) == sorted_tiles("b10 o10 o20")
    assert play(state, "pass").to_act == [1]
    assert play(table("r10 r20", "r30 g10", rounds=1), at("r30", "2,0"), at("g10", "0,0")).is_over


def test_rule_19_after_a_placement_the_player_two_turns_ahead_may_add_a_modifier():
    state = table("w", "r10 r20", "b10 b20", "g10", "y10", modifiers=["x5", "x5", "x5 x-5", "x5"])
    state.board_modifiers = {cell_at(0, 0): Modifier("x5", 3)}
    play(state, at("r10", "1,0"))
    assert (state.to_act, legal(state)) == ([2], ["put x5 in 1,0", "put x-5 in 1,0", "pass"])
    play(state, "put x-5 in 1,0")
    assert (state.to_act, state.modifiers[2]) == ([1], ("x5",))
    assert state.board_modifiers[cell_at(1, 0)] == ("x-5", 2)

    two = {"modifiers": ["x5", "x5"]}
    assert play(table("w", "r10 r20", **two), at("r10", "1,0")).to_act == [0]
    assert legal(play(table("r10", "b20", "r20", **two), "skip"))[0].startswith("place")


def test_option_two_player_modifier_gives_the_chance_to_the_opponent():
    state = table("w", "r10 r20", modifiers=["x5", "x5"], two_player_modifier="opponent")
    assert (play(state, at("r10", "1,0")).to_act, legal(state)[-1]) == ([1], "pass")


def test_rule_20_who_cannot_place_puts_a_tile_under_the_stack_and_draws_its_top():
    state = table("r10", "b20 g30 y40", stacks=["o50 o60"], pool="r20")
    assert legal(state) == ["discard blue 20", "discard green 30", "discard yellow 40"]
    play(state, "discard green 30")
    assert (state.hands[0], state.stacks[0]) == (tiles("b20 y40 o50"), tiles("o60 g30"))
    assert state.view(0)["players"][0]["stack"] == [None, "green 30"]


def test_rule_21_with_no_stack_draw_from_the_pool_or_skip():
    state = play(table("r10", "b20 g30 y40", pool="o50 o60"), "discard green 30")
    assert (state.hands[0], state.stacks[0]) == (tiles("b20 y40 o50"), tiles("g30"))
    state = table("r10", "b20 g30", pool="o50 o60")
    assert legal(state) == ["draw"]
    assert (play(state, "draw").hands[0], state.pool) == (tiles("b20 g30 o50"), tiles("o60"))
    state = table("r10", "b20 g30 y40")
    assert legal(state) == ["skip"]
    assert (play(state, "skip").to_act, state.hands[0]) == ([1], tiles("b20 g30 y40"))


def test_rule_22_the_drawn_tile_is_placed_if_it_fits_and_otherwise_stays_secret():
    state = play(table("r10", "b20 g30", pool="r50"), "draw")
    assert state.to_act == [0]
    assert all(action.startswith("place red 50") for action in legal(state))
    one = play(table("r10", "b20 g30 y40", stacks=["o50"]), "discard green 30")
    other = play(table("r10", "b20 g30 y40", stacks=["p60"]), "discard blue 20")
    assert one.to_act == [1]
    assert all_seen_by(one, 1) == all_seen_by(other, 1)


def test_rule_23_three_turns_each_without_a_placement_end_the_round():
    state = play(table("r10", "b20", "g30", rounds=1), *["skip"] * 5)
    assert not state.is_over
    assert play(state, "skip").result.scores == [-20, -30]
    state = table("r10", "b20", "g30 g40", stacks=["", "g50 r60"], rounds=1)
    play(state, "skip", "discard green 30", "skip", "discard green 40", at("r60", "1,0"))
    assert not play(state, "skip", legal(play(state.copy(), "skip"))[0], "skip").is_over


def test_rule_24_modifiers_multiply_or_pass_their_tile():
    assert points("r10:x5 r20:x-5", "w:x-5", "w:x5") == [-50, 500, -500]
    assert points("r10:pass-left r20:pass-right", "", "w:pass-left") == [-100, 10, 20]


def test_rule_25_collected_tiles_count_for_and_tiles_left_against():
    assert points("r10 r20 w k", "", "", left=["", "b30 k", "w"]) == [-70, -30, -100]
    state = table("r10 r20 b70", "r30", "g10", stacks=["", "g20"], modifiers=["x5"], rounds=1)
    assert play(state, at("r30", "-1,0")).result.scores == [60, -30]


def test_rule_26_totals_are_doubled_and_halved_last_and_rounded_once_toward_zero():
    assert points("r10:double-total r20:x5", "", "", left=["b30", "", ""])[0] == 160
    halves = "r10:half-total r20:half-total"
    assert points(halves, f"{halves} w", f"{halves} k:double-total") == [7, -17, 15]


@pytest.mark.parametrize(
    ("options", "rounds"), [({"players": 2}, 3), ({"players": 5}, 5), ({"rounds": 2}, 2)]
)
def test_rule_27_a_match_is_one_round_a_player_or_three_for_two(options, rounds):
    state = new(**options)
    scores = [10] + [0] * (state.game.players - 1)
    for _ in range(rounds):
        assert not state.is_over
        end_round(state, scores)
    assert (state.result.winners, state.result.scores[0]) == ([0], 10 * rounds)


def test_rule_27_tied_leaders_alone_play_bonus_rounds_which_leave_scores_alone():
    state = end_round(new(players=5, rounds=1), [30, 10, 30, 30, 0])
    sizes = [len(player["hand"] + player["stack"]) for player in state.view(None)["players"]]
    assert (state.seats, sizes) == ((0, 2, 3), [8, 0, 8, 8, 0])
    assert end_round(state, [0, 20, 20]).seats == (2, 3)
    result = end_round(state, [0, 10]).result
    assert (result.winners, result.scores) == ([3], [30, 10, 30, 30, 0])

    state = end_round(new(players=2, rounds=1), [0, 0])
    for _ in range(10):
        assert not state.is_over
        end_round(state, [10, 10])
    assert state.result.winners == [0, 1]
    assert {event["dealer"] for event in events_of(state, "round")[1::2]} == {0, 1}


def test_option_hazards_changes_the_tiles():
    faces = Counter((each.colour, each.value) for each in TILE_SETS["hazards"])
    coloured = {(c, value): 1 for c in COLOURS for value in (10, 20, 30, 40, 50, 100, -100)}
    assert faces == coloured | {("black", 0): 5, ("white", 0): 5}
    assert "red -100" in new(tiles="hazards").record()["chance"]["tiles 1"]


def test_play_never_shifts_a_later_deal():
    one, other = (finished(new(rounds=2), seed).record() for seed in (1, 2))
    deals = [[s["chance"] for s in record["actions"] if "chance" in s] for record in (one, other)]
    assert one["actions"] != other["actions"]
    assert deals[0][0] == deals[1][0]
    assert Counter(deals[0][0]["modifiers 2"]) == MODIFIERS


def test_a_seat_that_resigns_is_dealt_out_of_later_rounds():
    state = new()
    state.resign(2)
    assert events_of(finished(state), "round")[1]["seats"] == [0, 1, 3]
    assert "over" in refused(state, "pass", seat=0)
