"""Where the commands keep their files, and the name by which to run them."""

import os
import shutil
import sys
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("PRISMBOX_HOME") or user_data_path("prismbox", appauthor=False))


def failures_folder() -> Path:
    return home() / "failures"


def program_name() -> str | None:
    """Returns the command to type, or None if it is not on the path and was run as a module."""
    if shutil.which("prismbox"):
        return "prismbox"
    # After `make run` or `make play`, the command is in .venv.
    return sys.argv[0] if Path(sys.argv[0]).stem == "prismbox" else None
