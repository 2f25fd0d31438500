"""Runs installers on a copy of the project."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def call(*command, cwd, env=None):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS", "PYTHON"))}
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=clean | (env or {}),
        capture_output=True,
        encoding="utf-8",
    )


def succeed(*command, cwd):
    ran = call(*command, cwd=cwd)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def copy_of_checkout(tmp_path):
    """A copy of the working tree, so that changes not yet committed are tested too."""
    built = (".venv", ".*_cache", ".hypothesis", "__pycache__", "dist", "node_modules", "page")
    ignored = shutil.ignore_patterns(".git", "tests", *built)
    return Path(shutil.copytree(ROOT, tmp_path / "checkout", ignore=ignored))
