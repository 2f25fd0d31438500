"""Checks that no text overlaps or is cut, on each size of screen and in both themes."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

# A small phone, one on its side, and a laptop.
SIZES = [(360, 560), (844, 350), (1280, 800)]
THEMES = ["dark", "light"]
# The page hears of a new size in one frame, and has redrawn by the next.
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@cache
def _check():
    return Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


def text_faults(page):
    """As the page stands."""
    return page.evaluate(_check())


@contextmanager
def any_screen(page):
    """Yields the theme. Puts that and the size back afterwards."""
    size = page.viewport_size
    is_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    theme = "dark" if is_dark else "light"
    yield theme
    page.emulate_media(color_scheme=theme)
    resize(page, size["width"], size["height"])


def resize(page, width, height):
    if page.viewport_size != (size := {"width": width, "height": height}):
        page.set_viewport_size(size)
        page.evaluate(SETTLE)


def layout_faults(page, sizes=SIZES):
    faults = {}
    with any_screen(page):
        for width, height in sizes:
            resize(page, width, height)
            for theme in THEMES:
                page.emulate_media(color_scheme=theme)
                for fault in text_faults(page):
                    faults.setdefault(f"{width}x{height}: {fault}", theme)
    return [f"{fault} ({theme})" for fault, theme in faults.items()]


def check_layout(visitor, sizes=SIZES):
    faults = layout_faults(visitor.page, sizes)
    assert not faults, "\n".join(faults[:12])
