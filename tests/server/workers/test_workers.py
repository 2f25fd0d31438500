"""The processes that think for bots."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from prismbox.server.limits import Limits
from prismbox.server.net.rate_limits import ADDRESS
from prismbox.server.workers.pool import FairPool
from prismbox.server.workers.process_workers import ProcessWorkers
from prismbox.tables.refusals import Code, Refusal
from tests.cli.conftest import workers_of
from tests.serving import in_loop, until


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_workers_start_on_demand_and_do_not_outlive_a_killed_server(own_server):
    assert workers_of(own_server.process) == []
    own_server.create("clues", ["human", "easy"], games=2).finish()
    started = workers_of(own_server.process)
    assert started
    own_server.kill()
    until(lambda: all(map(is_gone, started)))


@pytest.mark.slow
def test_a_worker_that_dies_is_replaced(own_server):
    own_server.create("clues", ["human", "easy"], games=2).finish()
    for worker in workers_of(own_server.process):
        worker.kill()
    assert own_server.create("clues", ["human", "easy"], games=2).finish()["result"]
    assert "A process that thinks for bots has died" in own_server.errors
    assert "Traceback" not in own_server.errors


def test_a_client_with_many_jobs_keeps_another_waiting_for_only_one_more():
    pool, order = FairPool(1, 60), []

    async def job(client):
        async with pool.turn(client):
            order.append(client)
            await asyncio.sleep(0)

    async def all_at_once():
        jobs = [asyncio.create_task(job(client)) for client in "aaaaaxbc"]
        await asyncio.sleep(0)
        jobs.pop(5).cancel()
        await asyncio.gather(*jobs)
        pool.stop()

    in_loop(all_at_once())
    assert "".join(order) == "aabcaaa"


def test_a_job_past_its_time_is_stopped_and_an_address_has_half_the_queue_and_a_share(monkeypatch):
    monkeypatch.setattr("prismbox.server.workers.process_workers.LONG_JOBS", 0.1)

    async def ask(workers, address, work):
        ADDRESS.set(address)
        try:
            return await workers.review(work)
        except Refusal as refusal:
            return refusal.code

    async def crowd(workers):
        first = psutil.Process(await ask(workers, "kind", os.getpid))
        endless = partial(time.sleep, 1000)
        asked = [*[("greedy", endless)] * 3, *[("kind", partial(abs, -1))] * 2, ("late", endless)]
        return first, await asyncio.gather(*(ask(workers, *each) for each in asked))

    with closing(ProcessWorkers(Limits(review_seconds=2, solver_queue=4))) as workers:
        first, outcomes = in_loop(crowd(workers))
    busy = Code.WORKER_UNAVAILABLE
    assert outcomes == [Code.TOO_HARD, Code.TOO_MANY, busy, 1, 1, busy]
    assert is_gone(first)


def test_a_background_worker_has_a_low_priority_and_exits_when_idle():
    pool = FairPool(1, idle_seconds=0.01, low_priority=True)

    async def one_job():
        async with pool.turn("client") as processes:
            worker = psutil.Process(await processes.run(os.getpid))
            assert worker.nice() == min(psutil.Process().nice() + 10, 19)
        await asyncio.sleep(0.05)
        return worker

    until(partial(is_gone, in_loop(one_job())))
