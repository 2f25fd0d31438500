"""The lab's model of who acts first in a simultaneous round, when some would rather wait."""

from collections.abc import Sequence
from random import Random

from prismbox.engine.data import Seat
from prismbox.engine.game import Player
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.rules import CluesState


class Waiter:
    """While in doubt, it holds back to see the others' lifts."""

    def __init__(self, bot: Player, risk: float = 0) -> None:
        self._bot = bot
        self.risk = risk  # of missing the timer, when it holds out to the last moment

    def choose(self, perspective: Perspective) -> str:
        return self._bot.choose(perspective)


def play_round(state: CluesState, players: Sequence[Player], arrivals: Random) -> bool:
    """Gives whether it came to a stand-off, with two or more left waiting for each other."""

    def choice(seat: Seat) -> str:
        return players[seat].choose(state.perspective(seat))

    order = arrivals.sample(state.to_act, len(state.to_act))
    waiting: dict[Seat, float] = {}
    for seat in order:
        action, player = choice(seat), players[seat]
        if isinstance(player, Waiter) and action.startswith("lift") and len(state.to_act) > 1:
            waiting[seat] = player.risk
        else:
            state.apply(seat, action)

    is_stand_off = len(waiting) > 1
    late = [seat for seat, risk in waiting.items() if is_stand_off and arrivals.random() < risk]
    for seat in arrivals.sample(list(waiting), len(waiting)):
        if seat not in late:
            state.apply(seat, choice(seat))
    if late:
        state.expire()
        for seat in late:
            state.apply(seat, choice(seat))
    return is_stand_off
