"""Splits text into numbered lines and words, and reads a word as a label or a cell."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import permutations

from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.notes.colours import PALE, is_colour, is_misspelt_colour
from prismbox.games.waves.notes.vocabulary import WORDS, key_of, keys_for, words_for

# A CSV file written in text mode on Windows has two returns before each line feed.
LINE_END = re.compile(r"\r\r\n|\r\n?|\n")
RARE_LINE_END = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")
# A spreadsheet's error, such as `#REF!` or `#¡DIV/0!`, fills one cell and hides no others.
COMMENT = re.compile(r"#(?!N/A|(?:N/D|NV|[¡¿]?[A-Z/0]{3,7}[!?])[,;\t])|//|<!--")
# Spreadsheets and data frames write 3 as 3.0.
DECIMAL = r"([0-9]{1,2})[.,]0{1,9}(?![^\W_])"
SINGLE_WORDS = {word for phrase in WORDS for word in phrase.split()}
# Only a known word may hold an apostrophe, since `l'onde` begins as wave L does.
ELIDED = "|".join(
    word.replace("\u2019", "['\u2019]") for word in sorted(SINGLE_WORDS) if "\u2019" in word
)
WORD = re.compile(rf"{DECIMAL}|((?i:{ELIDED})(?![^\W_])|[^\W_]+|\S)")
# The letters of Korean, Japanese and Chinese, whose words need no spaces between them.
UNSPACED = "\u3040-\u9fff\uac00-\ud7a3"
UNSPACED_RUN = re.compile(f"[{UNSPACED}]{{1,24}}")
KNOWN = {*map(key_of, WORDS), *keys_for("headings")}
# As in `E4red` and `G9grün`.
RUN_TOGETHER = re.compile(r"(?<=[0-9])(?=[A-Za-z][A-Za-zÀ-ÖØ-öø-ÿ]{2})")
# A letter and its accents, or the parts of a Korean syllable, as a Mac may save them.
DECOMPOSED = re.compile(r"[A-Za-z][\u0300-\u036f]{1,2}|[\u1100-\u1112][\u1161-\u11c2]{1,2}")
SEPARATORS = "+=<>|~`´−×✓✔✗✘✅☐☑☒\N{REPLACEMENT CHARACTER}"  # noqa: RUF001
SEPARATOR_NAMES = re.compile(r"ARROW|HARPOON|BOX DRAWINGS|(LEFT|RIGHT)-POINTING|BULLET|MINUS|PLUS")
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
INVISIBLE = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"
# Windows-1252 and Mac Roman each show the other's punctuation as these, and a short file does not
# say which of the two it is in.
GARBLED = dict(zip("†ñóïìîëíÖª∑◊ÊÐÑ¥ÒÓÔÕÉÈÇá", " –—•“”''.»·× –—•“”''.»«·", strict=True))
# Known words such as `LIMÓN` are left alone. So is `É4`, which may be a slip for the cell E4.
ACCENTED = [word for word in SINGLE_WORDS if GARBLED.keys() & {*word, *word.upper()}]
GARBLED_MARK = re.compile(
    r"(?i:{0})|([^\W\d_{1}]{{0,12}})(?!(?<![^\s,;])[ÇÈÉÊáë][0-9])([{1}])".format(
        "|".join(sorted(ACCENTED, reverse=True)), "".join(GARBLED)
    )
)

LABELS_HELP = Message("Labels are 1 to 18 and A to R, and cells A1 to H10.")
# These also match `19`, `Z` and `K4`, which do not exist but are meant as labels and cells.
LETTER = rf"[^\W\d_{UNSPACED}]"
LIKE_A_CELL = re.compile(rf"{LETTER}[0-9]{{1,3}}|[0-9]{{1,3}}{LETTER}")
LIKE_A_LABEL = re.compile(rf"{LETTER}|[0-9]{{1,3}}|{LIKE_A_CELL.pattern}")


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
    line = DECOMPOSED.sub(lambda parts: unicodedata.normalize("NFC", parts[0]), line)
    return "".join(map(_normalised_character, _ungarbled(TERMINAL_COLOUR.sub("", line))))


def _ungarbled(line: str) -> str:
    """Restores garbled punctuation in a line with a colour. Other lines keep their accents."""
    restored = GARBLED_MARK.sub(_restored_mark, line)
    words = words_in(restored) if restored != line else []
    names_colour = words and (any(map(is_colour, words)) or is_misspelt_colour(words[-1]))
    return restored if names_colour else line


def has_garbled_word(line: str) -> bool:
    """Returns whether a known word in it was saved in one older encoding and read in the other."""
    return any(word in line for word in _garbled_words())


@cache
def _garbled_words() -> set[str]:
    return {
        _normalised(garbled)
        for word in [*SINGLE_WORDS, *words_for("months")]
        for cased in (word, word.title(), word.upper())
        for saved_as, read_as in permutations(["cp1252", "mac-roman"])
        if len(garbled := cased.encode(saved_as, "ignore").decode(read_as, "replace")) > 3
        and not garbled.isascii()
    }


def _restored_mark(found: re.Match[str]) -> str:
    before, mark = found.groups()
    if not mark:
        return found[0]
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
    words = (number or word for number, word in WORD.findall(spaced(RUN_TOGETHER.sub(" ", line))))
    return [word for word in words if len(word) > 1 or not _is_separator(word)]


def spaced(line: str) -> str:
    """Sets Korean apart from labels, and its known words from each other: `3번R하늘색으로`."""
    if line.isascii():
        return line
    return UNSPACED_RUN.sub(lambda run: f" {' '.join(_known_words(run[0]) or [run[0]])} ", line)


@lru_cache(1024)
def _known_words(run: str) -> tuple[str, ...] | None:
    """Splits a run into known words, the longest first. Returns None if any is left over."""
    if run in KNOWN:
        return (run,)
    for length in range(len(run) - 1, 0, -1):
        if run[:length] in KNOWN and (rest := _known_words(run[length:])):
            return (run[:length], *rest)
    return None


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


def label_advice(word: str) -> Message:
    """Says what to write in place of a word that is no label or cell."""
    halves = re.findall(r"[0-9]+|[^0-9]", word.upper()) if len(word) <= 3 else []
    foreign = [letter for letter in word[:3] if letter.isalpha() and not letter.isascii()]
    # A lower-case word such as `no` is not two labels run together.
    if (
        len(halves) == 2
        and (word.isupper() or looks_like_question(word))
        and set(halves) <= set(ENTRIES)
    ):
        return sentences(LABELS_HELP, labels_apart(*halves))
    if not looks_like_question(word):
        return sentences(LABELS_HELP, Message("If it is a remark, put # before it."))
    if foreign:
        name = unicodedata.name(foreign[0], "foreign letter").lower()
        has = Message("[a letter, by its English name in Unicode] It has a {name}.", name=name)
        return sentences(has, LABELS_HELP)
    return LABELS_HELP


def labels_apart(entry: str, exit_: str) -> Message:
    return Message(
        "For a wave, write its labels apart: {entry, label} {exit, label}.", entry=entry, exit=exit_
    )
