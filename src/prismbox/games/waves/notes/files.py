"""Reads a file of notes as text, and says what kind of file it is if it is not text."""

import re
from typing import BinaryIO

from prismbox.engine.errors import BadInput
from prismbox.engine.messages import Message, sentences
from prismbox.formats.decoding import ENCODINGS, PADDING, decode
from prismbox.games.waves.notes.answer import is_answer
from prismbox.games.waves.notes.reader import MAX_LENGTH, TOO_LONG, refusal_of_line
from prismbox.games.waves.notes.words import LINE_END

# The size of the longest notes in UTF-32, with a byte-order mark.
MAX_BYTES = 4 * (MAX_LENGTH + 1)

AS_TEXT = Message("Save it as plain text or CSV.")
TYPE_IT = Message("Type its answers into a text file, one a line.")
NOT_NOTES = {
    rb"(?s)PK\x03\x04.*(xl/|opendocument\.spreadsheet)": (
        Message("This is not plain text: it is a spreadsheet."),
        AS_TEXT,
    ),
    rb"(?s)PK\x03\x04.*(word/|opendocument\.text)": (
        Message("This is not plain text: it is a word processor's document."),
        AS_TEXT,
    ),
    rb"PK\x03\x04": (
        Message("This is not plain text: it is a zip archive, or a spreadsheet or document."),
        AS_TEXT,
    ),
    rb"\xd0\xcf\x11\xe0": (
        Message("This is not plain text: it is an Excel or Word file."),
        AS_TEXT,
    ),
    rb"\{\\rtf": (
        Message("This is not plain text: it is rich text (RTF)."),
        AS_TEXT,
        Message("In TextEdit, choose Format, Make Plain Text."),
    ),
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": (
        Message("This is not plain text: it is HTML or XML."),
        AS_TEXT,
    ),
    rb"%PDF-": (Message("This is not plain text: it is a PDF."), TYPE_IT),
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|II\*\0|MM\0\*": (
        Message("This is not plain text: it is an image."),
        TYPE_IT,
    ),
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf": (
        Message("This is not plain text: it is compressed. Unpack it first."),
    ),
}
NOTES_ENCODINGS = (*ENCODINGS, "mac-roman", "cp949")
# `echo >>` adds ASCII to a UTF-16 file, and a short file's byte order can be misjudged.
UTF_16_MIX_UPS = (("utf-16-le", "ascii"), ("utf-16-be", "ascii"), ("utf-16-le", "utf-16-be"))
CONTROLS = re.compile("[\0-\x08\x0e-\x19]")


def text_in(file: BinaryIO) -> str:
    """Returns the file's text. It stops reading at the limit, so endless input is refused too."""
    raw = file.read(MAX_BYTES + 1)
    for signature, refusal in NOT_NOTES.items():
        if re.match(signature, raw):
            raise BadInput(sentences(*refusal))
    if len(raw) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    text = decode(raw, NOTES_ENCODINGS).rstrip(PADDING)
    if CONTROLS.search(text) or (raw and not raw.strip(b"\0")):
        line = len(LINE_END.split(CONTROLS.split(text)[0]))
        problem = Message("This is not plain text: line {line} holds binary data.", line=line)
        raise BadInput(sentences(problem, AS_TEXT))
    for run in re.finditer(r"[^\0-\xff]{3,}", text):
        if _hides_answer(run[0]):
            line = len(LINE_END.split(text[: run.start()]))
            problem = Message("Only part of this is in UTF-16. Save it in one encoding.")
            raise refusal_of_line(line, problem)
    return text


def _hides_answer(run: str) -> bool:
    """Returns whether what looks like a Chinese title is an answer, wrongly read as UTF-16."""
    return any(
        is_answer(line)
        for read_as, saved_as in UTF_16_MIX_UPS
        for line in run.encode(read_as).decode(saved_as, errors="ignore").splitlines()
    )
