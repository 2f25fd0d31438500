"""How long the home page takes to open with 3,000 games in the history, beside none.

Each edition has two profiles on the disk, which take turns. The browser starts afresh for each
visit, which is timed in the page, from the navigation until the dailies and the games are painted.
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from prismbox.offline.site.build import site_files
from prismbox.offline.site.folder import write_folder
from tests.browser.chromium import launch
from tests.browser.offline.device import wait_until_ready
from tests.browser.offline.profiles import Profile
from tests.browser.users.backups import history_of, load
from tests.offline.hosting import PlainHost, site_in
from tests.serving import Server

GAMES, VISITS = 3000, 25
PAINTED = """window.painted = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector(".daily-link, .game-card")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true });
})"""


def fill(profile: Profile, host, file: bytes | None) -> None:
    visitor = profile.visit(host).open()
    with visitor.context:
        if isinstance(host, PlainHost):
            wait_until_ready(visitor)
        if file:
            began = time.perf_counter()
            expect(load(visitor, file)).to_have_text(f"Loaded, with {GAMES:,} games.")
            print(f"  loading the file took {time.perf_counter() - began:.1f} s")
            # The browser writes localStorage to the disk a little later.
            visitor.page.wait_for_timeout(6000)


def opening(profile: Profile, host, is_full: bool) -> float:
    visitor = profile.visit(host)
    with visitor.context:
        visitor.page.add_init_script(PAINTED)
        milliseconds = visitor.open().page.evaluate("painted")
        assert ("Streak" in visitor.page.locator(".today-list").inner_text()) == is_full
        return milliseconds


def compare(name: str, browser, host, file: bytes) -> None:
    print(name)
    with tempfile.TemporaryDirectory() as folder:
        empty, full = (Profile(browser, Path(folder, each)) for each in ("empty", "full"))
        fill(empty, host, None)
        fill(full, host, file)
        pairs = [(opening(empty, host, False), opening(full, host, True)) for _ in range(VISITS)]
    none, many = map(median, zip(*pairs, strict=True))
    print(f"  {none:.0f} ms with none, {many:.0f} ms with {GAMES:,}: {many / none:.2f}x")


if __name__ == "__main__":
    history = history_of(GAMES)
    print(f"The file has {len(history) / 1e6:.1f} MB.")
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        chromium, site = launch(playwright), Path(os.environ.get("TEST_SITE", work))
        if not site_in(site).exists():
            write_folder(site_in(site), site_files())
        with Server(work) as server:
            compare("served", chromium, server, history)
        with PlainHost(site) as static:
            compare("offline", chromium, static, history)
