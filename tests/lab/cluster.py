"""A Dask scheduler and its workers on loopback, each a process of its own."""

import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from tests.serving import until

# Without these, Dask listens on every interface and looks up an outside address.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def local_cluster(folder, workers=2):
    """Gives the scheduler's address, and the workers."""
    note = folder / "scheduler.json"
    note.unlink(missing_ok=True)
    with ExitStack() as stack:

        def start(role, *flags):
            command = [sys.executable, "-m", "dask", role, *LOOPBACK, *map(str, flags)]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", 0, "--scheduler-file", note)
        until(lambda: note.exists() and note.read_text(encoding="utf-8").endswith("}"))
        address = json.loads(note.read_text(encoding="utf-8"))["address"]
        flags = (address, "--nthreads", 1, "--no-nanny", "--local-directory", folder)
        yield address, [start("worker", *flags) for _ in range(workers)]
