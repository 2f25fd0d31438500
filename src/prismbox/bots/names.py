"""What bots are called at a table on the page."""

# Each level has its own, so a tally never mixes an easy bot's wins with an expert's.
_NAMES = {
    "easy": ("Pip", "Bix", "Momo", "Dot", "Zuzu", "Tock", "Fizz"),
    "medium": ("Juno", "Otto", "Rivet", "Kiko", "Gizmo", "Nix", "Bolt"),
    "expert": ("Vega", "Rigel", "Lyra", "Atlas", "Nova", "Orion", "Mira"),
}
_OTHER_NAMES = ("Blip", "Cog", "Ziggy", "Flux", "Echo", "Quark", "Widget")


def bot_names(level: str) -> tuple[str, ...]:
    """Returns the names for this level's bots, in the order that they are given out."""
    return _NAMES.get(level, _OTHER_NAMES)
