"""A real server process, and a caller of its routes."""

import asyncio
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import httpx
import psutil
from websockets.sync.client import connect

from tests.seeded import LUCK

ROOT = Path(__file__).parents[1]
PATIENCE = 90  # a first Waves table compiles, perhaps on a busy machine


def until(look, seconds=PATIENCE):
    """The first true thing that `look` returns."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.02)
    return seen


class Server:
    def __init__(
        self, folder, *flags, db=None, seed=0, command=None, env=None, opens_browser=False
    ):
        self.database = Path(folder) / "tables.db"
        self.db = db or f"sqlite:///{self.database}"
        self.port = 0
        self.seed = seed
        self.flags = flags
        self._opens_browser = opens_browser
        self._folder = folder
        self._command = command
        own = os.pathsep.join(map(str, (ROOT / "src", ROOT)))
        self._env = os.environ | {"PYTHONPATH": "" if command else own} | (env or {})

    def start(self):
        """Starts it, or starts it again on the same port and database."""
        command = self._command or [sys.executable, "-m", "tests.seeded", str(self.seed)]
        flags = ["--port", str(self.port), "--db", self.db]
        flags += [] if self._opens_browser else ["--no-browser"]
        self._errors = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, "serve", *flags, *self.flags],
            cwd=self._folder,
            env=self._env,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        address = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert address, self.errors
        self.url, self.port = address[0], int(address[1])
        self.http = self.client()
        assert self.http.get("/healthz").status_code == 200
        return self

    @property
    def log(self):
        self._errors.seek(0)
        return self._errors.read()

    @property
    def errors(self):
        """Its log without the lines that only inform, and without times."""
        return re.sub(r"(?m)^[\d :-]{20}(INFO .*\n|[A-Z]+ )", "", self.log)

    @property
    def listeners(self):
        """Each address and port that it listens on."""
        sockets = psutil.Process(self.process.pid).net_connections("tcp")
        return {tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN}

    def rewind_luck(self):
        """Its next tables get the deals of a server that has just started."""
        (Path(self._folder) / LUCK).write_text(str(time.monotonic_ns()), encoding="utf-8")

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def _wait(self):
        self.process.wait(PATIENCE)
        self.process.stdout.close()
        self.http.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def create(self, game, seats, name="Host", **options):
        body = {"game": game, "options": options, "seats": seats, "name": name}
        made = self.http.post("/api/tables", json=body)
        assert made.status_code == 201, made.text
        return Caller(self, **made.json())

    def party(self, game, players, **options):
        """A caller for each seat of a table of people."""
        host = self.create(game, ["human"] * players, **options)
        return [host, *(host.join() for _ in range(players - 1))]

    def sql(self, statement, *values):
        return sql(self.db, statement, *values)

    def client(self, address=None, **more):
        """`address` is another of loopback's, to call from."""
        # A server with the least `wait_seconds` closes an idle connection after a second.
        limits = httpx.Limits(keepalive_expiry=0.5)
        # There is no TLS here, and loading the certificates takes longer than most tests.
        transport = httpx.HTTPTransport(local_address=address, verify=False, limits=limits)
        return httpx.Client(base_url=self.url, timeout=PATIENCE, transport=transport, **more)


def sql(db, statement, *values):
    if db.startswith("postgres"):
        import psycopg

        with psycopg.connect(db) as connection:
            marked = statement.replace("?", "%s") if values else statement
            cursor = connection.execute(marked, values or None)
            return cursor.fetchall() if cursor.description else []
    file = db.removeprefix("sqlite:///")
    with closing(sqlite3.connect(file, timeout=PATIENCE)) as connection, connection:
        return connection.execute(statement, values).fetchall()


class Caller:
    """A seat at a table, or without a token a spectator."""

    def __init__(self, server, id, seat=None, token=None):
        self.server, self.id, self.seat, self.token = server, id, seat, token

    def ask(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, url, headers=headers, **more)

    def spectator(self):
        return Caller(self.server, self.id)

    def join(self, name="Guest"):
        joined = self.spectator().ask("POST", "/join", json={"name": name})
        assert joined.status_code == 200, joined.text
        return Caller(self.server, self.id, **joined.json())

    def look(self, since=0):
        seen = self.ask("GET", params={"since": since})
        assert seen.status_code == 200, seen.text
        return seen.json()

    def send(self, *actions, seq=None):
        seq = self.look()["seq"] if seq is None else seq
        return self.ask("POST", "/moves", json={"seq": seq, "actions": actions})

    def play(self, *actions):
        moved = self.send(*actions)
        assert moved.status_code == 200, moved.text
        return moved.json()

    def turn(self):
        """The snapshot, once this seat is to act or the game is over."""

        def ready():
            seen = self.look()
            return (seen["legal_actions"] or seen["result"]) and seen

        return until(ready)

    def finish(self, rng=None):
        rng = rng or Random(0)
        while not (seen := self.turn())["result"]:
            self.play(rng.choice(seen["legal_actions"]))
        return seen

    def socket(self, **more):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"
        return connect(url, proxy=None, **more)

    @contextmanager
    def live(self, **hello):
        """Yields a function that gives the socket's next message."""
        with self.socket() as socket:
            socket.send(json.dumps({"token": self.token} | hello))
            yield lambda: json.loads(socket.recv(PATIENCE))


def mover(party):
    return party[party[0].look()["to_act"][0]]


def buyer(server):
    """The first player of an Elements table, at which they can buy a white and so draw."""
    movers = (mover(server.party("elements", 2)) for _ in range(100))
    return next(caller for caller in movers if "buy mixed" in caller.look()["legal_actions"])


def in_loop(work):
    """Runs a coroutine on another thread, since Playwright may own this one's loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def refusal(response):
    """Its status, code and message."""
    assert list(response.json()) == ["error"], response.text
    error = response.json()["error"]
    return response.status_code, error["code"], error["message"]
