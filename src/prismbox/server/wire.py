"""Data as the bytes that are sent."""

import json

from pydantic_core import PydanticSerializationError, to_json


def as_json(data: object) -> bytes:
    """Several times as fast as `json.dumps`, let alone FastAPI's encoder."""
    try:
        return to_json(data)
    except PydanticSerializationError:
        # Half a character, as a caller may send one, can be written only as an escape.
        return json.dumps(data, separators=(",", ":")).encode()
