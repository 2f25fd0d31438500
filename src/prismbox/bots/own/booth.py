"""A process that holds one class of bot, so that nothing it does can stop the game."""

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

from prismbox.bots.own.failures import Failure, place_in

# For the booth's own watchdog to speak first, and for a new one to start.
GRACE_SECONDS = 10
LAST_WORDS_SECONDS = 1
_FRAME = re.compile(r'File "(.+)", line (\d+) in ')


class Refused(Failure):
    """The bot's name leads nowhere. The message is a sentence."""


class Booth:
    def __init__(self) -> None:
        # Not `multiprocessing`: a Dask worker may have no children of that kind.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "prismbox.bots.own.inside"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # The order of a set of strings would differ from run to run.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_read, args=(self._process.stdout, self._lines), daemon=True).start()

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def ask(self, seconds: float, method: str, *arguments: object) -> Any:
        """Calls a method of `Inside`, or raises Failure."""
        assert self._process.stdin
        try:
            with suppress(OSError):
                pickle.dump((seconds, pickle.dumps((method, arguments))), self._process.stdin)
                self._process.stdin.flush()
            line = self._line(seconds + GRACE_SECONDS)
            if line is None or not (line.startswith(b"{") and line.endswith(b"}\n")):
                raise self._ending(line, seconds)
        except BaseException:
            # After Ctrl-C too, since its late answer would be taken for the next.
            self.close()
            raise
        reply = json.loads(line)
        if "value" in reply:
            return reply["value"]
        if method == "load" and reply["refusal"]:
            raise Refused("raised", reply["refusal"])
        raise Failure("raised", f"raised {reply['raised']}", reply["place"], reply["trace"])

    def close(self) -> None:
        """With any process that the bot has started."""
        if self._process.returncode is None:
            with suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _line(self, seconds: float) -> bytes | None:
        try:
            return self._lines.get(timeout=seconds)
        except Empty:
            return None

    def _ending(self, first: bytes | None, seconds: float) -> Failure:
        lines = [first]
        while lines[-1]:
            lines.append(self._line(LAST_WORDS_SECONDS))
        said = b"".join(filter(None, lines)).decode(errors="replace")
        # The main thread is listed last, with its innermost call first.
        trace = said.strip().rpartition("\n\n")[2]
        place = place_in(_FRAME.findall(trace))
        if first is None or said.startswith("Timeout"):
            return Failure("overran", f"took over {seconds:g} s", place, trace)
        self.close()
        return Failure("crashed", f"ended its process ({self._process.returncode})", place, trace)


def _read(replies: IO[bytes], lines: "SimpleQueue[bytes]") -> None:
    with replies:
        for line in replies:
            lines.put(line)
    lines.put(b"")
