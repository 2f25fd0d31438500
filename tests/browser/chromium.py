"""Finds Chromium. Run as a module, it fetches one if need be, or says in one line how to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The shell is Chromium without its window, and runs the tests in half the time.
NAMES = (
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "chrome"),
)
ADVICE = (
    "The browser tests need Chromium: install it (on Debian, 'sudo apt-get install chromium'), "
    "or set CHROMIUM to the path of Chrome or Edge."
)
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    # With no graphics card, imitating one costs more than drawing without it.
    "--disable-gpu",
]
DOWNLOAD_SECONDS = 300


def find(playwright):
    return path_of(playwright.chromium)


def path_of(browser_type):
    """The one that is asked for, or on the PATH, or Playwright's own."""
    if asked := os.environ.get("CHROMIUM"):
        return shutil.which(asked)
    own = browser_type.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright, *flags):
    path = find(playwright)
    assert path, ADVICE
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def _download():
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        subprocess.run(command, capture_output=True, timeout=DOWNLOAD_SECONDS)
    except subprocess.TimeoutExpired:
        return


if __name__ == "__main__":
    with sync_playwright() as driver:
        if not find(driver) and "CHROMIUM" not in os.environ:
            print("Fetching Chromium for the browser tests.", flush=True)
            _download()
        if not find(driver):
            sys.exit(ADVICE)
