"""Spares a process the searches for garbage that take up to a third of a short command's time."""

import atexit
import gc

# Importing a library makes many objects, and hardly any garbage.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_rarely() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # The system is about to take all the memory back.
    atexit.register(gc.freeze)
