"""Follows one seat's hidden tiles through a round, guessing which it placed or discarded."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from prismbox.engine.data import Event
from prismbox.games.spectrum.sampling.guesses import Guesses

PossibleNames = frozenset[str]  # the names that one hidden tile may have


class Past(NamedTuple):
    """One seat's tiles. They are numbered: its stack as dealt, then its draws from the pool."""

    possible: list[PossibleNames]  # by tile
    held: list[int]  # its hand now, and then its stack
    discards: list[int]  # in the order that it made them

    def named(self, held: Sequence[str]) -> list[str]:
        """Returns each tile's name, given those that are held. A placed one has just one."""
        names = dict(zip(self.held, held, strict=True))
        return [names.get(tile) or min(each) for tile, each in enumerate(self.possible)]


class _Tiles:
    """The names that each tile may have, and the pairs of tiles whose order by name is known."""

    def __init__(self, possible: list[PossibleNames]) -> None:
        self.possible = possible
        self.pairs: list[tuple[int, int]] = []  # the first is not after the second

    def keep(self, tiles: Iterable[int], names: PossibleNames) -> None:
        for tile in tiles:
            if not self.possible[tile] <= names:
                self.possible[tile] &= names
                self.follow_order(tile)

    def follow_order(self, tile: int) -> None:
        for low, high in self.pairs:
            if tile in (low, high) and (lows := self.possible[low]) and self.possible[high]:
                first, last = min(lows), max(self.possible[high])
                self.keep([low], frozenset(name for name in lows if name <= last))
                self.keep([high], frozenset(name for name in self.possible[high] if name >= first))

    def settle_order(self, guesses: Guesses) -> None:
        """Guesses a name between each pair, so that every tile can then be dealt by itself."""
        for low, high in self.pairs:
            lows, highs = self.possible[low], self.possible[high]
            if lows and highs and max(lows) > min(highs):
                shared = sorted(name for name in lows | highs if min(highs) <= name <= max(lows))
                middle = shared[guesses.pick(("order", low, high), range(len(shared)))]
                self.keep([low], frozenset(name for name in lows if name <= middle))
                self.keep([high], frozenset(name for name in highs if name >= middle))


def replay_hand(
    own: Sequence[Event],
    dealt: int,
    names: Collection[str],
    unseen: Collection[str],
    guesses: Guesses,
) -> Past:
    """Takes the seat's own events. None of its hand on a stuck turn could be placed then.

    The events' fields `is_forced` and `lacking` are added by `redeal.py`, for a resigned seat.
    """
    anything = frozenset(names)
    tiles, stack = _Tiles([anything] * dealt), list(range(dealt))
    possible = tiles.possible
    hand: list[int] = []
    discards: list[int] = []
    fitting: PossibleNames | None = None  # set from a stuck turn until its draw
    for moment, event in enumerate(own):
        match event:
            case {"type": "stuck" | "skip"}:
                tiles.keep(hand, anything.difference(event["fitting"]))
                fitting = frozenset(event["fitting"]) if event["type"] == "stuck" else None
                if event.get("discards"):
                    discards.append(discard := hand.pop(guesses.pick(moment, range(len(hand)))))
                    stack.append(discard)
                    if event.get("is_forced"):
                        tiles.pairs += [(tile, discard) for tile in hand]
                        tiles.follow_order(discard)
            case {"type": "draw", "count": count, "source": source}:
                for _ in range(count):
                    hand.append(stack.pop(0) if source == "stack" else len(possible))
                    possible += [anything] * (source == "pool")
                if fitting is not None:
                    failed = moment + 1 < len(own) and own[moment + 1]["type"] == "still stuck"
                    tiles.keep(hand[-1:], anything - fitting if failed else fitting)
                    fitting = None
            case {"type": "place", "tile": name}:
                if "lacking" in event:
                    tiles.keep(hand, anything.difference(event["lacking"]))
                could_be = [at for at, tile in enumerate(hand) if name in possible[tile]]
                # The fewer names a tile could have had, the likelier it was to have this one.
                odds = [1 / len(possible[hand[at]]) for at in could_be]
                if not could_be:
                    guesses.contradict()
                placed = hand.pop(guesses.pick(moment, could_be or [0], odds))
                tiles.keep([placed] if could_be else [], frozenset([name]))

    held = hand + stack
    if tiles.pairs:
        tiles.keep(held, frozenset(unseen))
        tiles.settle_order(guesses)
    for tile, each in enumerate(possible):
        if each.isdisjoint(unseen) if tile in held else tiles.pairs and not each:
            guesses.contradict()
    return Past(possible, held, discards)
