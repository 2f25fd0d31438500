"""Fuzzes each parser, and exits 1 if any input crashes one or takes too long. It needs atheris.

A target gets two thirds of its time guided by coverage, and the rest on inputs stretched to its
size limit. Times are of the processor, and include putting an accepted input to use.
"""

import argparse
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any, NoReturn

from tests.fuzz.mutating import mutated, stretchings

HANG_SECONDS = 3
MAX_MEMORY = 3 * 2**30
GUIDED_BYTES = 16_384
SHARES = {"guided": 2 / 3, "stretched": 1 / 3}


class Hang(BaseException):
    """No parser catches it."""


def interrupt(*_: object) -> NoReturn:
    raise Hang


class Trial:
    """Keeps the first input of each kind of fault, and goes on."""

    def __init__(self, name: str, way: str, folder: Path) -> None:
        from tests.fuzz.targets import TARGETS

        self.name, self.way, self.folder, self.target = name, way, folder, TARGETS[name]
        self.seeds, self.words = self.target.seeds(), self.target.words()
        self.counts: Counter[str] = Counter()
        self.faults: dict[str, Path] = {}
        self.slowest = 0.0
        # Lazy imports are paid for here, untimed.
        for seed in self.seeds:
            self.target.accepts(seed, folder)
        signal.signal(signal.SIGVTALRM, interrupt)

    def feed(self, data: bytes) -> None:
        began = time.thread_time()
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
            outcome = "accepted" if self.target.accepts(data, self.folder) else "refused"
        except (Exception, Hang) as error:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            outcome = "hangs" if isinstance(error, Hang) else "crashes"
            self._keep(error, data)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        self.slowest = max(self.slowest, time.thread_time() - began)
        self.counts[outcome] += 1

    def _keep(self, error: BaseException, data: bytes) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        own = [each for each in frames if "prismbox" in Path(each.filename).parts] or frames
        places = (f"{Path(each.filename).name}:{each.lineno}" for each in own[-2:])
        fault = f"{type(error).__name__} at {', '.join(places)}"
        if fault not in self.faults:
            self.faults[fault] = self.folder / f"{self.name}-{self.way}-{len(self.faults)}"
            self.faults[fault].write_bytes(data)

    def finish(self) -> NoReturn:
        counts = self.counts
        print(
            f"{self.name}, {self.way}: {counts.total():,} inputs, {counts['accepted']:,} accepted, "
            f"slowest {self.slowest:.2f} s, {counts['crashes']} crashes, {counts['hangs']} hangs"
        )
        for fault, path in self.faults.items():
            print(f"  {fault}: {path}")
        sys.stdout.flush()
        # libFuzzer takes any other way out for a crash.
        os._exit(bool(self.faults))


def guided(name: str, seconds: float, seed: int, folder: Path) -> None:
    import atheris

    with atheris.instrument_imports(include=["prismbox"]):
        trial = Trial(name, "guided", folder)
    corpus = Path(tempfile.mkdtemp(dir=folder))
    for number, data in enumerate(trial.seeds):
        (corpus / str(number)).write_bytes(data)
    deadline = time.monotonic() + seconds

    def feed(data: bytes) -> None:
        trial.feed(data)
        if time.monotonic() > deadline:
            trial.finish()

    def mutate(data: bytes, size: int, luck: int) -> Any:
        if luck % 4 == 0:
            return atheris.Mutate(data, size)
        return mutated(data, trial.seeds, trial.words, Random(luck))[:size]

    flags = [f"-seed={seed}", f"-max_len={GUIDED_BYTES}", f"-artifact_prefix={folder}/"]
    atheris.Setup(
        [sys.argv[0], str(corpus), *flags, "-mutate_depth=2"], feed, custom_mutator=mutate
    )
    atheris.Fuzz()


def stretched(name: str, seconds: float, seed: int, folder: Path) -> None:
    """With no instruments, so that its times are true."""
    trial = Trial(name, "stretched", folder)
    deadline = time.monotonic() + seconds
    for data in stretchings(trial.seeds, trial.words, Random(seed), trial.target.limit):
        trial.feed(data)
        if time.monotonic() > deadline:
            trial.finish()


def run_each(names: list[str], seconds: float, seed: int) -> bool:
    """Each has a process of its own, since atheris never returns."""
    from tests.fuzz.targets import TARGETS

    folder, is_clean = Path(tempfile.mkdtemp(prefix="prismbox-fuzzing-")), True
    for name in names or TARGETS:
        for way, share in SHARES.items():
            flags = [f"--seconds={seconds * share}", f"--seed={seed}", f"--folder={folder}"]
            command = [
                sys.executable,
                "-m",
                "benchmarks.engine.fuzzing",
                name,
                f"--way={way}",
                *flags,
            ]
            with (log := folder / f"{name}-{way}.log").open("wb") as errors:
                if subprocess.run(command, stderr=errors, check=False).returncode:
                    print(f"  It failed. Its log is {log}", flush=True)
                    is_clean = False
    return is_clean


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="all of them by default")
    parser.add_argument("--seconds", type=float, default=90, help="for each target")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--way", choices=SHARES, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if not given.way:
        sys.exit(not run_each(given.targets, given.seconds, given.seed))
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    run = guided if given.way == "guided" else stretched
    run(given.targets[0], given.seconds, given.seed, given.folder)
