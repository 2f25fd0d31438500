"""The results of bots' games at the tables of Play now, which `pools.json` keeps.

A game follows from its pairing and its number, so a pool grows without playing any twice. After a
change to a bot, delete its pools from the file.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import prismbox
from benchmarks.bots.hunts import hunt
from benchmarks.bots.newcomers import NEWCOMERS
from prismbox.engine.registry import find
from prismbox.lab.run.matches import Match
from prismbox.tables.solo.places import places_in

# No bot was tuned on it.
SEED = 2027
FILE = Path(__file__).with_suffix(".json")
BATCH = 20
WIN, TIE, LOSS = "wtl"


class Pairing(NamedTuple):
    """One player against rivals of one level. With no rivals, it is a hunt of Waves alone."""

    game_id: str
    player: str
    rival: str = ""
    rivals: int = 0

    def __str__(self) -> str:
        rivals = f" against {self.rivals} {self.rival}" if self.rivals else " alone"
        return f"{self.game_id}: {self.player}{rivals}"

    def play(self, number: int) -> str:
        """Returns a letter for the result against each rival, or a hunt's numbers."""
        bot = NEWCOMERS[self.game_id] if self.player == "newcomer" else self.player
        if not self.rivals:
            return str(hunt(bot, number, SEED))
        options: dict[str, Any] = {**find(self.game_id).short, "players": self.rivals + 1}
        game = prismbox.load(self.game_id, **options)
        match = Match(game, [bot, *[self.rival] * self.rivals], number + 1, SEED)
        places = places_in(match.played(number).state)
        own = places.pop(match.seating(number).index(0))
        return "".join(WIN if own < each else TIE if own == each else LOSS for each in places)


def stored() -> Callable[[Pairing], list[str]]:
    pools = _read()
    return lambda pairing: pools.get(str(pairing), "").split()


def fill(pairing: Pairing, games: int) -> None:
    """Plays the games that the pool lacks, and stores them as it goes."""
    results = stored()(pairing)
    while len(results) < games:
        results += map(pairing.play, range(len(results), min(len(results) + BATCH, games)))
        pools = _read() | {str(pairing): " ".join(results)}
        FILE.write_text(json.dumps(pools, indent=0, sort_keys=True) + "\n", encoding="utf-8")


def _read() -> dict[str, str]:
    pools: dict[str, str] = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}
    return pools
