"""A reader's folder and shell, which the blocks of one page share."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from doctest import ELLIPSIS, OutputChecker
from itertools import count
from pathlib import Path

import httpx

from tests.postgres import free_port
from tests.project.adaptations import How, adapted
from tests.project.interpreter import Interpreter
from tests.serving import PATIENCE, ROOT, until

# Nothing else is on the path, so a page cannot start an installer or a tunnel by mistake.
OURS = ("python", "prismbox", "dask", "pytest")
SYSTEM = ("cat", "cp", "curl", "env", "find", "grep", "head", "jq", "ls", "make", "mkdir", "tail")
UNWANTED = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "MAKE", "MFLAGS", "PYTEST", "FORCE_COLOR")
BASH = [shutil.which("bash"), "--norc", "-o", "pipefail", "-o", "allexport", "-c"]
INTERRUPTED = 130


class Scratch:
    def __init__(self, parent, needs, new_database):
        self._parent, self.needs, self._new_database = parent, needs, new_database
        self._port, self._numbers = free_port(), count()
        self._serving, self._python = {}, None
        folder = parent / "reader"
        shutil.copytree(ROOT / "examples", folder / "examples")
        self.env = {
            name: text for name, text in os.environ.items() if not name.startswith(UNWANTED)
        }
        self.env |= {
            "PATH": str(_programs(parent / "bin")),
            "PWD": str(folder),
            "PYTHONPATH": str(parent / "site"),
            "COLUMNS": "80",
            "no_proxy": "127.0.0.1",
        }

    @property
    def folder(self):
        return Path(self.env["PWD"])

    def place(self, name):
        """What a name in braces stands for in the table of adaptations."""
        if name == "postgres":
            return self._new_database()
        site = self._parent / "site"
        return {"port": self._port, "python": sys.executable, "root": ROOT, "site": site}[name]

    def save(self, name, text):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def python(self, code):
        self._python = self._python or Interpreter(self.env)
        return self._python.run(code, self.folder)

    def type(self, command, env=None):
        typed, rows = adapted(command)
        if typed is None:
            return
        if "{site}" in typed:
            self._close_python()  # it has listed the installed games
        for program in set(SYSTEM) & set(typed.replace("(", " ").split()):
            self.needs(shutil.which(program), program)
        names = r"\{(port|postgres|python|root|site)\}"
        typed = re.sub(names, lambda name: shlex.quote(str(self.place(name[1]))), typed)
        if lasting := next((row for row in rows if row.ready), None):
            assert not command.shown, "The output of a command that is stopped is not compared."
            self._start(typed, lasting, env or {})
        else:
            self._run(typed, command.shown)

    def close(self):
        """Stops everything, and then fails if anything did not stop cleanly."""
        self._close_python()
        complaints = [self._stop(row) for row in reversed([*self._serving])]
        assert not any(complaints), complaints

    def _run(self, typed, shown):
        kept = self._parent / "variables"
        script = f"{typed}\n(exit $?) && env -0 > {shlex.quote(str(kept))}"
        ran = subprocess.run(
            [*BASH, script],
            **self._as_reader(),
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        told = f"$ {typed}\n{ran.stdout}{ran.stderr}"
        assert "Traceback" not in ran.stderr, told
        if ran.returncode == 0:
            pairs = kept.read_text(encoding="utf-8").split("\0")[:-1]
            self.env = dict(pair.split("=", 1) for pair in pairs)
        else:
            assert shown, told
        if shown is not None:
            # Progress goes to stderr, and is not shown. The reason for a failure is.
            real = ran.stdout + (ran.stderr if ran.returncode else "")
            is_same = OutputChecker().check_output(_trimmed(shown), _trimmed(real), ELLIPSIS)
            assert is_same, f"The page shows other output than this:\n{told}"

    def _start(self, typed, row, env):
        if row in self._serving:
            assert not (complaint := self._stop(row)), complaint
        log = self._parent / f"{next(self._numbers)}.log"
        with log.open("wb") as file:
            process = subprocess.Popen(
                [*BASH, f"exec {typed}"],
                **self._as_reader(env),
                stdout=file,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        self._serving[row] = process, log

        def ready():
            has_ended, said = process.poll() is not None, log.read_text(encoding="utf-8")
            assert not has_ended, f"$ {typed}\n{said}"
            return re.search(rf"{row.ready}(?: (http\S+))?.*\n", said)

        if url := until(ready)[1]:
            assert httpx.get(url, trust_env=False, verify=False, timeout=PATIENCE).is_success
        if row.how is How.BEGUN:
            assert not (complaint := self._stop(row)), complaint

    def _stop(self, row):
        """By Ctrl-C. Gives its log if it did not stop cleanly."""
        process, log = self._serving.pop(row)
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGINT)
            process.wait(PATIENCE)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        expected = INTERRUPTED if row.how is How.BEGUN else 0
        return process.wait() != expected and f"{process}: {log.read_text(encoding='utf-8')}"

    def _as_reader(self, env=None):
        return {"cwd": self.folder, "env": self.env | (env or {}), "stdin": subprocess.DEVNULL}

    def _close_python(self):
        if self._python:
            self._python.close()
        self._python = None


def _programs(folder):
    folder.mkdir()
    for name in OURS:
        # A link to Python would lose its virtual environment.
        real = shlex.quote(str(Path(sys.executable).with_name(name)))
        (folder / name).write_text(f'#!/bin/sh\nexec {real} "$@"\n', encoding="utf-8")
        (folder / name).chmod(0o755)
    for name in filter(shutil.which, SYSTEM):
        (folder / name).symlink_to(shutil.which(name))
    return folder


def _trimmed(text):
    return "".join(f"{row.rstrip()}\n" for row in text.strip("\n").splitlines())
