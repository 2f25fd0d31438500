"""Writes a browser's storage, a lab journal and records of Mud to `tests/releases`.

Run it once for each release, with the page built: `python -m scripts.freeze_supplement`. For an
earlier release, build the page in a copy of its source, and put that copy's `src` on PYTHONPATH.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import prismbox
from prismbox.server.page_files import built
from scripts.fill_browser import FAILING_BOT, Places, fill
from scripts.freeze_files import RELEASES, after, format_json
from tests.browser import chromium
from tests.browser.users.refereeing import stored
from tests.browser.users.visitor import Visitor
from tests.packages import installed
from tests.playing import finished
from tests.releases.kinds import KINDS, lacking, unlisted
from tests.releases.meanings import meaning_of
from tests.releases.reports import figures_in
from tests.releases.screens import CONTEXT, SCREENS, restore
from tests.releases.supplements import PREFIX
from tests.serving import ROOT, Server

SOURCE = Path(prismbox.__file__).parents[1]
COMMAND = [sys.executable, "-m", "prismbox"]
STUDY = """\
game = "elements"
seed = 7
players = 3
bots = ["easy", "thrifty.py:Thrifty, easy, easy"]
skill = false
games = 12
"""


def write(path: Path, data: Any) -> None:
    path.write_text(format_json(data) + "\n", encoding="utf-8")


def environment(home: Path) -> dict[str, str]:
    """Returns the variables with which a process runs the same prismbox as this one."""
    return {"PYTHONPATH": os.pathsep.join(map(str, [SOURCE, ROOT])), "PRISMBOX_HOME": str(home)}


def server_in(scratch: Path, *flags: str) -> Server:
    return Server(scratch, *flags, command=COMMAND, env=environment(scratch))


def use_the_page(browser: Browser, server: Server) -> tuple[dict[str, str], Places]:
    if server.http.get("/page/app.js").content != built("app.js").read_bytes():
        sys.exit(f"The server does not serve the page that is in {SOURCE}.")
    user = Visitor(browser, server.url, 1280, pace=None, **CONTEXT)
    with user.context:
        places = fill(user, server)
        storage = dict(sorted(stored(user).items()))
    if wrong := user.faults + lacking(KINDS, storage) + unlisted(KINDS, storage):
        sys.exit(f"These are page errors, missing kinds or keys of no kind: {wrong}")
    if server.sql("SELECT id FROM tables WHERE deadline IS NOT NULL"):
        sys.exit("A clock is still running at a table.")
    return storage, places


def read_screens(
    browser: Browser, server: Server, storage: dict[str, str], places: Places
) -> dict[str, Any]:
    seen = {}
    for name, screen in SCREENS.items():
        visitor = Visitor(browser, server.url, 1280, pace=None, **CONTEXT)
        with visitor.context:
            restore(visitor, storage)
            seen[name] = screen(visitor, places)
    return seen


def write_browser(folder: Path, scratch: Path) -> None:
    folder.mkdir()
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with server_in(scratch, f"--bot={FAILING_BOT}") as server:
            storage, places = use_the_page(browser, server)
        # Before the screens are read, since that sends the pending move.
        shutil.copyfile(server.database, folder / "sqlite.db")
        with server_in(scratch) as server:
            screens = read_screens(browser, server, storage, places)
    write(folder / "storage.json", storage)
    write(folder / "expected.json", {"kinds": KINDS, "places": places, "screens": screens})


def write_lab(folder: Path, scratch: Path) -> None:
    folder.mkdir()
    (folder / "study.toml").write_text(STUDY, encoding="utf-8")
    shutil.copyfile(ROOT / "examples" / "thrifty.py", folder / "thrifty.py")
    run = scratch / "run"
    subprocess.run(
        [*COMMAND, "lab", "run", "study.toml", f"--out={run}"],
        cwd=folder,
        env=os.environ | environment(scratch) | {"PYTHONDONTWRITEBYTECODE": "1"},
        check=True,
    )
    for name in ("journal.db", "games.csv"):
        shutil.copyfile(run / name, folder / name)
    write(folder / "figures.json", figures_in(run))


def write_mud(folder: Path, scratch: Path) -> None:
    folder.mkdir()
    with installed(scratch):
        states = {
            "finished": finished(prismbox.load("mud", players=3, pure=True).new(1)),
            "unfinished": after(prismbox.load("mud", pot_count=2).new(2), 13),
        }
        for name, state in states.items():
            text = json.dumps(state.record(), separators=(",", ":"))
            (folder / f"mud-{name}.json").write_text(text, encoding="utf-8")
        meanings = {path.name: meaning_of(path) for path in sorted(folder.iterdir())}
    write(folder.with_suffix(".json"), meanings)


def freeze(supplement: Path) -> None:
    """Makes every fixture in a temporary folder, and then moves them into place."""
    if supplement.exists():
        sys.exit(f"{supplement} exists, and a release's fixtures never change.")
    print(f"Capturing the prismbox in {SOURCE}.")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        (folder := scratch / supplement.name).mkdir()
        write_mud(folder / "records", scratch)
        write_lab(folder / "lab", scratch)
        write_browser(folder / "browser", scratch)
        shutil.move(folder, supplement)


if __name__ == "__main__":
    freeze(RELEASES / f"{PREFIX}{version('prismbox')}")
