"""A worker may die at any moment. Every job must then end, and so must the pool."""

import os
import signal
import time
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from random import Random
from threading import Thread, Timer

from prismbox.system.process_pool import ProcessPool
from tests.serving import PATIENCE, until


@contextmanager
def pool_of(size, initializer=os.getpid):
    pool = ProcessPool(size, initializer)
    try:
        yield pool
        closing = Thread(target=pool.shutdown, daemon=True)
        closing.start()
        closing.join(PATIENCE)
        assert not closing.is_alive(), "The pool never shut down."
    finally:
        pool.kill()


class KillsWhenSent:
    """An initializer, which is pickled in the middle of starting a process."""

    victim = None

    def __reduce__(self):
        if self.victim:
            os.kill(self.victim, signal.SIGKILL)
            time.sleep(0.3)  # for the pool to notice
        return KillsWhenSent, ()

    def __call__(self):
        pass


def test_a_worker_dies_while_another_is_being_started():
    initializer = KillsWhenSent()
    with pool_of(2, initializer) as pool:
        initializer.victim = pool.submit(os.getpid).result(PATIENCE)
        jobs = []
        with suppress(BrokenProcessPool):
            for _ in range(2):
                jobs.append(pool.submit(time.sleep, 2 * PATIENCE))
        assert {type(job.exception(PATIENCE)) for job in jobs} == {BrokenProcessPool}


def pid_once_there_is(file):
    until(file.exists)
    return os.getpid()


def more_than_a_pipe_holds(file):
    file.touch()
    return bytes(2**20)


def test_a_worker_dies_halfway_through_its_reply(tmp_path):
    def kill_in_mid_reply(done):
        # The pool reads no reply while it runs a callback.
        until((tmp_path / "replying").exists)
        time.sleep(0.3)
        os.kill(done.result(), signal.SIGKILL)

    with pool_of(1) as pool:
        pool.submit(pid_once_there_is, tmp_path / "queued").add_done_callback(kill_in_mid_reply)
        job = pool.submit(more_than_a_pipe_holds, tmp_path / "replying")
        until(job.running)
        (tmp_path / "queued").touch()
        assert isinstance(job.exception(PATIENCE), BrokenProcessPool)


def test_workers_die_while_jobs_are_submitted_and_cancelled():
    rng, ended = Random(0), set()
    for _ in range(40):
        with pool_of(4) as pool:
            jobs = [pool.submit(time.sleep, 2 * PATIENCE)]
            Timer(rng.random() / 100, pool.kill).start()
            with suppress(BrokenProcessPool):
                while True:
                    jobs.append(pool.submit(time.sleep, 2 * PATIENCE))
                    rng.choice(jobs).cancel()
                    time.sleep(0.0001)
            ended |= {type(job.exception(PATIENCE)) for job in jobs if not job.cancelled()}
    assert ended == {BrokenProcessPool}


def test_a_pool_that_shuts_down_finishes_its_jobs():
    with pool_of(2) as pool:
        jobs = [pool.submit(bytes, 2**20) for _ in range(8)]
    assert [len(job.result(0)) for job in jobs] == [2**20] * 8
