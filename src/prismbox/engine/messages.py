"""Sentences that a page shows in its reader's language. To Python they are strings, in English.

`docs/contributors/messages.md` has the syntax. The page's own formats are in
`web/src/locales/formats.ts`, and a test holds the two to the same English.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Self

# The name of the reader's own seat, which no player can take.
YOU = "You"
# A note that tells two like messages apart, as in "[rotate] Turn".
CONTEXT = re.compile(r"^\[[^\]]+\] ")
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


class Message(str):
    """The key is the English, in ICU's syntax. It must be a literal, for `make messages`."""

    key: str
    arguments: Mapping[str, Any]

    def __new__(cls, key: str, /, **arguments: Any) -> Self:
        message = super().__new__(cls, _English(arguments, False).text(key))
        message.key, message.arguments = key, arguments
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.key,), dict(self.arguments)

    def __str__(self) -> Self:
        """So `str(error)` is still the message that the error was raised with."""
        return self


def sentences(*parts: str | None) -> Message:
    """Puts whole sentences one after another, and leaves out those that are empty."""
    return Message("{parts, list, sentences}", parts=[each for each in parts if each])


def for_page(data: Any) -> Any:
    """Returns JSON data with each message as its key and arguments, for the page to translate."""
    if isinstance(data, Message):
        sent: dict[str, Any] = {"$message": data.key[:]}
        if data.arguments:
            sent["arguments"] = for_page(data.arguments)
        # An English page loads no catalogue of Python's messages.
        if (english := _English(data.arguments, True).text(data.key)) != data.key:
            sent["english"] = english
        return sent
    if isinstance(data, dict):
        return {name: for_page(value) for name, value in data.items()}
    return [for_page(each) for each in data] if isinstance(data, list | tuple) else data


def listed(items: Iterable[object], last: str = "and") -> str:
    """Joins the items into an English phrase: `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def in_words(number: int) -> str:
    """Spells a small number out in English, as a rulebook does."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def isolated(name: str) -> str:
    """Marks a right-to-left name, so that it does not reverse the sentence around it."""
    is_turned = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if is_turned else name


@cache
def _parsed(source: str) -> list[Any]:
    from pyicumessageformat import Parser

    parts: list[Any] = Parser().parse(source)
    return parts


class _English:
    """Words a message. With `marks`, names and labels are isolated, as the page has them."""

    def __init__(self, arguments: Mapping[str, Any], marks: bool) -> None:
        self._arguments, self._marks = arguments, marks

    def text(self, key: str) -> str:
        source = CONTEXT.sub("", key)
        return self._joined(_parsed(source)) if "{" in source or "''" in source else source

    def _joined(self, parts: list[Any]) -> str:
        return "".join(part if isinstance(part, str) else self._argument(part) for part in parts)

    def _argument(self, part: dict[str, Any]) -> str:
        value, kind = self._arguments[part["name"]], part.get("type")
        if cases := part.get("options"):
            if kind == "select":
                names = [str(value).lower() if isinstance(value, bool) else str(value)]
            else:
                names = [f"={value}", "one" if abs(value) == 1 else "other"]
            return self._joined(next(cases[each] for each in (*names, "other") if each in cases))
        style = part.get("format", "").split()
        values = value if isinstance(value, list | tuple) else [value]
        words = [self._word(each, kind, style) for each in values]
        if "sentences" in style or "commas" in style:
            text = (" " if "sentences" in style else ", ").join(words)
        else:
            text = listed(words, "or" if "or" in style else "and")
        return text[:1].upper() + text[1:] if "capital" in style else text

    def _word(self, value: Any, kind: str | None, style: list[str]) -> str:
        if isinstance(value, Message) and self._marks:
            value = _English(value.arguments, True).text(value.key)
        match kind:
            case "number" | "signed":
                # The one style is a count of decimals, as in `::.00`.
                text = f"{value:,.{style[0].count('0')}f}" if style else f"{value:,}"
                text = text.replace("-", "−") if self._marks else text
                return f"+{text}" if kind == "signed" and value > 0 else text
            case "spelt":
                return in_words(value)
            case "player" if value == YOU:
                return value.lower() if "object" in style else str(value)
            case "player" | "name" | "label" if self._marks:
                return f"\u2068{value}\u2069"
            case "player" | "name":
                return isolated(value)
        return str(value)
