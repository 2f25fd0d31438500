"""A custom bot's failures, and the records that reproduce them. See `docs/researchers/bots.md`."""

import hashlib
import json
import sysconfig
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from prismbox.engine.data import Seat
from prismbox.engine.record import Record
from prismbox.engine.state import State
from prismbox.formats.files import cause_of, replacing

Kind = Literal["raised", "overran", "illegal", "crashed", "stalled"]
MAX_DESCRIPTION = 200
# Records of each kind for each bot. A bot that always fails must not fill the screen or the disk.
MAX_KEPT = 5


class Failure(Exception):
    """What a bot did wrong. The description follows its name in a sentence: "took over 5 s"."""

    def __init__(self, kind: Kind, description: str, place: str = "", trace: str = "") -> None:
        super().__init__(kind, description, place, trace)
        self.kind, self.trace = kind, trace
        self.place = place
        text = "".join(each if each.isprintable() else " " for each in description).strip()
        self.description = text if len(text) <= MAX_DESCRIPTION else f"{text[:MAX_DESCRIPTION]}..."

    @property
    def public_description(self) -> str:
        """Describes the failure without revealing anything that the bot knows."""
        vague = {"raised": "raised an error", "illegal": "chose an illegal move"}
        return vague.get(self.kind, self.description)

    def __str__(self) -> str:
        return (
            f"{self.description.rstrip('.')}, at {self.place}" if self.place else self.description
        )


def place_in(calls: Sequence[tuple[str, object]]) -> str:
    """Names the first file and line that is outside the libraries. `calls` begins innermost."""
    libraries = (*map(sysconfig.get_path, ("stdlib", "purelib")), str(Path(__file__).parents[2]))
    authors = (call for call in calls if not call[0].startswith((*libraries, "<")))
    file, line = next(authors, calls[0] if calls else ("", 0))
    return f"{Path(file).name}, line {line}" if file else ""


@dataclass
class BotFailed(Exception):
    """A failure during a game, with all that `prismbox retry` needs to reproduce it."""

    failure: Failure
    bot: str
    seat: Seat
    seed: int
    asked: int  # how many decisions it had made before this one
    seconds: float
    action: str | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(vars(self).values())

    def record(self, state: State) -> Record:
        """Returns the game's record up to the decision, with the failure added."""
        reason = None if self.action is None else state.why_not(self.seat, self.action)
        return state.record() | {
            "failure": {
                "bot": self.bot,
                "seat": self.seat,
                "kind": self.failure.kind,
                "message": f"{self.bot} {self.failure}. {reason or ''}".strip(),
                "trace": self.failure.trace,
                # It is text, since tools that read numbers as floats would round it.
                "seed": str(self.seed),
                "asked": self.asked,
                "seconds": self.seconds,
            }
        }


class FailureLog:
    """Saves and reports each bot's first few failures of a kind. `tells_all` reports every one."""

    def __init__(
        self, folder: Path, tell: Callable[[str], None], *, tells_all: bool = False
    ) -> None:
        self._folder, self._tell, self._tells_all = folder, tell, tells_all
        self._counts: Counter[tuple[str, str]] = Counter()

    def add(self, record: Record, template: str = "{}") -> Path | None:
        """Reports `template`, with the message in place of `{}`. Returns any file saved."""
        failure = record["failure"]
        kind = failure["bot"], failure["kind"]
        self._counts[kind] += 1
        message = template.replace("{}", failure["message"], 1)
        if self._counts[kind] > MAX_KEPT:
            if self._tells_all:
                self._tell(message)
            return None
        text = json.dumps(record)
        digest = hashlib.sha256(text.encode()).hexdigest()[:8]
        path = self._folder / f"{record['game']}-{digest}.json"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(path) as temporary:
                temporary.write_text(text, encoding="utf-8")
        except OSError as error:
            self._tell(f"{message} Its record cannot be written to {path}: {cause_of(error)}.")
            return None
        last = " It is the last of this kind to be kept." if self._counts[kind] == MAX_KEPT else ""
        self._tell(f"{message}{last} Record: {path}")
        return path
