"""What to call this program, in a command for someone to type."""

import shutil
import sys
from pathlib import Path


def program() -> str | None:
    """Nothing, if it is not on the path and was run as a module."""
    if shutil.which("prismbox"):
        return "prismbox"
    # After `make run` or `make play`, the command is in .venv.
    return sys.argv[0] if Path(sys.argv[0]).stem == "prismbox" else None
