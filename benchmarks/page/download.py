"""The bytes that a first visit to a server's home page downloads, in each language."""

import tempfile

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import launch
from tests.browser.languages.reader import LANGUAGES
from tests.browser.users.visitor import Visitor
from tests.serving import Server

BODIES = """() => performance.getEntries().filter((each) => each.encodedBodySize)
    .map((each) => [each.name, each.encodedBodySize])"""
PARTS = {"script": "/app.js", "styles": "/app.css", "catalogue": "/messages/", "games": "/api/"}


def first_visit(browser: Browser, url: str, language: str) -> dict[str, int]:
    """Returns each file's size as it was sent, by its address."""
    visitor = Visitor(browser, url, 360, locale=language).open()
    with visitor.context:
        visitor.page.locator("[data-game]").first.wait_for()
        visitor.page.wait_for_load_state("networkidle")
        return dict(visitor.page.evaluate(BODIES))


if __name__ == "__main__":
    print("language", *PARTS, "KB in all", sep=" | ")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        chromium = launch(playwright)
        for each in ("en", *LANGUAGES):
            sizes = first_visit(chromium, server.url, each)
            parts = [sum(sizes[url] for url in sizes if part in url) for part in PARTS.values()]
            figures = (f"{size / 1000:.1f}" for size in (*parts, sum(sizes.values())))
            print(each, *figures, sep=" | ")
