"""The server's log: one line for each thing that a host should know, on standard error."""

import logging
import time

REPEAT_SECONDS = 60
MAX_REMEMBERED = 256

logger = logging.getLogger("prismbox")


class _Repeats(logging.Filter):
    """Whoever causes a warning a thousand times must not fill the disk with it."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        line, now = record.getMessage(), time.monotonic()
        if now < self._last.get(line, -REPEAT_SECONDS) + REPEAT_SECONDS:
            return False
        if len(self._last) >= MAX_REMEMBERED:
            self._last.clear()
        self._last[line] = now
        return True


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn reports a socket's bad UTF-8 as an error, with a traceback."""
    return "from client" not in str(record.msg)


def log_plainly() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
    )
    handler.addFilter(_Repeats())
    logger.handlers.clear()
    logging.getLogger().addHandler(handler)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    # It warns of each statement that a lost connection drops. The store says why, once.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
