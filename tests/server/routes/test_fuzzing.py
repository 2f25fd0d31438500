"""Short seeded runs. `benchmarks/server/fuzzing.py` has the long ones."""

import pytest

from tests.server.routes import garbling, schemas

pytestmark = pytest.mark.slow


def test_schemathesis_finds_no_server_error_on_any_route(own_server):
    whole = schemas.every_route(own_server)
    assert len(whole["paths"]) > 30
    flags = ("--seed", "1", "--max-examples", "10", "--phases", "fuzzing")
    assert schemas.run(own_server, whole, *flags) > 300


def test_a_garbled_socket_message_gets_a_snapshot_an_error_or_a_close(server):
    assert garbling.sockets(server, 300, seed=1).keys() >= {"snapshot", "bad_request", "bad_token"}
    assert "Traceback" not in server.log


def test_a_garbled_request_gets_no_server_error(server):
    statuses = garbling.requests(server, 600, seed=1)
    assert {200, 400, 422} <= statuses.keys()
    assert max(statuses) < 500
    assert "Traceback" not in server.log
