"""What bots are called at a table on the page."""

# Each level has its own, so a tally never mixes an easy bot's wins with an expert's.
_NAMES = {
    "novice": ("Pebble", "Sprout", "Button", "Mitten", "Puddle", "Noodle", "Wisp"),
    "beginner": ("Tuck", "Bean", "Lulu", "Nib", "Pom", "Wren", "Doodle"),
    "easy": ("Pip", "Bix", "Momo", "Dot", "Zuzu", "Tock", "Fizz"),
    "casual": ("Mango", "Kiwi", "Plum", "Fig", "Olive", "Peach", "Quince"),
    "steady": ("Alder", "Birch", "Cedar", "Rowan", "Maple", "Aspen", "Larch"),
    "medium": ("Juno", "Otto", "Rivet", "Kiko", "Gizmo", "Nix", "Bolt"),
    "keen": ("Kite", "Swift", "Merlin", "Heron", "Raven", "Osprey", "Tern"),
    "sharp": ("Flint", "Jasper", "Onyx", "Agate", "Beryl", "Garnet", "Zircon"),
    "strong": ("Etna", "Fuji", "Denali", "Eiger", "Andes", "Sierra", "Hekla"),
    "expert": ("Vega", "Rigel", "Lyra", "Atlas", "Nova", "Orion", "Mira"),
}
_OTHER_NAMES = ("Blip", "Cog", "Ziggy", "Flux", "Echo", "Quark", "Widget")


def bot_names(level: str) -> tuple[str, ...]:
    """Returns the names for this level's bots, in the order that they are given out."""
    return _NAMES.get(level, _OTHER_NAMES)
