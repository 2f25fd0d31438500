"""The quick list of placements, against the rules applied to one tile and cell at a time."""

import pytest

import prismbox
from prismbox.games.spectrum.board import (
    Placement,
    around,
    collected,
    declarable,
    placements,
    touching,
)
from tests.playing import positions


def fits(tile, neighbours, matching):
    if tile.colour == "white":
        return True
    if tile.colour == "black":
        return len({other.colour for other in neighbours if other.is_coloured}) < 2
    return {"all": all, "any": any}[matching](
        not other.is_coloured or other.colour == tile.colour or other.value == tile.value
        for other in neighbours
    )


def result(board, placement):
    return placement.tile, placement.cell, sorted(collected(board, placement))


def every_result(board, tile, matching):
    results = []
    for cell in {beside for each in board for beside in around(each)} - board.keys():
        if fits(tile, touching(board, cell), matching):
            for colour in declarable(board, tile, cell):
                if (each := result(board, Placement(tile, cell, colour))) not in results:
                    results.append(each)
    return sorted(results)


@pytest.mark.parametrize("matching", ["all", "any"])
@pytest.mark.parametrize("tiles", ["standard", "hazards"])
def test_each_different_result_of_a_placement_is_offered_once(tiles, matching):
    game = prismbox.load("spectrum", tiles=tiles, matching=matching, rounds=2)
    for moves, state in enumerate(positions(game.new(1))):
        for tile in [*list(game.tile_named.values())[moves % 11 :: 11], game.tile_named["black 0"]]:
            offered = [
                result(state.board, Placement.of(action, game.tile_named))
                for action in placements(state.board, [tile], game.matcher)
            ]
            assert sorted(offered) == every_result(state.board, tile, matching)
