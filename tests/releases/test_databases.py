"""Each release's databases still open whole. Never edit one, nor what is expected of it.

`python -m scripts.freeze_databases` writes those of a new release.
"""

import json
import shutil

import pytest

from tests.releases.seats import seen_by
from tests.releases.test_files import RELEASES, as_known_then
from tests.serving import Caller, Server, sql


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_seat_finds_its_table_as_it_was_and_plays_on(release, db, tmp_path):
    folder, server = release / "databases", Server(tmp_path, db=db)
    kind = "postgres" if db.startswith("postgres") else "sqlite"
    if kind == "postgres":
        sql(db, (folder / "postgres.sql").read_text(encoding="utf-8"))
    else:
        shutil.copyfile(folder / "sqlite.db", server.database)
    expected = json.loads((folder / f"{kind}.json").read_text(encoding="utf-8"))
    # The fixture's own deadline is in the future on the day that it is made.
    sql(db, "UPDATE tables SET deadline = deadline - 120")
    with server:
        seats = [
            (Caller(server, each["table"], token=each["token"]), each["sees"])
            for each in expected["seats"]
        ]
        for caller, sees in seats:
            assert as_known_then(seen_by(caller), sees) == sees
        # Release 0.1.0 knew people only by name, and their wins must follow a new one.
        caller, sees = next(
            (caller, sees)
            for caller, sees in seats
            if sees["tally"] and sees["seat"] is not None and not sees["next"]
            if sees["status"] == "playing"
        )
        old = sees["seats"][sees["seat"]][0]
        caller.ask("PUT", "/name", json={"new_name": "Renamed"}).raise_for_status()
        tally = [["Renamed" if name == old else name, *rest] for name, *rest in sees["tally"]]
        assert seen_by(caller)["tally"] == tally != sees["tally"]
        movers = {caller.id: (caller, sees) for caller, sees in seats if sees["legal_actions"]}
        assert len(movers) >= 5
        for caller, sees in movers.values():
            assert caller.play(sees["legal_actions"][-1])["seq"] == sees["seq"] + 1
        timed = Caller(server, expected["timed"]).look()
        assert (timed["version"], timed["seconds_left"] > 0) == (1, True)
    assert server.errors == ""
