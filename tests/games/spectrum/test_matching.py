"""The quick list of placements, against the rules applied to one tile and cell at a time."""

import pytest

import prismbox
from prismbox.games.spectrum.board import (
    Placement,
    around,
    collected,
    forced_colour,
    placements,
    touching,
)
from tests.playing import positions

MANY_BLACKS = "8 red 10, 8 pink 10, 8 pink 20, 8 cyan 20, 18 black 0, 3 white -5, 12 +50"


def fits(tile, neighbours, matching):
    if tile.colour == "white":
        return True
    if tile.colour == "black":
        return len({other.colour for other in neighbours if other.is_coloured}) < 2
    return {"all": all, "any": any}[matching](
        not other.is_coloured or other.colour == tile.colour or other.value == tile.value
        for other in neighbours
    )


def result(game, board, placement):
    return placement.tile, placement.cell, sorted(collected(board, placement, game.group_size))


def every_result(game, board, tile):
    results = []
    for cell in {beside for each in board for beside in around(each)} - board.keys():
        if fits(tile, touching(board, cell), game.matching):
            forced = forced_colour(board, tile, cell)
            for colour in [forced] if forced else game.matcher.colours:
                if (each := result(game, board, Placement(tile, cell, colour))) not in results:
                    results.append(each)
    return sorted(results)


@pytest.mark.parametrize("matching", ["all", "any"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"tiles": "hazards"},
        *({"group_size": n, "components": MANY_BLACKS} for n in (2, 3, 4, 6)),
    ],
    ids=["standard", "hazards", "2", "3", "4", "6"],
)
def test_each_different_result_of_a_placement_is_offered_once(options, matching):
    game = prismbox.load("spectrum", matching=matching, rounds=2, **options)
    for moves, state in enumerate(positions(game.new(1))):
        for tile in [*list(game.tile_named.values())[moves % 11 :: 11], game.tile_named["black 0"]]:
            offered = [
                result(game, state.board, Placement.of(action, game.tile_named))
                for action in placements(state.board, [tile], game.matcher)
            ]
            assert sorted(offered) == every_result(game, state.board, tile)
