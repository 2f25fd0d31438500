"""Prints the server's addresses once it is ready, and opens the page in a browser."""

import getpass
import io
import os
import shlex
import socket
import sys
import threading
import webbrowser

import segno
from rich.console import Console

from prismbox.cli.paths import program_name
from prismbox.engine.errors import counted
from prismbox.server.net.listeners import Listeners
from prismbox.tables.playtests import BlindStudy

# In squares. With the usual 4, the welcome would not fit a terminal of 24 lines.
QR_MARGIN = 2


def welcome(listeners: Listeners, playtest: BlindStudy | None, *, wants_browser: bool) -> None:
    _say(f"prismbox is at {listeners.local_url}  (Ctrl-C stops it; games are kept)")
    if playtest:
        _say(_playtest_words(playtest, listeners))
    if public_url := listeners.public_url:
        _say(f"Visitors reach it at {public_url}")
        if listeners.tunnel:
            _say("Anyone with that link can come in. Give it a few seconds to start working.")
            _show_qr(public_url)
        _open_or_explain(listeners.local_url, "", wants_browser)
        return
    if listeners.network_url not in (None, listeners.local_url):
        _say(f"Other devices on this network reach it at {listeners.network_url}")
    name = program_name()
    command = shlex.join([name] if name else [sys.executable, "-m", "prismbox"])
    terminal = f"\n\nOr play in this terminal instead:\n  {command} play"
    _open_or_explain(listeners.local_url, _ssh_instructions(listeners) + terminal, wants_browser)


def welcome_to(page: str, listeners: Listeners, *, wants_browser: bool) -> None:
    """Like `welcome`, for a server that was started to show one page."""
    url = listeners.local_url.rstrip("/") + page
    _say(f"The game is at {url}  (Ctrl-C stops it)")
    _open_or_explain(url, _ssh_instructions(listeners, page), wants_browser)


def _playtest_words(playtest: BlindStudy, listeners: Listeners) -> str:
    link = listeners.public_url or listeners.network_url
    how = (
        f"Give your players this link: {link}"
        if link
        else "Only this computer can reach it. For other players, add --share or --host 0.0.0.0."
    )
    return f"It is a blind playtest of {counted(len(playtest.variants), 'variant')}. {how}"


def _open_or_explain(url: str, instructions: str, wants_browser: bool) -> None:
    if not _has_display():
        _say(instructions)
    elif wants_browser:
        # Some launchers return only when the browser closes.
        threading.Thread(target=_open_browser, args=[url, instructions], daemon=True).start()


def _say(text: str) -> None:
    """Prints without wrapping or buffering: people copy these lines, and programs wait for them."""
    # A server that was started with standard output closed must still run.
    if text and sys.__stdout__:
        print(text, flush=True)


def _show_qr(url: str) -> None:
    segno.make_qr(url).terminal(code := io.StringIO(), border=QR_MARGIN, compact=True)
    # The characters draw the light squares, so a light theme would show the code's negative.
    console = Console()
    with console.capture() as drawn:
        for line in code.getvalue().splitlines():
            console.out(line, style="#ffffff on #000000", highlight=False)
    _say(drawn.get().removesuffix("\n"))


def _has_display() -> bool:
    if any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        return True
    return sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ


def _open_browser(url: str, instructions: str) -> None:
    if not webbrowser.open(url):
        _say(instructions)


def _ssh_instructions(listeners: Listeners, page: str = "") -> str:
    host = f"[{listeners.local_host}]" if ":" in listeners.local_host else listeners.local_host
    return (
        "\nThere is no display here to open it on. On your own computer, run\n"
        f"  ssh -L {listeners.port}:{host}:{listeners.port} {_ssh_target()}\n"
        f"and open http://127.0.0.1:{listeners.port}{page}"
    )


def _ssh_target() -> str:
    """Returns the arguments for `ssh` to reach this machine, as this session did if by SSH."""
    match os.environ.get("SSH_CONNECTION", "").split():
        case [_, _, host, port]:
            flag = "" if port == "22" else f"-p {port} "
        case _:
            host, flag = socket.gethostname(), ""
    try:
        return f"{flag}{getpass.getuser()}@{host}"
    except (KeyError, OSError):
        return f"{flag}{host}"
