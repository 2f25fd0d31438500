"""A record's file, as people save it."""

import json
from typing import Any

from prismbox.engine.errors import BadRecord


def parse(raw: bytes, name: object) -> Any:
    """Its JSON data. `name` begins each message."""
    try:
        # It tells UTF-8, 16 and 32 apart, with or without a byte-order mark.
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    if not text.strip():
        raise BadRecord(f"{name} is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadRecord(f"{name} is not a game record: it is not a JSON object.") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"{name} is cut short or damaged: its JSON breaks at {place}.") from None
    except (RecursionError, ValueError):
        raise BadRecord(f"{name} is not a game record: its JSON is too deep or too long.") from None
