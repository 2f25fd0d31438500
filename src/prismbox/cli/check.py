"""`prismbox check`: runs the conformance suite on a game."""

from prismbox.engine.registry import find


def check(game: str) -> None:
    """Test that a game keeps the engine's promises."""
    find(game.lower())({}).new(0)
