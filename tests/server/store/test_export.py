"""`prismbox serve --playtest` and `prismbox export`, on both kinds of database."""

import json
import shutil
from contextlib import closing

import pytest

import prismbox
from prismbox.cli.hosting.playtests import blind_study, write_export
from prismbox.engine.errors import BadInput
from prismbox.lab.study.reader import read_study
from prismbox.server.store.database import Database, backend_for
from prismbox.server.store.tables import prune
from prismbox.tables.rooms.people import hashed
from tests.serving import ROOT, Caller, Server, sql

STUDY = """
game = "elements"
title = "Prices"
players = 3
baseline.components = "5 red, 5 green, 5 yellow, 5 blue, 4 black, 9 white"
variants.Cheap.price = 3
variants."Other bots".tactic = "never attacks"
"""


def opened(server, people, name):
    made = server.http.post("/api/playtest", json={"people": people, "name": name})
    assert made.status_code == 201, made.text
    return Caller(server, **made.json())


def lines_in(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.slow
def test_an_export_from_a_running_server_has_the_games_and_nobodys_name(tmp_path, db, command):
    (tmp_path / "study.toml").write_text(STUDY, encoding="utf-8")
    with Server(tmp_path, "--playtest", "study.toml", db=db) as server:
        assert "a blind playtest of 2 variants" in server.process.stdout.readline()
        finisher = opened(server, 1, "zebedee Red")
        finisher.finish()
        comment = f"=1+1 <b>\0 Zebedee's red, ZEBEDEE red é {server.url}/t/{finisher.id}"
        for rating, status in ((6, 422), (2, 200), (5, 200)):
            sent = finisher.ask("PUT", "/feedback", json={"rating": rating, "comment": comment})
            assert sent.status_code == status
        assert finisher.ask("PUT", "/feedback", json={"comment": "x" * 2001}).status_code == 422
        walker, waiter = opened(server, 1, "Xanthe"), opened(server, 2, "Yorick")
        walker.play(walker.turn()["legal_actions"][-1])
        resigner = opened(server, 1, "Quentin")
        resigner.ask("POST", "/resign")
        resigner.turn()
        opened(server, 1, "Walter").turn()
        server.create("clues", ["human", "human"], "Ursula").join("Vernon")
        ran = command("export", "--out", "games.jsonl", "--db", db)
        assert server.http.get("/healthz").status_code == 200
        record = finisher.ask("GET", "/record").json()
    assert (
        ran.stdout
        == "Exported 2 finished games, and 2 unfinished games of a playtest, to games.jsonl\n"
    )

    finished, unfinished, resigned, unbegun = lines = lines_in(tmp_path / "games.jsonl")
    assert record.items() <= finished.items()
    assert vars(prismbox.replay(finished).result) == finished["result"]
    assert len(finished["times"]) == len(finished["actions"])
    assert 0 <= finished["times"][0] < finished["times"][-1] == max(finished["times"]) < 90
    said = {"seat": 0, "rating": 5, "comment": "=1+1 <b>  [name]'s red, [name] é [link]"}
    assert (finished["feedback"], finished["bots"]) == ([said], [None, "easy", "easy"])
    assert [line["abandoned"] for line in lines] == [False, True, True, False]
    assert (unfinished["begun"], unbegun["begun"]) == (True, False)
    assert {finished["variant"], unfinished["variant"]} == {"Baseline", "Cheap"}
    assert (resigned["study"], "chance" in unfinished) == ("Prices", False)
    text = (tmp_path / "games.jsonl").read_text(encoding="utf-8")
    for caller in (finisher, walker, waiter, resigner):
        assert not [
            each for each in (caller.id, caller.token, hashed(caller.token)) if each in text
        ]
    assert not [each for each in ("Xanthe", "Yorick", "Quentin", "127.0.0.1") if each in text]

    with closing(Database(backend_for(db))) as database, database.begin() as connection:
        assert prune(float("1e12"), set(), connection) == 6


@pytest.mark.slow
def test_a_table_that_nobody_came_to_gives_its_variant_back(tmp_path, db):
    (tmp_path / "study.toml").write_text(STUDY, encoding="utf-8")
    with Server(tmp_path, "--playtest", "study.toml", db=db) as server:
        played = opened(server, 1, "North")
        played.finish()
        unused = opened(server, 2, "South").look()["options"]
        for _ in range(6):
            server.sql("UPDATE tables SET created_at = 0")
            assert (
                opened(server, 1, "South").turn()["options"] == unused != played.look()["options"]
            )


def test_a_released_database_is_exported_and_left_as_it_was(tmp_path):
    file, out = tmp_path / "old.db", tmp_path / "games.jsonl"
    shutil.copyfile(ROOT / "tests/releases/0.1.0/databases/sqlite.db", file)
    write_export(backend_for(file), str(out))
    assert sql(str(file), "SELECT * FROM alembic_version") == [("0003",)]
    lines = lines_in(out)
    assert lines
    assert all(prismbox.replay(line).is_over and line["variant"] is None for line in lines)

    sql(str(file), "UPDATE moves SET steps = '[{}]' WHERE version = 1")
    assert write_export(backend_for(file), str(out)).startswith("Exported 0 finished games")


def test_an_export_overwrites_no_other_file_and_makes_no_database(tmp_path):
    (theirs := tmp_path / "notes.jsonl").write_text("{}", encoding="utf-8")
    backend = backend_for(tmp_path / "missing.db")
    with pytest.raises(BadInput, match="is not an export"):
        write_export(backend, str(theirs))
    with pytest.raises(BadInput, match="there is no such file"):
        write_export(backend, str(tmp_path / "new.jsonl"))
    assert list(tmp_path.iterdir()) == [theirs]


def test_a_variant_that_only_changes_the_bots_is_not_offered_to_people():
    names = [variant.name for variant in blind_study(read_study("elements")).variants]
    assert {"Baseline", "No gifts", "Gifts saved, closing turns"} <= set(names)
    assert not {"Gifts saved", "One never attacks"} & set(names)
