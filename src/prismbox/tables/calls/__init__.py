"""The calls that a page can make. A call that changes something is safe to send twice."""

# Importing a module registers its calls.
from prismbox.tables.calls import (  # noqa: F401
    catalogue,
    clues,
    dailies,
    history,
    lessons,
    members,
    options,
    play,
    playtests,
    retries,
    reviews,
    rooms,
    seats,
    waves,
)
from prismbox.tables.calls.client import CALLS, Client

__all__ = ["CALLS", "Client"]
