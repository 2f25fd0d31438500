"""Picks out the words of a line that matter, from among the rest of a sentence in any language."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise

from prismbox.games.waves.board.grid import ENTRIES
from prismbox.games.waves.notes.colours import JOINERS, LONGEST_NAME, PALE, is_colour, languages_of
from prismbox.games.waves.notes.vocabulary import LANGUAGES, WORDS, key_of, keys_for, pattern_for
from prismbox.games.waves.notes.words import question_named, words_in

WAVE_WORDS = keys_for("wave")
CELL_WORDS = keys_for("cell")
RETURNS = keys_for("back")
# A word that means something in any language is a filler in none.
FILLERS = {
    key
    for key in keys_for("fillers", "wave", "cell") - RETURNS - JOINERS - PALE
    if not is_colour(key) and not question_named(key)
}
PHRASES = {tuple(map(key_of, word.split())) for word in WORDS if " " in word}
PHRASE_STARTS = {phrase[0] for phrase in PHRASES}

# Text may be copied from the page: a log line starts with a name, and a listed answer ends with
# whether the draft fits it.
AFTER_NAME = "|".join(each["afterName"] for each in LANGUAGES.values() if "afterName" in each)
LOGGED = re.compile(f"^.{{1,50}}(?:{AFTER_NAME})", re.IGNORECASE)
TICKED = re.compile(rf"✓ ?{pattern_for('fits')}\s*$|× ?{pattern_for('draft')} ?:.*", re.IGNORECASE)


# A line is split many times over, as an answer, as a title and as an item of a list.
@lru_cache(8)
def words_said(line: str) -> tuple[str, ...]:
    """Returns a line's words without what the page adds. A known phrase counts as one word."""
    return tuple(_phrases(words_in(TICKED.sub("", LOGGED.sub("", line)))))


def _phrases(words: Sequence[str]) -> Iterator[str]:
    keys, at = tuple(map(key_of, words)), 0
    while at < len(words):
        lengths = range(LONGEST_NAME, 1, -1) if keys[at] in PHRASE_STARTS else ()
        length = next((each for each in lengths if keys[at : at + each] in PHRASES), 1)
        yield " ".join(words[at : at + length])
        at += length


@lru_cache(8)
def significant_words(line: str) -> tuple[str, ...]:
    """Returns a line's words, without a leading bullet and without filler words."""
    said = list(dropwhile(lambda word: not word[0].isalnum(), words_said(line)))
    words: list[str] = []
    for word, (key, after) in zip(said, pairwise([*map(key_of, said), ""]), strict=True):
        # The `and` of `enters at 3 and exits at R` joins no colours.
        joins_verbs = key in JOINERS and after in FILLERS and words and question_named(words[-1])
        if key not in FILLERS and not joins_verbs:
            words.append(word)
    return (words[0], *words[2:]) if _has_letter_for_to(words, said, line) else tuple(words)


def _has_letter_for_to(words: Sequence[str], said: Sequence[str], line: str) -> bool:
    """Tells the `a` of `3 a R azul` from a label, by its place, its case and the language."""
    if len(words) < 4 or not all(question_named(word) in ENTRIES for word in words[:3]):
        return False
    letter = words[1]
    return (
        (letter.islower() or line.isupper())
        and f" {letter} " in line
        and any(LANGUAGES[code].get("to") == letter.lower() for code in languages_of(said))
    )
