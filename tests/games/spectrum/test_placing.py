"""Rules 8 to 15: where a tile may go, and what it collects."""

import json

from prismbox.games.spectrum.board import cell_at
from prismbox.games.spectrum.scoring import Modifier
from tests.games.spectrum.tables import at, row, sorted_tiles, table, taken, tiles
from tests.playing import all_seen_by, legal, play, refused


def collects(board, code, cell, declared=""):
    return taken(play(table(board, f"{code} p60", pool="p50"), at(code, cell, declared)))


def test_rule_08_one_tile_must_be_placed_in_an_empty_cell_that_touches_another():
    state = table("r10", "r20 b70")
    cells = ["0,-1", "1,-1", "-1,0", "1,0", "-1,1", "0,1"]
    assert legal(state) == [at("r20", cell) for cell in cells]
    assert "must" in refused(state, "discard blue 70")
    assert "taken" in refused(state, at("r20", "0,0"))
    assert "touch" in refused(state, at("r20", "2,0"))
    assert play(state, at("r20", "1,0")).to_act == [1]

    islands = table(row("b10") | row("r10", r=90), "r20 b70")
    assert at("r20", "0,91") in legal(islands)
    assert at("b70", "1,0") in legal(islands)


def test_rule_09_a_coloured_tile_matches_each_coloured_neighbour_in_colour_or_number():
    state = table("r10 . b20", "r20 r30 g20")
    assert [action for action in legal(state) if action.endswith(" 1,0")] == [at("r20", "1,0")]
    assert "blue 20 in neither" in refused(state, at("r30", "1,0"))


def test_rule_10_a_white_goes_anywhere_and_restricts_no_neighbour():
    assert at("w", "1,0") in legal(table("r10 . b20", "w"))
    assert at("g50", "1,0") in legal(table("w", "g50"))
    assert at("r50", "1,0") in legal(table("w . r10", "r50"))


def test_rule_11_a_black_cannot_touch_two_different_colours():
    assert "two different colours" in refused(table("r10 . b10", "k"), at("k", "1,0"))
    for board in ("r10 . r70", "r10 . w", "r10 . k"):
        assert at("k", "1,0") in legal(table(board, "k"))


def test_rule_12_blacks_take_the_colour_of_what_is_placed_beside_them():
    assert collects("b10 k k", "r20", "3,0") == sorted_tiles("k k r20")
    assert collects("r10 k", "r20", "2,0") == sorted_tiles("r10 k r20")
    assert collects("b30 k r10", "k", "3,0") == sorted_tiles("k r10 k")
    assert at("r20", "3,0", "blue") not in legal(table("b10 k k", "r20"))


def test_rule_12_otherwise_the_player_declares_but_only_where_it_matters():
    def offered(board, code, cell):
        return [action for action in legal(table(board, code)) if f" {cell} " in f"{action} "]

    assert offered("k r10", "r20", "2,0") == [at("r20", "2,0", "red"), at("r20", "2,0", "orange")]
    assert collects("k r10", "r20", "2,0", "red") == sorted_tiles("k r10 r20")
    assert collects("k r10", "r20", "2,0", "orange") == []
    assert offered("b10 k", "k", "2,0") == [at("k", "2,0", "red"), at("k", "2,0", "blue")]
    assert collects("b10 k", "k", "2,0", "blue") == sorted_tiles("b10 k k")
    assert offered("k k", "k", "2,0") == [at("k", "2,0")]
    assert offered("k b10 r10", "r20", "3,0") == [at("r20", "3,0")]


def test_rule_13_groups_of_three_by_colour_and_by_number_are_taken_entire():
    assert collects("r10", "r20", "1,0") == []
    assert collects("r10 r30 r40", "r20", "3,0") == sorted_tiles("r10 r30 r40 r20")
    assert collects("b20 g20", "r20", "2,0") == sorted_tiles("b20 g20 r20")
    assert collects("r10 r30 . b20 g20", "r20", "2,0") == sorted_tiles("r10 r30 r20 b20 g20")
    assert collects("r10 r30 . b20", "r20", "2,0") == sorted_tiles("r10 r30 r20")
    assert collects("r10 . b20", "r20", "1,0") == []
    assert collects("g10 g30 g20", "r20", "3,0") == []


def test_rule_14_a_white_collects_nothing_and_is_collected_by_touch_in_chains():
    assert collects("w w", "w", "2,0") == []
    assert collects("r10 r20 r30", "w", "3,0") == []
    assert collects("w b70 w w r10 r30", "r20", "6,0") == sorted_tiles("w w r10 r30 r20")
    assert collects("w r10", "r20", "2,0") == []


def test_rule_15_modifiers_travel_unseen_with_their_tiles():
    state = table("r10 r30 b70", "r20 p60", "p70")
    state.board_modifiers = {cell_at(0, 0): Modifier("half-total", 1)}
    play(state, at("r20", "-1,0"))
    assert state.board_modifiers == {}
    assert state.collected[0][1] == (*tiles("r10"), Modifier("half-total", 1))
    assert "half-total" not in json.dumps([all_seen_by(state, 0), all_seen_by(state, None)])
    reminder = state.view(1)["players"][0]["collected"][1]["modifier"]
    assert reminder == {"placer": 1, "name": "half-total"}


def test_option_matching_any_needs_one_matching_black_or_white_neighbour():
    for other, fits in (("r10", True), ("g30", True), ("k", True), ("w", True), ("g10", False)):
        state = table(f"b20 . {other}", "r30", matching="any")
        assert (at("r30", "1,0") in legal(state)) == fits
    assert at("k", "1,0") not in legal(table("r10 . b10", "k", matching="any"))
