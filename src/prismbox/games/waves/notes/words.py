"""Splits text into numbered lines and words, and reads a word as a label or a cell."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from prismbox.engine.errors import BadInput, quoted
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.notes.colours import PALE, is_colour, is_misspelt_colour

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
INVISIBLE = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"
# Windows-1252 and Mac Roman each show the other's punctuation as these, and a short file does not
# say which of the two it is in.
GARBLED = dict(zip("†ñóïìîëíÖª∑◊ÊÐÑ¥ÒÓÔÕÉÈÇá", " –—•“”''.»·× –—•“”''.»«·", strict=True))
# `É4` is left alone, since it may be a slip for the cell E4.
GARBLED_MARK = re.compile(
    r"([^\W\d_{0}]{{0,12}})(?!(?<![^\s,;])[ÇÈÉÊáë][0-9])([{0}])".format("".join(GARBLED))
)

LABELS_HELP = "Labels are 1 to 18 and A to R, and cells A1 to H10."
# These also match `19`, `Z` and `K4`, which do not exist but are meant as labels and cells.
LIKE_A_CELL = re.compile(r"[^\W\d_][0-9]{1,3}|[0-9]{1,3}[^\W\d_]")
LIKE_A_LABEL = re.compile(rf"[^\W\d_]|[0-9]{{1,3}}|{LIKE_A_CELL.pattern}")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yields the lines, numbered as in an editor.

    A rare line end splits a line, but starts a new number only if the text has no usual ones.
    """
    ends = LINE_END if LINE_END.search(text.rstrip()) else RARE_LINE_END
    for number, line in enumerate(ends.split(text), 1):
        for part in RARE_LINE_END.split(line):
            yield number, _normalised(part)


def _normalised(line: str) -> str:
    if line.isascii() and line.isprintable():
        return line
    # This repairs UTF-8 that was opened as Windows-1252 and saved again.
    with suppress(UnicodeError):
        line = line.encode("cp1252").decode("utf-8")
    return "".join(map(_normalised_character, _ungarbled(TERMINAL_COLOUR.sub("", line))))


def _ungarbled(line: str) -> str:
    """Restores garbled punctuation in a line with a colour. Other lines keep their accents."""
    restored = GARBLED_MARK.sub(_restored_mark, line)
    words = words_in(restored) if restored != line else []
    names_colour = words and (any(map(is_colour, words)) or is_misspelt_colour(words[-1]))
    return restored if names_colour else line


def _restored_mark(found: re.Match[str]) -> str:
    before, mark = found.groups()
    # The ë of Zoë is a letter, but the î of ìredî is a quotation mark.
    is_letter = mark.islower() and len(before) > 1 and not (is_colour(before) or before in PALE)
    return found[0] if is_letter else before + GARBLED[mark]


@lru_cache(1024)
def _normalised_character(character: str) -> str:
    """Normalises one character, since a whole line of accents would take quadratic time."""
    category = unicodedata.category(character)
    if category == "Cf" or character in INVISIBLE:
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
    """Splits a line at spaces, punctuation and arrows. Any other symbol is a word of its own."""
    words = (number or word for number, word in WORD.findall(RUN_TOGETHER.sub(" ", line)))
    return [word for word in words if len(word) > 1 or not _is_separator(word)]


@lru_cache(1024)
def _is_separator(character: str) -> bool:
    return (
        character in SEPARATORS
        or unicodedata.category(character).startswith("P")
        or bool(SEPARATOR_NAMES.search(unicodedata.name(character, "")))
    )


@lru_cache(256)
def question_named(word: str) -> str | None:
    """Returns the label or cell that a word names, in any case, with the column first or last."""
    question = re.sub(r"^0?([0-9]{1,2})([A-Z])$", r"\2\1", word.upper())
    question = re.sub(r"^([A-Z]?)0{1,2}(?=[1-9])", r"\1", question)
    return question if question in ENTRIES or question in CELLS else None


def looks_like_question(word: str) -> bool:
    return bool(LIKE_A_LABEL.fullmatch(word))


def no_such_question(kind: str, word: str) -> BadInput:
    halves = re.findall(r"[0-9]+|[^0-9]", word.upper()) if len(word) <= 3 else []
    foreign = [letter for letter in word[:3] if letter.isalpha() and not letter.isascii()]
    advice = LABELS_HELP
    # A lower-case word such as `no` is not two labels run together.
    if (
        len(halves) == 2
        and (word.isupper() or looks_like_question(word))
        and set(halves) <= set(ENTRIES)
    ):
        advice += f" For a wave, write its labels apart: {' '.join(halves)}."
    elif foreign and looks_like_question(word):
        advice = f"It has a {unicodedata.name(foreign[0], 'foreign letter').lower()}. {advice}"
    elif not looks_like_question(word):
        advice += " If it is a remark, put # before it."
    return BadInput(f"There is no {kind} {quoted(word)}. {advice}")
