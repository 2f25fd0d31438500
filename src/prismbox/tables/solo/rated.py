"""The games that count for a rating: Play now's, against opponents from the ladder."""

from collections.abc import Sequence

from prismbox.bots.ladder import ladder
from prismbox.engine.game import Game
from prismbox.engine.options import Value
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import HUMAN


def rated_options(game: Game | type[Game]) -> dict[str, Value]:
    """Returns the short game's options, with a rival even where that is played alone."""
    players = int(game.short.get("players", game.option("players").default))
    return {**game.short, "players": max(players, 2)}


def check_rated(game: Game, kinds: Sequence[str]) -> None:
    rungs = {rung.level for rung in ladder(game)}
    if kinds[0] != HUMAN or not rungs.issuperset(kinds[1:]):
        raise Refusal(Code.BAD_SEATS, "A rated game seats you first, and then bots of the ladder.")
    if game.options != type(game)(rated_options(game)).options:
        raise Refusal(Code.BAD_OPTION, "A rated game has the options of Play now.")
