"""What the writers of fixtures share."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from tests.releases.reports import numbered
from tests.serving import ROOT

# An environment's metadata keeps the number that it was installed with.
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def run(scratch: Path, *arguments: str, typed: str = "") -> None:
    """Runs prismbox in `scratch`, with a home of its own there."""
    home = {"PRISMBOX_HOME": str(scratch / "home")}
    ran = subprocess.run(
        [sys.executable, "-m", "prismbox", *arguments],
        input=typed,
        cwd=scratch,
        env=os.environ | numbered(VERSION, scratch / "metadata") | home,
        capture_output=True,
        encoding="utf-8",
    )
    if ran.returncode:
        sys.exit(f"prismbox {' '.join(arguments)} failed.\n{ran.stderr}")


def format_json(data: Any, indent: str = "") -> str:
    """Returns JSON with one fact, or one table, on each line."""
    inner = indent + "  "
    if isinstance(data, dict) and len(indent) < 4:
        rows = [f"{inner}{json.dumps(key)}: {format_json(data[key], inner)}" for key in data]
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    if isinstance(data, list) and data and all(isinstance(each, dict) for each in data):
        return "[\n" + ",\n".join(inner + json.dumps(each) for each in data) + f"\n{indent}]"
    return json.dumps(data)


def write_json(path: Path, data: Any) -> None:
    path.write_text(format_json(data) + "\n", encoding="utf-8")
