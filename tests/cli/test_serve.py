import re
import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from prismbox.server.store.database import Database, backend_for
from tests.serving import Server, refusal, until

NO_DISPLAY = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"], "")


def refused(run, *flags):
    ran = run("serve", "--no-browser", "--port", 0, *flags)
    assert (ran.returncode != 0, ran.stdout) == (True, "")
    (message,) = ran.stderr.splitlines()
    return message


def test_with_no_display_it_says_how_to_reach_it_and_how_to_play_here(tmp_path):
    by_ssh = {"SSH_CONNECTION": "192.0.2.1 50000 192.0.2.7 2222", "LOGNAME": "player"}
    with Server(tmp_path, env=NO_DISPLAY | by_ssh) as server:
        server.process.send_signal(signal.SIGINT)
        said = server.process.stdout.read()
        assert server.process.wait() == 0
    assert f"ssh -L {server.port}:127.0.0.1:{server.port} -p 2222 player@192.0.2.7\n" in said
    assert said.rstrip().endswith("prismbox play")
    assert server.errors == ""


def test_it_stops_cleanly_with_pages_open_and_its_log_is_plain(tmp_path):
    with Server(tmp_path, env={"NUMBA_CACHE_DIR": str(tmp_path / "empty")}) as server:
        host = server.create("clues", ["human", "human"], name="North")
        host.ask("GET", params={"since": host.token})
        half = socket.create_connection(("127.0.0.1", server.port))
        half.sendall(b"POST /api/tables HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
        with half, host.live() as hear, ThreadPoolExecutor(1) as thread:
            hear()
            solving = thread.submit(server.http.post, "/api/waves/analysis", json={"notes": ""})
            until(psutil.Process(server.process.pid).children)
            server.process.terminate()
            assert refusal(solving.result())[:2] == (503, "worker_unavailable")
            with pytest.raises(ConnectionClosed, match="1012"):
                hear()
            assert half.recv(12) == b"HTTP/1.1 503"
        assert server.process.wait() == 0
    assert not server.database.with_name("tables.db-wal").exists()
    lines = re.sub(r"(?m)^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d ", "", server.log).splitlines()
    assert lines == [f"INFO Started. Games are kept in {server.database}", "INFO Stopped."]


def test_with_a_display_it_opens_the_page(tmp_path):
    opened, launcher = tmp_path / "opened", tmp_path / "launcher"
    launcher.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n', encoding="utf-8")
    launcher.chmod(0o755)
    with Server(tmp_path, env={"BROWSER": str(launcher)}, opens_browser=True) as server:
        address = until(lambda: opened.exists() and opened.read_text(encoding="utf-8"))
    assert address.strip() == server.url


def test_a_busy_port_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refused(run, "--port", port)
    assert f"Port {port} is already in use" in message
    assert "--port" in message


def test_a_database_under_a_file_is_named(run, tmp_path):
    (tmp_path / "file").touch()
    message = refused(run, "--db", "file/tables.db")
    assert "Cannot use the database file/tables.db: not a directory. Name another" in message


def test_a_read_only_database_is_refused_at_the_start(run, tmp_path):
    Database(backend_for(tmp_path / "tables.db")).close()
    message = refused(run, "--db", "sqlite:///file:tables.db?mode=ro&uri=true")
    assert "attempt to write a readonly database" in message


def test_a_file_that_is_no_database_is_left_as_it_was(run, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("1 A red\n" * 100, encoding="utf-8")
    assert "file is not a database" in refused(run, "--db", notes)
    assert notes.read_text(encoding="utf-8") == "1 A red\n" * 100


def test_a_database_from_a_newer_release_is_refused(run, tmp_path):
    Database(backend_for(tmp_path / "tables.db")).close()
    with closing(sqlite3.connect(tmp_path / "tables.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'later'")
    assert "is from a newer prismbox" in refused(run, "--db", "tables.db")


def test_a_password_in_the_database_url_is_not_repeated(run):
    assert "hunter2" not in refused(run, "--db", "nosuch://player:hunter2@127.0.0.1/games")
