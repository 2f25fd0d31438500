"""The daily mine: the same for everyone on a date, and in every release."""

from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count

from prismbox.bots.levels import bot
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.game import Waves
from prismbox.games.waves.geometry import placements
from prismbox.games.waves.mine import Mine, as_data, is_legal

DAILY_PIECES = pieces_in_play(diamond=False, blackbody=False)
PAR_SEED = 0


@lru_cache(16)
def daily_mine(day: date) -> Mine:
    """Throws the pieces down until they land legally, so every legal mine is equally likely."""
    throws = (_thrown(f"prismbox daily mine {day.isoformat()} {attempt}") for attempt in count())
    return next(filter(is_legal, throws))


def _thrown(name: str) -> Mine:
    """Names and corners are sorted, so that the order of no table in the code matters."""
    luck = int.from_bytes(sha256(name.encode()).digest(), "big")
    landed = {}
    for piece in sorted(DAILY_PIECES):
        places = sorted(placements(piece))
        luck, place = divmod(luck, len(places))
        landed[piece] = placements(piece)[places[place]]
    return tuple(landed[piece] for piece in DAILY_PIECES)


def par(day: date) -> int:
    """How many questions the expert bot asks about that day's mine. It runs the solver."""
    game = Waves({"players": 1})
    state = game.new(PAR_SEED, mine=as_data(daily_mine(day)))
    expert = bot("expert", game, PAR_SEED)
    while not state.is_over:
        state.apply(0, expert.choose(state.perspective(0)))
    return int(state.view(0)["players"][0]["questions"])
