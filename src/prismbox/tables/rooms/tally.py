"""A room's count of games and wins. It follows people, whatever they are called."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from prismbox.tables.rooms.people import Participant

RECENT_GAMES = 100


class Standing(NamedTuple):
    identity: str  # see Participant
    name: str  # the latest that they had
    games: int
    wins: int
    is_bot: bool
    # The room's numbers for their recent games. A claim may join two names that sat in one game.
    played: Sequence[int]
    won: Sequence[int]

    @staticmethod
    def of(stored: Mapping[str, Any]) -> "Standing":
        """Release 0.1.0 stored only the name and the counts, and numbered its bots."""
        name = str(stored["name"])
        return Standing(
            str(stored.get("identity", name)),
            name,
            int(stored["games"]),
            int(stored["wins"]),
            bool(stored.get("is_bot", re.fullmatch(r"Bot \d+", name))),
            [*map(int, stored.get("played", ()))],
            [*map(int, stored.get("won", ()))],
        )

    def joined_with(self, earlier: "Standing") -> "Standing":
        """A game that is in both counts once, as a win if either won it."""
        return self._replace(
            games=self.games + earlier.games - len({*self.played} & {*earlier.played}),
            wins=self.wins + earlier.wins - len({*self.won} & {*earlier.won}),
            played=sorted({*self.played, *earlier.played})[-RECENT_GAMES:],
            won=sorted({*self.won, *earlier.won})[-RECENT_GAMES:],
        )


def with_game(
    tally: Sequence[Standing], players: Iterable[tuple[Participant, bool]]
) -> tuple[Standing, ...]:
    """Adds a game, given each player and whether they won."""
    number = 1 + max((each for standing in tally for each in standing.played), default=0)
    added = (
        Standing(
            player.identity,
            player.name or "",
            games=1,
            wins=int(has_won),
            is_bot=player.is_bot and not player.has_left,
            played=[number],
            won=[number] * has_won,
        )
        for player, has_won in players
    )
    return summed((*tally, *added))


def summed(standings: Iterable[Standing]) -> tuple[Standing, ...]:
    """Makes one standing for each person, with the most wins first."""
    sums: dict[str, Standing] = {}
    for each in standings:
        earlier = sums.get(each.identity)
        sums[each.identity] = each.joined_with(earlier) if earlier else each
    return tuple(sorted(sums.values(), key=lambda standing: -standing.wins))
