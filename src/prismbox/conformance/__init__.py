"""What every game promises, as checks to run on one. `docs/own-game.md` is the manual."""

from prismbox.conformance.suite import check

__all__ = ["check"]
