"""Someone who sees no colour, and so must find what to touch by light and shade alone."""

import io

import numpy as np
from PIL import Image

from tests.browser.access.layout import THEMES, any_screen
from tests.browser.users.visitor import Visitor

# A cue shows if this many pixels differ by this much, of 255.
AREA, CONTRAST = 12, 48
KIND = "(target) => target.matches('.lit') ? target.getAttribute('class') : null"


class Greyscale(Visitor):
    """Before touching a new kind of piece, checks that a grey picture shows it as playable."""

    def __init__(self, browser, url, width, **more):
        super().__init__(browser, url, width, **more)
        self._kinds = {None}

    def tap(self, target):
        if hasattr(target, "click") and (kind := target.evaluate(KIND)) not in self._kinds:
            self._kinds.add(kind)
            piece = target.element_handle()
            with any_screen(self.page):
                for theme in THEMES:
                    self.page.emulate_media(color_scheme=theme)
                    lit = self._picture()
                    piece.evaluate("piece => piece.classList.remove('lit')")
                    plain = self._picture()
                    piece.evaluate("piece => piece.classList.add('lit')")
                    area = (abs(lit - plain) >= CONTRAST).sum()
                    assert area >= AREA, f"In {theme}, only colour shows that {kind!r} is playable."
        super().tap(target)

    def _picture(self):
        # Chromium can draw the whole game in grey, but slowly, and a script would not notice.
        png = self.page.screenshot(animations="disabled")
        return np.asarray(Image.open(io.BytesIO(png)).convert("L"), np.int16)
