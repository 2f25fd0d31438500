"""The task that plays a table's bots."""

import asyncio
import time

from prismbox.engine.registry import find
from prismbox.tables.bot_driver import FIRST_RETRY
from tests.games.elements.tables import dealt
from tests.playing import play
from tests.tables.people import shared_device


def test_an_experts_move_is_held_back_even_when_it_has_no_choice(tables, monkeypatch):
    deal = dealt("rrrrr", "ggggg")
    assert play(deal.copy(), "attack 1").legal_actions(1) == ["lay green"]
    monkeypatch.setattr(find("elements"), "new", lambda game, seed: deal)
    host = tables.create("elements", ["human", "expert"])
    think, thought = tables.workers.think, []

    async def think_in_virtual_time(*arguments):
        # The hold leaves out the time that was really spent, which this loop has to make up.
        began = time.perf_counter()
        decision = await think(*arguments)
        thought.append(time.perf_counter() - began)
        await asyncio.sleep(thought[-1])
        return decision

    tables.workers.think = think_in_virtual_time
    host.play("attack 1")
    tables.wait(0.14)
    assert (len(thought), host.look()["version"]) == (1, 1)
    tables.until(lambda: host.look()["version"] > 1)


def test_it_stops_even_if_its_table_changes_at_that_moment(tables):
    device = shared_device(tables, "clues", ["human"] * 2, ["South"], turn_clock=3600)

    async def stops():
        assert len(asyncio.all_tasks()) == 2
        (await tables.core.find(device.id)).publish()
        await asyncio.sleep(0)
        async with asyncio.timeout(10):
            await tables.core.stop()
        return asyncio.all_tasks() == {asyncio.current_task()}

    assert tables.run(stops())


def test_when_a_worker_dies_people_are_told_and_the_bot_is_asked_again(tables, caplog):
    host = tables.create("clues", ["human", "easy"])
    tables.workers.deaths = 2
    version = host.play("lift 1 large")["version"]
    tables.wait(2.9 * FIRST_RETRY)
    assert host.look()["notice"] == "A bot has failed. It will be asked again."
    tables.wait(0.2 * FIRST_RETRY)
    assert host.look()["notice"] is None
    assert host.look()["version"] > version
    assert caplog.text.count("A process that thinks for bots has died") == 2
    caplog.clear()
