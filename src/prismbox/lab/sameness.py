"""Whether two tables played the same games, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from prismbox.lab.journal import Journal, first_difference
from prismbox.lab.study import BASELINE, Table

# An option that is declared idle may still decide the odd game, as in a tie-break.
MOST_DIFFERING = 0.25


class Sameness(NamedTuple):
    games: int  # that both tables played
    differing: int
    reason: str  # empty if the game declares none


def sameness_of(before: Table, after: Table, journal: Journal) -> Sameness | None:
    """The games themselves are compared, so a wrong declaration hides no difference."""
    games, reason = min(before.games, after.games), _reason(before, after)
    if before.key == after.key:
        return Sameness(games, 0, "it has the same options and bots")
    allowed, differing = MOST_DIFFERING * games if reason else 0, 0
    for one, other in zip(journal.games(before), journal.games(after), strict=False):
        differing += first_difference(one, other) is not None
        if differing > allowed:
            return None
    return Sameness(games, differing, reason)


def idle_changes(before: Table, after: Table) -> dict[str, str]:
    """By each option that differs, why it has no effect; or nothing, if it may have one."""
    old, new = before.game, after.game
    changed = [name for name, value in new.options.items() if value != old.options[name]]
    reasons = {name: new.why_idle(name, among_bots=True) for name in changed}
    return {
        name: f"{name} has no effect here: {why}" if why else "" for name, why in reasons.items()
    }


def _reason(before: Table, after: Table) -> str:
    """Only if every change is an idle option."""
    reasons = idle_changes(before, after).values()
    return "; and ".join(reasons) if before.sitters == after.sitters and all(reasons) else ""


def in_words(tables: Sequence[Sameness], variant: str) -> str:
    """Of tables that have one reason. It starts in lower case, and has no full stop."""
    games, differing = sum(each.games for each in tables), sum(each.differing for each in tables)
    whose = "the baseline's" if variant == BASELINE else f"those of {variant}"
    words = f"its games were the same as {whose}"
    if differing:
        words += f", in all but {differing:,} of {games:,}"
    if reason := tables[0].reason:
        return f"{words}, because {reason}"
    return f"{words}, move for move, in all {games:,} that both played"
