"""The time from `git clone` of the last commit to a first move in the browser.

It needs a package index. pip's and npm's caches start empty, as on a new computer.
"""

import os
import re
import signal
import subprocess
import tempfile
import time
from random import Random

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.users.players import clues
from tests.browser.users.visitor import Visitor
from tests.serving import ROOT

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        places = ("PRISMBOX_HOME", "PIP_CACHE_DIR", "npm_config_cache")
        env = os.environ | {name: f"{folder}/{name}" for name in places}
        started = time.perf_counter()
        subprocess.run(["git", "clone", "--quiet", ROOT, f"{folder}/clone"], check=True)
        with subprocess.Popen(
            ["make", "--no-print-directory", "run", "ARGS=--port 0 --no-browser"],
            cwd=f"{folder}/clone",
            env=env,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        ) as make:
            try:
                url = re.findall(r"http://\S+", make.stdout.readline())[0]
                ready = time.perf_counter() - started
                visitor = Visitor(browser, url, 1280, pace=None).play_now("clues")
                visitor.state()
                visitor.commit(clues(visitor, Random(0)))
                moved = time.perf_counter() - started
            finally:
                os.killpg(make.pid, signal.SIGINT)
        print(f"serving after {ready:.0f} s; first move after {moved:.0f} s")
