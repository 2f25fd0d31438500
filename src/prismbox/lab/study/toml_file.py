"""Parses a study's TOML, and repairs common slips such as curly quotes and unquoted words."""

import re
import tomllib
from pathlib import Path
from typing import Any

from prismbox.engine.errors import BadInput, quoted
from prismbox.formats.decoding import plain_text
from prismbox.formats.files import read_start
from prismbox.lab.study.fields import error_prefix

MAX_BYTES = 64 * 1024
MAX_REPAIRED = 100  # lines
# The file is parsed again after each repair, so a long file gets fewer repairs.
MAX_PARSED = 500_000  # characters
MAX_CAUSE = 200
TOO_DEEP = "It is nested too deeply, or has a number that is too long."

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
# In double quotes, the \t of .\tiles.csv would be read as a tab.
_WINDOWS_PATH = re.compile(r'"([^"\n\\]*\\[^"\n]*\.(?:csv|tsv|txt))"', re.IGNORECASE)
_TYPESET = str.maketrans("“”„\u2018\u2019\u00a0\u202f\u2212", '"""\'\'  -', "\u200b\ufeff")
_TOKEN = re.compile(r""""[^"]*"|'[^']*'|#.*|;|\b[A-Za-z][\w./-]*( *=)?""")
# tomllib takes quadratic time and memory over the parts of a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")


def read_toml(path: Path) -> dict[str, Any]:
    raw = read_start(path, MAX_BYTES)
    with error_prefix(str(path)):
        return _parse(plain_text(raw, MAX_BYTES, "Save it as plain text."))


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise BadInput("It is empty.")
    typed = text.split("\n")
    lines = _WINDOWS_PATH.sub(lambda path: re.sub(r"\\\\?", "/", path[0]), text).split("\n")
    for _ in range(min(MAX_REPAIRED, MAX_PARSED // len(text))):
        if _DEEP_KEY.search(repaired := "\n".join(lines)):
            raise BadInput(TOO_DEEP)
        try:
            return tomllib.loads(repaired)
        except tomllib.TOMLDecodeError as error:
            cause, place = _POSITION.sub("", str(error))[:MAX_CAUSE], _POSITION.search(str(error))
        except (RecursionError, ValueError):
            raise BadInput(TOO_DEEP) from None
        at = int(place[1]) - 1 if place and place[1] else text.rstrip().count("\n")
        before, lines[at] = lines[at], _repaired(lines, at)
        if lines[at] == before:
            break
    raise BadInput(f"Line {at + 1}, {quoted(typed[at].strip())}, is not valid TOML. {cause}.")


def _repaired(lines: list[str], at: int) -> str:
    """Returns line `at`, which tomllib has rejected, with one kind of slip repaired."""
    line = lines[at].translate(_TYPESET)
    if line != lines[at]:
        return line
    is_above_all = all(not each.strip() or each.lstrip().startswith("#") for each in lines[:at])
    if not line.strip(",;\t ") or (is_above_all and not re.match(r"\s*(\[|\S+\s*=)", line)):
        return ""
    name, equals, value = line.partition("=")
    if not equals:
        return re.sub(r"^(\s*\[\w+\.)([^\]\"']+)\]", r'\1"\2"]', line)
    return name + equals + _TOKEN.sub(_as_toml, value)


def _as_toml(token: re.Match[str]) -> str:
    word = token[0]
    if token[1] or word[0] in "\"'#;":
        return "," if word == ";" else word
    return word.lower() if word.lower() in ("true", "false") else f'"{word}"'
