"""The error that a refused call raises, and its codes."""

from enum import StrEnum, auto
from typing import Any

from prismbox.engine.messages import Message, for_page, sentences


class Code(StrEnum):
    """Callers see the name in lower case. `server/replies.py` gives each its HTTP status."""

    NOT_HTTP = auto()
    BAD_REQUEST = auto()
    BAD_OPTION = auto()
    BAD_SEATS = auto()
    BAD_NAME = auto()
    ILLEGAL_MOVE = auto()
    BAD_BATCH = auto()
    BAD_TOKEN = auto()
    HOST_ONLY = auto()
    WRONG_SITE = auto()
    NO_HINT = auto()
    NOT_FOUND = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_TABLE = auto()
    WRONG_METHOD = auto()
    TOO_SLOW = auto()
    STALE_SEQ = auto()
    SEAT_TAKEN = auto()
    TABLE_FULL = auto()
    NOT_STARTED = auto()
    NOT_OVER = auto()
    NO_NETWORK = auto()
    UNREADABLE_TABLE = auto()
    BROKEN_GAME = auto()
    TOO_LONG = auto()
    TOO_LARGE = auto()
    TOO_HARD = auto()
    TOO_MANY = auto()
    LONG_HEADERS = auto()
    SERVER_BUSY = auto()
    STORE_UNAVAILABLE = auto()
    WORKER_UNAVAILABLE = auto()


class Refusal(Exception):
    """Its message is fit to show, and depends on no secret."""

    def __init__(self, code: Code, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = retry_after  # seconds

    def __reduce__(self) -> tuple[type["Refusal"], tuple[Code, str]]:
        """Lets a worker process raise one."""
        return Refusal, (self.code, str(self))

    @property
    def body(self) -> dict[str, Any]:
        return {"error": {"code": self.code.value, "message": str(self)}}

    @property
    def body_for_page(self) -> dict[str, Any]:
        """Adds `text`, which the page words in its own language."""
        return {"error": {**self.body["error"], "text": for_page(str(self))}}


def unreadable_table(cause: str) -> Refusal:
    return Refusal(Code.UNREADABLE_TABLE, sentences(Message("This table cannot be opened."), cause))
