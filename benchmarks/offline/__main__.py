"""Builds the offline edition, and measures it in Chromium. Name some parts to run only those."""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.offline import solver, starts, waits
from prismbox.offline.site.build import site_files
from prismbox.offline.site.folder import write_folder
from tests.browser.chromium import launch
from tests.browser.offline.kills import Kills
from tests.browser.offline.profiles import Profile
from tests.offline.hosting import site_in


def kills(browser, site: Path, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        counts = Kills(Profile(browser, folder), site, Random(1)).run(runs)
    print("No move that was shown was lost or doubled:", dict(counts))


PARTS = {
    "first": (starts.first_visits, 3),
    "later": (starts.later_visits, 5),
    "solver": (solver.compare, 5),
    "waits": (waits.measure, 3),
    "kills": (kills, 100),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(os.environ.get("TEST_SITE", folder))
        if not site_in(site).exists():
            write_folder(site_in(site), site_files())
        for name in sys.argv[1:] or PARTS:
            measure, runs = PARTS[name]
            measure(launch(playwright), site, runs)
