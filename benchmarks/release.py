"""Runs the same job in the first release and in this checkout, each in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

RELEASE = "47858b4"
ROOT = Path(__file__).parents[1]
PAGE = "src/prismbox/server/page"

# The release has these modules in other places.
RELEASE_IMPORTS = """
from benchmarks.waves_hunters import hunt
from prismbox.games.waves import daily, puzzles
"""
IMPORTS = """
from benchmarks.waves.hunters import hunt
from prismbox.games.waves.puzzles import daily, numbered as puzzles
"""
WORKER = """
import json, sys, time
from datetime import date
from prismbox.games import waves

for line in sys.stdin:
    code = compile(line, "job", "eval")
    start = time.perf_counter()
    result = eval(code)
    print(json.dumps([time.perf_counter() - start, result]), flush=True)
"""


class Side:
    def __init__(self, root: Path, env: dict[str, str], stack: ExitStack) -> None:
        self.env = os.environ | env | {"PYTHONPATH": f"{root / 'src'}{os.pathsep}{root}"}
        worker = (IMPORTS if root == ROOT else RELEASE_IMPORTS) + WORKER
        self._worker = stack.enter_context(
            subprocess.Popen(
                [sys.executable, "-P", "-c", worker],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=self.env,
                text=True,
            )
        )

    def timed(self, expression: str) -> tuple[float, Any]:
        """Returns the seconds that it takes, and its value. It may use the imports above."""
        print(expression, file=self._worker.stdin, flush=True)
        seconds, result = json.loads(self._worker.stdout.readline())
        return seconds, result


@contextmanager
def release_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        # Its server will not start without a page, though no benchmark opens it.
        shutil.copytree(ROOT / PAGE, Path(folder, PAGE))
        yield Path(folder)


@contextmanager
def both(release: Path, **env: str) -> Iterator[tuple[Side, Side]]:
    """The release and this checkout, with their solvers compiled and every piece set built."""
    with ExitStack() as stack:
        sides = Side(release, env, stack), Side(ROOT, env, stack)
        for side in sides:
            for extras in (False, False), (False, True), (True, False), (True, True):
                side.timed(f"waves.analyse('3 R sky blue', *{extras})")
        yield sides
