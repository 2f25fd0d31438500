"""What a bot did wrong, and the records that reproduce it. `docs/own-bot.md` gives the format."""

import hashlib
import json
import sysconfig
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from prismbox.engine.data import Seat
from prismbox.engine.files import cause_of, replacing
from prismbox.engine.record import Record
from prismbox.engine.state import State

Kind = Literal["raised", "overran", "illegal", "crashed", "stalled"]
MAX_WORDS = 200
# Of one kind, by one bot. A bot that always fails must not fill the screen or the disk.
MAX_KEPT = 5


class Failure(Exception):
    def __init__(self, kind: Kind, deed: str, place: str = "", trace: str = "") -> None:
        """`deed` follows the bot's name in a sentence."""
        super().__init__(kind, deed, place, trace)
        self.kind, self.trace = kind, trace
        deed = "".join(each if each.isprintable() else " " for each in deed).strip()
        self.deed = deed if len(deed) <= MAX_WORDS else f"{deed[:MAX_WORDS]}..."
        self.place = place

    @property
    def in_public(self) -> str:
        """The deed, with nothing of what the bot knows."""
        return {"raised": "raised an error", "illegal": "chose an illegal move"}.get(
            self.kind, self.deed
        )

    def __str__(self) -> str:
        return f"{self.deed.rstrip('.')}, at {self.place}" if self.place else self.deed


def place_in(calls: Sequence[tuple[str, object]]) -> str:
    """Of files and lines, the innermost first, the first that may be the author's."""
    libraries = (*map(sysconfig.get_path, ("stdlib", "purelib")), str(Path(__file__).parents[2]))
    own = (call for call in calls if not call[0].startswith((*libraries, "<")))
    file, line = next(own, calls[0] if calls else ("", 0))
    return f"{Path(file).name}, line {line}" if file else ""


@dataclass
class BotFailed(Exception):
    """A failure in play, with what it takes to make the bot again as it then was."""

    failure: Failure
    bot: str
    seat: Seat
    seed: int
    asked: int  # for how many decisions before this one
    seconds: float
    action: str | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(vars(self).values())

    def record(self, state: State) -> Record:
        """Of the game up to the decision."""
        reason = None if self.action is None else state.why_not(self.seat, self.action)
        return state.record() | {
            "failure": {
                "bot": self.bot,
                "seat": self.seat,
                "kind": self.failure.kind,
                "message": f"{self.bot} {self.failure}. {reason or ''}".strip(),
                "trace": self.failure.trace,
                # As text, since tools that read numbers as floats would round it.
                "seed": str(self.seed),
                "asked": self.asked,
                "seconds": self.seconds,
            }
        }


class FailureLog:
    """Keeps the first few failures of each kind, and tells of those or of all."""

    def __init__(
        self, folder: Path, tell: Callable[[str], None], *, tells_all: bool = False
    ) -> None:
        self._folder, self._tell, self._tells_all = folder, tell, tells_all
        self._counts: Counter[tuple[str, str]] = Counter()

    def add(self, record: Record, words: str = "{}") -> Path | None:
        """The file, if one was kept. The failure's message takes the place of `{}` in the words."""
        failure = record["failure"]
        kind = failure["bot"], failure["kind"]
        self._counts[kind] += 1
        told = words.replace("{}", failure["message"], 1)
        if self._counts[kind] > MAX_KEPT:
            if self._tells_all:
                self._tell(told)
            return None
        text = json.dumps(record)
        path = (
            self._folder / f"{record['game']}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.json"
        )
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(path) as unfinished:
                unfinished.write_text(text, encoding="utf-8")
        except OSError as error:
            self._tell(f"{told} Its record cannot be written to {path}: {cause_of(error)}.")
            return None
        last = " It is the last of this kind to be kept." if self._counts[kind] == MAX_KEPT else ""
        self._tell(f"{told}{last} Record: {path}")
        return path
