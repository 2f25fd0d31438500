"""The journal's games, summed up. No game is held in memory."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby

from prismbox.engine.errors import counted
from prismbox.lab.estimates import Pair
from prismbox.lab.journal import Entry, Journal
from prismbox.lab.measures import measures_of
from prismbox.lab.sameness import Sameness, idle_changes, in_words, sameness_of
from prismbox.lab.statistics import Tally
from prismbox.lab.study import BASELINE, Study, Table

SPREAD = (0.1, 0.9)
SPREAD_OF = ("length", "margin")
SURVEY_SAMPLES = 12
FORFEITS = "A bot that fails loses, and the game is left out of every other measure."


class Summary:
    """Of one table."""

    def __init__(self, deals: Iterator[list[Entry]], first_row: int) -> None:
        self.first_row = row = first_row
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        # By a trait's kind, and then by measure.
        self.by_kind: dict[tuple[str, str], dict[str, Tally]] = defaultdict(
            lambda: defaultdict(Tally)
        )
        self.longest = (0.0, first_row)  # its length, and its row
        self.failures: Counter[str] = Counter()  # by bot
        self._counts: dict[str, Counter[float]] = {key: Counter() for key in SPREAD_OF}
        for entries in deals:
            figures: dict[Tally, list[float]] = defaultdict(list)
            for entry in entries:
                self.failures.update(entry.names[seat] for seat in entry.failed)
                kinds = [each for each in entry.facts.items() if isinstance(each[1], str)]
                groups = [self.tallies, *(self.by_kind[key, str(kind)] for key, kind in kinds)]
                for key, value in entry.facts.items():
                    if not isinstance(value, str | None):
                        for tallies in groups:
                            figures[tallies[key]].append(value)
                        self._note(key, value, row)
                row += 1
            for tally, values in figures.items():
                tally.add(values)

    def _note(self, key: str, value: float, row: int) -> None:
        if key in self._counts:
            self._counts[key][round(value, 1)] += 1
        if key == "length" and value > self.longest[0]:
            self.longest = (value, row)

    def spread(self, key: str) -> tuple[float, float] | None:
        """Where the middle 80% of the games lie."""
        if not (counts := self._counts.get(key)):
            return None
        values = sorted(counts)
        running = list(zip(values, accumulate(counts[value] for value in values), strict=True))
        low, high = (
            next(value for value, so_far in running if so_far >= part * running[-1][1])
            for part in SPREAD
        )
        return low, high


class Results:
    def __init__(self, study: Study, journal: Journal) -> None:
        self.study, self.journal = study, journal
        self.measures = measures_of(study.game)
        self.playtest = study.game.playtest()
        self.summaries: dict[Table, Summary] = {}
        self._surveys: dict[str, list[dict[str, float]]] = {}
        self._samenesses: dict[tuple[Table, Table], Sameness | None] = {}
        row = 1
        for table in study.tables:
            self.summaries[table] = Summary(self._deals(table), row)
            row += table.games

    @property
    def failure_notes(self) -> list[str]:
        tables = {table.key: summary for table, summary in self.summaries.items()}
        failures = sum((summary.failures for summary in tables.values()), Counter[str]())
        notes = [f"{bot} failed {counted(times, 'time')}." for bot, times in failures.items()]
        return [*notes, FORFEITS] if notes else []

    @property
    def sameness_notes(self) -> list[str]:
        """A sentence for each variant that played the baseline's games, or sets an idle option."""
        tables: dict[str, dict[Table, Sameness | None]] = defaultdict(dict)
        for table in self.study.tables:
            if table.sitters and table.variant != BASELINE:
                tables[self.label(table)][table] = self.sameness(table, BASELINE)
        notes = []
        for label, found in tables.items():
            same = {table.who: each for table, each in found.items() if each}
            if len(same) == len(found) and len({each.reason for each in same.values()}) == 1:
                notes.append(f"{label}: {in_words([*same.values()], BASELINE)}.")
                continue
            notes += [
                f"{label}, with {who}: {in_words([each], BASELINE)}." for who, each in same.items()
            ]
            if not any(each.reason for each in same.values()):
                reasons = idle_changes(self.study.tables[0], next(iter(found))).values()
                notes += [f"{label}: {reason}." for reason in reasons if reason]
        return notes

    def counterpart(self, table: Table, variant: str | None) -> Table | None:
        """That variant's table with the same bots, and as many of them if it has a choice."""
        alike = [t for t in self.study.tables if (t.variant, t.who) == (variant, table.who)]
        if len(alike) > 1:
            alike = [each for each in alike if each.game.players == table.game.players]
        return next(iter(alike), None)

    def sameness(self, table: Table, variant: str) -> Sameness | None:
        """None unless the table played that variant's games."""
        before = self.counterpart(table, variant)
        if before is None or before is table or not table.sitters:
            return None
        if (before, table) not in self._samenesses:
            self._samenesses[before, table] = sameness_of(before, table, self.journal)
        return self._samenesses[before, table]

    def tally(self, table: Table, key: str) -> Tally | None:
        return self.summaries[table].tallies.get(key)

    def pair(self, before: Table, after: Table, key: str) -> Pair:
        pair = Pair(*(self.summaries[table].tallies[key] for table in (before, after)))
        if before.sitters and after.sitters:
            for ones, others in zip(self._deals(before), self._deals(after), strict=False):
                pair.add(_figures(ones, key), _figures(others, key))
        return pair

    def survey(self, name: str) -> list[dict[str, float]]:
        """Its samples, under the baseline's options."""
        if name not in self._surveys:
            sample, game = self.playtest.surveys[name].sample, self.study.tables[0].game
            first = self.study.seed % 2**20 * SURVEY_SAMPLES
            self._surveys[name] = [dict(sample(game, first + at)) for at in range(SURVEY_SAMPLES)]
        return self._surveys[name]

    def groups(
        self, variants: Sequence[str] = (), *, skill: bool = False
    ) -> dict[str, list[Table]]:
        """The tables of these variants, or of all, under a label for each player count."""
        groups: dict[str, list[Table]] = defaultdict(list)
        for variant in variants or self._player_counts:
            for table in self.study.tables:
                if table.variant == variant and table.is_for_skill == skill:
                    groups[self.label(table)].append(table)
        return dict(groups)

    def label(self, table: Table) -> str:
        if len(self._player_counts[table.variant]) == 1:
            return table.variant
        return f"{table.variant}, {counted(table.game.players, 'player')}"

    @cached_property
    def _player_counts(self) -> dict[str, set[int]]:
        counts: dict[str, set[int]] = defaultdict(set)
        for table in self.study.tables:
            counts[table.variant].add(table.game.players)
        return counts

    def _deals(self, table: Table) -> Iterator[list[Entry]]:
        """In order from the first, with none missing."""
        entries = self.journal.entries(table)
        if not table.sitters:
            return ([entry] for entry in entries)
        return (list(each) for _, each in groupby(entries, lambda entry: entry.deal))


def _figures(entries: Sequence[Entry], key: str) -> list[float]:
    values = (entry.facts.get(key) for entry in entries)
    return [value for value in values if not isinstance(value, str | None)]
