"""Looks for cut or overlapping text in every language, at 360 px: in each guided game, a whole game
of each with its review, and on every page.

Name languages or parts to run only those, such as `de ko clues pages`. With `--pictures FOLDER`, it
saves a screenshot of each new prompt, page and fault. CI plays one game in each language.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch
from tests.browser.languages import tours
from tests.browser.languages.fitting import FitReader
from tests.browser.languages.reader import LANGUAGES
from tests.playing import GAMES
from tests.serving import Server

PARTS = (*GAMES, "pages")
TAPS = 12
SCENE = """() => [location.pathname.replace(/^.t.*/, ""),
    ...["dialog[open] h2", ".prompt strong", ".dock .actions", ".results"].map(
        (part) => document.querySelector(part)?.textContent.slice(0, 14))].join()"""


class Photographer(FitReader):
    folder: Path | None = None

    def __init__(self, *given, **context) -> None:
        super().__init__(*given, **context)
        self._scenes: set[str] = set()

    def check(self) -> list[str]:
        known = len(self.faults_seen)
        faults = super().check()
        is_faulty = len(self.faults_seen) > known
        scene = re.sub(r"\d+", "", self.page.evaluate(SCENE))
        if self.folder and (is_faulty or scene not in self._scenes):
            self._scenes.add(scene)
            path = self.folder / f"{self.looks:04}{'-fault' * is_faulty}.png"
            self.page.screenshot(path=path, full_page=not self.stage.count(), animations="disabled")
        return faults


def sweep(browser: Browser, server: Server, language: str, part: str, pictures: Path | None):
    reader = Photographer(browser, server.url, 360, locale=language)
    reader.folder = pictures and pictures / language / part
    if part == "pages":
        for path in tours.PAGES:
            tours.page(reader, path, TAPS)
        tours.room(reader, server)
    else:
        tours.lesson(reader, part)
        tours.whole_game(reader, server, part)
        tours.review(reader, part)
        tours.page(reader, f"/history?game={part}", 0)
    reader.context.close()
    print(language, part, reader.looks, len(reader.faults_seen), sep=" | ", flush=True)
    places = {fault: url.removeprefix(server.url) for fault, url in reader.faults_seen.items()}
    return [f"{language} {place}: {fault}" for fault, place in places.items()] + reader.faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*")
    parser.add_argument("--pictures", type=Path)
    asked = parser.parse_args()
    languages = [each for each in asked.only if each not in PARTS] or LANGUAGES
    parts = [each for each in asked.only if each in PARTS] or PARTS
    print("language | part | looks | faults")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as running,
        sync_playwright() as playwright,
    ):
        chromium = launch(playwright)
        found = [
            fault
            for language in languages
            for part in parts
            for fault in sweep(chromium, running, language, part, asked.pictures)
        ]
    sys.exit("\n".join(found) or 0)
