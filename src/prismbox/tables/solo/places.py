"""The order in which a game's seats finished."""

from prismbox.engine.data import Seat
from prismbox.engine.state import State


def places_in(state: State) -> list[int]:
    """Returns how many seats each is behind. Whoever resigned is last, even before the end."""
    result = state.result

    def rank(seat: Seat) -> tuple[bool, bool, int]:
        if seat in state.resigned or not result:
            return seat not in state.resigned, False, 0
        is_winner = seat in result.winners
        return True, is_winner, 0 if is_winner else result.scores[seat]

    ranks = list(map(rank, state.all_seats))
    return [sum(other > own for other in ranks) for own in ranks]
