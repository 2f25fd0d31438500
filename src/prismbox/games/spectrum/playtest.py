"""What the lab measures in Spectrum!"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.hooks.playtest import ByPiece, Facts, Measure, Playtest, share_of
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.rules import SpectrumState
from prismbox.games.spectrum.scoring import ScoredTile, Tally, points_of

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
    piece_measures: ClassVar = {
        "stranded": Measure("stranded: never played, of those that players had"),
        "deciding": Measure("deciding: the share of rounds that one copy decides"),
    }
    length_unit = "turns"
    model = (
        "A game is a whole match, and its seats are counted from whoever starts its first round.",
        "Modifiers decide a game if the same tiles, scored at face value by whoever collected "
        "them, would have given it another winner.",
        "A stalemate is three turns each with no tile placed. The printed rules would go on for "
        "ever.",
        "A piece decides a round if the best score would have been another player's without it. A "
        "tile goes with its modifier or its penalty. Without a modifier, its tile scores at face "
        "value for whoever collected it.",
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

    def by_piece(self, state: SpectrumState, events: Sequence[Event]) -> ByPiece:
        stranded: dict[str, list[float]] = defaultdict(list)
        deciding: dict[str, list[float]] = defaultdict(list)
        for event in events:
            if event["type"] == "place":
                stranded[event["tile"]].append(0)
            elif event["type"] == "scored":
                for tile in (tile for tally in event["tallies"] for tile in tally["left"]):
                    stranded[tile].append(1)
                found = Counter(deciding_pieces(event["tallies"], self.game.tile_named))
                for piece, copies in self.game.box.items():
                    deciding[piece].append(found[piece] / copies)
        return {"stranded": stranded, "deciding": deciding}


def deciding_pieces(tallies: Sequence[Tally], tiles: Mapping[str, Tile]) -> Iterator[str]:
    """Yields each piece without which none of the round's leaders would have led."""
    by_seat = {tally["seat"]: tally for tally in tallies}
    points = {seat: tally["points"] for seat, tally in by_seat.items()}
    leaders = [seat for seat in points if points[seat] == max(points.values())]

    def is_lost(changed: Mapping[Seat, int]) -> bool:
        after = {**points, **changed}
        return max(after[seat] for seat in leaders) < max(after.values())

    for seat, tally in by_seat.items():
        scored, penalty = tally["tiles"], tally["penalty"]
        for name in tally["left"]:
            if is_lost({seat: points_of(scored, penalty - abs(tiles[name].value))}):
                yield name
        for at, each in enumerate(scored):
            others = scored[:at] + scored[at + 1 :]
            without = {seat: points_of(others, penalty)}
            if is_lost(without):
                yield each["tile"]
            if modifier := each["modifier"]:
                plain: ScoredTile = {**each, "modifier": None, "points": tiles[each["tile"]].value}
                collector = by_seat[each["collector"]]
                kept = [*(others if collector is tally else collector["tiles"]), plain]
                if is_lost(without | {collector["seat"]: points_of(kept, collector["penalty"])}):
                    yield modifier
