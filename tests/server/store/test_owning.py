"""One server owns a database."""

import signal
from contextlib import closing

import pytest

from prismbox.engine.errors import BadInput
from prismbox.server.store.database import Database, backend_for
from tests.serving import PATIENCE, Server, mover, sql, until

pytestmark = pytest.mark.slow


def test_a_second_server_is_refused_until_the_first_has_died(serving, command):
    party = serving.party("elements", 2)
    second = command("serve", "--no-browser", "--port", 0, "--db", serving.db)
    assert (second.returncode, second.stdout) == (2, "")
    assert second.stderr.startswith("Another prismbox is using the database ")
    assert mover(party).play("end")["version"] == 1
    serving.kill()
    Database(backend_for(serving.db)).close()


def test_another_name_for_the_file_is_no_way_in(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "tables.db")
    with closing(Database(backend_for(tmp_path / "tables.db"))), pytest.raises(BadInput) as refused:
        Database(backend_for(f"sqlite:///file:{tmp_path}/link.db?uri=true"))
    assert "Another prismbox is using" in str(refused.value)


@pytest.mark.postgres
def test_a_server_that_was_cut_off_claims_again_or_stops_if_another_has_been(tmp_path, postgres):
    db = postgres.new_database()

    def cut_off():
        (session,) = postgres.sessions(db)
        sql(db, "SELECT pg_terminate_backend(?, 10000)", session)

    with Server(tmp_path, db=db) as server:
        cut_off()
        until(lambda: sql(db, "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"))
        assert server.http.get("/healthz").status_code == 200

        server.process.send_signal(signal.SIGSTOP)
        try:
            cut_off()
            Database(backend_for(db)).close()
        finally:
            server.process.send_signal(signal.SIGCONT)
        assert server.process.wait(PATIENCE) == 2
    assert "over while it was out of reach, so this one has stopped." in server.log
