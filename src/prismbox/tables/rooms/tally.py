"""A room's count of games and wins. It follows people, whatever they are called."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Standing(NamedTuple):
    identity: str  # see Participant
    name: str  # the latest that they had
    games: int
    wins: int

    @staticmethod
    def of(stored: Mapping[str, Any]) -> "Standing":
        """Release 0.1.0 stored no identity, and knew people by their names."""
        name = str(stored["name"])
        identity = str(stored.get("identity", name))
        return Standing(identity, name, int(stored["games"]), int(stored["wins"]))


def summed(standings: Iterable[Standing]) -> tuple[Standing, ...]:
    """Makes one standing for each person, with the most wins first."""
    sums: dict[str, Standing] = {}
    for each in standings:
        _, _, games, wins = sums.get(each.identity, ("", "", 0, 0))
        sums[each.identity] = each._replace(games=games + each.games, wins=wins + each.wins)
    return tuple(sorted(sums.values(), key=lambda standing: -standing.wins))
