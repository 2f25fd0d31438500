"""Entry points that give no game."""

import pytest

import prismbox
from prismbox import Game, Number, Switch
from prismbox.engine import registry
from tests.conformance.slips import Guess
from tests.packages import installed
from tests.playing import GAMES


class Bare(Game):
    id = "bare"


class Crowd(Guess):
    id, players = "crowd", Number(2, 2, 13, "How many play")


class Clash(Guess):
    id, short = "clash", Switch(False, "A short game")


class Fixed(Guess):
    id, players = "fixed", 2


HERE = __name__
FAULTS = {
    "gone": ("nowhere:Game", "ModuleNotFoundError: No module named 'nowhere'$"),
    "typo": ("mud:Mood", "AttributeError: .*'Mood'"),
    "state": ("mud:MudState", "is not a subclass of prismbox.Game"),
    "other": ("mud:Mud", "Its id is 'mud', and must be the entry point's name"),
    "bare": (f"{HERE}:Bare", "lacks 'title', 'blurb', 'players', 'blank' and 'view'"),
    "crowd": (f"{HERE}:Crowd", "12 players at most"),
    "clash": (f"{HERE}:Clash", "The option 'short' has a name that the engine uses"),
    "fixed": (f"{HERE}:Fixed", "must be a prismbox.Number"),
}


@pytest.fixture(scope="module", autouse=True)
def games(tmp_path_factory):
    points = {name: point for name, (point, _) in FAULTS.items()}
    with installed(tmp_path_factory.mktemp("games"), waves="mud:Mud", **points):
        yield


@pytest.mark.parametrize("game_id", FAULTS)
def test_loading_it_says_why(game_id):
    with pytest.raises(ValueError, match=f"'{game_id}' .* cannot be loaded.*{FAULTS[game_id][1]}"):
        prismbox.load(game_id)


def test_the_other_games_load_and_a_built_in_id_cannot_be_taken():
    assert [game.id for game in registry.installed_games()] == [*GAMES, "mud"]
    *broken, taken = registry.load_errors()
    assert (len(broken), "A built-in game has that id" in taken) == (len(FAULTS), True)
