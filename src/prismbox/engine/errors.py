"""The errors that bad input raises, and the wording that they share."""

from collections.abc import Iterable
from difflib import get_close_matches

from prismbox.engine.messages import in_words, listed

MAX_QUOTED = 60
MAX_CHOICES = 20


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

    def __init__(
        self, message: str = "No fresh deal was found that fits this position. Try an earlier move."
    ) -> None:
        super().__init__(message)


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


def no_such(kind: str, word: object, known: Iterable[str]) -> str:
    """Returns the message for a name that does not exist. It suggests the nearest one."""
    names = list(known)
    match = nearest(word, names)
    if len(names) > MAX_CHOICES + 1:
        names[MAX_CHOICES:] = [f"{len(names) - MAX_CHOICES} more"]
    hint = f"Did you mean {match!r}?" if match else f"Choose from {listed(names, 'or')}."
    return f"There is no {kind} {quoted(word)}. {hint}"
