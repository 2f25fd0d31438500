"""Schemathesis, and garbled sockets and requests, for longer than the tests run them."""

import tempfile

from tests.server.routes import garbling, schemas
from tests.serving import Server

EXAMPLES = 150
GARBLED = 10_000
# A refusal for the rate would hide the route behind it.
UNLIMITED = [
    f"--limit={name}=1000000"
    for name in ("requests_per_address", "requests_per_player", "tables_per_address")
]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder, *UNLIMITED) as server:
        for name, schema in {
            "the published routes": server.http.get("/openapi.json").json(),
            "every route": schemas.every_route(server),
        }.items():
            made = schemas.run(server, schema, "--seed", "2", "--max-examples", str(EXAMPLES))
            print(f"Schemathesis, {name}: {made:,} cases, no 5xx", flush=True)
        print("socket messages:", dict(garbling.sockets(server, GARBLED, seed=2)), flush=True)
        statuses = garbling.requests(server, 3 * GARBLED, seed=2)
        print("requests:", dict(sorted(statuses.items())))
        assert max(statuses) < 500
        assert "Traceback" not in server.log, server.log
