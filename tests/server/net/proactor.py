"""The `prismbox` command on the event loop that it would choose on Windows.

The loop is CPython's own. Only the proactor under it is a stand-in, made of non-blocking calls.
"""

import asyncio
import importlib
import runpy
import select
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import patch

WIFI = "127.0.0.2"
CHOOSING_THE_LOOP = ("prismbox.server.net.event_loop", "prismbox.server.running")


class Proactor:
    def __init__(self):
        self._waiting = {}

    def set_loop(self, loop):
        self._loop = loop

    def recv(self, connection, size):
        return self._start(connection, select.POLLIN, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._start(connection, select.POLLIN, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        def send():
            connection.settimeout(5)
            connection.sendall(data)
            return len(data)

        return self._start(connection, select.POLLOUT, send)

    def accept(self, listener):
        """As in `asyncio.windows_events`, it fails if the caller has reset the connection."""

        def finish_accept():
            connection, _ = listener.accept()
            return connection, connection.getpeername()

        async def accept_coro():
            await future

        future = self._start(listener, select.POLLIN, finish_accept)
        self._loop.create_task(accept_coro())
        return future

    def select(self, timeout):
        self._waiting = {
            future: call
            for future, call in self._waiting.items()
            if not future.done() and call[0].fileno() != -1
        }
        calls = [*self._waiting.values()]
        readers = [each for each, event, _ in calls if event == select.POLLIN]
        writers = [each for each, event, _ in calls if event == select.POLLOUT]
        readable, writable, _ = select.select(readers, writers, [], timeout)
        for future, (each, event, finish) in self._waiting.items():
            if each in (readable if event == select.POLLIN else writable):
                try:
                    future.set_result(finish())
                except OSError as error:
                    future.set_exception(error)
        return []

    def close(self):
        self._waiting.clear()

    def _stop_serving(self, listener):
        """The loop has already cancelled its accept."""

    def _start(self, connection, event, finish):
        future = self._loop.create_future()
        self._waiting[future] = connection, event, finish
        return future


class Loop(BaseProactorEventLoop):
    def __init__(self, proactor=None):
        super().__init__(proactor or Proactor())
        self.call_soon(self._loop_self_reading)


if __name__ == "__main__":
    from prismbox.server import running
    from prismbox.server.net import listeners

    asyncio.IocpProactor, asyncio.ProactorEventLoop = Proactor, Loop
    asyncio.events.new_event_loop = Loop
    with patch.object(sys, "platform", "win32"):
        for module in filter(None, map(sys.modules.get, CHOOSING_THE_LOOP)):
            importlib.reload(module)
    # A failure that nobody collected is logged only once it is garbage.
    running.COLLECTING = (10, 1, 1)
    listeners.lan_address = lambda: WIFI
    runpy.run_module("prismbox", run_name="__main__")
