"""A request's body, read whole and within its limits before any route sees it."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import accumulate

from starlette.types import Message, Receive

from prismbox.server.errors import Code, Refusal

MAX_BODY = 64 * 1024
MAX_RECORD = 1024 * 1024
MAX_NESTING = 16
DISCARD_SECONDS = 2


class Incoming:
    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._has_more = True
        self._has_left = False
        # For the route, which reads it in its turn.
        self.again = receive

    async def read(self, path: str, headers: Mapping[str, str], pay: Callable[[int], None]) -> bool:
        """Whether the caller stayed to send it all. `pay` is told the size of each part."""
        is_record = path.startswith("/api/reviews")
        limit = MAX_RECORD if is_record else MAX_BODY
        body, stated = b"", int(headers.get("content-length", "").lstrip("0") or 0)
        while self._has_more and max(stated, len(body)) <= limit:
            body += (part := await self._part())
            pay(len(part))
        if max(stated, len(body)) > limit:
            raise Refusal(Code.TOO_LARGE, f"A body has at most {limit // 1024} KB.")
        # A record is read by a worker, which has limits of its own.
        if not is_record and _is_too_deep(body):
            raise Refusal(Code.BAD_REQUEST, f"A body's JSON is nested at most {MAX_NESTING} deep.")
        self.again = replaying({"type": "http.request", "body": body}, self._receive)
        return not self._has_left

    async def discard(self) -> None:
        """Closed while it is still sending, a caller would get a reset in place of our refusal."""
        with suppress(TimeoutError):
            async with asyncio.timeout(DISCARD_SECONDS):
                while self._has_more:
                    await self._part()

    async def _part(self) -> bytes:
        message = await self._receive()
        self._has_more = message.get("more_body", False)
        self._has_left = message["type"] == "http.disconnect"
        return bytes(message.get("body", b""))


def replaying(message: Message, receive: Receive) -> Receive:
    """Gives a message that was already taken, and then whatever follows it."""
    taken = [message]

    async def again() -> Message:
        return taken.pop() if taken else await receive()

    return again


def _is_too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return False
    # Without its zeros, UTF-16 reads as UTF-8 does.
    unescaped = re.sub(rb"\\.", b"", body.replace(b"\0", b""))
    brackets = re.sub(rb"[^][{}]", b"", b"".join(unescaped.split(b'"')[::2]))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > MAX_NESTING for depth in depths)
