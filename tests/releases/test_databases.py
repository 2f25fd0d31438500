"""Each release's databases still open whole."""

import shutil
from collections import Counter

import pytest

from prismbox.cli.hosting.playtests import write_export
from prismbox.server.store.database import backend_for
from tests.releases.folders import RELEASES, data_in, releases_since
from tests.releases.reports import with_columns_of
from tests.releases.seats import exported_games, seen_by
from tests.releases.test_files import as_known_then
from tests.serving import Caller, Server, refusal, sql


def restored(release, server):
    """Returns what is expected of the database."""
    folder = release / "databases"
    kind = "postgres" if server.db.startswith("postgres") else "sqlite"
    if kind == "postgres":
        sql(server.db, (folder / "postgres.sql").read_text(encoding="utf-8"))
    else:
        shutil.copyfile(folder / "sqlite.db", server.database)
    return data_in(folder / f"{kind}.json")


def check_wins_follow_a_new_name(seats):
    """Release 0.1.0 knew people only by name."""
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


def check_tokens(server, expected):
    for opening in expected["openings"]:
        assert server.http.post(opening["path"], json=opening["body"]).json() == opening["reply"]
    for each in expected["revoked"]:
        entry = Caller(server, each["table"]).ask("POST", "/guests", json={"token": each["token"]})
        assert refusal(entry)[1] == "bad_token"


def check_a_claim_is_granted(seats):
    asked = [(caller, sees) for caller, sees in seats if sees["claims"]]
    ((name, place),) = asked[0][1]["claims"].items()
    people = {each: (seat, is_host) for each, seat, is_host in asked[0][1]["people"]}
    callers = {sees["here"][0]: caller for caller, sees in asked}
    (host,) = (callers[each] for each, (_, is_host) in people.items() if is_host)
    answer = {"name": name, "place": place, "is_granted": True}
    host.ask("POST", "/claim/answer", json=answer).raise_for_status()
    assert callers[name].look()["seat"] == people[place][0] is not None


def check_a_kept_seat_is_taken(seats):
    caller, seat = next(
        (caller, sees["kept"][name])
        for caller, sees in seats
        for name in sees["here"]
        if name in sees["kept"]
    )
    caller.ask("POST", "/sit").raise_for_status()
    assert caller.look()["seat"] == seat


def check_the_playtest_keeps_its_balance(server, exported):
    counts = Counter(game["variant"] for game in exported if game["variant"])
    (_, most), (due, fewest) = counts.most_common()
    made = server.http.post("/api/playtest", json={"people": 1}).raise_for_status().json()
    chosen = server.sql("SELECT variant FROM tables WHERE id = ?", made["id"])
    assert (chosen, fewest < most) == ([(due,)], True)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_seat_finds_its_table_as_it_was_and_plays_on(release, db, tmp_path):
    is_first = release == RELEASES[0]
    flags = [] if is_first else [f"--playtest={release / 'playtest' / 'study.toml'}"]
    server = Server(tmp_path, *flags, db=db)
    expected = restored(release, server)
    # The fixture's own deadline is in the future on the day that it is made.
    sql(db, "UPDATE tables SET deadline = deadline - 120")
    with server:
        seats = [
            (Caller(server, each["table"], token=each["token"]), each["sees"])
            for each in expected["seats"]
        ]
        for caller, sees in seats:
            assert as_known_then(seen_by(caller), sees) == sees
        check_wins_follow_a_new_name(seats)
        movers = {caller.id: (caller, sees) for caller, sees in seats if sees["legal_actions"]}
        assert len(movers) >= 5
        for caller, sees in movers.values():
            assert caller.play(sees["legal_actions"][-1])["seq"] == sees["seq"] + 1
        timed = Caller(server, expected["timed"]).look()
        assert (timed["version"], timed["seconds_left"] > 0) == (1, True)
        # The first release stored none of these.
        if not is_first:
            check_tokens(server, expected)
            check_a_claim_is_granted(seats)
            check_a_kept_seat_is_taken(seats)
            check_the_playtest_keeps_its_balance(server, expected["exported"])
    assert server.errors == ""


@pytest.mark.parametrize("release", releases_since("0.2.0"), ids=lambda release: release.name)
def test_an_export_has_the_times_variants_and_feedback_that_it_had(release, db, tmp_path):
    expected = restored(release, Server(tmp_path, db=db))["exported"]
    write_export(backend_for(db), str(tmp_path / "games.jsonl"))
    assert with_columns_of(expected, exported_games(tmp_path / "games.jsonl")) == expected != []
