"""An option that holds a designer's own list of pieces. `docs/components.md` gives the format."""

import os
import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

from prismbox.engine.component_file import MAX_BYTES, Row, rows_in, text_in
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.files import read_start
from prismbox.engine.options import Option

Box = Mapping[str, int]  # how many there are of each piece, by its name

MAX_COUNT = 99
_ENTRY = re.compile(r"[0-9]{1,9} [a-z][a-z0-9 _-]*", re.IGNORECASE)


def as_line(box: Box) -> str:
    return ", ".join(f"{count} {name}" for name, count in box.items())


def box_in(line: str) -> dict[str, int]:
    """Of a value that has been checked."""
    entries = (entry.split(" ", 1) for entry in line.split(", "))
    return {name: int(count) for count, name in entries}


class Components(Option[str]):
    """Its value is the whole list on one line, or empty for the game's own."""

    columns: ClassVar[tuple[str, ...]]

    def __init__(self, meaning: str) -> None:
        super().__init__("", meaning)

    @abstractmethod
    def name_of(self, row: Row) -> str:
        """The piece that a row means, or BadInput."""

    @abstractmethod
    def rank(self, name: str) -> Any:
        """Its place in the list, so that the order of a file's rows changes no deal."""

    @abstractmethod
    def summary(self, box: Box) -> str:
        """Such as `83 cards and 17 whites`."""

    def check_box(self, box: Box) -> None:
        """Raises BadInput if no table could use it."""

    def cells(self, name: str) -> tuple[str, ...]:
        """A piece's part of its row."""
        return (name,)

    def as_csv(self, box: Box) -> str:
        rows = [self.columns, *((*self.cells(name), str(box[name])) for name in box)]
        return "".join(",".join(row) + "\n" for row in rows)

    @property
    def allowed(self) -> str:
        return "a CSV file, as 'prismbox components' writes it"

    def told(self, value: str) -> str:
        return f"a list of {self.summary(box_in(value))}" if value else "the game's own"

    def check(self, value: object) -> str:
        """Text is never taken for a file's name, since it may come from a visitor to a server."""
        if isinstance(value, os.PathLike):
            return self.from_file(read_start(Path(value), MAX_BYTES), str(value))
        if not isinstance(value, str):
            raise self._refusal(value)
        if not value.strip():
            return ""
        if not (_is_line(value) or "\n" in value.strip() or "\r" in value.strip()):
            raise BadInput(
                f"Option {self.name} takes the list itself, and {quoted(value)} is not one. "
                "In Python, give a file as a pathlib.Path."
            )
        return self.from_file(value.encode(errors="replace"), f"Option {self.name}")

    def parse(self, text: str, folder: Path = Path()) -> str:
        if not text or "\n" in text or _is_line(text):
            return self.check(text)
        return self.check(Path(text) if text.startswith("~") else folder / text)

    def from_file(self, raw: bytes, source: str) -> str:
        """`source` begins each message."""
        try:
            return self._line_in(text_in(raw))
        except BadInput as error:
            raise BadInput(f"{source}: {error}") from None

    # A study may name one file in each variant. Options are never freed, so nothing leaks.
    @lru_cache(8)  # noqa: B019
    def _line_in(self, text: str) -> str:
        counts: Counter[str] = Counter()
        for row in _entries(text) if _is_line(text) else rows_in(text, self.columns):
            try:
                name = self.name_of(row)
            except BadInput as error:
                raise BadInput(f"{row.place}: {error}") from None
            counts[name] += row.copies
            if counts[name] > MAX_COUNT:
                raise BadInput(
                    f"{row.place}: It makes {counts[name]} of {name}, and {MAX_COUNT} is the limit."
                )
        box = {name: counts[name] for name in sorted(+counts, key=self.rank)}
        if not box:
            raise BadInput("It lists no pieces.")
        self.check_box(box)
        return as_line(box)


def _is_line(text: str) -> bool:
    return len(text) <= MAX_BYTES and all(map(_ENTRY.fullmatch, _parts(text) or [""]))


def _parts(line: str) -> list[str]:
    """In a study, a long list may be broken over lines."""
    return [" ".join(part.split()) for part in re.split("[,\n]", line) if part.strip()]


def _entries(line: str) -> Iterator[Row]:
    for number, entry in enumerate(_parts(line), 1):
        count, name = entry.split(maxsplit=1)
        yield Row(f"Entry {number}", name.lower(), None, int(count))
