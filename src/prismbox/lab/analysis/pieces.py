"""Figures by piece. The journal does not hold them, so some of its games are replayed."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from prismbox.engine.hooks.playtest import Measure, replayed
from prismbox.lab.analysis.estimates import Estimate, estimate_mean
from prismbox.lab.analysis.results import Results
from prismbox.lab.analysis.statistics import Tally
from prismbox.lab.study.model import StudyTable

MAX_VARIANTS = 12
# A replay takes a few milliseconds, and the report is written on one core.
MAX_REPLAYS = 6000
MAX_AT_A_TABLE = 1000
NEVER = Estimate(0, 0, 0)


class PieceFigures(NamedTuple):
    """One figure of one variant."""

    measure: Measure
    games: dict[str, int]  # by who played
    pieces: dict[str, dict[str, Estimate]]  # the highest first, and then by who played


def figures_by_piece(results: Results, labels: Sequence[str]) -> dict[str, list[PieceFigures]]:
    """Returns the figures of the first variants among `labels`."""
    if not results.playtest.piece_measures:
        return {}
    groups = {label: results.groups()[label] for label in labels[:MAX_VARIANTS]}
    games = min(MAX_REPLAYS // sum(map(len, groups.values())), MAX_AT_A_TABLE)
    return {label: _figures(results, tables, games) for label, tables in groups.items()}


def _figures(results: Results, tables: Sequence[StudyTable], games: int) -> list[PieceFigures]:
    tallies = {table.played_by: _tallies(results, table, games) for table in tables}
    # People's few games would decide the order by chance.
    level = ([table for table in tables if table.bots] or tables)[-1].played_by
    figures = []
    for name, measure in results.playtest.piece_measures.items():
        pieces: dict[str, dict[str, Estimate]] = defaultdict(dict)
        for played_by, by_measure in tallies.items():
            for piece, tally in by_measure[name].items():
                pieces[piece][played_by] = estimate_mean(tally, not measure.unit)
        ranked = sorted(pieces, key=lambda at: -pieces[at].get(level, NEVER).mean)
        if ranked:
            counts = {table.played_by: min(table.games, games) for table in tables}
            figures.append(
                PieceFigures(measure, counts, {piece: pieces[piece] for piece in ranked})
            )
    return figures


def _tallies(results: Results, table: StudyTable, games: int) -> dict[str, dict[str, Tally]]:
    tallies: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
    playtest = results.playtest(table.game)
    for game in islice(results.journal.games(table), games):
        state = replayed(table.game, game.unpacked_record())
        # As with the other measures, a game in which a bot failed says nothing about the rules.
        by_piece = {} if state.resigned else playtest.by_piece(state, state.events(None))
        for name, pieces in by_piece.items():
            for piece in (piece for piece in pieces if pieces[piece]):
                tallies[name][piece].add(pieces[piece])
    return tallies
