"""The processes that think for bots."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil

from prismbox.games import waves
from prismbox.server.workers import Workers
from tests.games.elements.tables import dealt
from tests.games.waves.mines import MINE
from tests.playing import play
from tests.serving import Server, until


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

    with closing(Workers()) as workers, ThreadPoolExecutor(1) as thread:
        # A lower bound, which no slow machine can fail. Playwright may own this thread's loop.
        assert thread.submit(asyncio.run, second_wait(workers)).result() >= 0.14
