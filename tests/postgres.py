"""A real PostgreSQL of our own, on a free port of loopback, with its data in a temporary folder."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.serving import sql


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    @staticmethod
    def programs():
        """Their folder. Debian keeps it off the path."""
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        found = shutil.which("initdb") or (debian and debian[-1])
        return found and Path(found).resolve().parent

    def __init__(self, parent=None):
        self.folder = Path(tempfile.mkdtemp(prefix="prismbox-postgres-", dir=parent))
        self.password = secrets.token_hex(8)
        self._port = free_port()
        self._numbers = count()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        password = self.folder / "password"
        password.write_text(self.password, encoding="utf-8")
        for path in (self.folder, password) if self._user else ():
            shutil.chown(path, self._user)
        how = ["--username=club", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"]
        self._run("initdb", "--no-sync", f"--pwfile={password}", *how)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k ''"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self, mode="fast", check=True):
        """`immediate` is a crash: it recovers from its log when it starts."""
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}", check=check)

    def new_database(self, how=""):
        import psycopg

        name = f"games{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {how}")
        return self._url(name)

    @staticmethod
    def sessions(db):
        """The ids of the processes that serve prismbox there."""
        found = "SELECT pid FROM pg_stat_activity WHERE application_name = 'prismbox'"
        return [pid for (pid,) in sql(db, f"{found} AND datname = current_database()")]

    def _url(self, name):
        return f"postgres://club:{self.password}@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments, check=True):
        command = [self.programs() / program, "--pgdata=data", *arguments]
        ran = subprocess.run(
            command, cwd=self.folder, user=self._user, capture_output=True, encoding="utf-8"
        )
        assert not (check and ran.returncode), ran.stderr
