import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import uuid
from contextlib import suppress

import psutil
import pytest

COMMAND = [sys.executable, "-m", "prismbox"]
# The last line on the screen, when the program waits for a key or has ended.
WAITING = re.compile(r"(^>|\(y/n\)|your screen\.|is looking\.|empty line\.|^exit \d+)$")


def workers_of(process):
    """The processes that it has started to play games."""
    workers = []
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.NoSuchProcess):
            workers += [child] if "spawn_main" in " ".join(child.cmdline()) else []
    return workers


@pytest.fixture
def run(tmp_path):
    """Runs the command with these lines piped in."""

    def run(*arguments, typed=(), env=None):
        ran = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            input=typed if isinstance(typed, bytes) else "".join(f"{t}\n" for t in typed).encode(),
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | (env or {}),
            timeout=120,
        )
        ran.stdout, ran.stderr = ran.stdout.decode(), ran.stderr.decode()
        assert "Traceback" not in ran.stderr
        return ran

    return run


class Screen:
    """A real terminal, 80 columns by 24 rows, on a tmux server of its own."""

    def __init__(self, arguments):
        self._tmux = ["tmux", "-u", "-L", f"prismbox-{uuid.uuid4().hex}", "-f", os.devnull]
        # The trap lets the shell outlive Ctrl-C, to report the exit status.
        command = shlex.join([*COMMAND, *arguments])
        script = f"trap : INT; {command}; printf '\\nexit %s\\n' $?; sleep 300"
        self._call("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script)
        self.text = self.latest = ""  # all that is on show, and what came after the last entry
        self._presses = 0
        self._settle()

    def _call(self, *arguments):
        return subprocess.run(
            [*self._tmux, *arguments], capture_output=True, check=True, encoding="utf-8"
        ).stdout

    def _settle(self):
        before, deadline = self.text, time.monotonic() + 90
        while self.text == before or not WAITING.search(self.text.rpartition("\n")[2]):
            assert time.monotonic() < deadline, self.text
            time.sleep(0.02)
            # -J joins wrapped lines, so one that did not fit shows as too long.
            rows = self._call("capture-pane", "-p", "-J", "-S", "-200").splitlines()
            self.text = "\n".join(row.rstrip() for row in rows).rstrip()
        self.latest = re.split(r"(?m)^>(?! You).*\n", self.text)[-1]

    def type(self, line):
        if line:
            self._call("send-keys", "-l", "--", line)
        return self.press("Enter")

    def paste(self, lines):
        """All the lines and then Ctrl-D, for a program that does not answer each."""
        self._call("send-keys", "-l", "--", "".join(f"{line}\n" for line in lines))
        self.press("C-d")

    def press(self, *keys):
        self._presses += 1
        assert self._presses < 400, self.latest
        self._call("send-keys", *keys)
        self._settle()
        assert all(len(row) <= 80 or ".json" in row for row in self.text.splitlines()), self.text
        return self.latest

    @property
    def in_colour(self):
        return self._call("capture-pane", "-p", "-e")

    @property
    def exit_status(self):
        ended = re.search(r"\nexit (\d+)$", self.text)
        return ended and int(ended[1])

    def close(self):
        self._call("kill-server")


@pytest.fixture
def screen(needs):
    needs(shutil.which("tmux"), "tmux")
    screens = []

    def start(*arguments):
        screens.append(Screen(arguments))
        return screens[-1]

    yield start
    for each in screens:
        each.close()
