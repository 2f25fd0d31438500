"""The rules for people's names and comments. Any part reads what another accepted."""

import re
import unicodedata

from prismbox.engine.errors import BadInput
from prismbox.engine.messages import Message

MAX_NAME = 40
# These would reverse the direction of the text that follows a name.
DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def clean_name(name: str) -> str:
    """Returns the name with single plain spaces, or "" if nothing would show. May raise BadInput.

    `str.isprintable` cannot be used: it rejects the joiners in emoji and in Persian, and any
    character that is newer than this Python.
    """
    name = " ".join(DIRECTION_OVERRIDES.sub("", name).split())
    if len(name) > MAX_NAME:
        raise BadInput(
            Message("A name has at most {most, plural, other {# characters}}.", most=MAX_NAME)
        )
    if any(map(_is_control, name)):
        raise BadInput(Message("A name cannot hold control characters."))
    is_invisible = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name)
    return "" if is_invisible else name


def nearest_name(text: str) -> str:
    """Makes a valid name of any text, so that a bad name is no reason to refuse a file."""
    words = _without_controls(text).split()
    return clean_name(" ".join(words)[:MAX_NAME])


def clean_text(text: str) -> str:
    """Makes any text fit to store and show, as `nearest_name` does a name. It keeps its lines."""
    lines = DIRECTION_OVERRIDES.sub("", text).splitlines()
    return "\n".join(map(_without_controls, lines)).strip()


def _without_controls(text: str) -> str:
    return "".join(" " if _is_control(letter) else letter for letter in text)


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs")
