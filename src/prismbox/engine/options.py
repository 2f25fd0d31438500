"""A game's options, declared as class attributes and read as plain values."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from numbers import Integral
from typing import Generic, Self, TypeVar, overload

from prismbox.engine.errors import BadInput, listed, nearest, quoted

Value = bool | int | str
T = TypeVar("T", bool, int, str)

_SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


def spelt(value: Value) -> str:
    """A value as it is typed after `--set`."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


class Option(ABC, Generic[T]):
    """On the class it is this declaration; on a game it is the value chosen."""

    name: str

    def __init__(self, default: T, meaning: str, words: Mapping[T, str] | None = None) -> None:
        self.default: T = default
        self.meaning = meaning
        # What a value means, for those that do not speak for themselves.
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
        """The value, or BadInput."""

    @abstractmethod
    def parse(self, text: str) -> T:
        """The value that a person means by this text, or BadInput."""

    def told(self, value: T) -> str:
        """A value, short enough for a sentence."""
        return spelt(value)

    @property
    def label(self) -> str:
        """The meaning, with no stop. It may need a value to complete it."""
        return self.meaning.rstrip(" .:")

    def explained(self, value: T) -> str:
        """The meaning with this value, as a sentence."""
        return f"{self.label}: {self._in_words(value).rstrip('.')}."

    def _in_words(self, value: T) -> str:
        return self.words.get(value) or self.told(value)

    def _refusal(self, value: object, hint: str = "") -> BadInput:
        return BadInput(f"Option {self.name} takes {self.allowed}, not {quoted(value)}.{hint}")


class Switch(Option[bool]):
    @property
    def allowed(self) -> str:
        return "on or off"

    def check(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        if value in ("on", "off"):
            return value == "on"
        raise self._refusal(value)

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


class Choice(Option[str]):
    """One of a few words. The first is the default."""

    def __init__(self, meaning: str, **words: str) -> None:
        self.values = tuple(words)
        super().__init__(self.values[0], meaning, words)

    @property
    def allowed(self) -> str:
        return listed(self.values, "or")

    def check(self, value: object) -> str:
        if isinstance(value, str) and value in self.values:
            return value
        match = nearest(value, self.values)
        raise self._refusal(value, f" Did you mean {match!r}?" if match else "")

    def parse(self, text: str) -> str:
        return self.check(text.lower())
