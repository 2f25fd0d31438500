"""How colours look in a terminal. A colour is always named in words as well."""

from rich.text import Text

RGB = tuple[int, int, int]

COLOURS: dict[str, RGB] = {
    "red": (229, 57, 53),
    "orange": (251, 140, 0),
    "yellow": (253, 216, 53),
    "green": (67, 176, 71),
    "cyan": (64, 204, 224),
    "blue": (40, 98, 230),
    "purple": (142, 60, 190),
    "white": (240, 240, 240),
    "black": (48, 48, 54),
    "clear": (176, 188, 200),
    "transparent": (176, 188, 200),
    "pink": (248, 160, 190),
    "lemon": (255, 245, 157),
    "sky blue": (144, 202, 249),
    "light orange": (255, 204, 140),
    "light purple": (206, 167, 230),
    "light green": (170, 222, 170),
    "grey": (140, 140, 140),
}


def hex_colour(rgb: RGB) -> str:
    return "#{:02x}{:02x}{:02x}".format(*rgb)


def background(rgb: RGB) -> str:
    """Returns a style with this background, and black or white text, whichever reads better."""
    red, green, blue = rgb
    is_light = 0.299 * red + 0.587 * green + 0.114 * blue > 125
    return f"{'#000000' if is_light else '#ffffff'} on {hex_colour(rgb)}"


def chip(colour: str, label: str | None = None) -> Text:
    """Returns the colour's name, or a label that includes it, on a background of that colour."""
    return Text.assemble((label or colour, background(COLOURS[colour])))
