"""From text to numbered lines, and from a line to its words."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

# A CSV file written in text mode on Windows has two returns before each line feed.
LINE_END = re.compile(r"\r\r\n|\r\n?|\n")
RARE_LINE_END = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")
COMMENT = re.compile(r"#(?!N/A)|//|<!--")
# Spreadsheets and data frames write 3 as 3.0.
WORD = re.compile(r"([0-9]{1,2})[.,]0{1,9}(?![^\W_])|([^\W_]+|\S)")
RUN_TOGETHER = re.compile(r"(?<=[0-9])(?=[A-Za-z]{3})")  # as in `E4red`
SEPARATORS = "+=<>|~`´−×✓✔✗✘✅☐☑☒\N{REPLACEMENT CHARACTER}"  # noqa: RUF001
SEPARATOR_NAMES = re.compile(r"ARROW|HARPOON|BOX DRAWINGS|(LEFT|RIGHT)-POINTING|BULLET|MINUS|PLUS")
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
UNSEEN = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """As an editor counts them: beside usual line ends, a rare one begins no new line."""
    ends = LINE_END if LINE_END.search(text.rstrip()) else RARE_LINE_END
    for number, line in enumerate(ends.split(text), 1):
        for part in RARE_LINE_END.split(line):
            yield number, _plain(part)


def _plain(line: str) -> str:
    if line.isascii() and line.isprintable():
        return line
    # UTF-8 that was opened as Windows-1252, and saved so.
    with suppress(UnicodeError):
        line = line.encode("cp1252").decode("utf-8")
    return "".join(map(_plain_character, TERMINAL_COLOUR.sub("", line)))


@lru_cache(1024)
def _plain_character(character: str) -> str:
    """One at a time, since normalising a long run of accents takes quadratic time."""
    category = unicodedata.category(character)
    if category == "Cf" or character in UNSEEN:
        return ""
    if category == "Cc":
        return character if character == "\t" else " "
    if category == "Nd":
        return str(int(character))
    if character == "\N{COMBINING ENCLOSING KEYCAP}":
        return " "
    plain = unicodedata.normalize("NFKC", character)
    if plain.isdigit() and "CIRCLED" in unicodedata.name(character):
        return f"{plain}. "
    return character if character in SEPARATORS else plain


def without_comment(line: str) -> str:
    return COMMENT.split(line, maxsplit=1)[0]


def words_in(line: str) -> list[str]:
    """Punctuation and arrows only keep words apart. Any other sign is a word, and must be read."""
    words = (number or word for number, word in WORD.findall(RUN_TOGETHER.sub(" ", line)))
    return [word for word in words if len(word) > 1 or not _is_separator(word)]


@lru_cache(1024)
def _is_separator(character: str) -> bool:
    return (
        character in SEPARATORS
        or unicodedata.category(character).startswith("P")
        or bool(SEPARATOR_NAMES.search(unicodedata.name(character, "")))
    )
