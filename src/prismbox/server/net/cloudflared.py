"""Runs the host's `cloudflared` for a quick tunnel, and follows its log."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import IO

from prismbox.engine.errors import BadInput
from prismbox.server.logs import logger
from prismbox.system import watchdog

# Where UDP is blocked, it retries several times before it falls back to TCP.
CONNECT_SECONDS = 120
POLL_SECONDS = 0.05
LAST_LINES = 5
MAX_SHOWN = 300

INSTALL_COMMANDS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
# These say how to reach Cloudflare. Others could make it a named tunnel, or change its log.
KEPT_VARIABLES = (
    "TUNNEL_TRANSPORT_PROTOCOL",
    "TUNNEL_EDGE_IP_VERSION",
    "TUNNEL_EDGE_BIND_ADDRESS",
)

# Each must start a line, after the time. Errors also hold addresses, and visitors' own text.
CREATED = re.compile(r"\S+ INF \| +(https://[a-z0-9-]+\.trycloudflare\.com) +\|$")
CONNECTED = re.compile(r"\S+ INF (Registered tunnel connection|Connection \S+ registered)")
LOST = re.compile(r"\S+ INF Retrying connection")
# Its greeting, the box around the address, and its remark on the file that we give it.
NO_NEWS = re.compile(r"\S+ (INF (Thank you for trying|[+|])|ERR Configuration file \S+ was empty)")
# A failed request is logged with its URL, and a table's id must stay out of our log.
REQUEST_URL = re.compile(r" dest=\S*")


def find_cloudflared() -> str:
    if found := shutil.which("cloudflared"):
        return found
    command = INSTALL_COMMANDS.get(sys.platform)
    how = f"Install it with: {command}" if command else f"Get it from {DOWNLOADS}"
    raise BadInput(
        f"--share needs Cloudflare's program cloudflared, which is not on your PATH. {how}"
    )


class Cloudflared:
    """One run of the program. If it ends, it is not started again: its address would be new."""

    def __init__(self, program: str) -> None:
        self.url: str | None = None
        self.is_connected = False
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None
        self._last_lines: deque[str] = deque(maxlen=LAST_LINES)
        self._has_connected = self._has_ended = self._is_stopping = False

    async def connect(self, origin: str, is_cancelled: Callable[[], bool]) -> None:
        """Starts it, and waits until its address leads to `origin`. Raises BadInput if it fails."""
        logger.info("Asking cloudflared for a public address. Ctrl-C gives up.")
        self._process = watchdog.start(_command(self._program, origin), _environment())
        # It would stop serving if its pipe filled, so the reader never waits for the event loop.
        threading.Thread(target=self._read, args=[self._process.stdout], daemon=True).start()
        deadline = time.monotonic() + CONNECT_SECONDS
        while not (self._has_connected or is_cancelled()):
            if self._has_ended:
                raise BadInput(f"cloudflared stopped before its tunnel was open.{self._said()}")
            if time.monotonic() > deadline:
                raise BadInput(self._too_slow() + self._said())
            await asyncio.sleep(POLL_SECONDS)

    def stop(self) -> None:
        """Kills it. After SIGTERM, it would wait up to 30 s for visitors."""
        self._is_stopping = True
        if self._process:
            watchdog.stop(self._process)

    def _read(self, log: IO[bytes]) -> None:
        with log:
            for line in log:
                self._follow(line.decode(errors="replace").strip())
        self.is_connected, self._has_ended = False, True
        if self._has_connected and not self._is_stopping:
            logger.error(
                "cloudflared has stopped, so %s no longer works. Games are kept. For a new "
                "address, start prismbox again.%s",
                self.url,
                self._said(),
            )

    def _follow(self, line: str) -> None:
        if line and not NO_NEWS.match(line):
            self._last_lines.append(line)
        if not self.url:
            self.url = created[1] if (created := CREATED.match(line)) else None
        # The address comes first, and leads nowhere until a quick tunnel's one connection is made.
        elif CONNECTED.match(line) and not self.is_connected:
            self.is_connected = True
            if self._has_connected:
                logger.info("The tunnel is back, at %s", self.url)
            self._has_connected = True
        elif LOST.match(line) and self.is_connected:
            self.is_connected = False
            logger.warning(
                "The tunnel is down, and cloudflared is trying again. If it does not come back, "
                "start prismbox again for a new address."
            )

    def _too_slow(self) -> str:
        if not self.url:
            return f"cloudflared gave no address in {CONNECT_SECONDS} s."
        return (
            f"cloudflared did not reach Cloudflare in {CONNECT_SECONDS} s. "
            "A firewall must let it out on port 7844."
        )

    def _said(self) -> str:
        """Returns its last lines, to end a message with."""
        lines = [REQUEST_URL.sub("", line)[:MAX_SHOWN] for line in self._last_lines.copy()]
        printable = ["".join(filter(str.isprintable, line)) for line in lines]
        return "\n  ".join([" Its last lines were:", *printable]) if lines else ""


def _command(program: str, origin: str) -> list[str]:
    return [
        *(program, "tunnel", "--url", origin),
        # The rules of a file in ~/.cloudflared would win over --url, and could publish something
        # else of the host's.
        *("--config", os.devnull),
        # An update would restart it with another address.
        "--no-autoupdate",
        # Some builds would serve their metrics to the whole network.
        *("--metrics", "127.0.0.1:0"),
    ]


def _environment() -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if name in KEPT_VARIABLES or not name.startswith("TUNNEL_")
    }
    # Unless told this, some versions try only UDP for a quick tunnel.
    return {"TUNNEL_TRANSPORT_PROTOCOL": "auto"} | kept
