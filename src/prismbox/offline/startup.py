"""What Python does before its memory is saved as a snapshot, and after it starts from one."""

import gc
import random
from importlib import import_module

from prismbox.engine.registry import installed_games


def before_snapshot() -> None:
    """Imports all that the core needs. No table has been read yet, so the snapshot holds none."""
    import_module("prismbox.offline.host")
    installed_games()
    gc.collect()
    # These objects last as long as the worker, so no later collection need look at them.
    gc.freeze()


def after_snapshot() -> None:
    """Deals come from the system's own randomness, but the snapshot has this generator's state."""
    random.seed()
