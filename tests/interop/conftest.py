import pytest

from tests.game_files import forgetting_game_files


@pytest.fixture(autouse=True)
def _forget_game_files():
    with forgetting_game_files():
        yield
