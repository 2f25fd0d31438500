"""Starting `cloudflared`, reading its log, and never leaving it behind."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import psutil
import pytest
import segno

from prismbox.engine.errors import BadInput
from prismbox.server.net import cloudflared
from prismbox.server.net.cloudflared import Cloudflared, find_cloudflared
from prismbox.system import watchdog
from tests.server.net.proactor import WIFI
from tests.server.sharing.installed import Installed
from tests.server.sharing.stand_in import (
    ASKING,
    CONNECTED,
    CREATED,
    EXIT,
    NO_DIAL,
    NO_SERVICE,
    RETRYING,
    TIME,
    URL,
)
from tests.serving import PATIENCE, ROOT, in_loop, until

ORIGIN = "http://127.0.0.1:1"  # nobody calls, so the stand-in never does
PARENT = """
import os, sys
from prismbox.system import watchdog
running = watchdog.start(sys.argv[1:], os.environ)
sys.stdin.read()
"""


@contextmanager
def connected(program):
    running = Cloudflared(str(program))
    try:
        in_loop(running.connect(ORIGIN, lambda: False))
        yield running
    finally:
        running.stop()


def failure(program):
    with pytest.raises(BadInput) as raised, connected(program):
        pass
    return str(raised.value).split("\n  ")


def serve(folder, env, *flags, **more):
    command = [sys.executable, "-m", "prismbox", "serve", "--share", "--no-browser", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*command, *flags], cwd=folder, env=os.environ | env, **pipes, **more)


def refused(folder, env, *flags):
    process = serve(folder, env, *flags)
    said, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, said, "Traceback" in errors) == (2, "", False)
    return errors


@pytest.mark.parametrize(
    ("platform", "how"),
    [("linux", "cloudflared/releases"), ("darwin", "brew install"), ("win32", "winget install")],
)
def test_if_it_is_missing_the_error_says_how_to_get_it(monkeypatch, platform, how):
    monkeypatch.setattr("shutil.which", lambda _: None)
    monkeypatch.setattr(cloudflared, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(BadInput, match=f"not on your PATH.*{how}"):
        find_cloudflared()


def test_if_it_is_missing_nothing_is_started(tmp_path, home):
    assert refused(tmp_path, {"PATH": str(tmp_path)}).startswith("--share needs")
    assert not home.exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--public-url", "https://games.test"], "cannot go with --public-url"),
        (["--proxy", "10.0.0.1"], "cannot go with --proxy"),
        (["--db", "bin/start/tables.db"], "Cannot use the database"),
    ],
)
def test_a_server_that_cannot_start_asks_for_no_address(tmp_path, flags, cause):
    tunnel = Installed(tmp_path)
    assert cause in refused(tmp_path, tunnel.env, *flags)
    assert not tunnel.was_started


def test_if_it_fails_the_error_has_its_last_lines_and_no_address_is_taken_from_them(tmp_path):
    tunnel = Installed(tmp_path, [*ASKING, NO_SERVICE, EXIT])
    assert refused(tmp_path, tunnel.env).splitlines()[1:] == [
        "cloudflared stopped before its tunnel was open. Its last lines were:",
        *(f"  {line}" for line in (ASKING[-1], NO_SERVICE, "Exit status 1.")),
    ]


def test_a_file_that_is_no_program_is_named(tmp_path):
    (program := tmp_path / "cloudflared").write_bytes(b"\0")
    program.chmod(0o755)
    assert failure(program)[1:] == [f"Cannot run {program}: Exec format error."]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ([*ASKING, CONNECTED, NO_SERVICE], "gave no address"),
        ([*ASKING, *CREATED, NO_DIAL, RETRYING], "port 7844"),
    ],
)
def test_if_it_never_connects_it_is_stopped(tmp_path, monkeypatch, start, cause):
    tunnel = Installed(tmp_path, start)
    running = Cloudflared(str(tunnel.program))

    class Time:
        """Runs out once the last line has been read."""

        @staticmethod
        def monotonic():
            return 1000 * (start[-1] in running._said())

    monkeypatch.setattr(cloudflared, "time", Time)
    with pytest.raises(BadInput, match=cause) as raised:
        in_loop(asyncio.wait_for(running.connect(ORIGIN, lambda: False), PATIENCE))
    running.stop()
    assert str(raised.value).endswith(start[-1])
    assert not running.is_connected
    until(lambda: not tunnel.is_running)


def test_an_older_versions_word_for_connected_is_known(tmp_path):
    line = f"{TIME} INF Connection 0e5d1cc4-4493 registered connIndex=0 location=AMS"
    with connected(Installed(tmp_path, [*CREATED, line]).program) as running:
        assert running.url == URL


def test_its_log_is_read_for_ever_and_a_visitors_text_in_it_changes_nothing(tmp_path, caplog):
    tunnel = Installed(tmp_path)
    other = CREATED[2].replace("stand-in", "other")
    failed = f'{TIME} ERR Request failed error="\x1b[2J" dest={URL}/t/secret type=http'
    with connected(tunnel.program) as running:
        # This is far more than a pipe holds.
        tunnel.say(*[failed] * 5000, "é" * 100_000, other, f"{failed} {RETRYING}", failed, EXIT)
        until(lambda: caplog.records[-1:] and caplog.records[-1].levelname == "ERROR")
        assert (running.url, running.is_connected) == (URL, False)
    (told,) = (each.getMessage() for each in caplog.records if each.levelname != "INFO")
    assert told.startswith(f"cloudflared has stopped, so {URL} no longer works.")
    assert told.endswith('Request failed error="[2J" type=http\n  Exit status 1.')
    assert "secret" not in told
    assert len(told) < 1000


def test_the_welcome_has_the_link_and_its_qr_code_and_play_outlasts_the_tunnel(tmp_path):
    tunnel = Installed(tmp_path)
    with tunnel.server("--host", "127.0.0.2") as server:
        host = server.create("clues", ["human", "human"])
        with tunnel.visitor() as friend:
            assert friend.get(f"/api/tables/{host.id}").status_code == 200
        os.kill(tunnel.run["pid"], signal.SIGKILL)
        until(lambda: "Killed by signal 9." in server.errors)
        invite = host.ask("GET", "/invite").json()
        assert (invite["url"], invite["tunnel"]) == (f"{server.url}/r/{host.id}", "down")
        server.process.terminate()
        link, _, *drawn = server.process.stdout.read().splitlines()
    assert (link, server.process.returncode) == (f"Visitors reach it at {URL}", 0)
    # A character is two squares high, and draws those that are light.
    rows = [[int(each in dark) for each in line] for line in drawn for dark in (" ▄", " ▀")]
    due = [list(row) for row in segno.make_qr(URL).matrix_iter(border=2)]
    assert rows[: len(due)] == due


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_server_stops_it_even_while_it_connects(tmp_path, number, is_open):
    tunnel = Installed(tmp_path, [*ASKING, *CREATED, CONNECTED if is_open else RETRYING])
    process = serve(tmp_path, tunnel.env, start_new_session=True)
    assert tunnel.is_running
    first = process.stdout.readline() if is_open else ""
    os.killpg(process.pid, number)
    said, log = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "prismbox is at" in first + said) == (0, is_open)
    assert {line.split()[2] for line in log.splitlines()} == {"INFO"}
    until(lambda: not tunnel.is_running)


@pytest.mark.slow
def test_it_works_on_the_event_loop_of_windows_and_ends_with_a_crash(tmp_path):
    tunnel = Installed(tmp_path)
    command = [sys.executable, "-m", "tests.server.net.proactor"]
    with tunnel.server(command=command, env={"PYTHONPATH": str(ROOT)}) as server:
        host = server.create("clues", ["human", "human"])
        with tunnel.visitor() as friend:
            invite = friend.get(f"/api/tables/{host.id}/invite").json()
        assert (invite["url"], invite["tunnel"]) == (f"{URL}/r/{host.id}", None)

        # The Wi-Fi, once opened while the tunnel was down, can be closed when it is back.
        tunnel.say(RETRYING)
        switch = until(lambda: host.ask("GET", "/invite").json()["wifi"])["switch"]
        server.http.post(f"{switch}/open", headers={"origin": server.url}).raise_for_status()
        assert host.ask("GET", "/invite").json()["url"].startswith(f"http://{WIFI}:")
        tunnel.say(CONNECTED)
        until(lambda: host.ask("GET", "/invite").json()["is_public"])
        assert host.ask("GET", "/invite").json()["wifi"] == {"is_open": True, "switch": switch}
        server.kill()
        until(lambda: not tunnel.is_running)


@pytest.mark.parametrize(
    ("has_launcher", "watchdog_gets"),
    [(False, None), (True, None), (True, signal.SIGTERM), (False, signal.SIGKILL)],
)
def test_no_kill_of_its_parents_leaves_it_running(tmp_path, has_launcher, watchdog_gets):
    if watchdog_gets == signal.SIGKILL and sys.platform != "linux":
        pytest.skip("Only Linux ends a process with its parent.")
    tunnel = Installed(tmp_path, has_launcher=has_launcher)
    command = [sys.executable, "-c", PARENT, tunnel.program, "--url", ORIGIN]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as parent:
        assert tunnel.is_running
        # After this it logs nothing, so a broken pipe cannot be what ends it.
        tunnel.say()
        (between,) = psutil.Process(parent.pid).children()
        if watchdog_gets:
            between.send_signal(watchdog_gets)
        parent.kill()
    until(lambda: not tunnel.is_running)


def test_on_windows_the_watchdog_has_the_system_kill_the_whole_tree(tmp_path):
    tunnel, asked = Installed(tmp_path), tmp_path / "asked"
    (taskkill := tunnel.folder / "taskkill").write_text(
        f'#!/bin/sh\necho "$@" >> "{asked}"\n', encoding="utf-8"
    )
    taskkill.chmod(0o755)
    script = (
        "import runpy, subprocess, sys; sys.platform = 'win32'; "
        f"runpy.run_path({watchdog.__file__!r}, run_name='__main__')"
    )
    command = [sys.executable, "-c", script, tunnel.program, "--url", ORIGIN]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=tunnel.env) as between:
        assert tunnel.is_running
    assert (between.returncode, tunnel.is_running) == (0, False)
    assert asked.read_text(encoding="utf-8") == f"/F /T /PID {tunnel.run['pid']}\n"
