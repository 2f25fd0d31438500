"""Tells a title from a mistyped answer. In doubt, a line counts as an answer."""

import re
from collections.abc import Sequence
from itertools import pairwise

from prismbox.games.waves.notes.answer import NO_EXIT, is_place
from prismbox.games.waves.notes.colours import MARKS, is_colour, is_misspelt_colour, languages_of
from prismbox.games.waves.notes.phrases import (
    CELL_WORDS,
    FILLERS,
    WAVE_WORDS,
    significant_words,
    words_said,
)
from prismbox.games.waves.notes.vocabulary import ENGLISH, key_of, keys_for, pattern_for
from prismbox.games.waves.notes.words import LIKE_A_CELL, spaced

BLACKBODY = keys_for("blackbody")
# Letters that begin a sentence more often than they name a wave.
OPENERS = keys_for("openers")
# Dates, times, counts and the like, whose numbers and letters are not labels.
NOT_LABELS = re.compile(
    rf"""\b(?:
        [0-9]{{4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}(?:T[0-9:.]{{1,15}}Z?)?
      | [0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{2,4}}
      | [0-9]{{1,2}}(?::[0-9]{{2}}){{1,2}}
      | (?:[0-9]{{1,2}}\W{{0,2}}(?:[a-z]{{2}}\ )?)?{pattern_for("months")}
        (?:\W{{1,2}}[0-9]{{1,2}})?
      | {pattern_for("numbered")}\W{{0,2}}(?:[0-9]+|[a-z])
      | [0-9]{{1,3}}\W{pattern_for("counted")}
      | {pattern_for("ranges")}\W[0-9]{{1,2}}\W[0-9]{{1,2}}
      | (?<=[a-z]{{2}})['\N{{RIGHT SINGLE QUOTATION MARK}}][a-z]
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def may_be_answer(line: str) -> bool:
    everything = significant_words(line)
    # A title may well say which pieces are in play.
    colours = [word for word in everything if is_colour(word) and key_of(word) not in BLACKBODY]
    if NO_EXIT in everything or (colours and _ends_as_answer(line, everything, colours)):
        return True
    words = significant_words(NOT_LABELS.sub(" date ", re.sub(" +", " ", spaced(line))))
    places = [is_place(word) and word.isascii() for word in words]
    if any(map(LIKE_A_CELL.fullmatch, words)) or (True, True) in pairwise(places):
        return True
    if not any(places):
        # With no label, it is an answer only if it has lost its spaces, as in `NKblue`.
        return len(words) == 1 and is_colour(words[0][2:])
    if colours or is_misspelt_colour(words[-1]):
        return True
    return places[0] and not _is_sentence(words_said(line), words)


def _is_sentence(said: Sequence[str], words: Sequence[str]) -> bool:
    """Finds `A game at Ann's`, and `Les 3 amis`, whose first word is a filler in French only."""
    keys = list(map(key_of, said))
    if keys and keys[0] in FILLERS and ENGLISH not in languages_of(said[:1]):
        return (WAVE_WORDS | CELL_WORDS).isdisjoint(keys)
    return words[0].lower() in OPENERS and len(words) > 2


def _ends_as_answer(line: str, words: Sequence[str], colours: Sequence[str]) -> bool:
    """Other languages' colours are also names, so those need more: `Game with Rosa` is a title."""
    last = words[-1]
    return (
        last in colours
        and is_colour(last.split()[-1])
        and (
            last in MARKS
            or ENGLISH in languages_of([last])
            or any(len(word) <= 2 and word.isupper() for word in words_said(line))
        )
    )
