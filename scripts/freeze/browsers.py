"""Writes what a browser stores in each edition, its backup, and what the page shows of both."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, expect, sync_playwright

from scripts.freeze import fill_browser, fill_offline
from scripts.freeze.writing import run, write_json
from tests.browser import chromium
from tests.browser.users.visitor import Visitor
from tests.offline.hosting import PlainHost, site_in
from tests.releases.kinds import KINDS, OFFLINE_KINDS, lacking, unlisted
from tests.releases.offline_screens import language_of, read_and_play_on
from tests.releases.screens import IN_A_BACKUP, SCREENS, new_visitor, start_from_backup
from tests.releases.stores import start_with, stored_by, stored_in
from tests.serving import PATIENCE, Server


@contextmanager
def launched() -> Iterator[Browser]:
    # A first start of the solver, or of Python in the browser, takes long on a busy machine.
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@contextmanager
def visiting(browser: Browser, url: str) -> Iterator[Visitor]:
    user = new_visitor(browser, url)
    with user.context:
        yield user
    if user.faults:
        sys.exit(f"The page had errors: {user.faults}")


def write_stored(folder: Path, user: Visitor, kinds: dict[str, str]) -> None:
    """Writes a backup, and then all that the browser has."""
    folder.mkdir()
    # By its place, since the page may be in any language.
    user.tap(user.open().page.locator(".bar button").last)
    with user.page.expect_download() as saving:
        user.tap(user.page.get_by_role("dialog").locator(".actions button").first)
    saving.value.save_as(folder / "backup.json")
    storage, databases = stored_by(user)
    # It outlasts a page by a second at most.
    storage.pop("prismbox.shield", None)
    if wrong := lacking(kinds, storage) + unlisted(kinds, storage):
        sys.exit(f"These are missing kinds, or keys of no kind: {wrong}")
    write_json(folder / "storage.json", storage)
    write_json(folder / "indexeddb.json", databases)


def read_screens(folder: Path, visitor: Visitor, places: fill_browser.Places) -> dict[str, Any]:
    seen = {}
    for name, screen in SCREENS.items():
        start_with(visitor, *stored_in(folder))
        seen[name] = screen(visitor, places)
    start_from_backup(visitor, folder)
    if lost := [name for name in IN_A_BACKUP if SCREENS[name](visitor, places) != seen[name]]:
        sys.exit(f"These screens differ after the backup is loaded: {lost}")
    return seen


def write_served(release: Path, scratch: Path) -> None:
    folder = release / "browser"
    server = Server(scratch, f"--playtest={release / 'playtest' / 'study.toml'}").start()
    with launched() as browser:
        with visiting(browser, server.url) as user:
            try:
                places = fill_browser.join_a_playtest(user, server)
                # A playtest's home page offers nothing else.
                server.stop()
                server.flags = (f"--bot={fill_browser.FAILING_BOT}",)
                places |= fill_browser.fill(user, server.start())
                write_stored(folder, user, KINDS)
            finally:
                server.stop()
        if server.sql("SELECT id FROM tables WHERE deadline IS NOT NULL"):
            sys.exit("A clock is still running at a table.")
        # Before the screens are read, since that sends the pending move.
        shutil.copyfile(server.database, folder / "sqlite.db")
        with Server(scratch) as server, visiting(browser, server.url) as visitor:
            screens = read_screens(folder, visitor, places)
    expected = {"kinds": KINDS, "places": places, "screens": screens, "in the backup": IN_A_BACKUP}
    write_json(folder / "expected.json", expected)


def write_offline(release: Path, scratch: Path) -> None:
    folder = release / "offline"
    run(scratch, "site", f"--out={site_in(scratch / 'site')}")
    with launched() as browser, PlainHost(scratch / "site") as host:
        with visiting(browser, host.url) as user:
            places = fill_offline.fill(user)
            write_stored(folder, user, OFFLINE_KINDS)
        with visiting(browser, host.url) as visitor:
            start_with(visitor, *stored_in(folder))
            language = language_of(visitor)
            seen = read_and_play_on(visitor, places)
            start_from_backup(visitor, folder)
            if read_and_play_on(visitor, places) != seen:
                sys.exit("The offline edition differs after its backup is loaded.")
    write_json(folder / "expected.json", {"places": places, "language": language, **seen})
