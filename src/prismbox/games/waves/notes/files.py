"""From the bytes of a file to text, in whatever encoding it was saved."""

import codecs
import re
from typing import BinaryIO

from prismbox.engine.errors import BadInput
from prismbox.games.waves.notes.answer import is_answer
from prismbox.games.waves.notes.reader import MAX_LENGTH, TOO_LONG
from prismbox.games.waves.notes.typed import LINE_END

# In UTF-32, after its mark.
MAX_BYTES = 4 * (MAX_LENGTH + 1)

AS_TEXT = "Save it as plain text or CSV."
TYPE_IT = "Type its answers into a text file, one a line."
NOT_NOTES = {
    rb"(?s)PK\x03\x04.*(xl/|opendocument\.spreadsheet)": f"a spreadsheet. {AS_TEXT}",
    rb"(?s)PK\x03\x04.*(word/|opendocument\.text)": f"a word processor's document. {AS_TEXT}",
    rb"PK\x03\x04": f"a zip archive, or a spreadsheet or document. {AS_TEXT}",
    rb"\xd0\xcf\x11\xe0": f"an Excel or Word file. {AS_TEXT}",
    rb"\{\\rtf": f"rich text (RTF). {AS_TEXT} In TextEdit, choose Format, Make Plain Text.",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": f"HTML or XML. {AS_TEXT}",
    rb"%PDF-": f"a PDF. {TYPE_IT}",
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|II\*\0|MM\0\*": (
        f"an image. {TYPE_IT}"
    ),
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf": "compressed. Unpack it first.",
}
# The longer marks first, since UTF-32's begins as UTF-16's does.
WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
CONTROLS = re.compile("[\0-\x08\x0e-\x19]")
# DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
PADDING = "\0\x1a"


def text_in(file: BinaryIO) -> str:
    """It reads no more than notes can be long, so that endless input is refused too."""
    raw = file.read(MAX_BYTES + 1)
    for signature, what in NOT_NOTES.items():
        if re.match(signature, raw):
            raise BadInput(f"This is not plain text: it is {what}")
    if len(raw) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    if encoding := _wide_encoding(raw):
        text = raw.decode(encoding, errors="replace")
    else:
        # By line, since notes that were added to elsewhere may have two encodings.
        text = "".join(map(_narrow, raw.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))
    text = text.removeprefix("\N{BYTE ORDER MARK}").rstrip(PADDING)
    if CONTROLS.search(text) or (raw and not raw.strip(b"\0")):
        line = len(LINE_END.split(CONTROLS.split(text)[0]))
        raise BadInput(f"This is not plain text: line {line} holds binary data. {AS_TEXT}")
    if encoding and _has_narrow_answer(text, encoding):
        raise BadInput(f"Only part of this is in {encoding[:6].upper()}. Save it in one encoding.")
    return text


def _wide_encoding(raw: bytes) -> str | None:
    for encoding in WIDE_ENCODINGS:
        if raw.startswith("\N{BYTE ORDER MARK}".encode(encoding)):
            return encoding
    if b"\0" not in raw.rstrip(b"\0"):
        return None

    def share_of_ascii(encoding: str) -> float:
        text = raw.decode(encoding, errors="replace")
        return len(re.findall(r"[\t\n\r -~]", text)) / len(text)

    likeliest = max(WIDE_ENCODINGS, key=share_of_ascii)
    return likeliest if share_of_ascii(likeliest) > 0.3 else None


def _has_narrow_answer(text: str, encoding: str) -> bool:
    """`echo >>` adds plain bytes to a UTF-16 file, where they would pass for a Chinese title."""
    runs = re.findall(r"[^\0-\xff]{3,}", text)
    added = (run.encode(encoding).decode("ascii", errors="ignore") for run in runs)
    return any(is_answer(line) for each in added for line in each.splitlines())


def _narrow(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        # Each reads the other's dashes, bullets and hard spaces as accented letters.
        readings = [line.decode(each, errors="replace") for each in ("cp1252", "mac-roman")]
        return min(readings, key=_stray_letters)


def _stray_letters(text: str) -> int:
    """Accented letters, except lower-case ones that follow another letter, as in `café`."""
    return len(re.findall(r"[^\W\d_a-zA-Z]", re.sub(r"(?<=[A-Za-z]{2})[à-ÿ]", "", text)))
