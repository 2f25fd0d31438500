"""Puts the stand-in for `cloudflared` on a PATH, and controls it."""

import json
import os
import shlex
import sys
from contextlib import suppress

import httpx
import psutil

from tests.server.sharing import stand_in
from tests.server.sharing.stand_in import ASKING, CONNECTED, CREATED, NAME
from tests.serving import PATIENCE, Server, until


class Installed:
    """`start` is what it logs at once. A launcher runs it as a child, as some packages do."""

    def __init__(self, folder, start=(*ASKING, *CREATED, CONNECTED), has_launcher=False):
        self.folder = folder / "bin"
        self.folder.mkdir()
        self.program = self.folder / "cloudflared"
        command = shlex.join([sys.executable, "-IS", stand_in.__file__, str(self.folder)])
        script = f'{command} "$@"; exit' if has_launcher else f'exec {command} "$@"'
        self.program.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        self.program.chmod(0o755)
        (self.folder / "start").write_text("\n".join(start), encoding="utf-8")
        os.mkfifo(self.folder / "say")
        # Nothing else is on it, so a real cloudflared can never be found.
        self.env = {"PATH": str(self.folder)}

    def server(self, *flags, env=None, **more):
        return Server(self.folder.parent, "--share", *flags, env=self.env | (env or {}), **more)

    @property
    def was_started(self):
        return (self.folder / "run.json").exists()

    @property
    def run(self):
        until(lambda: self.was_started)
        return json.loads((self.folder / "run.json").read_text(encoding="utf-8"))

    @property
    def origin(self):
        arguments = self.run["arguments"]
        return arguments[arguments.index("--url") + 1]

    @property
    def is_running(self):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.run["pid"]).status() != psutil.STATUS_ZOMBIE
        return False

    def say(self, *lines):
        (self.folder / "say").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")

    def visitor(self, number=1):
        """A client that comes through the tunnel, from 198.51.100.`number`."""
        transport = httpx.HTTPTransport(local_address=f"127.0.0.{number}", verify=False)
        return httpx.Client(
            base_url=f"http://127.0.0.1:{self.run['port']}",
            headers={"host": NAME},
            timeout=PATIENCE,
            transport=transport,
        )
