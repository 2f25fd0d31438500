"""The checks behind `prismbox check`. `docs/designers/own-game.md` is the manual."""

from prismbox.conformance.suite import check

__all__ = ["check"]
