"""Checks the values of a study file: sections, lists, text, numbers and names."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from prismbox.engine.errors import BadInput, no_such, quoted


@contextmanager
def error_prefix(place: str) -> Iterator[None]:
    """Puts `place` before the message of any BadInput that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def normalised(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


class Section(dict[str, Any]):
    def __init__(self) -> None:
        super().__init__()
        self.typed: dict[str, str] = {}  # each key, as the file spells it

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        """Makes any BadInput that the block raises name the key, as the file spells it."""
        typed = self.typed.get(key, key)
        try:
            yield
        except BadInput as error:
            if re.match(rf"(Option |A )?{re.escape(typed)}\b", str(error)):
                raise
            raise BadInput(f"In {quoted(typed)}: {error}") from None


def read_section(data: object, known: Collection[str], kind: str = "key") -> Section:
    """Matches each key to one of `known`, whatever its case, spacing or plural ending."""
    if not isinstance(data, dict):
        raise BadInput(f"It should be a section of keys and values, not {quoted(data)}.")
    spellings = {normalised(name): name for name in known}
    found = Section()
    for typed, value in data.items():
        key = normalised(typed)
        name = spellings.get(key) or spellings.get(f"{key}s") or spellings.get(key.rstrip("s"))
        if name is None:
            raise BadInput(no_such(kind, typed, known))
        if name in found:
            both = f"{quoted(found.typed[name])} and {quoted(typed)}"
            raise BadInput(f"It gives {name} twice, as {both}.")
        found[name], found.typed[name] = value, typed
    return found


def as_list(value: object) -> list[Any]:
    if value == []:
        raise BadInput("The list is empty.")
    return value if isinstance(value, list) else [value]


def text(value: object, longest: int, what: str) -> str:
    words = " ".join(value.split()) if isinstance(value, str) else ""
    if not (0 < len(words) <= longest and words.replace("\u200d", "").isprintable()):
        raise BadInput(f"{what} is 1 to {longest} printable characters, not {quoted(value)}.")
    return words


def whole_number(value: object, low: int, high: int, name: str) -> int:
    number = value
    if (isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,30}", value.strip())) or (
        isinstance(value, float) and value.is_integer()
    ):
        number = int(value)
    if type(number) is not int or not low <= number <= high:
        raise BadInput(
            f"{name} takes a whole number from {low:,} to {high:,}, not {quoted(value)}."
        )
    return number


def one_of(value: object, known: Collection[str], kind: str) -> str:
    """Returns the name in `known` that the value spells."""
    spellings = {normalised(name): name for name in known}
    if isinstance(value, str) and normalised(value) in spellings:
        return value if value in known else spellings[normalised(value)]
    if not known:
        raise BadInput(f"There is no {kind} {quoted(value)}, nor any other.")
    raise BadInput(no_such(kind, value, known))
