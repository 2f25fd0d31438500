"""What the lab measures in Spectrum!"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.hooks.playtest import Facts, Measure, Playtest, share_of
from prismbox.games.spectrum.rules import SpectrumState

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum  # noqa: F401


class SpectrumPlaytest(Playtest["Spectrum", SpectrumState]):
    study = Path(__file__).with_name("study.toml")
    measures: ClassVar = {
        "modifiers_decide": Measure("the share of games that modifiers decide"),
        "stalemates": Measure("the share of rounds that end in a stalemate"),
        "stuck_turns": Measure("the share of turns that begin with no tile to place"),
        "winning_score": Measure("the winning score", "points"),
    }
    length_unit = "turns"
    model = (
        "A game is a whole match, and its seats are counted from whoever starts its first round.",
        "Modifiers decide a game if the same tiles, scored at face value by whoever collected "
        "them, would have given it another winner.",
        "A stalemate is three turns each with no tile placed. The printed rules would go on for "
        "ever.",
        "The leader at halfway has the most points from earlier rounds and, at face value, from "
        "the tiles collected since.",
    )

    def starter(self, state: SpectrumState) -> Seat:
        return (int(state.record()["chance"]["dealer 1"]) + 1) % self.game.players

    def length(self, state: SpectrumState) -> float:
        return sum(each["type"] in ("place", "still stuck", "skip") for each in state.events(None))

    def standings(self, state: SpectrumState) -> list[float]:
        halfway = self.halfway(state)
        piles = zip(halfway.totals, halfway.collected, strict=True)
        return [total + sum(each.tile.value for each in pile) for total, pile in piles]

    def facts(self, state: SpectrumState, events: Sequence[Event]) -> Facts:
        rounds = [each for each in events if each["type"] == "scored"]
        at_face_value = [0] * self.game.players
        for tally in (tally for each in rounds if not each["bonus"] for tally in each["tallies"]):
            at_face_value[tally["seat"]] -= tally["penalty"]
            for scored in tally["tiles"]:
                at_face_value[scored["collector"]] += self.game.tile_named[scored["tile"]].value
        kinds, result = Counter(each["type"] for each in events), state.result
        assert result
        turns = kinds["place"] + kinds["still stuck"] + kinds["skip"]
        return {
            "modifiers_decide": all(
                at_face_value[seat] < max(at_face_value) for seat in result.winners
            ),
            "stalemates": share_of([each["out"] is None for each in rounds]),
            "stuck_turns": (kinds["stuck"] + kinds["skip"]) / turns,
            "winning_score": max(result.scores),
        }
