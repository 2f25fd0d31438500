"""Builds and installs prismbox with every library at its lower bound, and runs tests there.

The tests are a few that put each library to work. Any arguments go to pytest in their place.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.project.installing import copy_of_checkout
from tests.serving import ROOT

TOOLS = ("httpx", "hypothesis", "playwright", "psutil", "pytest", "pytest-xdist", "wasmtime")
TESTS = (
    # distributed
    "tests/cli/research/test_lab.py::test_the_games_are_the_same_however_they_were_played",
    # jinja2, matplotlib and scipy
    "tests/cli/research/test_lab.py::test_a_run_from_the_study_to_the_replay",
    # rich and typer
    "tests/cli/test_commands.py::test_the_demo_narrates_all_four_games_and_repeats_with_a_seed",
    "tests/cli/test_usage.py",
    # llvmlite, numba and numpy; compiling takes filelock too
    "tests/games/waves/solver/test_reference.py::test_all_51_counts_are_exact",
    "tests/games/waves/test_puzzles.py::test_a_printed_puzzles_number_still_finds_it",
    "tests/games/clues/test_inference.py",
    # gymnasium, open_spiel and pettingzoo
    "tests/interop/test_openspiel.py::test_openspiels_own_ismcts_finds_a_move",
    "tests/interop/test_openspiel.py::test_restoring_a_state_shifts_the_deals_of_no_other_game",
    "tests/interop/test_gymnasium.py::test_gymnasiums_check_env_passes_with_no_warning[mud]",
    "tests/interop/test_pettingzoo.py::test_an_action_space_samples_as_gymnasiums_own_does",
    "tests/interop/test_pettingzoo.py::test_pettingzoos_seed_test_and_render_test_pass",
    # openskill
    "tests/bots/test_rating.py",
    # chardet
    "tests/formats",
    "tests/games/waves/test_notes.py",
    # fastapi, httptools, pydantic, starlette, uvicorn, uvloop and websockets
    "tests/server/routes/test_contract.py",
    "tests/server/routes/test_live.py",
    "tests/server/routes/test_arguments.py",
    # ifaddr and segno
    "tests/server/net/test_invites.py",
    # alembic, platformdirs, psycopg and sqlalchemy
    "tests/server/store/test_backups.py",
)


def run(*command, typed=None):
    if status := subprocess.run(command, cwd=ROOT, input=typed, encoding="utf-8").returncode:
        sys.exit(status)


def main(arguments):
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = pyproject["project"]["optional-dependencies"]
    libraries = [*pyproject["build-system"]["requires"], *pyproject["project"]["dependencies"]]
    libraries += [each for name in extras.keys() - {"dev"} for each in extras[name]]
    with TemporaryDirectory() as folder:
        uv, python = [sys.executable, "-m", "uv", "--quiet"], Path(folder, "bin", "python")
        install = [*uv, "pip", "install", "--python", python]
        run(*uv, "venv", "--python", sys.executable, folder)
        lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
        run(*install, *lowest, "--requirements", "-", typed="\n".join(libraries))
        run(*install, *TOOLS)
        # Building rewrites the page, which other tests may be serving from the checkout.
        checkout = copy_of_checkout(Path(folder))
        run(*install, "--no-deps", "--no-build-isolation", checkout)
        # The tests' servers run the checkout's code, and would compile its solver again.
        os.environ["NUMBA_CACHE_DIR"] = str(Path(folder, "cache"))
        run(python, "-c", "import prismbox; prismbox.load('waves').warm_up()")
        run(python, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *(arguments or TESTS))


if __name__ == "__main__":
    main(sys.argv[1:])
