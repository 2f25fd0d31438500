"""Draws the home screen's icons from `web/src/icon.svg`: `python -m scripts.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch

SOURCE = Path(__file__).parents[1] / "web" / "src"
SIZES = (180, 192, 512)
# A launcher may cut an icon to a circle of 80% of its width, so the drawing stays inside that.
STYLE = "body { margin: 19vh 21vw; background: #10131c } svg { display: block; width: 58vw }"

if __name__ == "__main__":
    drawing = (SOURCE / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(f"<style>{STYLE}</style>{drawing}")
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=SOURCE / "offline" / "icons" / f"icon-{size}.png")
