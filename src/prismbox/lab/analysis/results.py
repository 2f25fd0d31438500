"""Sums up the journal's games a deal at a time, so that they need not fit in memory."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from prismbox.engine.errors import counted
from prismbox.lab.analysis.estimates import PairedTallies
from prismbox.lab.analysis.same_games import (
    SameGames,
    describe_same_games,
    find_same_games,
    idle_changes,
)
from prismbox.lab.analysis.statistics import Tally
from prismbox.lab.run.journal import Entry, Journal
from prismbox.lab.study.measures import measures_of
from prismbox.lab.study.model import BASELINE, Study, StudyTable

SPREAD_QUANTILES = (0.1, 0.9)
SPREAD_MEASURES = ("length", "margin")
SURVEY_SAMPLES = 12
FAILURE_NOTE = "A bot that fails loses, and the game is left out of every other measure."


class Summary:
    def __init__(self, deals: Iterator[list[Entry]], first_row: int) -> None:
        self.first_row = row = first_row
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.by_kind: dict[tuple[str, str, str], Tally] = defaultdict(Tally)  # trait, kind, measure
        self.longest = (0.0, first_row)  # its length, and its row
        self.failures: Counter[str] = Counter()  # by bot
        self._counts: dict[str, Counter[float]] = {key: Counter() for key in SPREAD_MEASURES}
        for entries in deals:
            values_by_tally: dict[Tally, list[float]] = defaultdict(list)
            for entry in entries:
                self.failures.update(entry.names[seat] for seat in entry.failed)
                kinds = {key: kind for key, kind in entry.facts.items() if isinstance(kind, str)}
                for key, value in entry.facts.items():
                    if not isinstance(value, str | None):
                        values_by_tally[self.tallies[key]].append(value)
                        for trait, kind in kinds.items():
                            values_by_tally[self.by_kind[trait, kind, key]].append(value)
                        self._note(key, value, row)
                row += 1
            for tally, values in values_by_tally.items():
                tally.add(values)

    def _note(self, key: str, value: float, row: int) -> None:
        if key in self._counts:
            self._counts[key][round(value, 1)] += 1
        if key == "length" and value > self.longest[0]:
            self.longest = (value, row)

    def spread(self, key: str) -> tuple[float, float] | None:
        """Returns the range that holds the middle 80% of the games."""
        if not (counts := self._counts.get(key)):
            return None
        values = sorted(counts)
        running = list(zip(values, accumulate(counts[value] for value in values), strict=True))
        low, high = (
            next(value for value, so_far in running if so_far >= part * running[-1][1])
            for part in SPREAD_QUANTILES
        )
        return low, high


class Results:
    def __init__(self, study: Study, journal: Journal) -> None:
        self.study, self.journal = study, journal
        self.measures = measures_of(study.game)
        self.playtest = study.game.playtest()
        self.summaries: dict[StudyTable, Summary] = {}
        self._surveys: dict[str, list[dict[str, float]]] = {}
        self._same_games: dict[tuple[StudyTable, StudyTable], SameGames | None] = {}
        self._pairs: dict[tuple[StudyTable, StudyTable], dict[str, PairedTallies]] = {}
        self._player_counts: dict[str, set[int]] = defaultdict(set)  # by variant
        row = 1
        for table in study.tables:
            self.summaries[table] = Summary(self._deals(table), row)
            self._player_counts[table.variant].add(table.game.players)
            row += table.games

    @property
    def failure_notes(self) -> list[str]:
        tables = {table.key: summary for table, summary in self.summaries.items()}
        failures = sum((summary.failures for summary in tables.values()), Counter[str]())
        notes = [f"{bot} failed {counted(times, 'time')}." for bot, times in failures.items()]
        return [*notes, FAILURE_NOTE] if notes else []

    @property
    def same_games_notes(self) -> list[str]:
        """A sentence for each variant that played the baseline's games, or sets an idle option."""
        tables: dict[str, dict[StudyTable, SameGames | None]] = defaultdict(dict)
        for table in self.study.tables:
            if table.bots and table.variant != BASELINE:
                tables[self.label(table)][table] = self.same_games(table, BASELINE)
        notes = []
        for label, found in tables.items():
            same = {table.played_by: each for table, each in found.items() if each}
            if len(same) == len(found) and len({each.reason for each in same.values()}) == 1:
                notes.append(f"{label}: {describe_same_games([*same.values()], BASELINE)}.")
                continue
            notes += [
                f"{label}, with {played_by}: {describe_same_games([each], BASELINE)}."
                for played_by, each in same.items()
            ]
            if not any(each.reason for each in same.values()):
                reasons = idle_changes(self.study.tables[0], next(iter(found))).values()
                notes += [f"{label}: {reason}." for reason in reasons if reason]
        return notes

    def counterpart(self, table: StudyTable, variant: str | None) -> StudyTable | None:
        """Returns that variant's table with the same bots, and player count if it has several."""
        alike = [
            t for t in self.study.tables if (t.variant, t.played_by) == (variant, table.played_by)
        ]
        if len(alike) > 1:
            alike = [each for each in alike if each.game.players == table.game.players]
        return next(iter(alike), None)

    def same_games(self, table: StudyTable, variant: str) -> SameGames | None:
        """Returns None unless the table played the same games as that variant."""
        before = self.counterpart(table, variant)
        if before is None or before is table or not table.bots:
            return None
        if (before, table) not in self._same_games:
            self._same_games[before, table] = find_same_games(before, table, self.journal)
        return self._same_games[before, table]

    def tally(self, table: StudyTable, key: str) -> Tally | None:
        return self.summaries[table].tallies.get(key)

    def pair(self, before: StudyTable, after: StudyTable, key: str) -> PairedTallies:
        if (before, after) not in self._pairs:
            self._pairs[before, after] = self._all_pairs(before, after)
        return self._pairs[before, after][key]

    def _all_pairs(self, before: StudyTable, after: StudyTable) -> dict[str, PairedTallies]:
        """Pairs every measure in one pass, since reading the games takes most of the time."""
        old, new = (self.summaries[table].tallies for table in (before, after))
        pairs = {key: PairedTallies(old[key], new[key]) for key in old if key in new}
        if before.bots and after.bots:
            for ones, others in zip(self._deals(before), self._deals(after), strict=False):
                for key, pair in pairs.items():
                    pair.add(_values(ones, key), _values(others, key))
        return pairs

    def survey(self, name: str) -> list[dict[str, float]]:
        """Returns the survey's samples, taken under the baseline's options."""
        if name not in self._surveys:
            sample, game = self.playtest.surveys[name].sample, self.study.tables[0].game
            first = self.study.seed % 2**20 * SURVEY_SAMPLES
            self._surveys[name] = [dict(sample(game, first + at)) for at in range(SURVEY_SAMPLES)]
        return self._surveys[name]

    def groups(
        self, variants: Sequence[str] = (), *, skill: bool = False
    ) -> dict[str, list[StudyTable]]:
        """Groups the tables of these variants, or of all, by variant and player count."""
        groups: dict[str, list[StudyTable]] = defaultdict(list)
        for variant in variants or self._player_counts:
            for table in self.study.tables:
                if table.variant == variant and table.is_for_skill == skill:
                    groups[self.label(table)].append(table)
        return dict(groups)

    def label(self, table: StudyTable) -> str:
        if len(self._player_counts[table.variant]) == 1:
            return table.variant
        return f"{table.variant}, {counted(table.game.players, 'player')}"

    def _deals(self, table: StudyTable) -> Iterator[list[Entry]]:
        """Yields the table's games, grouped by deal. Each game of people is a deal of its own."""
        entries = self.journal.entries(table)
        if not table.bots:
            return ([entry] for entry in entries)
        return (list(each) for _, each in groupby(entries, lambda entry: entry.deal))


def _values(entries: Sequence[Entry], key: str) -> list[float]:
    values = (entry.facts.get(key) for entry in entries)
    return [value for value in values if not isinstance(value, str | None)]
