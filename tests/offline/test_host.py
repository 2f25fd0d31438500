"""The offline edition's host and store, under CPython."""

import asyncio
import json
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from importlib import import_module
from io import BytesIO

import pytest

import prismbox
from prismbox.engine.replay import turns_of
from prismbox.games.waves.notes.files import text_in
from prismbox.offline.browser import Browser
from prismbox.offline.workers import BrowserWorkers
from prismbox.tables.rooms.people import hashed
from tests import playing
from tests.offline.fakes import Database, Tab
from tests.server.rooms import GUESS
from tests.serving import in_loop
from tests.tables.fakes import VirtualTimeLoop

TOKEN = "t" * 32
OWN = {"token": TOKEN}


def run(test):
    """Lets a test be a coroutine that takes a new database."""
    return lambda: in_loop(test(Database()))


async def opened(tab, game="clues", seats=("human", "human"), **more):
    order = {"game": game, "seats": seats, "name": "North", "token": TOKEN, **more}
    order.setdefault("sharers", ["South"] * (seats.count("human") - 1))
    return (await tab.call("open_room", **order))["id"]


async def play(tab, table, action, seen=None):
    seat = (seen or await tab.call("look", table_id=table))["to_act"][0]
    caller = OWN | {"seat": seat}
    seq = seen["seq"] if seen else (await tab.call("look", caller, table_id=table))["seq"]
    return await tab.call("move", caller, table_id=table, seq=seq, actions=[action])


async def finished(tab):
    table = await opened(tab)
    for _ in range(2):
        await play(tab, table, GUESS)
    return table


def code_of(reply):
    return reply["error"]["code"]


@run
async def test_a_new_page_finds_a_room_as_it_was_left(database):
    tab = Tab(database)
    first = await finished(tab)
    second = (await tab.call("rematch", OWN, table_id=first))["id"]
    await play(tab, second, "lift 1 large")
    await tab.call("set_stand_in", OWN, table_id=second, seat=0, on=True)
    await tab.call("set_stand_in", OWN, table_id=second, seat=0, on=False)
    await tab.host.core.stop()
    for table in (first, second):
        before = await tab.call("look", OWN, table_id=table)
        assert await Tab(database).call("look", OWN, table_id=table) == before
    assert before["room"]["tally"]
    assert before["seat_log"]


@run
async def test_a_row_has_neither_the_token_nor_its_hash(database):
    tab = Tab(database)
    await tab.call("rematch", OWN, table_id=await finished(tab))
    rows = json.dumps([table["row"] for table in database.tables.values()])
    assert (TOKEN in rows, hashed(TOKEN) in rows) == (False, False)


@run
async def test_two_tabs_that_move_at_once_play_one_move(database):
    one, other = Tab(database), Tab(database)
    table = await opened(one)
    seen = await other.call("look", table_id=table)
    replies = await asyncio.gather(
        play(one, table, "lift 1 large", seen), play(other, table, "lift 2 large", seen)
    )
    assert sorted(each.get("error", {}).get("code", "") for each in replies) == ["", "stale_seq"]
    assert len(database.tables[table]["row"]["moves"]) == 1
    assert await one.call("look", table_id=table) == await other.call("look", table_id=table)


@run
async def test_two_tabs_that_ask_at_once_get_one_room_and_one_rematch(database):
    tabs = Tab(database), Tab(database)
    (table,) = set(await asyncio.gather(*map(opened, tabs)))
    for _ in range(2):
        await play(tabs[0], table, GUESS)
    await tabs[1].ask("catch_up")
    asked = await asyncio.gather(*(tab.call("rematch", OWN, table_id=table) for tab in tabs))
    assert asked[0] == asked[1]
    assert len(database.tables) == 2


@run
async def test_two_tabs_that_both_drive_the_bots_tell_of_one_game_and_no_fault(database):
    tabs = Tab(database), Tab(database)
    table = await opened(tabs[0], "elements", ("human", *["random"] * 5))
    for tab in tabs:
        await tab.ask("subscribe", 1, table, 0, OWN)
    for _ in range(5):
        while not (seen := await tabs[0].call("look", OWN, table_id=table))["legal_actions"]:
            await asyncio.gather(*(tab.ask("catch_up") for tab in tabs))
        await play(tabs[0], table, seen["legal_actions"][-1], seen)
    for tab in tabs:
        await tab.host.core.stop()
    told = [json.loads(snapshot) for tab in tabs for _, _, snapshot in tab.told]
    views = {each["version"]: each["view"] for each in told}
    assert len(views) > 10
    assert [each for each in told if each["notice"] or each["view"] != views[each["version"]]] == []


def test_a_clock_runs_only_while_its_table_is_on_show_and_starts_afresh_after_a_break():
    loop, database = VirtualTimeLoop(), Database()

    async def seconds_left_after(tab, table, seconds):
        await asyncio.sleep(seconds)
        await tab.ask("subscribe", 1, table, 0, OWN)
        await tab.ask("unsubscribe", 1)
        return json.loads(tab.told[-1][2])["seconds_left"]

    async def test():
        tab = Tab(database, clock=loop.time)
        table = await opened(tab, turn_clock=30)
        # The home page looks at every table.
        await tab.call("look", OWN, table_id=table)
        assert await seconds_left_after(tab, table, 600) == 30
        assert await seconds_left_after(tab, table, 2) == 28
        assert database.tables[table]["row"]["moves"] == []
        await tab.ask("subscribe", 2, table, 0, OWN)
        await asyncio.sleep(29)
        assert len(database.tables[table]["row"]["moves"]) == 1
        await tab.host.core.stop()

    with closing(loop), ThreadPoolExecutor(1) as thread:
        thread.submit(loop.run_until_complete, test()).result()


@run
async def test_with_full_storage_a_move_is_refused_unseen_and_then_taken(database):
    tab = Tab(database)
    table = await opened(tab)
    await tab.ask("subscribe", 1, table, 0, OWN)
    database.is_full = True
    assert code_of(await play(tab, table, "lift 1 large")) == "store_unavailable"
    assert {json.loads(snapshot)["version"] for _, _, snapshot in tab.told} == {0}
    database.is_full = False
    assert (await play(tab, table, "lift 1 large"))["version"] == 1


@run
async def test_a_row_with_any_part_damaged_is_refused(database):
    tab = Tab(database)
    row = database.tables[await finished(tab)]["row"]
    assert await tab.ask("check", row) is None
    people = json.loads(row["people"])
    for change in [
        *({part: junk} for part in ("info", "opening", "people") for junk in ("", "[]", "{}", 7)),
        *({"moves": junk} for junk in (None, ["{}"], row["moves"][:1], row["moves"] * 2)),
        *({"people": json.dumps(people | {"seated": junk})} for junk in ([], [7, 7])),
        {"people": row["people"].replace('"North"', "7")},
        {"people": row["people"].replace("true", "false")},
        {"game": "waves"},
        {"room": 7},
        {"next_table": "elsewhere"},
        {"at": "noon"},
    ]:
        assert code_of(await tab.ask("check", row | change)) == "unreadable_table", change


@run
async def test_arguments_are_held_to_their_bounds(database):
    tab, file = Tab(database), b64encode(b"9 red").decode()
    for name, arguments, words in [
        (
            "waves_puzzle",
            {"grade": "easy", "number": 0},
            "'number' is wrong. It should be at least",
        ),
        ("read_components", {"game_id": "elements", "file": file, "name": "x" * 256}, "most 255"),
        ("open_room", {"game": "clues", "seats": ["human"] * 2, "token": "?" * 30}, "match"),
    ]:
        assert words in (await tab.call(name, **arguments))["error"]["message"]


@run
async def test_bad_input_in_a_job_comes_back_in_its_own_words(database):
    reply = await Tab(database).call("review", file=b64encode(b"{").decode())
    assert code_of(reply) == "bad_request"
    assert "Traceback" not in reply["error"]["message"]


def test_a_job_starts_again_once_its_late_package_is_installed(monkeypatch):
    import chardet

    asked = []

    async def install(request):
        asked.append(json.loads(request))
        monkeypatch.setitem(sys.modules, "chardet", chardet)
        return "{}"

    monkeypatch.setitem(sys.modules, "chardet", None)
    workers = BrowserWorkers(Browser(install, print))
    assert in_loop(workers.read(partial(text_in, BytesIO(b"4 absorbed")), 10)) == "4 absorbed"
    with pytest.raises(ModuleNotFoundError):
        in_loop(workers.read(partial(import_module, "no_such_package"), 0))
    assert asked == [["install", "chardet"]]


@run
async def test_a_retry_opens_in_another_tab_and_passes_as_a_backups_table(database):
    state = playing.finished(prismbox.load("elements", players=2).new(1))
    turn, tab = turns_of(state.record())[1][30], Tab(database)
    file = b64encode(json.dumps(state.record()).encode()).decode()
    retry = {"game_id": "elements", "seat": turn.seat, "move": turn.number, "file": file}
    table = (await tab.call("try_again", OWN, **retry))["id"]
    seen = await play(tab, table, turn.action)
    assert (seen["seq"], seen["origin"]["move"]) == (1, 31)
    assert await Tab(database).call("look", OWN, table_id=table) == seen
    assert await tab.ask("check", database.tables[table]["row"]) is None
