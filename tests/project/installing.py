"""Runs installers on a copy of the project.

Run as a module, it builds the tests' offline site under the folder that it is given.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.offline.hosting import site_in
from tests.serving import ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"
# uv sets up the build's environment in a fraction of pip's time.
BUILD = (sys.executable, "-m", "build", "--installer", "uv")


def call(*command, cwd, env=None):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS", "PYTHON"))}
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        # Most of pip's time would go on compiling modules that no test imports.
        env=clean | {"PIP_COMPILE": "0"} | (env or {}),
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


def bare_environment(folder):
    """The scripts of a new environment, which has nothing installed."""
    succeed(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder.parent)
    return folder / SCRIPTS


def build_site_from_a_wheel(root, folder):
    """It works in `folder`, where the checkout is gone before the site is built."""
    checkout, scripts = copy_of_checkout(folder), bare_environment(folder / "elsewhere")
    succeed(*BUILD, "--wheel", "--outdir", folder / "dist", cwd=checkout)
    checkout.rename(folder / "gone")
    (wheel,) = (folder / "dist").glob("*.whl")
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", scripts / "python"]
    command = [scripts / "prismbox", "site", "--out", site_in(root)]
    succeed(*install, wheel, cwd=folder)
    assert "needs the extra 'site'" in call(*command, cwd=folder).stderr
    succeed(*install, f"{wheel}[site]", cwd=folder)
    ran = call(*command, cwd=folder, env={"XDG_CACHE_HOME": str(folder / "cache")})
    assert (ran.returncode, ran.stderr.count("Downloading")) == (0, 2), ran.stderr


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        build_site_from_a_wheel(Path(sys.argv[1]).resolve(), Path(scratch))
