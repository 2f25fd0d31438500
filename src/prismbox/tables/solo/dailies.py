"""A game's daily: the same deal, seat and bots for everyone on a date, and its par."""

from datetime import date
from hashlib import sha256
from typing import TypedDict

from prismbox.bots.base import Bot, Decision, decide
from prismbox.bots.levels import bot
from prismbox.engine.game import Game
from prismbox.engine.perspective import Perspective
from prismbox.engine.registry import find
from prismbox.tables.rooms.people import HUMAN
from prismbox.tables.solo.places import places_in

# Waves' daily is a lone hunt, which needs no table.
TABLE_GAMES = ("clues", "elements", "spectrum")
SEATS = (HUMAN, "easy", "medium", "easy")
SEAT = SEATS.index(HUMAN)
PAR_LEVEL = "expert"


class Par(TypedDict):
    score: int  # in Waves, the number of questions
    place: int  # 0 is first


def daily_game(game_id: str) -> Game:
    declared = find(game_id)
    return declared({**declared.short, "players": len(SEATS)})


def deal_seed(game_id: str, day: str) -> int:
    """Changing this would change every date's deal."""
    return _number(f"prismbox daily {game_id} {day}")


def daily_decision(level: str, day: str, perspective: Perspective) -> Decision:
    """The same moves get the same replies, in any process and after any restart."""
    game = perspective.game
    name = f"prismbox daily bot {game.id} {day} {perspective.seat}"
    player = bot(level, game, _number(name))
    assert isinstance(player, Bot)
    player.rng.seed(f"{name} {len(perspective.events)}")
    return decide(player, perspective)


def par(game_id: str, day: date) -> Par:
    """Has the expert play the day's seat, knowing only what a person there would."""
    if (score := find(game_id).par_of_own_daily(day)) is not None:
        return {"score": score, "place": 0}
    state = daily_game(game_id).new(deal_seed(game_id, str(day)))
    while not (result := state.result):
        seat = state.to_act[0]
        level = PAR_LEVEL if seat == SEAT else SEATS[seat]
        state.apply(seat, daily_decision(level, str(day), state.perspective(seat)).action)
    return {"score": result.scores[SEAT], "place": places_in(state)[SEAT]}


def _number(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:16], "big")
