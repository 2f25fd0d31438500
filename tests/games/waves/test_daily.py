from datetime import date, timedelta

import pytest

from prismbox.games import waves
from prismbox.games.waves.board.mine import as_data
from prismbox.games.waves.puzzles.daily import daily_mine
from tests.games.waves.mines import assert_uniform

DAY = date(2025, 3, 14)


def test_a_dates_mine_never_changes():
    assert as_data(daily_mine(DAY)) == {
        "red": [[5, 5], [6, 6], [7, 5], [8, 6]],
        "yellow": [[4, 0], [6, 0], [6, 2]],
        "blue": [[0, 5], [2, 3], [4, 5]],
        "white-triangle": [[7, 4], [9, 2], [9, 6]],
        "white-rhombus": [[7, 1], [8, 0], [8, 2], [9, 1]],
    }


@pytest.mark.slow
def test_daily_mines_are_legal_all_different_and_uniform():
    mines = [as_data(daily_mine(DAY + timedelta(days))) for days in range(1000)]
    assert not any(map(waves.problems, mines[:200]))
    assert len(set(map(str, mines))) == len(mines)
    assert_uniform(mines)
