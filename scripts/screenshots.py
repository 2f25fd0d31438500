"""Takes the README's pictures: each "Play now" table on a phone, some way into a seeded game."""

import tempfile
from random import Random

from playwright.sync_api import Browser, sync_playwright

from prismbox.games.waves.solver.solver import Solver
from tests.browser.chromium import launch
from tests.browser.users.hunter import PIECES, answers_on, arrange, label
from tests.browser.users.players import player_of
from tests.browser.users.visitor import Visitor
from tests.serving import ROOT, Server

# For each game: the server's seed, and how many elements each selector must match.
SCENES = {
    "waves": (2, {".answers button": 9}),
    "clues": (1, {".colour[aria-pressed=true]": 2}),
    "elements": (0, {".laid": 3, ".laid.preview": 1}),
    "spectrum": (5, {".laid-tile": 8, ".empty-cell.gains.chosen:not(.loses)": 1}),
}
IN_LIGHT_THEME = ("clues", "spectrum")
SETTLING_MS = 1500


def take(browser: Browser, game: str, seed: int, wanted: dict[str, int]) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder, seed=seed) as server:
        theme = "light" if game in IN_LIGHT_THEME else "dark"
        visitor = Visitor(browser, server.url, 360, device_scale_factor=2, color_scheme=theme)
        visitor.play_now(game)
        decide, rng = player_of(game), Random(seed)
        visitor.state()
        button = decide(visitor, rng)
        while any(visitor.page.locator(what).count() < count for what, count in wanted.items()):
            visitor.move(button)
            if visitor.state() == "over":
                visitor.play_now(game).state()
            button = decide(visitor, rng)
        if game == "waves":
            sketch_a_mine(visitor, rng)
        visitor.page.wait_for_timeout(SETTLING_MS)
        visitor.page.screenshot(path=ROOT / "docs" / "images" / f"{game}.png")
        visitor.context.close()


def sketch_a_mine(visitor: Visitor, rng: Random) -> None:
    answers = answers_on(visitor.page)
    arrange(visitor, Solver(PIECES, answers).draw(rng)[:4])
    mixed = [each for each in answers if each.exit != each.question]
    visitor.tap(label(visitor, max(mixed, key=lambda each: " " in each.colour).question))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        for game, scene in SCENES.items():
            take(chromium, game, *scene)
