"""The words that notes may use, in every language at once.

`make messages` writes `vocabulary.json` from each glossary in `web/src/locales`: its names for
colours and pieces, and the lists in its `notes`. Any list may be left out.

- `colours`: more names for each answer. A word under two answers is refused as ambiguous.
- `lookalikes`: colours that no answer has, each with the answers to suggest.
- `none`: for an empty cell, and as well for a wave with no colour.
- `paleBefore`, `paleAfter`: "light", by its place. `and` joins ingredients.
- `back`, `wave`, `cell`: for coming back, and for the two questions.
- `fillers`: words that are ignored. Never list one that denies or doubts, such as "not" or "or".
- `to`: a letter that is also a label, but means "to" between two others.
- `headings`: a table's headings, by the role of their column.
- `afterName`: a regular expression for what follows the player's name in a line of the log.
- `fits`, `draft`: what follows a tick or a cross in the list of answers.
- `turn`: what may come before an answer's number.
- `months`, `numbered`, `counted`, `ranges`, `openers`: the words that show a title's numbers and
  letters not to be labels, as in "3 May", "Game 2", "4 players", "Turns 1-9" and "A game".
- `spellings`: how a plain keyboard writes a letter, such as "ue" for "ü".
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from typing import Any

ENGLISH = "en"
LANGUAGES: dict[str, dict[str, Any]] = json.loads(
    files(__package__).joinpath("vocabulary.json").read_bytes()
)
# Latin letters with accents, each with its plain letter, and the curly apostrophe.
PLAIN = {letter: unicodedata.normalize("NFD", chr(letter))[0] for letter in range(0xC0, 0x250)} | {
    0x2019: "'"
}


def unaccented(word: str) -> str:
    """Leaves a word of one letter as it is, since `à` is not the label A."""
    return word if word.isascii() or len(word) == 1 else word.translate(PLAIN)


def key_of(*words: str) -> str:
    """Drops case, accents and spaces, so that `Sky-Blue` and `skyblue` match `sky blue`."""
    return unaccented("".join(words).replace(" ", "").casefold())


def spellings(language: Mapping[str, Any], listed: str) -> Iterator[str]:
    """Yields a list's words in lower case, each also as a plain keyboard spells it: `gruen`."""
    plainly = str.maketrans(language.get("spellings", {}))
    for word in filter(None, listed.lower().split(", ")):
        yield from dict.fromkeys([word, word.translate(plainly)])


def words_for(role: str, languages: Iterable[Mapping[str, Any]] = LANGUAGES.values()) -> list[str]:
    """Returns the words of one list, or of all the lists under one name, such as `colours`."""
    return [
        word
        for language in languages
        for lists in [language.get(role, "")]
        for listed in ([lists] if isinstance(lists, str) else lists.values())
        for word in spellings(language, listed)
    ]


def keys_for(*roles: str) -> set[str]:
    return {key_of(word) for role in roles for word in words_for(role)}


def pattern_for(role: str) -> str:
    """Returns a regular expression for any of a list's words, with its accents or without."""
    words = {each for word in words_for(role) for each in (word, unaccented(word))}
    return f"(?:{'|'.join(map(re.escape, sorted(words, reverse=True)))})"


def _words_of(language: Mapping[str, Any]) -> set[str]:
    roles = ("colours", "none", "paleBefore", "paleAfter", "and", "back", "wave", "cell", "fillers")
    words = {word for role in roles for word in words_for(role, [language])}
    return words | set(language.get("lookalikes", ()))


# What each language may say in an answer.
WORDS_OF = {code: _words_of(language) for code, language in LANGUAGES.items()}
WORDS = {word for words in WORDS_OF.values() for word in words}
