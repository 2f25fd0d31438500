"""What `serve` says once it is ready, and opening the page."""

import getpass
import os
import shlex
import socket
import sys
import threading
import webbrowser

from prismbox.cli.program import program
from prismbox.server.front.doors import Doors


def welcome(doors: Doors, *, wants_browser: bool) -> None:
    _say(f"prismbox is at {doors.local_url}  (Ctrl-C stops it; games are kept)")
    if doors.site.public_url:
        _say(f"Visitors reach it at {doors.site.public_url}")
        _lead_to(doors.local_url, "", wants_browser)
        return
    if doors.network_url not in (None, doors.local_url):
        _say(f"Other devices on this network reach it at {doors.network_url}")
    terminal = f"\n\nOr play in this terminal instead:\n  {_command()} play"
    _lead_to(doors.local_url, _by_tunnel(doors) + terminal, wants_browser)


def welcome_to(page: str, doors: Doors, *, wants_browser: bool) -> None:
    """For a server that was started to show one page."""
    url = doors.local_url.rstrip("/") + page
    _say(f"The game is at {url}  (Ctrl-C stops it)")
    _lead_to(url, _by_tunnel(doors, page), wants_browser)


def _lead_to(url: str, other_ways: str, wants_browser: bool) -> None:
    if not _has_display():
        _say(other_ways)
    elif wants_browser:
        # Some launchers return only when the browser closes.
        threading.Thread(target=_open_browser, args=[url, other_ways], daemon=True).start()


def _say(text: str) -> None:
    """Unwrapped and at once, since people copy these lines and programs wait for them."""
    # A server that was started with stdout closed is meant to run without them.
    if text and sys.__stdout__:
        print(text, flush=True)


def _has_display() -> bool:
    if any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        return True
    return sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ


def _open_browser(url: str, other_ways: str) -> None:
    if not webbrowser.open(url):
        _say(other_ways)


def _by_tunnel(doors: Doors, page: str = "") -> str:
    host = f"[{doors.local_host}]" if ":" in doors.local_host else doors.local_host
    return (
        "\nThere is no display here to open it on. On your own computer, run\n"
        f"  ssh -L {doors.port}:{host}:{doors.port} {_login()}\n"
        f"and open http://127.0.0.1:{doors.port}{page}"
    )


def _login() -> str:
    """As this session reached the machine, if it came by SSH."""
    match os.environ.get("SSH_CONNECTION", "").split():
        case [_, _, host, port]:
            flag = "" if port == "22" else f"-p {port} "
        case _:
            host, flag = socket.gethostname(), ""
    try:
        return f"{flag}{getpass.getuser()}@{host}"
    except (KeyError, OSError):
        return f"{flag}{host}"


def _command() -> str:
    name = program()
    return shlex.join([name] if name else [sys.executable, "-m", "prismbox"])
