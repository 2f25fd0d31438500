"""Colours, as people write them: by name, by ingredients, or by the marks that the page shows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import reduce
from operator import or_
from typing import Any

from prismbox.engine.errors import MAX_QUOTED, BadInput, quoted
from prismbox.engine.messages import Message
from prismbox.games.waves.components import (
    ABSORBS,
    BLUE,
    MIX_NAMED,
    MIXES,
    NOTHING,
    RED,
    WHITE,
    YELLOW,
)
from prismbox.games.waves.notes.vocabulary import (
    ENGLISH,
    LANGUAGES,
    WORDS_OF,
    key_of,
    keys_for,
    spellings,
    words_for,
)

DIAMOND = "diamond"
PALE = keys_for("paleBefore", "paleAfter")
JOINERS = keys_for("and")
# These say that a cell is empty, or just as well that a wave met no colour.
NONE = keys_for("none")
MARKS = {
    mark: MIX_NAMED[name]
    for name, marks in {
        "red": "▲🔺🔴🟥",
        "yellow": "●🟡🟨",
        "blue": "■🔵🟦",
        "white": "◇⚪⬜",
        "orange": "🟠🟧",
        "purple": "🟣🟪",
        "green": "🟢🟩",
        "black": "⚫⬛",
    }.items()
    for mark in marks
}
# Colours that no answer has, each with the answers that might be meant.
LOOKALIKES = {
    key_of(word): alike.split(", ")
    for language in LANGUAGES.values()
    for word, alike in language.get("lookalikes", {}).items()
}
LONGEST_NAME = 3  # in words


def _names_in(language: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yields each name's key with its meaning, and then those such as `light red`."""
    before, after = (
        [key_of(word) for word in words_for(role, [language])]
        for role in ("paleBefore", "paleAfter")
    )
    for meaning, listed in language["colours"].items():
        for name in map(key_of, spellings(language, listed)):
            yield name, meaning
            if 0 < (mix := MIX_NAMED.get(meaning, 0)) < WHITE:
                for pale in [*(each + name for each in before), *(name + each for each in after)]:
                    yield pale, MIXES[mix | WHITE]


def _meanings() -> dict[str, list[str]]:
    meanings = {name: [NOTHING] for name in NONE}
    for names in NAMES_OF.values():
        for name, meaning in names:
            if meaning not in meanings.setdefault(name, []):
                meanings[name].append(meaning)
    return meanings


NAMES_OF = {code: list(_names_in(language)) for code, language in LANGUAGES.items()}
MEANINGS = _meanings()
# A name with two meanings, in one language or between two, is never read.
AMBIGUOUS = {name: meanings for name, meanings in MEANINGS.items() if len(meanings) > 1}
NAMES = {name: meanings[0] for name, meanings in MEANINGS.items() if len(meanings) == 1}
KEYS_OF = {
    code: {*map(key_of, WORDS_OF[code]), *(name for name, _ in names)}
    for code, names in NAMES_OF.items()
}
# The names that the other languages' pages show, which a misspelling is likely to be near.
TRANSLATED = {
    key_of(listed.split(", ")[0]): meaning
    for code, language in LANGUAGES.items()
    for meaning, listed in language["colours"].items()
    if code != ENGLISH and meaning != DIAMOND
}


def languages_of(words: Iterable[str]) -> set[str]:
    """Returns the languages that have any of the words."""
    keys = set(map(key_of, words))
    return {code for code, known in KEYS_OF.items() if not keys.isdisjoint(known)}


def is_colour(word: str) -> bool:
    """Returns whether the word is meant as a colour, or as part of one."""
    key = key_of(word)
    return (key in MEANINGS and NAMES.get(key) != DIAMOND) or key in MARKS or key in LOOKALIKES


def is_misspelt_colour(word: str) -> bool:
    key = key_of(word[:MAX_QUOTED])
    return bool(
        get_close_matches(key, [*MIX_NAMED, NOTHING], 1, 0.75)
        or get_close_matches(key, TRANSLATED, 1, 0.8)
    )


def meaning_of(words: Sequence[str]) -> str | None:
    """Returns what the words mean together. A label is never part of a name, as in `rot E`."""
    if len(words) > 1 and any(len(word) == 1 and word.isascii() for word in words):
        return None
    return NAMES.get(key_of(*words)) if len(words) <= LONGEST_NAME else None


def colour_named(words: Sequence[str]) -> str | None:
    """Returns the colour that the words name, or None unless they name exactly one."""
    if meaning_of(words) == NOTHING:
        return NOTHING
    marks = [MARKS[word] for word in words if word in MARKS]
    spelt = _mixes_in([word for word in words if word not in MARKS])
    if spelt is None:
        return None
    # Marks may stand beside a name, as on the page, but the two must agree.
    mixes = {_mixed(parts) for parts in (marks, spelt) if parts}
    mix = mixes.pop() if len(mixes) == 1 else None
    return None if mix is None else MIXES.get(mix)


def _mixes_in(words: Sequence[str]) -> list[int] | None:
    mixes, at = [], 0
    while at < len(words):
        for length in range(LONGEST_NAME, 0, -1):
            if (name := meaning_of(words[at : at + length])) in MIX_NAMED:
                mixes.append(MIX_NAMED[name])
                at += length
                break
        else:
            if key_of(words[at]) not in JOINERS or at in (0, len(words) - 1):
                return None
            at += 1
    return mixes


def _mixed(parts: Sequence[int]) -> int | None:
    """Mixes the parts, or returns None if they overlap, as in `blue green`.

    They may overlap if they spell a colour out, as in `purple: red + blue`.
    """
    *lesser, greatest = sorted(set(parts))
    whole = reduce(or_, parts)
    if lesser and greatest == ABSORBS:
        return None
    is_spelt_out = sum(lesser) == greatest == whole and set(lesser) <= {RED, YELLOW, BLUE, WHITE}
    return whole if sum(lesser) + greatest == whole or is_spelt_out else None


def refuse_ambiguous(words: Iterable[str]) -> None:
    for word in words:
        if meanings := AMBIGUOUS.get(key_of(word)):
            raise BadInput(
                Message(
                    "{word, label} is ambiguous: it could mean {colours, colour, or}. "
                    "Write one of those.",
                    word=quoted(word),
                    colours=meanings,
                )
            )


def colour_advice(words: Sequence[str], known: Collection[str]) -> Message:
    """Says what to write in place of words that name none of the known colours."""
    for length in range(min(len(words) - 1, LONGEST_NAME), 0, -1):
        rest = words[length:]
        is_remark = not any(is_colour(word) or is_misspelt_colour(word) for word in rest[:9])
        if is_remark and colour_named(words[:length]) in known:
            remark = quoted(" ".join(rest))
            return Message("If {words, label} is a remark, put # before it.", words=remark)
    if near := _nearest(" ".join(words)[:MAX_QUOTED].lower(), known):
        choices = [Message("[in quotation marks] ''{x, colour}''", x=each) for each in near[:3]]
        return Message("Did you mean {colours, list, or}?", colours=choices)
    return Message("Choose from {colours, colour, or}.", colours=list(known))


def _nearest(typed: str, known: Collection[str]) -> list[str]:
    alike = [name for word in typed.split() for name in LOOKALIKES.get(key_of(word), ())]
    translated = [name for name, meaning in TRANSLATED.items() if meaning in known]
    near = get_close_matches(key_of(typed), translated, 3, 0.75)
    return (
        [name for name in alike if name in known]
        or get_close_matches(typed, known, 3, 0.65)
        or list(dict.fromkeys(TRANSLATED[name] for name in near))
    )
