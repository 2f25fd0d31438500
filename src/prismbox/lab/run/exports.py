"""Reads what a line of `prismbox export` says beyond its record: times, endings and feedback."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from math import inf
from typing import Any, NamedTuple

from prismbox.engine.errors import BadRecord, quoted
from prismbox.engine.record import read_field
from prismbox.tables.playtests import RATINGS
from prismbox.text.names import clean_text

# An unfinished game with a move this close to the export may still have been going on.
RECENT = timedelta(minutes=30)


class Feedback(NamedTuple):
    seat: int
    rating: int | None
    comment: str


class ExportedGame(NamedTuple):
    id: str
    exported_at: datetime
    study: str | None  # the title of its playtest, if it was part of one
    variant: str | None
    is_second_try: bool
    is_begun: bool  # whether a person made a move
    is_abandoned: bool
    may_go_on: bool
    minutes: float | None  # from a person's first move to the end, unless it was abandoned
    feedback: Sequence[Feedback]

    @property
    def is_played_out(self) -> bool:
        return self.is_begun and not self.is_abandoned


def is_exported(data: object) -> bool:
    return isinstance(data, Mapping) and "exported_at" in data


def read_exported(line: Mapping[str, Any]) -> ExportedGame:
    try:
        exported_at, last_move_at = (
            datetime.fromisoformat(line[name]).astimezone()
            for name in ("exported_at", "last_move_at")
        )
        is_finished, is_abandoned = "actions" in line, bool(line["abandoned"])
        return ExportedGame(
            read_field(line, "id", str),
            exported_at,
            line["study"] and read_field(line, "study", str),
            line["variant"] and read_field(line, "variant", str),
            is_finished and None in line["times"],
            is_finished or bool(line["begun"]),
            is_abandoned,
            is_abandoned and not is_finished and exported_at - last_move_at < RECENT,
            _minutes(line) if is_finished and not is_abandoned else None,
            [*map(_feedback, line["feedback"])] if is_finished else [],
        )
    except BadRecord:
        raise
    except KeyError as error:
        raise BadRecord(f"It is incomplete: {quoted(error.args[0])} is missing.") from None
    except (TypeError, ValueError, IndexError, OverflowError):
        raise BadRecord("It is not as 'prismbox export' wrote it.") from None


def _minutes(line: Mapping[str, Any]) -> float | None:
    steps = zip(line["actions"], line["times"], strict=True)
    own = [at for step, at in steps if step["seat"] is not None and not line["bots"][step["seat"]]]
    if not own or own[0] is None:
        return None
    seconds = float(line["times"][-1] - own[0])
    if not 0 <= seconds < inf:
        raise ValueError
    return round(seconds / 60, 2)


def _feedback(entry: Mapping[str, Any]) -> Feedback:
    rating = None if entry["rating"] is None else read_field(entry, "rating", int)
    if rating is not None and rating not in RATINGS:
        raise BadRecord(f"A rating is {RATINGS[0]} to {RATINGS[-1]}, not {quoted(rating)}.")
    comment = clean_text(read_field(entry, "comment", str))
    return Feedback(read_field(entry, "seat", int), rating, comment)
