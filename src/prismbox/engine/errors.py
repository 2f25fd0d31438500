"""The errors that bad input raises, and the wording that they share."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, Self

from prismbox.engine.messages import Message, in_words

MAX_QUOTED = 60
MAX_CHOICES = 20
NO_FRESH_DEAL = Message("No fresh deal was found that fits this position. Try an earlier move.")


class BadInput(ValueError):
    """Something that a user gave is wrong. The message says what, and is fit to show."""


class IllegalAction(BadInput):
    """The rules do not allow this action now. The state is unchanged."""


class BadRecord(BadInput):
    """A record cannot be replayed."""


class BrokenGame(BadInput):
    """An installed game has a fault. The message tells its author what it is."""


class NoFreshDeal(BadInput):
    """A search for other secrets has reached its limit."""

    def __init__(self, message: str = NO_FRESH_DEAL) -> None:
        super().__init__(message)


class WithAdvice(Message):
    """A message followed by English advice for a terminal or a program, which a page leaves out."""

    _parts: tuple[Message, str]

    def __new__(cls, message: Message, advice: str) -> Self:
        whole = str.__new__(cls, f"{message} {advice}")
        whole.key, whole.arguments, whole._parts = message.key, message.arguments, (message, advice)
        return whole

    def __getnewargs_ex__(self) -> tuple[Any, dict[str, Any]]:
        return self._parts, {}


def game_fault(game_id: str, problem: str) -> BrokenGame:
    return BrokenGame(f"The game {game_id!r} has a fault: {problem}")


def quoted(value: object) -> str:
    """Returns a user's value as it is shown in a message: short, with no control characters."""
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # nested too deeply, or too many digits
        return "one too large to show"
    return text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "..."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def spelt(number: int, noun: str) -> str:
    """As `counted`, in words: `one black`, `four blacks`."""
    return f"{in_words(number)} {noun}{'s' * (number != 1)}"


def roughly(number: int, figures: int) -> str:
    """Formats the number to so many significant figures."""
    return f"{round(number, figures - len(str(number))):,}"


def nearest(word: object, known: Iterable[str], cutoff: float = 0.65) -> str | None:
    """Returns the known word that is most like this one, or None if none is close."""
    text = word if isinstance(word, str) else quoted(word)
    matches = get_close_matches(text[:MAX_QUOTED].lower(), list(known), 1, cutoff)
    return matches[0] if matches else None


def did_you_mean(word: object, known: Iterable[str]) -> Message | None:
    match = nearest(word, known)
    return Message("Did you mean {word, label}?", word=repr(match)) if match else None


def suggestion(word: object, known: Iterable[str]) -> Message:
    """Returns the sentence that follows an unknown word: the nearest known one, or else a list."""
    names = list(known)
    if question := did_you_mean(word, names):
        return question
    if len(names) <= MAX_CHOICES + 1:
        return Message("Choose from {names, label, or}.", names=names)
    return Message(
        "Choose from {names, label, commas} or {more, plural, other {# more}}.",
        names=names[:MAX_CHOICES],
        more=len(names) - MAX_CHOICES,
    )


def no_such(kind: str, word: object, known: Iterable[str]) -> str:
    """Refuses a name in English. For a page, write a whole message and add a `suggestion`."""
    return f"There is no {kind} {quoted(word)}. {suggestion(word, known)}"
