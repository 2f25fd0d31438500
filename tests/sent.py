"""Reads a host's JSON, in which each message is a key and its arguments."""

import json

from prismbox.engine.messages import Message


def parse_reply(text):
    """Returns the data, with each message as Python's English."""
    return json.loads(text, object_hook=worded)


def worded(data):
    if not (isinstance(data, dict) and "$message" in data):
        return data
    return Message(data["$message"], **data.get("arguments", {}))
