"""What Windows does to a server, brought about on any system."""

import socket
import struct
import sys

import psutil
import pytest

from prismbox.server.net.addresses import origin
from prismbox.server.page_files import PAGE
from tests.server.net.proactor import WIFI
from tests.serving import ROOT, Server, until

pytestmark = pytest.mark.slow

DUE = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}
# As a registry would have it.
ALL_PLAIN = """
import mimetypes
mimetypes.init()
for suffix in [*mimetypes.types_map]:
    mimetypes.add_type("text/plain", suffix)
"""


def test_every_file_has_its_content_type_whatever_the_system_says(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(ALL_PLAIN, encoding="utf-8")
    command = [sys.executable, "-m", "prismbox"]
    files = [file.relative_to(PAGE) for file in PAGE.rglob("*.*")]
    due = {"/": "text/html"} | {f"/page/{file.as_posix()}": DUE[file.suffix] for file in files}
    with Server(tmp_path, command=command, env={"PYTHONPATH": str(tmp_path)}) as server:
        sent = {path: server.http.get(path).headers["content-type"] for path in due}
    assert {path: kind.partition(";")[0] for path, kind in sent.items()} == due


@pytest.fixture
def on_proactor(tmp_path):
    command = [sys.executable, "-m", "tests.server.net.proactor"]
    with Server(tmp_path, command=command, env={"PYTHONPATH": str(ROOT)}) as server:
        yield server


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


# The second is more than are retried at once.
@pytest.mark.parametrize("callers", [1, 105])
def test_every_listener_outlasts_callers_who_leave_before_they_are_accepted(on_proactor, callers):
    server, process = on_proactor, psutil.Process(on_proactor.process.pid)
    (switch,) = server.listeners - {("127.0.0.1", server.port)}
    server.http.post(f"{origin(*switch)}/open", headers={"Origin": server.url}).raise_for_status()
    server.http.get(f"{origin(WIFI, server.port)}/healthz").raise_for_status()
    listeners = server.listeners
    assert len(listeners) == 3

    process.suspend()
    until(lambda: process.status() == psutil.STATUS_STOPPED)
    for address in [*listeners] * callers:
        reset(socket.create_connection(address))
    process.resume()

    with server.client() as newcomer:
        for host in ("127.0.0.1", WIFI):
            assert newcomer.get(f"{origin(host, server.port)}/healthz").status_code == 200
        closing = newcomer.post(f"{origin(*switch)}/close", headers={"Origin": server.url})
    assert closing.status_code == 200
    assert server.listeners == listeners - {(WIFI, server.port)}
    server.stop()
    assert (server.process.returncode, server.errors) == (0, "")


def test_a_connection_that_is_reset_later_is_closed_without_a_complaint(on_proactor):
    connection = socket.create_connection(("127.0.0.1", on_proactor.port))
    connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert connection.recv(4096).startswith(b"HTTP/1.1 200")
    reset(connection)
    caller, _ = on_proactor.party("clues", 2)
    with caller.live() as heard:
        assert heard()
    on_proactor.stop()
    assert (on_proactor.process.returncode, on_proactor.errors) == (0, "")
