import pytest

from prismbox.engine.registry import find
from prismbox.games.spectrum.playtest import deciding_pieces
from prismbox.games.spectrum.scoring import Collected, Modifier, tallies
from prismbox.lab.analysis.pieces import figures_by_piece
from prismbox.lab.study.reader import study_from
from tests.games.spectrum.tables import STANDARD, tile, tiles
from tests.lab.studies import results_of


def figures_of(game_id, **baseline):
    data = {"bots": "easy", "skill": False, "baseline": baseline}
    with results_of(study_from(data, find(game_id), size=20)) as results:
        return [
            {piece: by_bots["easy bots"].mean for piece, by_bots in figures.pieces.items()}
            for figures in figures_by_piece(results, ["Baseline"])["Baseline"]
        ]


def test_cards_that_nothing_can_use_are_all_left_in_hands():
    left, taken = figures_of("elements", components="40 red, 3 green, 9 white", defending_hand=1)
    assert list(left) == ["green", "red"]
    assert left["green"] == 1 > left["red"]
    assert taken["red"] == 0 < taken["green"]


def test_a_tile_that_fits_nowhere_is_the_most_stranded_and_decides_most_rounds():
    # The blue shares no number, so it can only start a new board.
    pieces = ", ".join([*(f"1 red {value}" for value in range(1, 40)), "1 blue 999, 12 x1"])
    stranded, deciding = figures_of("spectrum", components=pieces, rounds=1, group_size=6)
    assert (next(iter(stranded)), next(iter(deciding))) == ("blue 999", "blue 999")
    assert stranded["blue 999"] > 0.5 > stranded["red 1"]
    assert deciding["x1"] == 0


@pytest.mark.parametrize(
    ("piles", "left", "deciding"),
    [
        (["r50 r10", "b40"], ["", ""], ["red 50"]),
        (["r10:x5", "b40"], ["", ""], ["red 10", "x5"]),
        (["r30", "b40"], ["", "g20"], ["red 30", "green 20"]),
        (["r30", "b20:pass-left g20"], ["", ""], ["pass-left"]),
        (["r30", "b30"], ["", ""], []),
    ],
)
def test_a_piece_decides_a_round_if_another_would_have_won_without_it(piles, left, deciding):
    collected = [
        [
            Collected(tile(code), Modifier(name, 0) if name else None)
            for code, _, name in (word.partition(":") for word in pile.split())
        ]
        for pile in piles
    ]
    scored = tallies([0, 1], collected, dict(enumerate(map(tiles, left))))
    assert list(deciding_pieces(scored, STANDARD)) == deciding
