"""Colours, as people write them: by name, by ingredients, or by the marks that the page shows."""

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from functools import reduce
from operator import or_

from prismbox.engine.errors import MAX_QUOTED, BadInput, quoted
from prismbox.engine.messages import listed
from prismbox.games.waves.components import (
    ABSORBED,
    ABSORBS,
    BLUE,
    MIX_NAMED,
    MIXES,
    NOTHING,
    RED,
    WHITE,
    YELLOW,
)

SYNONYMS = {
    "transparent": "clear, colourless, colorless, uncoloured, uncolored, no colour, no color",
    "purple": "violet",
    "pink": "rose",
    "lemon": "lemon yellow",
    "sky blue": "sky, cyan, baby blue, azure",
    "light orange": "peach, apricot",
    "light purple": "lilac, lavender, mauve",
    "light green": "mint, mint green",
    "grey": "gray",
    ABSORBED: "absorb, absorbs, absorption, blackbody",
}
# An empty cell, or a wave that met no colour.
EMPTY = (NOTHING, "none", "empty", "miss", "blank", "no gem")
PALE = ("light", "pale", "lt")
JOINERS = ("and", "with", "plus")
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
    "brown": ("black", "orange", "grey"),
    "beige": ("light orange", "lemon"),
    "cream": ("lemon", "white"),
    "gold": ("yellow", "orange"),
    "lime": ("light green", "lemon"),
    "magenta": ("purple", "pink"),
    "navy": ("blue",),
    "silver": ("grey", "white"),
    "teal": ("green", "sky blue"),
    "turquoise": ("sky blue", "light green"),
}


def _without_spaces(words: Iterable[str]) -> str:
    return "".join(words).replace(" ", "").lower()


def _names() -> dict[str, int]:
    """Returns each name's mix, without its spaces, so that `sky-blue` and `skyblue` match too."""
    names = MIX_NAMED | {
        word: MIX_NAMED[name] for name, words in SYNONYMS.items() for word in words.split(", ")
    }
    paler = {
        pale + name: mix | WHITE for name, mix in names.items() if 0 < mix < WHITE for pale in PALE
    }
    return {_without_spaces([name]): mix for name, mix in (paler | names).items()}


NAMES = _names()
EMPTY_NAMES = {_without_spaces([name]) for name in EMPTY}
LONGEST_NAME = 3  # in words


def is_colour(word: str) -> bool:
    """Returns whether the word is meant as a colour, or as part of one."""
    return any(word.lower() in known for known in (NAMES, EMPTY_NAMES, MARKS, LOOKALIKES))


def is_misspelt_colour(word: str) -> bool:
    return bool(get_close_matches(word[:MAX_QUOTED].lower(), [*MIX_NAMED, NOTHING], 1, 0.75))


def colour_named(words: Sequence[str]) -> str | None:
    """Returns the colour that the words name, or None unless they name exactly one."""
    if _without_spaces(words) in EMPTY_NAMES:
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
            if (name := _without_spaces(words[at : at + length])) in NAMES:
                mixes.append(NAMES[name])
                at += length
                break
        else:
            if words[at].lower() not in JOINERS or at in (0, len(words) - 1):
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


def no_such_colour(kind: str, words: Sequence[str], known: Collection[str]) -> BadInput:
    typed = " ".join(words)
    start = typed[:MAX_QUOTED].lower()
    for length in range(min(len(words) - 1, LONGEST_NAME), 0, -1):
        rest = words[length:]
        is_remark = not any(is_colour(word) or is_misspelt_colour(word) for word in rest[:9])
        if is_remark and colour_named(words[:length]) in known:
            advice = f"If {quoted(' '.join(rest))} is a remark, put # before it."
            break
    else:
        alike = [name for word in start.split() for name in LOOKALIKES.get(word, ())]
        near = [name for name in alike if name in known] or get_close_matches(start, known, 3, 0.65)
        advice = (
            f"Did you mean {listed(map(repr, near[:3]), 'or')}?"
            if near
            else f"Choose from {listed(known, 'or')}."
        )
    return BadInput(f"There is no {kind} {quoted(typed)}. {advice}")
