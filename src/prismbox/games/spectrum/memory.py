"""What a stuck turn gives away: none of the tiles then in that hand could be placed."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from prismbox.engine.data import Event, Seat
from prismbox.engine.retrace import Guesses

Candidates = frozenset[str]  # the names that one hidden tile may have


class Holding(NamedTuple):
    hand: list[Candidates]
    stack: list[Candidates]


def follow(
    events: Iterable[Event], seat: Seat, dealt: int, names: Collection[str], guesses: Guesses
) -> Holding:
    """Follow a seat's hidden tiles through a round, guessing which it placed or discarded."""
    anything = frozenset(names)
    hand: list[Candidates] = []
    stack = [anything] * dealt
    fitting: Candidates | None = None  # set from a stuck turn until its draw
    own = [event for event in events if event.get("seat") == seat]
    for moment, event in enumerate(own):
        match event:
            case {"type": "stuck" | "skip"}:
                hand = [tile.difference(event["fitting"]) for tile in hand]
                fitting = frozenset(event["fitting"]) if event["type"] == "stuck" else None
                if event.get("discards"):
                    stack.append(hand.pop(guesses.pick((seat, moment), range(len(hand)))))
            case {"type": "draw", "count": count, "source": source}:
                hand += [stack.pop(0) if source == "stack" else anything for _ in range(count)]
                if fitting is not None:
                    failed = [later["type"] for later in own[moment + 1 : moment + 2]]
                    hand[-1] = (
                        hand[-1] - fitting if failed == ["still stuck"] else hand[-1] & fitting
                    )
                    fitting = None
            case {"type": "place", "tile": name}:
                could_be = [at for at, tile in enumerate(hand) if name in tile]
                # The fewer names a tile could have had, the likelier it was to have this one.
                odds = [1 / len(hand[at]) for at in could_be]
                if not could_be:
                    guesses.fault()
                hand.pop(guesses.pick((seat, moment), could_be or [0], odds))
    return Holding(hand, stack)
