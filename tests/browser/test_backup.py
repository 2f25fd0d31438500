"""Settings saves all that a player has as one file, and loads it on another device."""

import json
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from prismbox.tables.rooms.people import hashed
from tests.browser.offline.device import position_in, tables_in
from tests.browser.users.backups import load, saved
from tests.browser.users.hunter import answers_on
from tests.browser.users.players import play_out
from tests.browser.users.refereeing import ask
from tests.releases.folders import SUPPLEMENT, data_in
from tests.releases.screens import CONTEXT
from tests.releases.stores import restore
from tests.serving import Server

RELEASED = SUPPLEMENT / "browser"
STORED = "({ ...localStorage })"


def asked_at(visitor, path):
    visitor.open(path).state()
    return [answer.question for answer in answers_on(visitor.page)]


@pytest.mark.parametrize("other", ["server", "static_host"])
def test_a_finished_game_a_hunt_and_settings_move_between_any_two_editions(
    edition, visit, other, request
):
    old = visit(edition).play_now("clues")
    play_out(old, "clues", Random(0))
    old.open("/waves/daily")
    ask(old, "5")
    old.open("/new/clues").page.get_by_label("Your name").fill("Zoë ✦")
    old.play_now("waves").state()
    file = saved(old)
    stored = old.page.evaluate(STORED)
    seats = json.loads(stored.get("prismbox.seats") or stored["prismbox.device seats"])
    secrets = [secret for seat in seats for secret in (seat["token"], hashed(seat["token"]))]
    assert (len(secrets), [each for each in secrets if each.encode() in file]) == (4, [])

    new = visit(request.getfixturevalue(other), host="phone.local", pace=None)
    said = load(new, file)
    expect(said).to_contain_text("Loaded, with")
    is_left = bool(old.device) and other == "server"
    assert ("Only the offline edition can open" in said.inner_text()) == is_left
    expect(new.button("Instant")).to_have_attribute("aria-pressed", "true")
    new.tap("Close")
    expect(new.link("Continue your game")).to_have_count(int(bool(old.device) and not is_left))
    new.tap(new.page.locator(".page-link").filter(has_text="Clues · "))
    new.expect_review()
    assert asked_at(new, "/waves/daily") == ["5"]
    expect(new.open("/new/clues").page.get_by_label("Your name")).to_have_value("Zoë ✦")
    (again,), (first,) = (json.loads(each)["history"] for each in (saved(new), file))
    assert again == first


def test_a_game_that_has_only_just_ended_is_in_the_file(edition, visit):
    caller = edition.create("clues", ["human", "easy"])
    caller.finish()
    (game,) = json.loads(saved(visit(edition).sit(caller)))["history"]
    assert (game["entry"]["id"], game["record"]["bots"]) == (caller.id, [None, "easy"])


def test_merging_takes_a_game_that_is_ahead_and_never_one_that_is_behind_or_apart(
    static_host, visit
):
    home, away = visit(static_host).play_now("waves"), visit(static_host)
    # The mine is random, so a wave might leave by a later question's label. A cell is always free.
    ask(home, "A1")
    table = f"/t/#{home.table}"
    early = saved(home)
    expect(load(away, early)).to_have_text("Loaded, with 1 game.")
    assert len({next(iter(tables_in(each.page).values()))["token"] for each in (home, away)}) == 2
    ask(away.open(table), "A2")

    # A table that is open takes up the load at once.
    home.open(table).tap("Settings")
    expect(load(home, saved(away))).to_have_text("Loaded, with 1 game.")
    expect(home.stage).to_have_attribute("data-version", "2")
    expect(load(home, early)).to_contain_text(
        "has moved on in 1 of its games or notes, and keeps its own"
    )
    home.tap("Close")
    ask(home, "A3")
    ask(away.open(table), "A4")
    ask(away, "A5")
    expect(load(home, saved(away))).to_contain_text("has moved on in 1 of its")
    assert asked_at(home, table) == ["A1", "A2", "A3"]


def test_a_file_as_an_editor_saves_it_loads_and_a_bad_one_changes_nothing(edition, visit):
    old = visit(edition).open("/new/clues")
    old.page.get_by_label("Your name").fill("Zoë")
    file = saved(old)
    backup, new = json.loads(file), visit(edition).open()
    new.button("Settings").wait_for()
    before = new.page.evaluate("localStorage['prismbox.name'] ?? null")
    for content, cause in [
        (file[:-20], "cut short or damaged"),
        (b'{"game": "clues"}', "not a file from Save to a file"),
        (b"\x89PNG\0", "not a file from Save to a file"),
        (json.dumps(backup | {"version": 99}).encode(), "from a newer prismbox"),
        (json.dumps(backup | {"history": [7]}).encode(), "cut short or damaged"),
    ]:
        expect(load(new, content)).to_contain_text(cause)
    assert new.page.evaluate("localStorage['prismbox.name'] ?? null") == before
    edited = json.dumps(backup, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        new.page.evaluate("localStorage.removeItem('prismbox.name')")
        new.tap("Close")
        expect(load(new, edited.encode(encoding))).to_have_text("Loaded.")
        assert new.page.evaluate("localStorage['prismbox.name']") == '"Zoë"'


def test_a_damaged_table_in_a_file_replaces_nothing(static_host, visit):
    visitor = visit(static_host).play_now("waves")
    ask(visitor, "1")
    table, backup = visitor.table, json.loads(saved(visitor))
    backup["tables"][0]["moves"].append('{"seats":[0],"steps":[{"seat":0,"action":"wave 99"}]}')
    backup["storage"]["sound"] = True
    expect(load(visitor, json.dumps(backup).encode())).to_contain_text("Nothing was loaded")
    assert position_in(visitor.page, table).version == 1
    assert "prismbox.sound" not in visitor.page.evaluate(STORED)


def test_the_releases_storage_is_migrated_and_goes_whole_through_a_backup(visit, tmp_path):
    storage = data_in(RELEASED / "storage.json")
    server = Server(tmp_path)
    shutil.copyfile(RELEASED / "sqlite.db", server.database)
    with server:
        old = visit(server, 1280, pace=None, **CONTEXT)
        restore(old, storage)
        old.open("/rules/clues").page.locator("main").wait_for()
        kept = {key: text for key, text in storage.items() if text != "null"}
        assert (len(kept) < len(storage), old.page.evaluate(STORED)) == (
            True,
            kept | {"prismbox.version": "1"},
        )
        file = saved(old)
        tokens = [seat["token"] for seat in json.loads(storage["prismbox.seats"])]
        tokens += json.loads(storage["prismbox.arriving"])
        assert [token for token in tokens if token.encode() in file] == []

        new = visit(server, 1280, pace=None, **CONTEXT)
        expect(load(new, file)).to_contain_text("Loaded")
        taken = new.page.evaluate(STORED)
        at_the_server = ("prismbox.seats", "prismbox.arriving")
        for key, text in kept.items():
            is_a_seats = key in at_the_server or (".table." in key and "lesson-" not in key)
            assert is_a_seats or taken[key] == text, key
