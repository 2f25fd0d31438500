"""The plain values of a study file, checked."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from prismbox.engine.errors import BadInput, no_such, quoted


@contextmanager
def within(place: str) -> Iterator[None]:
    """Begins any refusal with the place."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def folded(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


class Section(dict[str, Any]):
    """Values under their keys' proper spellings."""

    def __init__(self) -> None:
        super().__init__()
        self.typed: dict[str, str] = {}  # each key, as the file has it

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        """Makes any refusal name the key as the file has it."""
        typed = self.typed.get(key, key)
        try:
            yield
        except BadInput as error:
            if re.match(rf"(Option |A )?{re.escape(typed)}\b", str(error)):
                raise
            raise BadInput(f"In {quoted(typed)}: {error}") from None


def section(data: object, known: Collection[str], kind: str = "key") -> Section:
    if not isinstance(data, dict):
        raise BadInput(f"It should be a section of keys and values, not {quoted(data)}.")
    spellings = {folded(name): name for name in known}
    found = Section()
    for typed, value in data.items():
        key = folded(typed)
        name = spellings.get(key) or spellings.get(f"{key}s") or spellings.get(key.rstrip("s"))
        if name is None:
            raise BadInput(no_such(kind, typed, known))
        if name in found:
            both = f"{quoted(found.typed[name])} and {quoted(typed)}"
            raise BadInput(f"It gives {name} twice, as {both}.")
        found[name], found.typed[name] = value, typed
    return found


def several(value: object) -> list[Any]:
    if value == []:
        raise BadInput("The list is empty.")
    return value if isinstance(value, list) else [value]


def text(value: object, longest: int, what: str) -> str:
    words = " ".join(value.split()) if isinstance(value, str) else ""
    if not (0 < len(words) <= longest and words.replace("\u200d", "").isprintable()):
        raise BadInput(f"{what} is 1 to {longest} printable characters, not {quoted(value)}.")
    return words


def whole(value: object, low: int, high: int, name: str) -> int:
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
    spellings = {folded(name): name for name in known}
    if isinstance(value, str) and value in known:
        return value
    if isinstance(value, str) and folded(value) in spellings:
        return spellings[folded(value)]
    if not known:
        raise BadInput(f"There is no {kind} {quoted(value)}, nor any other.")
    raise BadInput(no_such(kind, value, known))
