"""The daily mine: the same for everyone on a date, and in every release."""

from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count

from prismbox.bots.levels import bot
from prismbox.engine.chance import Chance
from prismbox.engine.registry import find
from prismbox.games.waves.board.geometry import placements
from prismbox.games.waves.board.mine import Mine, as_data, is_legal
from prismbox.games.waves.components import pieces_in_play

DAILY_PIECES = pieces_in_play(diamond=False, blackbody=False)
PAR_SEED = 0


@lru_cache(16)
def daily_mine(day: date) -> Mine:
    """Places the pieces until they lie legally, so that every legal mine is equally likely."""
    attempts = (
        _placed_by_hash(f"prismbox daily mine {day.isoformat()} {attempt}") for attempt in count()
    )
    return next(filter(is_legal, attempts))


def _placed_by_hash(name: str) -> Mine:
    """Places each piece by a hash, in sorted order, so that no table's order can change it."""
    number = int.from_bytes(sha256(name.encode()).digest(), "big")
    placed = {}
    for piece in sorted(DAILY_PIECES):
        places = sorted(placements(piece))
        number, place = divmod(number, len(places))
        placed[piece] = placements(piece)[places[place]]
    return tuple(placed[piece] for piece in DAILY_PIECES)


def par(day: date) -> int:
    """Returns how many questions the expert bot asks about that day's mine. It runs the solver."""
    game = find("waves")({"players": 1})
    state = game.start(Chance(PAR_SEED, {"mine": as_data(daily_mine(day))}))
    expert = bot("expert", game, PAR_SEED)
    while not state.is_over:
        state.apply(0, expert.choose(state.perspective(0)))
    return int(state.view(0)["players"][0]["questions"])
