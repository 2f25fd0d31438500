"""The event loop: uvloop, or on Windows asyncio's proactor loop with two of its faults fixed.

Windows' other loop, the selector, is limited to 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

# After this many failed accepts in a row, the fault is probably the system's, so retries slow down.
QUICK_RETRIES = 100
RETRY_SECONDS = 0.1

if sys.platform == "win32":

    class _ClientSocket(socket.socket):
        def shutdown(self, how: int) -> None:
            # It fails after a reset, and asyncio would then never finish closing the connection.
            with suppress(OSError):
                super().shutdown(how)

    class _Proactor(asyncio.IocpProactor):
        """Retries a failed accept, after which asyncio would close the listener for good."""

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_with_retries(listener))

        async def _accept_with_retries(self, listener: socket.socket) -> tuple[socket.socket, Any]:
            failures = 0
            while True:
                try:
                    accepted, address = await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                    failures += 1
                    await asyncio.sleep(RETRY_SECONDS if failures > QUICK_RETRIES else 0)
                else:
                    kind = accepted.family, accepted.type, accepted.proto
                    connection = _ClientSocket(*kind, accepted.detach())
                    connection.setblocking(False)
                    return connection, address

    def _handle_exception(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Ignores a failed accept, which asyncio also reports from a task that nobody awaits."""
        task = context.get("future")
        is_accept = isinstance(task, asyncio.Task) and "accept_coro" in repr(task.get_coro())
        if not is_accept:
            loop.default_exception_handler(context)

    def _new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_handle_exception)
        return loop

else:
    from uvloop import new_event_loop as _new_loop


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(main)
