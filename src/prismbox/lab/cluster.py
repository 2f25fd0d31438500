"""An executor on a Dask distributed cluster that someone has started."""

import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from importlib.metadata import version

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError, FutureCancelledError

from prismbox.engine.errors import BadInput, quoted
from prismbox.lab.runner import Halted
from prismbox.lab.study import Table
from prismbox.lab.worker_check import check_workers

CONNECT_SECONDS = 5


@contextmanager
def cluster(
    address: str, workers: int, tables: Sequence[Table], tell: Callable[[str], None]
) -> Iterator[tuple[Executor, int]]:
    """It waits for so many workers, and gives the number of their threads too."""
    # Its tracebacks would bury the one message that matters.
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    client = _connected(address)
    try:
        if (present := len(client.nthreads())) < workers:
            tell(f"Waiting for workers: {present} of {workers} have joined {address}.")
            client.wait_for_workers(workers)
        _check_versions(client)
        check_workers(
            tables,
            {
                worker: client.get_executor(pure=False, workers=[worker], allow_other_workers=True)
                for worker in client.nthreads()
            },
        )
        # Dask would take two calls that look alike for one.
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except KilledWorker:
        raise Halted("The workers that play the games keep dying. Is memory short?") from None
    except (CancelledError, FutureCancelledError, ClosedClientError, OSError):
        raise Halted(f"The scheduler at {address} has gone.") from None
    finally:
        with suppress(Exception):
            client.close(timeout=CONNECT_SECONDS)


def _connected(address: str) -> Client:
    # With no host, Dask would look for this machine's address on the internet.
    scheme, _, place = address.rpartition("://")
    host, _, port = place.rpartition(":")
    if scheme not in ("", "tcp", "tls") or not host or not port.isdecimal():
        raise BadInput(f"--scheduler takes an address like tcp://HOST:8786, not {quoted(address)}.")
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception:  # it has many ways to fail
        raise BadInput(f"No Dask scheduler answers at {address}. Is it running?") from None


def _check_versions(client: Client) -> None:
    """Other bots would play other games."""
    own = version("prismbox")
    for worker, found in client.run(version, "prismbox", on_error="return").items():
        if found != own:
            has = f"prismbox {found}" if isinstance(found, str) else "no prismbox"
            raise BadInput(f"The worker at {worker} has {has}. Install prismbox {own} there.")
