"""What a person may be called. Whatever one part of prismbox accepts, the others must read."""

import re
import unicodedata

from prismbox.engine.errors import BadInput

MAX_NAME = 40
# These would turn round the text that follows a name.
DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def tidied(name: str) -> str:
    """With single plain spaces, and empty if nothing would show. Raises BadInput.

    `str.isprintable` is no test of a name: it fails the joiners in emoji and in Persian, and any
    character that is newer than this Python.
    """
    name = " ".join(DIRECTION_OVERRIDES.sub("", name).split())
    if len(name) > MAX_NAME:
        raise BadInput(f"A name has at most {MAX_NAME} characters.")
    if any(map(_is_control, name)):
        raise BadInput("A name cannot hold control characters.")
    is_invisible = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name)
    return "" if is_invisible else name


def mended(text: str) -> str:
    """The nearest name, for text that is only shown and so is no reason to refuse its file."""
    words = "".join(" " if _is_control(letter) else letter for letter in text).split()
    return tidied(" ".join(words)[:MAX_NAME])


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs")
