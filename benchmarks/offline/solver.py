"""The solver in the browser, beside one native core. Each times itself, in turn."""

import inspect
import json
import os
import time
from pathlib import Path
from statistics import median

from tests.browser.offline.jobs import run_source, start_jobs
from tests.browser.users.visitor import Visitor
from tests.conftest import REFERENCE
from tests.offline.hosting import PlainHost


def seconds_for(work: str, cases: list) -> float:
    from datetime import date

    from prismbox.games import waves
    from prismbox.games.waves.puzzles import daily, numbered
    from prismbox.games.waves.solver.expert import expert_question

    expert_question.cache_clear()
    began = time.perf_counter()
    for case in cases:
        if work == "counts":
            waves.count_mines(*case)
        elif work == "analyses":
            waves.analyse(*case)
        elif work == "puzzles":
            numbered.puzzle(*case)
        else:
            daily.par(date(2025, 3, case))
    return time.perf_counter() - began


def compare(browser, site: Path, runs: int) -> None:
    counts = json.loads((REFERENCE / "counts.json").read_bytes())
    notes = [("\n".join(each["notes"]), each["diamond"], each["blackbody"]) for each in counts]
    source = f"import time\n{inspect.getsource(seconds_for)}"
    print("solver | cases | native, s | browser, s | ratio | the first time")
    os.environ["NUMBA_NUM_THREADS"] = "1"
    with PlainHost(site) as host:
        visitor = Visitor(browser, host.url, 360)
        page = start_jobs(visitor)
        seconds_for("puzzles", [("easy", 1)])
        for work in ("counts", "analyses", "puzzles", "par"):
            found = []
            for run in range(runs):
                # A puzzle may be cached, so each run has its own.
                puzzles = [(grade, 2 + run) for grade in ("easy", "medium", "hard")]
                cases = {"puzzles": puzzles, "par": [1, 2, 3]}.get(work, notes)
                there = run_source(page, source, f"seconds_for({work!r}, {cases!r})")
                found.append((here := seconds_for(work, cases), there, there / here))
            figures = [*(median(each) for each in zip(*found, strict=True)), found[0][2]]
            print(work, len(cases), *(f"{each:.2f}" for each in figures), sep=" | ", flush=True)
        visitor.context.close()
    del os.environ["NUMBA_NUM_THREADS"]
