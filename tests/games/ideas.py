"""Five changes that a designer might try, and lists with every extra piece."""

CARDS = "17 red, 17 green, 17 yellow, 17 blue, 15 black, 17 white"
SIX_COLOURS = "9 red, 9 green, 9 yellow, 9 blue, 9 orange, 9 purple, 12 black, 9 white"


def tiles(colours, modifiers):
    coloured = (f"1 {colour} {value}" for colour in colours.split() for value in range(10, 80, 10))
    return ", ".join([*coloured, "6 black 0, 4 white -100", modifiers])


PINK_TILES = tiles(
    "red orange yellow green blue purple pink",
    "4 x5, 4 x-5, 4 +50, 3 pass-left, 3 pass-right, 2 double-total, 2 half-total",
)
EXTRA_TILES = tiles("red blue green purple pink cyan", "6 +999, 6 -999, 4 +1, 4 double-total")

IDEAS = {
    "price=3": ("elements", {"price": 3}),
    "a fifth colour": ("elements", {"components": f"{CARDS}, 17 orange"}),
    "group_size=4": ("spectrum", {"group_size": 4}),
    "modifier_turn=1": ("spectrum", {"modifier_turn": 1}),
    "pink tiles with +50": ("spectrum", {"components": PINK_TILES}),
}
