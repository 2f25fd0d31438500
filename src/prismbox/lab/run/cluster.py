"""An executor on a Dask distributed cluster that someone has started."""

import logging
import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from typing import Any, ParamSpec, TypeVar

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError, FutureCancelledError

from prismbox.engine.errors import BadInput, quoted
from prismbox.lab.run.runner import RunAborted
from prismbox.lab.run.worker_checks import check_workers
from prismbox.lab.study.model import StudyTable

CONNECT_SECONDS = 5

P = ParamSpec("P")
T = TypeVar("T")


@contextmanager
def cluster(
    address: str, workers: int, tables: Sequence[StudyTable], tell: Callable[[str], None]
) -> Iterator[tuple[Executor, int]]:
    """Waits for `workers` workers to join, and yields an executor and its number of threads."""
    # Dask's tracebacks would bury the one message that matters.
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    client = _connect(address)
    try:
        if (present := len(client.nthreads())) < workers:
            tell(f"Waiting for workers: {present} of {workers} have joined {address}.")
            client.wait_for_workers(workers)
        _check_versions(client)
        executors = {
            worker: _PicklingExecutor(client, workers=[worker], allow_other_workers=True)
            for worker in client.nthreads()
        }
        check_workers(tables, executors)
        yield _PicklingExecutor(client), sum(client.nthreads().values())
    except KilledWorker:
        raise RunAborted("The workers that play the games keep dying. Is memory short?") from None
    except (CancelledError, FutureCancelledError, ClosedClientError, OSError):
        raise RunAborted(f"The scheduler at {address} has gone.") from None
    finally:
        with suppress(Exception):
            client.close(timeout=CONNECT_SECONDS)


class _PicklingExecutor(Executor):
    """Sends each job as bytes, or the scheduler would unpickle it, and need the game's code."""

    def __init__(self, client: Client, **placement: object) -> None:
        # Without pure=False, Dask would run two calls that look alike only once.
        self._executor: Executor = client.get_executor(pure=False, **placement)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._executor.submit(_run_pickled, pickle.dumps(partial(job, *args, **kwargs)))


def _run_pickled(job: bytes) -> Any:
    return pickle.loads(job)()


def _connect(address: str) -> Client:
    # With no host, Dask would look for this machine's address on the internet.
    scheme, _, place = address.rpartition("://")
    host, _, port = place.rpartition(":")
    if scheme not in ("", "tcp", "tls") or not host or not port.isdecimal():
        raise BadInput(f"--scheduler takes an address like tcp://HOST:8786, not {quoted(address)}.")
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception:  # Dask raises many kinds of error here
        raise BadInput(f"No Dask scheduler answers at {address}. Is it running?") from None


def _check_versions(client: Client) -> None:
    """Refuses a worker with another version of prismbox, whose bots might play differently."""
    expected = version("prismbox")
    for worker, found in client.run(version, "prismbox", on_error="return").items():
        if found != expected:
            has = f"prismbox {found}" if isinstance(found, str) else "no prismbox"
            raise BadInput(f"The worker at {worker} has {has}. Install prismbox {expected} there.")
