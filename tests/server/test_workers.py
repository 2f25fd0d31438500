"""The processes that think for bots."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial

import psutil

import prismbox
from prismbox.games import waves
from prismbox.server.errors import Code, Refusal
from prismbox.server.hall import Hall
from prismbox.server.limits import Limits
from prismbox.server.plans import Plan
from prismbox.server.pool import Pool
from prismbox.server.store.database import Database
from prismbox.server.store.places import place_of
from prismbox.server.store.tables import Store
from prismbox.server.visitors import ADDRESS
from prismbox.server.workers import Workers
from tests.games.elements.tables import dealt
from tests.games.waves.mines import MINE
from tests.playing import play
from tests.serving import Server, in_loop, until


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_workers_start_on_demand_and_do_not_outlive_a_killed_server(own_server):
    assert workers(own_server) == []
    own_server.create("clues", ["human", "easy"], games=2).finish()
    started = workers(own_server)
    assert started
    own_server.kill()
    until(lambda: all(map(is_gone, started)))


def test_a_worker_that_dies_is_replaced(own_server):
    own_server.create("clues", ["human", "easy"], games=2).finish()
    for worker in workers(own_server):
        worker.kill()
    assert own_server.create("clues", ["human", "easy"], games=2).finish()["result"]
    assert "A process that thinks for bots has died" in own_server.errors
    assert "Traceback" not in own_server.errors


def test_a_table_that_waits_on_the_compiler_is_told_and_the_server_never_loads_it(tmp_path):
    with Server(tmp_path, env={"NUMBA_CACHE_DIR": str(tmp_path / "empty")}) as server:
        caller = server.create("waves", ["human", "easy"])
        caller.play(*waves.actions(MINE))
        with caller.live() as next_message:
            while not (seen := next_message())["notice"]:
                assert not seen["result"]
                if seen["legal_actions"]:
                    caller.send(next(each for each in seen["legal_actions"] if each != "solve"))
        assert seen["notice"].startswith("Compiling the Waves solver.")
        mapped = [each.path for each in psutil.Process(server.process.pid).memory_maps()]
        assert not any("llvmlite" in path for path in mapped)


def test_an_experts_move_is_held_back_even_when_it_has_no_choice():
    forced = play(dealt("rrrrr", "ggggg"), "attack 1").perspective(1)
    assert forced.legal_actions == ["lay green"]

    async def second_wait(workers):
        # The first waits for the process to start.
        await workers.choose("expert", "1", forced, print)
        began = time.monotonic()
        await workers.choose("expert", "1", forced, print)
        return time.monotonic() - began

    with closing(Workers(Limits())) as workers:
        # A lower bound, which no slow machine can fail.
        assert in_loop(second_wait(workers)) >= 0.14


def test_a_lane_with_many_jobs_keeps_another_waiting_for_only_one_more():
    pool, order = Pool(1, 60), []

    async def job(lane):
        async with pool.turn(lane):
            order.append(lane)
            await asyncio.sleep(0)

    async def all_at_once():
        jobs = [asyncio.create_task(job(lane)) for lane in "aaaaaxbc"]
        await asyncio.sleep(0)
        jobs.pop(5).cancel()
        await asyncio.gather(*jobs)
        pool.stop()

    in_loop(all_at_once())
    assert "".join(order) == "aabcaaa"


def test_a_job_past_its_time_is_stopped_and_an_address_has_half_the_queue_and_a_share(monkeypatch):
    monkeypatch.setattr("prismbox.server.workers.LONG_JOBS", 0.1)

    async def ask(workers, address, work):
        ADDRESS.set(address)
        try:
            return await workers.look_back(work)
        except Refusal as refusal:
            return refusal.code

    async def crowd(workers):
        first = psutil.Process(await ask(workers, "kind", os.getpid))
        endless = partial(time.sleep, 1000)
        asked = [*[("greedy", endless)] * 3, *[("kind", partial(abs, -1))] * 2, ("late", endless)]
        return first, await asyncio.gather(*(ask(workers, *each) for each in asked))

    with closing(Workers(Limits(review_seconds=2, solver_queue=4))) as workers:
        first, outcomes = in_loop(crowd(workers))
    busy = Code.WORKER_UNAVAILABLE
    assert outcomes == [Code.TOO_HARD, Code.TOO_MANY, busy, 1, 1, busy]
    assert is_gone(first)


def test_a_steward_stops_even_if_its_table_changes_at_that_moment(tmp_path):
    async def stops():
        hall = Hall(Store(Database(place_of(tmp_path / "tables.db"))), Limits())
        plan = Plan(prismbox.load("clues", players=2), ["human"] * 2, [], 3600, ["South"])
        table = await hall.create(plan, "North", "hash")
        await asyncio.sleep(0.01)
        table.publish()
        await asyncio.sleep(0)
        async with asyncio.timeout(10):
            await hall.stop_work()
        await hall.store.clerk.close()
        return asyncio.all_tasks() == {asyncio.current_task()}

    assert in_loop(stops())
