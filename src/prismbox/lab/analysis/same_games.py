"""Finds a variant that played the same games as another, and says why."""

from collections.abc import Sequence
from typing import NamedTuple

from prismbox.lab.run.journal import Journal, first_difference
from prismbox.lab.study.model import BASELINE, StudyTable

# A share of the games. An option declared to have no effect may still decide a few, by a tie-break.
MAX_DIFFERING = 0.25


class SameGames(NamedTuple):
    games: int  # how many both tables played
    differing: int
    reason: str  # empty unless the game declares that every changed option has no effect


def find_same_games(before: StudyTable, after: StudyTable, journal: Journal) -> SameGames | None:
    """Returns None unless the two tables played the same games, or nearly.

    It compares the games themselves, so an option wrongly declared idle cannot hide a difference.
    """
    games = min(before.games, after.games)
    if before.key == after.key:
        return SameGames(games, 0, "it has the same options and bots")
    reasons = idle_changes(before, after).values()
    reason = "; and ".join(reasons) if before.bots == after.bots and all(reasons) else ""
    allowed, differing = MAX_DIFFERING * games if reason else 0, 0
    for one, other in zip(journal.games(before), journal.games(after), strict=False):
        differing += first_difference(one, other) is not None
        if differing > allowed:
            return None
    return SameGames(games, differing, reason)


def idle_changes(before: StudyTable, after: StudyTable) -> dict[str, str]:
    """Maps each changed option to the reason why it has no effect, or to "" if it may have one."""
    old, new = before.game, after.game
    changed = [name for name, value in new.options.items() if value != old.options[name]]
    reasons = {name: new.why_idle(name, among_bots=True) for name in changed}
    return {
        name: f"{name} has no effect here: {why}" if why else "" for name, why in reasons.items()
    }


def describe_same_games(tables: Sequence[SameGames], variant: str) -> str:
    """Returns a clause, with no capital or full stop, about tables that share one reason."""
    games, differing = sum(each.games for each in tables), sum(each.differing for each in tables)
    whose = "the baseline's" if variant == BASELINE else f"those of {variant}"
    words = f"its games were the same as {whose}"
    if differing:
        words += f", in all but {differing:,} of {games:,}"
    if reason := tables[0].reason:
        return f"{words}, because {reason}"
    return f"{words}, move for move, in all {games:,} that both played"
