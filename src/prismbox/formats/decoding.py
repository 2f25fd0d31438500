"""Turns the bytes of a user's file into text."""

from collections.abc import Sequence

from prismbox.engine.errors import BadInput
from prismbox.engine.messages import Message, sentences

# To chardet, `utf-8-sig`, `utf-16` and `utf-32` are the forms with a byte-order mark.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# The first bytes of a zip archive, such as .xlsx, and of an older Office file.
OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Some programs pad a file with zeros, and DOS ends one with Ctrl-Z.
PADDING = "\0\x1a"


def decode(raw: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    import chardet

    found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=encodings)
    # chardet names no encoding for bytes that look binary, as a short file with padding does.
    return raw.decode(found["encoding"] or "cp1252", errors="replace")


def plain_text(content: bytes | str, limit: int, advice: str) -> str:
    """Returns the text with LF line ends. Content that is not text is refused with `advice`."""
    raw = content if isinstance(content, bytes) else content.encode(errors="replace")
    if raw.startswith(OFFICE_SIGNATURES):
        problem = Message("It is a spreadsheet's or a word processor's own file.")
        raise BadInput(sentences(problem, advice))
    if len(raw) > limit:
        raise BadInput(
            Message(
                "[of a file] It is larger than {size} KB, which is the limit.", size=limit // 1024
            )
        )
    text = decode(raw) if isinstance(content, bytes) else raw.decode()
    text = text.rstrip(PADDING).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise BadInput(sentences(Message("[of a file] It is not text."), advice))
    return text.lstrip("\N{BYTE ORDER MARK}")
