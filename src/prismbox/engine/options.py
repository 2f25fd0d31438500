"""A game's options, declared as class attributes and read as plain values."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from pathlib import Path
from typing import ClassVar, Generic, Self, TypeVar, overload

from prismbox.engine.errors import BadInput, did_you_mean, quoted
from prismbox.engine.messages import Message, listed, sentences

Value = bool | int | str
Box = Mapping[str, int]  # how many there are of each piece, by its name
T = TypeVar("T", bool, int, str)

_SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


def format_value(value: Value) -> str:
    """Returns a value as it is typed after `--set`."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


class Option(ABC, Generic[T]):
    """A descriptor: read on the class it is the declaration, and on a game the chosen value."""

    name: str

    def __init__(self, default: T, meaning: str, words: Mapping[T, str] | None = None) -> None:
        self.default: T = default
        self.meaning = meaning
        # The meaning of each value that needs explaining.
        self.words: Mapping[T, str] = words or {}

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...
    @overload
    def __get__(self, game: object, owner: type) -> T: ...
    def __get__(self, game: object, owner: type) -> Self | T:
        # A game keeps its values in its own __dict__, which Python looks in first.
        return self if game is None else self.default

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The values that it takes, in words."""

    @abstractmethod
    def check(self, value: object) -> T:
        """Returns the value if it is allowed, or raises BadInput."""

    @abstractmethod
    def parse(self, text: str) -> T:
        """Returns the value that a person means by this text, or raises BadInput."""

    def describe(self, value: T) -> str:
        """Returns the value in a form that is short enough for a sentence."""
        return format_value(value)

    @property
    def label(self) -> str:
        """The meaning, without its full stop. It may need a value to complete it."""
        return self.meaning.rstrip(" .:")

    def explained(self, value: T) -> str:
        return f"{self.label}: {self._in_words(value).rstrip('.')}."

    def _in_words(self, value: T) -> str:
        return self.words.get(value) or self.describe(value)


def _not_among(option: str, values: Sequence[str], given: object) -> Message:
    return Message(
        "Option {option, label} takes {values, label, or}, not {given, label}.",
        option=option,
        values=values,
        given=quoted(given),
    )


class Switch(Option[bool]):
    @property
    def allowed(self) -> str:
        return "on or off"

    def check(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        if value in ("on", "off"):
            return value == "on"
        raise BadInput(_not_among(self.name, ("on", "off"), value))

    def parse(self, text: str) -> bool:
        return self.check(_SWITCH_WORDS.get(text.lower(), text))

    def _in_words(self, value: bool) -> str:
        return "yes" if value else "no"


class Number(Option[int]):
    def __init__(
        self,
        default: int,
        low: int,
        high: int,
        meaning: str,
        words: Mapping[int, str] | None = None,
        *,
        or_zero: bool = False,
    ) -> None:
        super().__init__(default, meaning, words)
        self.low = low
        self.high = high
        self.or_zero = or_zero
        self.values = (0,) * or_zero + tuple(range(low, high + 1))

    @property
    def allowed(self) -> str:
        return f"{'0, or ' if self.or_zero else ''}{self.low} to {self.high}"

    def check(self, value: object) -> int:
        if isinstance(value, Integral) and not isinstance(value, bool):
            number = int(value)
            if self.low <= number <= self.high or (self.or_zero and number == 0):
                return number
        raise self._refusal(value)

    def parse(self, text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise self._refusal(text) from None
        return self.check(number)

    def _in_words(self, value: int) -> str:
        words = self.words.get(value)
        return f"{value} ({words})" if words else str(value)

    def _refusal(self, value: object) -> BadInput:
        return BadInput(
            Message(
                "{or_zero, select, true {Option {option, label} takes 0, or {low} to {high}, "
                "not {given, label}.} other {Option {option, label} takes {low} to {high}, "
                "not {given, label}.}}",
                or_zero=self.or_zero,
                option=self.name,
                low=self.low,
                high=self.high,
                given=quoted(value),
            )
        )


class Choice(Option[str]):
    """An option that takes one of a few words. The first is the default."""

    def __init__(self, meaning: str, **words: str) -> None:
        self.values = tuple(words)
        super().__init__(self.values[0], meaning, words)

    @property
    def allowed(self) -> str:
        return listed(self.values, "or")

    def check(self, value: object) -> str:
        if isinstance(value, str) and value in self.values:
            return value
        problem = _not_among(self.name, self.values, value)
        raise BadInput(sentences(problem, did_you_mean(value, self.values)))

    def parse(self, text: str) -> str:
        return self.check(text.lower())


def as_line(box: Box) -> str:
    """Writes a box as the option's value, such as `12 red, 17 white`."""
    return ", ".join(f"{count} {name}" for name, count in box.items())


def box_in(line: str) -> dict[str, int]:
    """Reads back what `as_line` wrote. It checks nothing."""
    entries = (entry.split(" ", 1) for entry in line.split(", "))
    return {name: int(count) for count, name in entries}


class Components(Option[str]):
    """A designer's own list of pieces, on one line, or empty for the game's own.

    The engine reads no files, so `formats.components` supplies the reading.
    """

    columns: ClassVar[tuple[str, ...]]

    def __init__(self, meaning: str) -> None:
        super().__init__("", meaning)

    @abstractmethod
    def parse(self, text: str, folder: Path = Path()) -> str:
        """Returns the value for a typed list, or for the name of a file in `folder`."""

    @abstractmethod
    def from_file(self, raw: bytes, source: str) -> str:
        """Returns the value for a file's bytes, or raises BadInput that starts with `source`."""

    @abstractmethod
    def from_text(self, text: str) -> str:
        """Returns the value for the list itself, which is never taken for a file's name."""

    @abstractmethod
    def summary(self, box: Box) -> str:
        """Sums the pieces up in a phrase, such as `83 cards and 17 whites`."""

    def cells(self, name: str) -> tuple[str, ...]:
        """Returns the cells that name a piece in a CSV row, before its count."""
        return (name,)

    def as_csv(self, box: Box) -> str:
        rows = [self.columns, *((*self.cells(name), str(box[name])) for name in box)]
        return "".join(",".join(row) + "\n" for row in rows)

    @property
    def allowed(self) -> str:
        return "a CSV file, as 'prismbox components' writes it"

    def describe(self, value: str) -> str:
        if not value:
            return "the game's own"
        return Message(
            "[summary stands alone too, as “83 cards and 17 whites”] a list of {summary}",
            summary=self.summary(box_in(value)),
        )


@dataclass(frozen=True)
class Idle:
    """An option has no effect where all these conditions hold. They are data, for the page too."""

    option: str
    reason: str  # follows "It has no effect here:"
    # Each of these options has one of its values.
    when: Mapping[str, Collection[Value]] = field(default_factory=dict, kw_only=True)
    # None of these options has one of its values.
    unless: Mapping[str, Collection[Value]] = field(default_factory=dict, kw_only=True)
    # Each of these options holds a designer's own list, which has none of these pieces.
    lacking: Mapping[str, Collection[str]] = field(default_factory=dict, kw_only=True)
    # Only bots play. The option still matters to people, as a timer or a hint does.
    bots_only: bool = field(default=False, kw_only=True)

    def holds(self, options: Mapping[str, Value]) -> bool:
        return (
            all(options[name] in values for name, values in self.when.items())
            and not any(options[name] in values for name, values in self.unless.items())
            and all(
                options[name] and box_in(str(options[name])).keys().isdisjoint(pieces)
                for name, pieces in self.lacking.items()
            )
        )
