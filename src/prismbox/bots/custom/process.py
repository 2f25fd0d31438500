"""Runs `child.py` in a process and talks to it, so that nothing a bot does can stop the game."""

import json
import os
import pickle
import re
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from prismbox.bots.custom.failures import Failure, place_in
from prismbox.engine.errors import BadInput

# Added to a time limit, so that a new process can start and its own watchdog can report first.
GRACE_SECONDS = 10
TRACEBACK_SECONDS = 1
_FRAME = re.compile(r'File "(.+)", line (\d+) in ')


class BotProcess:
    def __init__(self) -> None:
        # A Dask worker is a daemon process, so it may not start children with `multiprocessing`.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "prismbox.bots.custom.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Otherwise the order of a set of strings would differ from run to run.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_read_lines, args=(self._process.stdout, self._lines), daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def request(self, seconds: float, method: str, *arguments: object) -> Any:
        """Returns the result of a method of the child's RequestHandler, or raises Failure."""
        assert self._process.stdin
        try:
            with suppress(OSError):
                pickle.dump((seconds, pickle.dumps((method, arguments))), self._process.stdin)
                self._process.stdin.flush()
            line = self._next_line(seconds + GRACE_SECONDS)
            if line is None or not (line.startswith(b"{") and line.endswith(b"}\n")):
                raise self._exit_failure(line, seconds)
        except BaseException:
            # Close after Ctrl-C too, or a late reply would be taken for the next request's.
            self.close()
            raise
        reply = json.loads(line)
        if "value" in reply:
            return reply["value"]
        if method == "load" and reply["refusal"]:
            raise BadInput(reply["refusal"])
        raise Failure("raised", f"raised {reply['raised']}", reply["place"], reply["trace"])

    def close(self) -> None:
        """Kills the process, and any that the bot has started."""
        if self._process.returncode is None:
            with suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _next_line(self, seconds: float) -> bytes | None:
        try:
            return self._lines.get(timeout=seconds)
        except Empty:
            return None

    def _exit_failure(self, first: bytes | None, seconds: float) -> Failure:
        """Reads what the process wrote in place of a reply, to tell an overrun from a crash."""
        lines = [first]
        while lines[-1]:
            lines.append(self._next_line(TRACEBACK_SECONDS))
        output = b"".join(filter(None, lines)).decode(errors="replace")
        # The main thread is listed last, with its innermost call first.
        trace = output.strip().rpartition("\n\n")[2]
        place = place_in(_FRAME.findall(trace))
        if first is None or output.startswith("Timeout"):
            return Failure("overran", f"took over {seconds:g} s", place, trace)
        self.close()
        return Failure("crashed", f"ended its process ({self._process.returncode})", place, trace)


def _read_lines(replies: IO[bytes], lines: "SimpleQueue[bytes]") -> None:
    with replies:
        for line in replies:
            lines.put(line)
    lines.put(b"")
