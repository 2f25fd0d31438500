"""Lays the verdict's grid out, so that its first part fits one screen."""

from collections.abc import Sequence
from itertools import accumulate
from textwrap import wrap
from typing import NamedTuple

from prismbox.lab.analysis.results import Results
from prismbox.lab.analysis.verdict import Verdict
from prismbox.lab.analysis.wording import figure
from prismbox.lab.study.measures import SKILL, fact_key
from prismbox.lab.study.model import BASELINE

# Of small text, at 1280 px. A row has two, or more if its label needs them.
LINES_SHOWN = 22
LETTERS_A_LINE = 24
FEWEST_SHOWN = 3


class Grid(NamedTuple):
    baseline: dict[str, dict[str, str]]  # its figures, by label and then by measure
    shown: Sequence[str]  # the labels of the variants, in the order of the findings
    folded: Sequence[str]


def grid_of(results: Results, verdict: Verdict, other_rows: int) -> Grid:
    """`other_rows` is how many rows of the first screen something else takes."""
    labels = [label for label, tables in results.groups([BASELINE]).items() if tables[0].bots]
    baseline = {
        label: {name: _figures(results, label, name) for name in verdict.measures}
        for label in labels
    }
    ranked = list(verdict.rows)
    lines = accumulate(max(len(wrap(label, LETTERS_A_LINE)), 2) for label in ranked)
    free = LINES_SHOWN - 2 * (len(baseline) - 1 + other_rows)
    room = max(sum(so_far <= free for so_far in lines), FEWEST_SHOWN)
    return Grid(baseline, ranked[:room], ranked[room:])


def short_count(games: int) -> str:
    """Writes a number of games short enough for a cell: `860`, `9.9k`."""
    return f"{games / 1000:g}k" if games >= 1000 else str(games)


def _figures(results: Results, label: str, name: str) -> str:
    """Returns the baseline's figure, or its range over the levels of bot."""
    tables = results.groups([BASELINE], skill=name == SKILL).get(label, [])
    tallies = (results.tally(at, fact_key(name)) for at in tables if at.bots)
    means = sorted(tally.mean for tally in tallies if tally)
    ends = (figure(mean, results.measures[name]) for mean in means[:1] + means[-1:])
    return " to ".join(dict.fromkeys(ends))
