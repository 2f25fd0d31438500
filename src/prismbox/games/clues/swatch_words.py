"""A swatch in words. They describe the noisy colour that everyone sees, and nothing beneath it."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv

# Each name holds up to this hue, in degrees.
HUES = (
    (14, "red"),
    (42, "orange"),
    (70, "yellow"),
    (155, "green"),
    (195, "teal"),
    (255, "blue"),
    (320, "purple"),
    (360, "red"),
)
WHEN_DARK = {"orange": "brown", "yellow": "olive"}


def in_words(swatch: Sequence[int]) -> str:
    red, green, blue = (channel / 255 for channel in swatch)
    hue, saturation, value = rgb_to_hsv(red, green, blue)
    if value < 0.14:
        return "near black"
    name = "grey" if saturation < 0.2 else next(word for top, word in HUES if hue * 360 <= top)
    if value < 0.55:
        name = WHEN_DARK.get(name, name)
    if value < 0.36:
        return f"dark {name}"
    return name if value > 0.6 or name in WHEN_DARK.values() else f"dull {name}"
